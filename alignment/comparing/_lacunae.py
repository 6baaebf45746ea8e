"""Which segments stand where the other version's source says that it has lost its text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignment._words import words
from alignment.comparing._broken import facing
from alignment.comparing._groups import compare, passage
from alignment.edition import Edition, Mark, Pair, Version

_Ends = Sequence[tuple[int, int]]
"""Links that keep the order of the text: a segment of the damaged version, and one of the other."""


def with_lacunae(edition: Edition) -> Edition:
    """The edition with a lacuna mark on each unlinked segment that faces one of `Version.lacunae`.

    The marks follow from the links around them. What a person marked stays as it is.
    """
    return replace(edition, pairs=tuple(_marked(edition, pair) for pair in edition.pairs))


def _marked(edition: Edition, pair: Pair) -> Pair:
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    if not a.lacunae and not b.lacunae:
        return pair
    groups = compare(edition, pair)
    steady = [(k.a, k.b) for group in groups for k in group.links if k not in group.moved_links]
    places = {("b", n) for n in _opposite(a, b, steady)}
    places |= {("a", n) for n in _opposite(b, a, [(j, i) for i, j in steady])}
    places -= {place for link in pair.links for place in (("a", link.a), ("b", link.b))}
    marks = {(mark.side, mark.segment): mark for mark in pair.marks}
    for side, n in places:
        mark = marks.get((side, n), Mark(side=side, segment=n))
        marks[side, n] = replace(mark, state=mark.state or "lacuna")
    return replace(pair, marks=tuple(marks[place] for place in sorted(marks)))


def _opposite(damaged: Version, other: Version, ends: _Ends) -> Iterator[int]:
    for offset, omitted in damaged.lacunae:
        cut = " ".join(["", *words(omitted), ""])
        for n in _stretch(damaged, other, ends, offset):
            if not omitted or " ".join(["", *words(passage(other, [n])), ""]) not in cut:
                yield n


def _stretch(damaged: Version, other: Version, ends: _Ends, offset: int) -> range:
    """The segments of `other` between the counterparts of what survives around the offset."""
    spans = damaged.segments
    first = max((j for i, j in ends if spans[i][1] <= offset), default=-1) + 1
    stop = min((j for i, j in ends if spans[i][0] >= offset), default=len(other.segments))
    around = sorted((j, i) for i, j in ends if spans[i][0] < offset < spans[i][1])
    if not around:
        return range(first, stop)
    # A gap within a segment reaches beyond its counterpart only if no shared word closes it in.
    counterparts, own = [j for j, _ in around], around[0][1]
    text = passage(other, counterparts)
    lost = facing(text, passage(damaged, [own]), [offset - spans[own][0]])
    return range(
        first if lost[0][0] == 0 else counterparts[0],
        stop if lost[0][1] == len(text) else counterparts[-1],
    )
