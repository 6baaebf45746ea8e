"""One version as a TEI `body` whose characters are exactly its text.

What nests with the segments is an element around them, and what lies within them is an element
inside, in fragments where it must be. All else is a `milestone` that spans to an `anchor`.
"""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from alignment._files.storable import UNSTORABLE
from alignment._files.xml import XML_ID, Element, name_of
from alignment._importing.tei_markup import element_for, inline_for, stand_in_for
from alignment._runs import Runs
from alignment._words import word_count
from alignment.edition import Version
from alignment.exchange import _tei_frame as frame
from alignment.exchange._nesting import Nesting
from alignment.exchange._tei_outline import XML_BLANKS, Box, Outline, leaves
from alignment.exchange._xml import XML_SPACE, append_text, child
from alignment.marked_text import MarkedText, Markup, Note
from alignment.spans import Span

_WITHOUT_TEXT = ("body", "div", "note", "sp", "lg")
_PLACES = {"note": "foot", "stage": "inline", "caption": "inline"}


class _Point(NamedTuple):
    """An empty element. One that `closes` belongs to the words before it."""

    offset: int
    closes: bool
    name: str
    attributes: dict[str, str]


class BodyWriter:
    """`anchors` are further ones to write, and `words` those to enclose: each with its `xml:id`."""

    def __init__(
        self,
        version: Version,
        name: str,
        level: str,
        anchors: Mapping[int, str],
        words: Mapping[Span, str],
    ) -> None:
        self.version, self.name, self.level, self.anchors = version, name, level, anchors
        self.outline = Outline(version)
        self.leaves = list(leaves(self.outline.boxes))
        self.calls = {note: frame.call_id(name, n) for n, note in enumerate(version.notes)}
        self.ids = (f"{name}.markup.{n}" for n in count(1))
        inline = tuple(filter(self._is_inline, self.outline.markup))
        self.runs = Runs(MarkedText(text=version.text, markup=inline))
        points = self._points(set(inline))
        self.points = deque(sorted(points, key=lambda point: (point.offset, not point.closes)))
        self.fragments: dict[Markup, Element] = {}
        self.words = deque(sorted(words.items()))
        self.word_begun: Element | None = None
        self.last_block: Element | None = None
        self.at = 0

    def fill(self, body: Element) -> None:
        body.set(XML_SPACE, "preserve")
        self._add_boxes(body, self.outline.boxes)
        block = child(body, "p") if self.last_block is None else self.last_block
        self._copy(block, len(self.version.text))
        while self.points:
            self._add_point(block)

    def _is_inline(self, markup: Markup) -> bool:
        """Whether it styles words, and both of its ends lie within segments."""
        if markup.kind in ("line", "stanza", "speech") or markup.start == markup.end:
            return False
        first = bisect_right(self.leaves, markup.start, key=lambda box: box.end)
        last = bisect_left(self.leaves, markup.end, key=lambda box: box.end)
        return (
            last < len(self.leaves)
            and self.leaves[first].start <= markup.start
            and self.leaves[last].start < markup.end
        )

    def _points(self, inline: set[Markup]) -> Iterator[_Point]:
        version = self.version
        for offset, page in version.pages:
            yield _Point(offset, False, "pb", {"n": page})
        for offset, cut in version.lacunae:
            yield _Point(offset, False, "gap", {"n": cut, "reason": "lacuna"})
        for note, call in self.calls.items():
            yield _Point(note.anchor, True, "anchor", {"id_": call, "type": "note"})
        for n, aside in enumerate(version.asides):
            attributes = {"id_": frame.aside_id(self.name, n), "type": "aside"}
            yield _Point(aside.offset, True, "anchor", attributes)
        for offset, anchor in self.anchors.items():
            closes = bool(version.text[offset - 1 : offset].strip())
            yield _Point(offset, closes, "anchor", {"id_": anchor})
        for start, end in self.outline.headings:
            yield from self._spanning(start, end, "milestone", {"unit": "heading"})
        for note in self.outline.notes:
            attributes = {"unit": "note", "corresp": f"#{self.calls[note]}", **_described(note)}
            yield from self._spanning(note.start, note.end, "milestone", attributes)
        for one in self.outline.markup:
            yield from () if one in inline else self._markup_points(one)

    def _markup_points(self, one: Markup) -> Iterator[_Point]:
        text = self.version.text
        name, attributes = stand_in_for(one, "milestone", "unit")
        if one.kind == "struck" and one.start == one.end and self._touches_words(one.start):
            yield _Point(
                one.start, bool(text[one.start - 1 : one.start].strip()), *element_for(one)
            )
        elif one.kind == "line":
            del attributes["unit"]
            if one.value and text[one.start : one.end + 1].find("\n") == one.end - one.start:
                yield _Point(one.start, False, "lb", attributes)
            else:
                yield from self._spanning(one.start, one.end, "lb", attributes)
        else:
            yield from self._spanning(one.start, one.end, name, attributes)

    def _touches_words(self, offset: int) -> bool:
        """Between two blocks, TEI allows no `del`."""
        at = bisect_left(self.leaves, offset, key=lambda box: box.end)
        if at == len(self.leaves):
            return False
        after_word = bool(self.version.text[offset - 1 : offset].strip())
        box = self.leaves[at]
        return box.start < offset if after_word else box.start <= offset < box.end

    def _spanning(
        self, start: int, end: int, name: str, attributes: dict[str, str]
    ) -> Iterator[_Point]:
        anchor = next(self.ids)
        yield _Point(start, False, name, {**attributes, "spanTo": f"#{anchor}"})
        yield _Point(end, start < end, "anchor", {"id_": anchor})

    def _add_boxes(self, parent: Element, boxes: list[Box]) -> None:
        for box in boxes:
            self._add_gap(parent, box.start)
            element = self._opened(parent, box)
            if box.inner:
                self._add_boxes(element, box.inner)
            else:
                self._add_gap(element, box.start)
                self._add_words(element, box.end)
                self.last_block = element if box.name else parent

    def _add_gap(self, parent: Element, end: int) -> None:
        """Only XML's own white space may stand between blocks."""
        is_blank = not self.version.text[self.at : end].strip(XML_BLANKS)
        if is_blank or name_of(parent) not in _WITHOUT_TEXT:
            self._copy(parent, end)
        elif self.last_block is not None:
            self._copy(self.last_block, end)

    def _opened(self, parent: Element, box: Box) -> Element:
        segment = f"{self.name}.{box.segment + 1}"
        if box.note:
            call = f"#{self.calls[box.note]}"
            place = _PLACES.get(box.note.kind, "")
            return child(parent, "note", **_described(box.note), place=place, target=call)
        if box.name == "speaker":
            return child(parent, "speaker", **box.attributes, corresp=f"#{segment}")
        if box.name:
            return child(parent, box.name, **box.attributes)
        return frame.add_segment(parent, self.level, segment)

    def _add_words(self, parent: Element, end: int) -> None:
        nesting = Nesting(parent, self._fragment)
        for run in self.runs.runs_in((self.at, end)):
            while self.points and self.points[0].offset <= run.start:
                self._add_point(nesting.between(run.markup))
            self._copy(nesting.inside(run.markup), run.end)
        while self.points and self.points[0][:2] == (end, True):
            self._add_point(parent)

    def _fragment(self, parent: Element, markup: Markup) -> Element:
        name, attributes = inline_for(markup)
        element = child(parent, name, **attributes)
        if (before := self.fragments.get(markup)) is not None:
            self._continue(before, element)
        self.fragments[markup] = element
        return element

    def _continue(self, before: Element, element: Element) -> None:
        before.set(XML_ID, before.get(XML_ID) or next(self.ids))
        element.set(XML_ID, next(self.ids))
        before.set("next", f"#{element.get(XML_ID)}")
        element.set("prev", f"#{before.get(XML_ID)}")

    def _add_point(self, parent: Element) -> None:
        point = self.points.popleft()
        child(parent, point.name, **point.attributes)

    def _copy(self, parent: Element, end: int) -> None:
        while self.points and self.points[0].offset < end:
            self._characters(parent, max(self.points[0].offset, self.at))
            self._add_point(parent)
        self._characters(parent, end)

    def _characters(self, parent: Element, end: int) -> None:
        """A word that markup or a page break divides is written in parts."""
        while self.words and max(self.words[0][0][0], self.at) < end:
            (start, stop), name = self.words[0]
            self._plain(parent, max(start, self.at))
            is_word = word_count(self.version.text[start:stop])
            element = child(parent, "w" if is_word else "pc", id_=name * (self.at == start))
            if self.word_begun is not None:
                self._continue(self.word_begun, element)
            self._plain(element, min(stop, end))
            self.word_begun = element if end < stop else None
            if stop <= end:
                self.words.popleft()
        self._plain(parent, end)

    def _plain(self, parent: Element, end: int) -> None:
        text = self.version.text
        for forbidden in UNSTORABLE.finditer(text, self.at, end):
            append_text(parent, text[self.at : forbidden.start()])
            child(parent, "g", n=f"U+{ord(forbidden[0]):04X}")
            self.at = forbidden.end()
        append_text(parent, text[self.at : end])
        self.at = end


def _described(note: Note) -> dict[str, str]:
    return {"type": "authorial", "subtype": note.kind, "n": note.label}
