"""One version's paragraphs, verses and notes, with all that is marked in them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from alignment._runs import Point, classes_of, struck_html
from alignment.collating._places import Place
from alignment.exchange import _captions as captions
from alignment.exchange._blocks import Block
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._html import language_of, shown, tag, text
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._site.reading._pointers import Pointers
from alignment.exchange._site.reading._variants import Marking
from alignment.exchange._site.reading._word_links import LinkedWords
from alignment.exchange._view import View
from alignment.marked_text import Aside, Note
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
        view: View,
    ) -> None:
        self._arrangement, self._at, self._linked, self._view = arrangement, at, words, view
        self._version, self._layout = arrangement.versions[at], arrangement.layouts[at]
        self._runs, self._name = self._layout.runs, arrangement.names[at]
        self._pointers = Pointers(arrangement, view)
        self._borders, self._held = _overlaid(markings)
        self._note_numbers = {note: n for n, note in enumerate(self._version.notes, 1)}
        self.language = language_of(self._version)
        # A comment in a source file was never meant for readers.
        points = self._runs.points_in((0, len(self._version.text)))
        asides = [p for p in points if isinstance(p.source, Aside) and p.source.kind != "comment"]
        self._aside_numbers = {point: n for n, point in enumerate(asides, 1)}
        self._asides: dict[int, list[Point]] = defaultdict(list)
        for point in asides:
            self._asides[arrangement.band_at(at, point.offset - 1)].append(point)

    @property
    def has_notes(self) -> bool:
        return bool(self._version.notes or self._aside_numbers)

    def asides(self) -> list[tuple[int, Aside]]:
        """Those that are shown, each with the offset of its sign."""
        return [(p.offset, p.source) for p in self._aside_numbers if isinstance(p.source, Aside)]

    def running(self, own: range, page: Page) -> str:
        start, end = self._arrangement.span(self._at, own)
        blocks = self._layout.running
        first = bisect_right(blocks, start, key=lambda block: block.span[1])
        stop = bisect_left(blocks, end, key=lambda block: block.span[0])
        return "".join(self._block(block, (start, end), page) for block in blocks[first:stop])

    def notes(self, band: int, page: Page) -> str:
        """The author's, and then the editors'."""
        found = [self._note(one, page) for one in self._arrangement.notes.get((band, self._at), ())]
        for point in self._asides.get(band, ()):
            assert isinstance(point.source, Aside)
            sign, name = self._aside(point)
            words = tag("span", text(captions.aside_words(point.source, self._view)), dir="auto")
            content = self._back(sign, name) + tag("p", words, lang=self._view.language)
            found.append(tag("div", content, "note aside", id=name, data_apart=True))
        return "".join(found)

    def _note(self, note: Note, page: Page) -> str:
        name, blocks = f"{self._name}-n{self._note_numbers[note]}", self._layout.of_note(note)
        content = "".join(self._block(block, block.span, page) for block in blocks)
        return tag("div", self._back(self._layout.call(note), name) + content, "note", id=name)

    def _aside(self, point: Point) -> tuple[str, str]:
        number = self._aside_numbers[point]
        return f"[{number}]", f"{self._name}-e{number}"

    def _back(self, sign: str, name: str) -> str:
        label = " ".join([sign, self._view.say(Message("Back to the text"))]).strip()
        to = f"#{name}-call"
        return tag("a", text(sign or "↑"), "back", href=to, aria_label=label, data_apart=True)

    def _block(self, block: Block, within: Span, page: Page) -> str:
        cut = max(block.span[0], within[0]), min(block.span[1], within[1])
        span = trimmed(self._version.text, cut)
        if span[0] >= span[1]:
            return ""
        content = "".join(self._sentences(span, page))
        if span[0] > block.span[0]:
            return tag("p", tag("span", content, "rest"), f"{_kind(block)} goes-on")
        if block.kind == "heading" or self._is_a_title(block):
            return tag("h2", content)
        is_numbered = block.number.isdecimal() and int(block.number[-2:]) % _NUMBERED == 0
        number = block.number if block.kind == "verse" and is_numbered else ""
        return tag("p", content, _kind(block) + " opens" * block.opens, data_line=number)

    def _is_a_title(self, block: Block) -> bool:
        """Plain text marks no headings, but its chapters are found."""
        spot = self._arrangement.spot_at(self._at, block.span[0])
        title = self._arrangement.chapters[self._at].get(spot.segment)
        return bool(title and " ".join(self._version.text[slice(*block.span)].split()) in title)

    def _sentences(self, span: Span, page: Page) -> Iterator[str]:
        """A segment that runs over several lines has an element in each. The first has its id."""
        segments, (done, end) = self._version.segments, span
        first = bisect_right(segments, done, key=lambda one: one[1])
        for n in range(first, bisect_left(segments, (end,))):
            own = max(segments[n][0], done), min(segments[n][1], end)
            spot = Spot(self._at, n)
            name = self._arrangement.id_of(spot)
            is_first = not self._version.text[segments[n][0] : own[0]].strip()
            yield self._words((done, own[0]))
            yield self._pointers.before(spot, page) if is_first else ""
            yield tag(
                "span",
                self._words(own),
                "s",
                id=name if is_first else "",
                data_of="" if is_first else name,
                data_p=self._arrangement.passages[self._at][n],
                data_at=self._place(n) if is_first else "",
                data_away=" ".join(str(v) for v, _ in self._arrangement.elsewhere(spot)),
                data_w=self._linked.packed(self._at, own),
            )
            done = own[1]
        yield self._words((done, end))

    def _place(self, n: int) -> str:
        """Empty where the segment's number is all that there is to cite."""
        span, runs = self._version.segments[n], self._runs
        note = self._version.note_at(span[0])
        sign = runs.call_of(note).value if note else ""
        place = Place(
            segment=n, page=runs.page_at(span[0]), line=runs.line_numbers(span), note=sign
        )
        return "" if place == Place(segment=n) else place.cited(self._view.translate)

    def _words(self, span: Span) -> str:
        start, end = span
        if start >= end:
            return ""
        first, stop = bisect_right(self._borders, start), bisect_left(self._borders, end)
        edges = pairwise([start, *self._borders[first:stop], end])
        return "".join(
            piece for n, own in enumerate(edges) for piece in self._marked(own, first + n - 1)
        )

    def _marked(self, span: Span, stretch: int) -> Iterator[str]:
        held = self._held[stretch]
        entries = " ".join(dict.fromkeys(str(one.entry) for one in held if one.entry is not None))
        differs = " ".join(sorted({token for one in held for token in one.differs}))
        sizes = [one.span[1] - one.span[0] for one in held if one.differs]
        classes = "long" if min(sizes, default=0) > _LONG else ""
        for piece in self._runs.cut(span):
            if isinstance(piece, Point):
                yield self._point(piece)
                continue
            words = text(self._version.text[piece.start : piece.end])
            if piece.markup:
                is_struck = any(one.kind == "struck" for one in piece.markup)
                words = tag("s" if is_struck else "span", words, classes_of(piece.markup))
            yield tag("span", words, classes, data_d=differs, data_e=entries) if held else words

    def _point(self, point: Point) -> str:
        if point.kind == "page":
            name = self._view.say(Message("p. %(page)s", page=point.value.strip("[]")))
            return tag("span", "", "page", data_n=point.value.strip("[]"), title=name)
        if point.kind == "struck":
            value = point._replace(value=shown(point.value))
            return tag("span", struck_html(self._version.text, value), data_apart=True)
        if isinstance(point.source, Note):
            sign = self._layout.call(point.source) or "↓"
            name = f"{self._name}-n{self._note_numbers[point.source]}"
        elif point in self._aside_numbers:
            sign, name = self._aside(point)
        else:
            return ""
        label = self._view.say(Message("note %(sign)s", sign=sign))
        call = {"id": f"{name}-call", "href": f"#{name}", "aria_label": label}
        return tag("a", text(sign), "call", data_apart=True, **call)


def _kind(block: Block) -> str:
    return block.kind if block.kind in ("verse", "speaker", "stage") else ""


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
