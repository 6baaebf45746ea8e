"""One version's paragraphs, verses and notes, with all that is marked in them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from alignment._runs import Point, classes_of, struck_html
from alignment.collating._places import Place
from alignment.exchange._blocks import Block
from alignment.exchange._site.elements import Content, Html, language_of, tag
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._editors_notes import BACK, EditorsNotes, call
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._site.reading._pointers import Pointers
from alignment.exchange._site.reading._variants import Marking
from alignment.exchange._site.reading._word_links import LinkedWords
from alignment.exchange._view import View
from alignment.marked_text import Note
from alignment.messages import Message
from alignment.spans import Span, trimmed

_NUMBERED = 5
"""Every fifth verse shows its number."""
_LONG = 200
"""A difference of more characters is marked more faintly."""


class Column:
    """What is no part of the text has `data-apart`, or is drawn from an attribute."""

    def __init__(
        self,
        arrangement: Arrangement,
        at: int,
        markings: Sequence[Marking],
        words: LinkedWords,
        editors: EditorsNotes,
        view: View,
    ) -> None:
        self._arrangement, self._at, self._linked, self._view = arrangement, at, words, view
        self._version, self._layout = arrangement.versions[at], arrangement.layouts[at]
        self._runs, self._name = self._layout.runs, arrangement.names[at]
        self._pointers, self._editors = Pointers(arrangement, view), editors
        self._borders, self._held = _overlaid(markings)
        self._note_numbers = {note: n for n, note in enumerate(self._version.notes, 1)}
        self.language = language_of(self._version)

    def running(self, own: range, page: Page) -> Content:
        start, end = self._arrangement.span(self._at, own)
        blocks = self._layout.running
        first = bisect_right(blocks, start, key=lambda block: block.span[1])
        stop = bisect_left(blocks, end, key=lambda block: block.span[0])
        return (self._block(block, (start, end), page) for block in blocks[first:stop])

    def notes(self, band: int, page: Page) -> list[Html]:
        """The author's."""
        return [self._note(one, page) for one in self._arrangement.notes.get((band, self._at), ())]

    def _note(self, note: Note, page: Page) -> Html:
        name, sign = self._id_of(note), self._layout.call(note)
        label, to = f"{sign} {self._view.say(BACK)}".strip(), f"#{name}-call"
        back = tag("a", sign or "↑", class_="back", href=to, aria_label=label, data_apart=True)
        blocks = (self._block(block, block.span, page) for block in self._layout.of_note(note))
        return tag("div", back, blocks, class_="note", id=name)

    def _id_of(self, note: Note) -> str:
        return f"{self._name}-n{self._note_numbers[note]}"

    def _block(self, block: Block, within: Span, page: Page) -> Html | None:
        cut = max(block.span[0], within[0]), min(block.span[1], within[1])
        span = trimmed(self._version.text, cut)
        if span[0] >= span[1]:
            return None
        content = self._sentences(span, page)
        kind = [block.kind] if block.kind in ("verse", "speaker", "stage") else []
        if span[0] > block.span[0]:
            rest = tag("span", content, class_="rest")
            return tag("p", rest, class_=" ".join([*kind, "goes-on"]))
        if block.kind == "heading" or self._is_a_title(block):
            return tag("h2", content)
        is_numbered = block.number.isdecimal() and int(block.number[-2:]) % _NUMBERED == 0
        number = block.number if block.kind == "verse" and is_numbered else None
        classes = " ".join(kind + ["opens"] * block.opens)
        return tag("p", content, class_=classes or None, data_line=number)

    def _is_a_title(self, block: Block) -> bool:
        """Plain text marks no headings, but its chapters are found."""
        spot = self._arrangement.spot_at(self._at, block.span[0])
        title = self._arrangement.chapters[self._at].get(spot.segment)
        return bool(title and " ".join(self._version.text[slice(*block.span)].split()) in title)

    def _sentences(self, span: Span, page: Page) -> Iterator[Content]:
        """A segment that runs over several lines has an element in each. The first has its id."""
        segments, (done, end) = self._version.segments, span
        first = bisect_right(segments, done, key=lambda one: one[1])
        for n in range(first, bisect_left(segments, (end,))):
            own = max(segments[n][0], done), min(segments[n][1], end)
            spot = Spot(self._at, n)
            name = self._arrangement.id_of(spot)
            is_first = not self._version.text[segments[n][0] : own[0]].strip()
            is_last = not self._version.text[own[1] : segments[n][1]].strip()
            yield self._words((done, own[0]), page)
            yield self._pointers.before(spot, page) if is_first else None
            yield tag(
                "span",
                self._words(own, page),
                self._editors.signs(self._at, n, page) if is_last else None,
                class_="s",
                id=name if is_first else None,
                data_of=None if is_first else name,
                data_p=self._arrangement.passages[self._at][n],
                data_at=self._place(n) if is_first else None,
                data_away=" ".join(str(v) for v, _ in self._arrangement.elsewhere(spot)) or None,
                data_w=self._linked.packed(self._at, own) or None,
            )
            done = own[1]
        yield self._words((done, end), page)

    def _place(self, n: int) -> str | None:
        """Nothing where the segment's number is all that there is to cite."""
        span, runs = self._version.segments[n], self._runs
        note = self._version.note_at(span[0])
        sign = runs.call_of(note).value if note else ""
        place = Place(
            segment=n, page=runs.page_at(span[0]), line=runs.line_numbers(span), note=sign
        )
        return None if place == Place(segment=n) else place.cited(self._view.translate)

    def _words(self, span: Span, page: Page) -> Content:
        start, end = span
        if start >= end:
            return None
        first, stop = bisect_right(self._borders, start), bisect_left(self._borders, end)
        edges = pairwise([start, *self._borders[first:stop], end])
        return (self._marked(own, first + n - 1, page) for n, own in enumerate(edges))

    def _marked(self, span: Span, stretch: int, page: Page) -> Iterator[Content]:
        held = self._held[stretch]
        entries = " ".join(dict.fromkeys(str(one.entry) for one in held if one.entry is not None))
        differs = " ".join(sorted({token for one in held for token in one.differs}))
        sizes = [one.span[1] - one.span[0] for one in held if one.differs]
        is_long = min(sizes, default=0) > _LONG
        marks = {"class_": is_long and "long", "data_d": differs or None, "data_e": entries or None}
        for piece in self._runs.cut(span):
            if isinstance(piece, Point):
                yield self._point(piece, page)
                continue
            words = self._version.text[piece.start : piece.end]
            if piece.markup:
                name = "s" if any(one.kind == "struck" for one in piece.markup) else "span"
                words = tag(name, words, class_=classes_of(piece.markup) or None)
            yield tag("span", words, **marks) if held else words

    def _point(self, point: Point, page: Page) -> Content:
        if point.kind == "page":
            name = self._view.say(Message("p. %(page)s", page=point.value.strip("[]")))
            return tag("span", class_="page", data_n=point.value.strip("[]"), title=name)
        if point.kind == "struck":
            return tag("span", Html(struck_html(self._version.text, point)), data_apart=True)
        if isinstance(point.source, Note):
            name, sign = self._id_of(point.source), self._layout.call(point.source)
            return call(sign or "↓", f"#{name}", f"{name}-call", self._view)
        return self._editors.signs(self._at, point, page)


def _overlaid(markings: Sequence[Marking]) -> tuple[list[int], list[tuple[Marking, ...]]]:
    """Each offset at which the markings change, and those that hold from there on."""
    waiting = sorted((one for one in markings if one.span[0] < one.span[1]), key=lambda m: m.span)
    borders = sorted({0, *(edge for one in waiting for edge in one.span)})
    found: list[tuple[Marking, ...]] = []
    held: tuple[Marking, ...] = ()
    waiting.reverse()
    for border in borders:
        held = tuple(one for one in held if one.span[1] > border)
        while waiting and waiting[-1].span[0] <= border:
            held += (waiting.pop(),)
        found.append(held)
    return borders, found
