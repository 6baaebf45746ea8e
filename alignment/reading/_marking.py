"""The markup of the running text or of one note, while a reader writes it."""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from alignment.marked_text import Markup, in_order
from alignment.reading._places import Place, Places
from alignment.spans import Span, trimmed

SAME_LINE = "="
"""As a line's value: it completes the line before it, and has that one's number."""

_TYPE = ("emphasis", "struck")
_LINE = re.compile(r"[^\n]+")


class Tag(NamedTuple):
    """`Markup` without its span."""

    kind: str
    name: str = ""
    value: str = ""


class Marking:
    def __init__(self) -> None:
        self._place = Place()
        self._uncounted: list[str] = []
        self._open: dict[Hashable, tuple[Place, Tag]] = {}
        self._closed: list[tuple[Place, Place, Tag]] = []
        self._points: list[tuple[Place, Tag]] = []
        self._styles: frozenset[Tag] = frozenset()

    def count(self, written: str) -> None:
        self._uncounted.append(written)

    def place(self) -> Place:
        self._place = self._place.after("".join(self._uncounted))
        self._uncounted.clear()
        return self._place

    def begin(self, key: Hashable, tag: Tag) -> None:
        self.end(key)
        self._open[key] = self.place(), tag

    def end(self, key: Hashable) -> None:
        if key in self._open:
            start, tag = self._open.pop(key)
            self._closed.append((start, self.place(), tag))

    def is_open(self, key: Hashable) -> bool:
        return key in self._open

    def point(self, tag: Tag) -> None:
        self._points.append((self.place(), tag))

    def style(self, tags: Iterable[Tag]) -> None:
        before, self._styles = self._styles, frozenset(tags)
        if before == self._styles:
            return
        for tag in before - self._styles:
            self.end(tag)
        for tag in self._styles - before:
            self.begin(tag, tag)

    def markup(self, text: str) -> tuple[Markup, ...]:
        """In the finished text. What is still open ends with it, and what is empty is dropped."""
        for key in list(self._open):
            self.end(key)
        if not self._closed and not self._points:
            return ()
        places = Places(text)
        spans = (Markup(places.start(a), places.end(b), *tag) for a, b, tag in self._closed)
        kept = sorted({part for one in spans for part in _by_line(one, text)}, key=in_order)
        points = (
            Markup(at, at, *tag)
            for place, tag in self._points
            for at in [places.start(place) if place.spaced else places.end(place)]
        )
        found = [*numbered(_run_together(kept, text)), *_struck_together(points)]
        return tuple(sorted(found, key=in_order))


def _by_line(markup: Markup, text: str) -> Iterator[Markup]:
    """Some formats carry emphasis past the end of a line or a paragraph, and others cannot."""
    if markup.kind in _TYPE and text.find("\n", markup.start, markup.end) >= 0:
        yield from (Markup(*line, *markup[2:]) for line in lines_within(text, markup[:2]))
    elif markup.start < markup.end:
        yield markup


def lines_within(text: str, span: Span) -> Iterator[Span]:
    found = (trimmed(text, line.span()) for line in _LINE.finditer(text, *span))
    return ((start, end) for start, end in found if start < end)


def _run_together(markup: list[Markup], text: str) -> list[Markup]:
    """Files cut one emphasis into runs, and close it at each end of a line."""
    joined: list[Markup] = []
    last: dict[tuple[str, str], int] = {}
    for one in markup:
        key = one.kind, one.value
        if one.kind in _TYPE and key in last:
            before = joined[last[key]]
            if _is_within_paragraph(text, (before.end, one.start)):
                joined[last[key]] = before._replace(end=max(before.end, one.end))
                continue
        last[key] = len(joined)
        joined.append(one)
    return joined


def _is_within_paragraph(text: str, gap: Span) -> bool:
    return gap[1] - gap[0] < 20 and not text[slice(*gap)].strip(" \xa0")


def _struck_together(points: Iterable[Markup]) -> Iterator[Markup]:
    """Several at one place become one, since sorting would lose their order."""
    at: dict[int, list[Markup]] = {}
    for one in points:
        at.setdefault(one.start, []).append(one)
    return (ones[0]._replace(value=" ".join(one.value for one in ones)) for ones in at.values())


def numbered(markup: list[Markup]) -> list[Markup]:
    """Lines count on from the source's numbers, and back from its first, as with every fifth."""
    lines = [at for at, one in enumerate(markup) if one.kind == "line"]
    values = [markup[at].value for at in lines]
    number = 0
    for count, value in enumerate(value for value in values if value != SAME_LINE):
        if _is_number(value):
            number = max(int(value) - count - 1, 0)
            break
    shown = "1"
    for at, value in zip(lines, values, strict=True):
        if _is_number(value):
            number, shown = int(value), value
        elif value[:1].isdigit():  # Such as "12a", which stands between two numbers.
            shown = value
        elif value != SAME_LINE:
            number += 1
            shown = str(number)
        markup[at] = markup[at]._replace(value=shown)
    return markup


def _is_number(value: str) -> bool:
    return value.isascii() and value.isdigit() and len(value) < 9
