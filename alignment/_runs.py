"""Any span of a text, cut into runs of equal markup and the signs that stand between them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import merge
from html import escape
from typing import NamedTuple

from alignment.marked_text import INLINE_KINDS, STYLES, Aside, MarkedText, Markup, Note
from alignment.spans import Span

_SHOWN = (*INLINE_KINDS, "speaker", "stage")
_MARKS = {"stage": "*", "caption": "†"}
_PRINTED_SIGN = re.compile(r"([*†‡]+)\)?")
_NEAR = 8


class Run(NamedTuple):
    """`markup` is what styles all of it, the outermost first. Lines and speeches style nothing."""

    start: int
    end: int
    markup: tuple[Markup, ...]


class Point(NamedTuple):
    """What stands at an offset and is no part of the text.

    | `kind` | `value` | `source` |
    |---|---|---|
    | note | Its sign | The `Note` |
    | aside | Its sign | The `Aside` |
    | struck | The struck-out words | Their `Markup` |
    | page | The number of the page that starts here | |
    | line | The number of the line of verse that starts here | Its `Markup` |
    """

    offset: int
    kind: str
    value: str
    source: Note | Aside | Markup | None = None


class Runs:
    """An index over a text. Each of its parts is built when it is first needed.

    A point may stand in the white space between two segments, so it is moved onto its words: a sign
    onto those before it, a page onto those after it. So of any spans that together cover the words,
    exactly one has it.
    """

    def __init__(self, marked: MarkedText) -> None:
        self.marked = marked
        self.text = marked.text

    def cut(self, span: Span) -> Iterator[Run | Point]:
        """In reading order. The runs cover the span."""
        start, end = span
        for point in self.points_in(span):
            yield from self.runs_in((start, point.offset))
            yield point
            start = point.offset
        yield from self.runs_in((start, end))

    def runs_in(self, span: Span) -> Iterator[Run]:
        start, end = span
        borders, styles = self._styles
        at = bisect_right(borders, start)
        while start < end:
            stop = min(borders[at], end) if at < len(borders) else end
            yield Run(start, stop, styles[at - 1])
            start, at = stop, at + 1

    def points_in(self, span: Span) -> list[Point]:
        start, end = span
        closing, opening = self._points
        after = slice(*(bisect_right(closing, at, key=_offset) for at in (start, end)))
        before = slice(*(bisect_left(opening, at, key=_offset) for at in (start, end)))
        return list(merge(closing[after], opening[before], key=_offset))

    def calls_in(self, span: Span) -> list[Point]:
        """The signs of notes and asides."""
        return [one for one in self.points_in(span) if one.kind in ("note", "aside")]

    def call_of(self, note: Note) -> Point:
        """Where an author's note is called, and by what: its sign, label or else number."""
        return self._note_calls[note.start]

    def printed_sign(self, note: Note) -> str:
        """An asterisk or dagger that the text itself has, both at the anchor and opening the note.

        A file that prints its signs may number its notes by anything, such as the page.
        """
        found = _PRINTED_SIGN.match(self.text, note.start, note.end)
        near = self.text[max(note.anchor - _NEAR, 0) : note.anchor]
        return found[0] if found and found[1] in near else ""

    def running_offset(self, offset: int) -> int:
        """The offset itself, or for one in a note that of the character before the note's sign."""
        note = self.marked.note_at(offset)
        return self.call_of(note).offset - 1 if note else offset

    def page_at(self, offset: int) -> str:
        found = bisect_right(self._pages, self.running_offset(offset), key=_offset)
        return self._pages[found - 1].value if found else ""

    def lines_in(self, span: Span) -> list[Markup]:
        """The lines of verse of which the span holds a part."""
        return self._overlapping(self.lines, span)

    def line_numbers(self, span: Span) -> str:
        """Such as "12" or "12–14". It is empty in prose."""
        lines = self.lines_in(span)
        return "–".join(dict.fromkeys(one.value for one in (*lines[:1], *lines[-1:])))

    def speaker_at(self, offset: int) -> str:
        """As the text names them at the head of the speech, else as the file does."""
        for speech in self._overlapping(self._speeches, (offset, offset + 1)):
            for name in self._overlapping(self._speakers, speech[:2]):
                return " ".join(self.text[name.start : name.end].split()).rstrip(".:,")
            return speech.value
        return ""

    @cached_property
    def lines(self) -> list[Markup]:
        return self._apart("line")

    @cached_property
    def _speeches(self) -> list[Markup]:
        return self._apart("speech")

    @cached_property
    def _speakers(self) -> list[Markup]:
        return self._apart("speaker")

    def _apart(self, kind: str) -> list[Markup]:
        """Where two overlap, the earlier one ends at the later one's start."""
        found = [one for one in self.marked.markup if one.kind == kind and one.start < one.end]
        for at in range(1, len(found)):
            if found[at - 1].end > found[at].start:
                found[at - 1] = found[at - 1]._replace(end=found[at].start)
        return [one for one in found if one.start < one.end]

    @staticmethod
    def _overlapping(apart: list[Markup], span: Span) -> list[Markup]:
        first = bisect_right(apart, span[0], key=lambda one: one.end)
        return apart[first : bisect_left(apart, span[1], key=lambda one: one.start)]

    @cached_property
    def _styles(self) -> tuple[list[int], list[tuple[Markup, ...]]]:
        """Each offset at which the markup changes, and what holds from there on."""
        shown = [one for one in self.marked.markup if one.kind in _SHOWN and one.start < one.end]
        borders = sorted({0, *(one.start for one in shown), *(one.end for one in shown)})
        styles, taken = [], 0
        held: list[Markup] = []
        for border in borders:
            first, held = taken, [one for one in held if one.end > border]
            while taken < len(shown) and shown[taken].start <= border:
                taken += 1
            held += shown[first:taken]
            styles.append(tuple(held))
        return borders, styles

    @cached_property
    def _note_calls(self) -> dict[int, Point]:
        """Footnotes count apart from stage directions and captions, as a reader would count."""
        calls, counts = {}, Counter[str]()
        for note in self.marked.notes:
            counts[note.kind] += 1
            number = f"{_MARKS.get(note.kind, '')}{counts[note.kind]}"
            sign = self.printed_sign(note) or note.label or number
            calls[note.start] = Point(self._end_of_word(note.anchor), "note", sign, note)
        return calls

    @cached_property
    def _pages(self) -> list[Point]:
        """Of blank pages in a row, only the last has words."""
        ordered = sorted(self.marked.pages, key=lambda page: page[0])
        pages = {self._next_word(offset): number for offset, number in ordered}
        last = len(self.marked.running_text)
        return [Point(at, "page", number) for at, number in pages.items() if at < last]

    @cached_property
    def _points(self) -> tuple[list[Point], list[Point]]:
        """Those that belong to the words before them, and those that belong to the next."""
        closing, opening = [], list(self._pages)
        opening += (Point(one.start, "line", one.value, one) for one in self.lines)
        for one in self.marked.markup:
            if one.kind == "struck" and one.start == one.end:
                ahead = self._next_word(one.start)
                if ahead < len(self.text) and not self.text[one.start - 1 : one.start].strip():
                    opening.append(Point(ahead, "struck", one.value, one))
                else:
                    closing.append(Point(self._end_of_word(one.start), "struck", one.value, one))
        closing += self._note_calls.values()
        for number, aside in enumerate(sorted(self.marked.asides, key=lambda one: one.offset), 1):
            sign = f"[{number}]" if aside.kind else str(number)
            closing.append(Point(self._end_of_word(aside.offset), "aside", sign, aside))
        return sorted(closing, key=_offset), sorted(opening, key=_offset)

    def _next_word(self, offset: int) -> int:
        while self.text[offset : offset + 1].isspace():
            offset += 1
        return offset

    def _end_of_word(self, offset: int) -> int:
        offset = min(offset, len(self.text))
        while offset and self.text[offset - 1].isspace():
            offset -= 1
        if not offset:  # A note before all words goes after the first one.
            first = offset = self._next_word(0)
            while self.text[offset : offset + 1].isalnum():
                offset += 1
            offset = max(offset, first + 1)
        return offset


def classes_of(markup: Iterable[Markup]) -> str:
    """CSS classes, such as "m-italic m-name". No word of a user's file gets into them."""
    names = (one.value if _is_style(one) else one.kind for one in markup if one.kind in _SHOWN)
    return " ".join(f"m-{name}" for name in dict.fromkeys(names))


def run_html(text: str, run: Run) -> str:
    """`text` is the whole text."""
    words = escape(text[run.start : run.end])
    if not run.markup:
        return words
    tag = "s" if any(one.kind == "struck" for one in run.markup) else "span"
    return f'<{tag} class="{classes_of(run.markup)}">{words}</{tag}>'


def struck_html(text: str, point: Point) -> str:
    """Struck-out words that are not in the text, with the space that sets them off from it."""
    words = f"<s>{escape(point.value)}</s>"
    opens = not text[point.offset - 1 : point.offset].strip()
    if opens or not text[point.offset : point.offset + 1].isalnum():
        words = f"{words} " if opens else f" {words}"
    return f'<span class="m-gone">{words}</span>'


def _is_style(markup: Markup) -> bool:
    return markup.kind == "emphasis" and markup.value in STYLES


def _offset(point: Point) -> int:
    return point.offset
