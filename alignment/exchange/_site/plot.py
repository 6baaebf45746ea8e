"""The crossing-line plot as a way into a work.

It has the geometry of `plots.crossing_figure`: an axis of equal length for each version, and on it
an equal share for each segment. In a book, links that run side by side are drawn as one band.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from alignment._differing.chapters import chapter_starts
from alignment._differing.moves import moved_ends
from alignment._differing.spelling import spelling_key
from alignment._words import written_words
from alignment.comparing import Group, as_chain, link_groups, shared_language
from alignment.edition import Edition, Pair, Version
from alignment.exchange._site.elements import Html, own, tag
from alignment.exchange._site.work import Work
from alignment.messages import Message
from alignment.plots._crossing import without_a_link

_WIDTH, _BAND, _TICK = 1000, 100, 6
_MOST_LINES = 260
"""More than these would run into one another."""
_STRANDS = 120
"""The bands of a translated book, which would else be one plain surface."""
_MOST_CHAPTERS = 120
# In the order of drawing. The colours serve where no style sheet does, as in a picture.
_KINDS = {
    "same": (Message("same wording"), "#b9c8d8"),
    "linked": (Message("corresponding passages"), "#8fa9c4"),
    "reworded": (Message("reworded"), "#4f7fb3"),
    "moved": (Message("moved"), "#3b5f93"),
    "alone": (Message("without a counterpart"), "#c0603a"),
    "lacuna": (Message("facing a lacuna"), "#8a8375"),
}
_LABEL = Message("The links between the versions, a line for each")
_HELP = Message(
    "Each version runs from left to right. Choose a place to read on from there, with the pointer "
    "or with the arrow keys and Enter."
)
_Strokes = dict[tuple[str, str], list[str]]
"""Paths by their kind, and by whether they are "line" or "band"."""


class Plot:
    def __init__(self, edition: Edition) -> None:
        self.edition = as_chain(edition)
        self._strokes: _Strokes = defaultdict(list)
        for pair in self.edition.pairs:
            self._draw(pair)

    def figure(self, work: Work) -> Html:
        say, versions = work.view.say, self.edition.versions
        drawn = {kind for kind, _ in self._strokes}
        legend = [tag("li", say(_KINDS[kind][0]), class_=kind) for kind in _KINDS if kind in drawn]
        picture = self._svg(self._axes(), role="img", aria_label=say(_LABEL))
        sigla = (tag("li", own(one.siglum), title=work.names[n]) for n, one in enumerate(versions))
        return tag(
            "figure",
            tag("ol", sigla, class_="sigla"),
            tag("div", picture, class_="sheet", data_label=say(Message("Position in the text"))),
            tag(
                "figcaption",
                tag("ul", legend, class_="legend"),
                tag("p", say(_HELP), class_="pointed needs-js"),
            ),
            class_="plot",
            data_leading=work.view.leading,
        )

    def picture(self) -> bytes:
        """For a list of works."""
        return self._svg(None, xmlns="http://www.w3.org/2000/svg").encode()

    def _svg(self, axes: Html | None, **attributes: str) -> Html:
        bands = len(self.edition.versions) - 1
        order = sorted(self._strokes, key=lambda key: (list(_KINDS).index(key[0]), key[1]))
        paths = (
            tag(
                "path",
                d="".join(self._strokes[kind, shape]),
                class_=f"{kind} {shape}",
                fill=_KINDS[kind][1] if shape == "band" else "none",
                stroke=_KINDS[kind][1] if shape == "line" else None,
                vector_effect="non-scaling-stroke",
            )
            for kind, shape in order
        )
        return tag(
            "svg",
            paths,
            axes,
            viewBox=f"0 0 {_WIDTH} {_BAND * bands}",
            preserveAspectRatio="none",
            height=max(min(260 + 90 * (bands - 1), 560), 28 * bands),
            **attributes,
        )

    def _axes(self) -> Html:
        """With a tick where a chapter starts, and where the notes do."""
        path = []
        for n, version in enumerate(self.edition.versions):
            starts = [segment for segment, _ in chapter_starts(version)]
            starts = starts if len(starts) <= _MOST_CHAPTERS else []
            starts += [version.running_count] * bool(version.notes)
            path.append(f"M0 {n * _BAND}H{_WIDTH}")
            path += [f"M{_x(version, one)} {n * _BAND - 2}v4" for one in starts]
        return tag("path", d="".join(path), class_="axes", vector_effect="non-scaling-stroke")

    def _draw(self, pair: Pair) -> None:
        a, b = self.edition.versions[pair.a], self.edition.versions[pair.b]
        top, bottom = pair.a * _BAND, pair.b * _BAND
        groups = link_groups(pair.links)
        moved, language = moved_ends(a, b, groups), shared_language(a, b)
        is_book = max(len(a.segments), len(b.segments)) > _MOST_LINES
        steady: list[tuple[str, int, int]] = []
        for group in groups:
            kind = "linked" if language is None else _wording(a, b, group, language)
            for link in group.links:
                is_moved = (link.a, link.b) in moved
                if is_book and not is_moved:
                    steady.append((kind, link.a, link.b))
                else:
                    line = f"M{_x(a, link.a + 0.5)} {top}L{_x(b, link.b + 0.5)} {bottom}"
                    self._strokes["moved" if is_moved else kind, "line"].append(line)
        for kind, (a0, a1), (b0, b1) in _bands(
            steady, most=len(steady) // _STRANDS + 1 if language is None else 0
        ):
            band = f"M{_x(a, a0)} {top}H{_x(a, a1)}L{_x(b, b1)} {bottom}H{_x(b, b0)}Z"
            self._strokes[kind, "band"].append(band)
        for side, version, y, tick in (("a", a, top, _TICK), ("b", b, bottom, -_TICK)):
            unlinked = without_a_link(self.edition, pair, side)
            blocks = [("lacuna" if is_lost else "alone", n, n) for n, is_lost in unlinked]
            for kind, (start, end), _ in _bands(blocks):
                left, right = _x(version, start), _x(version, end)
                self._strokes[kind, "band"].append(f"M{left} {y}H{right}v{tick}H{left}Z")


def _x(version: Version, segment: float) -> str:
    return f"{round(_WIDTH * segment / (len(version.segments) or 1), 1):g}"


def _wording(a: Version, b: Version, group: Group, language: str) -> str:
    """Spelling, case and punctuation aside."""
    old, new = (
        written_words(" ".join(version.text[slice(*version.segments[n])] for n in segments))
        for version, segments in ((a, group.a), (b, group.b))
    )
    if old != new:
        old, new = (["".join(spelling_key(word, language) for word in one)] for one in (old, new))
    return "same" if old == new else "reworded"


def _bands(
    links: Sequence[tuple[str, int, int]], most: int = 0
) -> Iterator[tuple[str, tuple[int, int], tuple[int, int]]]:
    """Each run of links of one kind that leaves no segment out, with its edges on both sides."""
    edges = [
        n
        for n, (one, other) in enumerate(pairwise(links), 1)
        if one[0] != other[0]
        or not {other[1] - one[1], other[2] - one[2]} <= {0, 1}
        or (most and n % most == 0)
    ]
    for first, end in pairwise([0, *edges, len(links)] if links else []):
        (kind, a0, b0), (_, a1, b1) = links[first], links[end - 1]
        yield kind, (a0, a1 + 1), (b0, b1 + 1)
