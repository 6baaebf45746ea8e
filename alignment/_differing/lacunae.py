"""Which segments stand where the other version's source says that it has lost its text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignment._differing.broken import facing
from alignment._differing.groups import compare, passage
from alignment._differing.notes import anchor_segment, segments_of_note
from alignment._words import words
from alignment.edition import Edition, Mark, Pair, Version

_Ends = Sequence[tuple[int, int]]
"""Links that keep the order of the text: a segment of the damaged version, and one of the other."""


def with_lacunae(edition: Edition) -> Edition:
    """The edition with a lacuna mark on each unlinked segment that faces one of `Version.lacunae`.

    The marks follow from the links around them. What a person marked stays as it is. An unlinked
    note faces a lacuna if the segment with its sign does.
    """
    return replace(edition, pairs=tuple(_marked(edition, pair) for pair in edition.pairs))


def _marked(edition: Edition, pair: Pair) -> Pair:
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    if not a.lacunae and not b.lacunae:
        return pair
    groups = compare(edition, pair)
    steady = [(k.a, k.b) for group in groups for k in group.links if k not in group.moved_links]
    first_note = a.running_count
    steady = [(i, j) for i, j in steady if i < first_note]
    places = {("b", n) for n in _opposite(a, b, steady)}
    places |= {("a", n) for n in _opposite(b, a, [(j, i) for i, j in steady])}
    linked = {place for link in pair.links for place in (("a", link.a), ("b", link.b))}
    marks = {(mark.side, mark.segment): mark for mark in pair.marks}
    denied = {place for place, mark in marks.items() if mark.state == "no-counterpart"}
    for side, version in (("a", a), ("b", b)):
        lost = {n for own, n in places - linked - denied if own == side}
        places |= {(side, n) for n in _lost_notes(version, lost)}
    for side, n in places - linked:
        mark = marks.get((side, n), Mark(side=side, segment=n))
        marks[side, n] = mark if mark.state else replace(mark, state="lacuna", inferred=True)
    return replace(pair, marks=tuple(marks[place] for place in sorted(marks)))


def _lost_notes(version: Version, lost: set[int]) -> Iterator[int]:
    """The segments of the notes whose signs stand in the `lost` segments."""
    for note in version.notes:
        if anchor_segment(version, note.anchor) in lost:
            yield from segments_of_note(version, note)


def _opposite(damaged: Version, other: Version, ends: _Ends) -> set[int]:
    found: set[int] = set()
    ends = sorted(ends)
    for offset, omitted in damaged.lacunae:
        stretch = _stretch(damaged, other, ends, offset)
        cut = _spaced(omitted)
        found.update(n for n in stretch if not omitted or _spaced(passage(other, [n])) not in cut)
    return found


def _spaced(text: str) -> str:
    """The words between spaces, so that one text is found in another only by whole words."""
    return " ".join(["", *words(text), ""])


def _stretch(damaged: Version, other: Version, ends: _Ends, offset: int) -> range:
    """The segments of `other` between the counterparts of what survives around the offset."""
    spans = damaged.segments
    before = bisect_right(ends, offset, key=lambda end: spans[end[0]][1])
    after = bisect_left(ends, offset, key=lambda end: spans[end[0]][0])
    first = ends[before - 1][1] + 1 if before else 0
    stop = ends[after][1] if after < len(ends) else other.running_count
    if before == after:
        return range(first, stop)
    # A gap within a segment reaches beyond its counterpart only if no shared word closes it in.
    own, counterparts = ends[before][0], [j for _, j in ends[before:after]]
    text = passage(other, counterparts)
    ((start, end),) = facing(text, passage(damaged, [own]), [offset - spans[own][0]])
    return range(
        first if start == 0 else counterparts[0], stop if end == len(text) else counterparts[-1]
    )
