"""Offsets by segment, for the formats that keep segments but not the white space between them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from alignment.edition import Version
from alignment.marked_text import Aside, Markup, Note

Place = tuple[int, int]
"""A segment's number, and an offset from its start."""


class Opening(NamedTuple):
    """An author's note by its first segment. It runs up to the next one."""

    segment: int
    anchor: int
    label: str
    kind: str


def place_of(version: Version, offset: int, *, closes: bool) -> Place:
    """Between two segments, an offset that `closes` goes to the first and any other to the next."""
    spans = version.segments
    if closes:
        n = max(bisect_left(spans, offset, key=lambda span: span[0]) - 1, 0)
    else:
        n = min(bisect_right(spans, offset, key=lambda span: span[1]), len(spans) - 1)
    start, end = spans[n]
    return n, min(max(offset, start), end) - start


def places_of(version: Version, markup: Markup) -> tuple[Place, Place]:
    """Both ends. An empty span belongs to the word that it touches."""
    start, end = markup[:2]
    closes = start == end and bool(version.text[start - 1 : start].strip())
    first = place_of(version, start, closes=closes)
    return first, max(first, place_of(version, end, closes=True)) if start < end else first


def offset_of(version: Version, place: Sequence[int]) -> int:
    n, offset = place
    start, end = version.segments[n]
    return min(start + offset, end)


def with_beside(
    version: Version,
    markup: Iterable[Markup] = (),
    openings: Iterable[Opening] = (),
    asides: Iterable[Aside] = (),
) -> Version:
    """For a version that was `assembled`. Its lines of verse get their line breaks again."""
    markup, spans = tuple(markup), version.segments
    # Where a segment runs over several notes, the first of them stands for all.
    notes = sorted({note.segment: note for note in reversed(list(openings))}.values())
    running = spans[notes[0].segment][0] if notes else 0
    letters = list(version.text)
    for at in (at for one in markup if one.kind == "line" for at in (one.start - 1, one.end)):
        if version.text[at : at + 1] == " ":
            letters[at] = "\n"
    following = [*(note.segment for note in notes[1:]), len(spans)]
    return replace(
        version,
        text="".join(letters),
        markup=markup,
        notes=tuple(
            Note(spans[note.segment][0], spans[end - 1][1], min(note.anchor, running), *note[2:])
            for note, end in zip(notes, following, strict=False)
        ),
        asides=tuple(asides),
    )
