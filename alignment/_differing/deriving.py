"""Links between versions that nobody aligned, and links that disagree with one another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from alignment.edition import Edition, Link, Mark, Pair, WordDecision, WordFinding, WordLink


@dataclass(frozen=True, kw_only=True)
class Contradiction:
    """A segment whose links to another version are not those that lead there through a third.

    `direct` and `derived` are segments of `other`, and `by_way_of` segments of `through`.
    `direct` is empty where a person said that the segment has no counterpart.
    """

    version: int
    segment: int
    other: int
    direct: tuple[int, ...]
    derived: tuple[int, ...]
    through: int
    by_way_of: tuple[int, ...]


def pair_between(edition: Edition, a: int, b: int) -> Pair:
    """The pair from `a` to `b`: the edition's own, or one derived along the shortest way.

    It has no links if no way leads from one to the other.
    """
    if own := next((pair for pair in edition.pairs if (pair.a, pair.b) == (a, b)), None):
        return own
    reached = {a: Pair(a=a, b=a, links=())}
    queue = [a]
    for version in queue:
        for pair in _leaving(edition, version):
            if pair.b not in reached:
                reached[pair.b] = pair if version == a else _composed(reached[version], pair)
                queue.append(pair.b)
            if pair.b == b:
                return reached[b]
    return Pair(a=a, b=b, links=())


def as_chain(edition: Edition) -> Edition:
    """The edition with each version compared to the one before it."""
    neighbours = pairwise(range(len(edition.versions)))
    return replace(edition, pairs=tuple(pair_between(edition, a, b) for a, b in neighbours))


def against_base(edition: Edition, base: int) -> Edition:
    """The edition with each version compared to the base text."""
    others = (n for n in range(len(edition.versions)) if n != base)
    return replace(edition, pairs=tuple(pair_between(edition, base, n) for n in others))


def contradictions(edition: Edition) -> list[Contradiction]:
    """Each disagreement once. There can be some only where three versions are all aligned."""
    found: dict[frozenset[tuple[int, int]], Contradiction] = {}
    for version in range(len(edition.versions)):
        leaving = {pair.b: pair for pair in _leaving(edition, version)}
        for first in leaving.values():
            for second in _leaving(edition, first.b):
                if second.b in leaving:
                    for one in _disagreements(leaving[second.b], first, second):
                        found.setdefault(_involved(one), one)
    return sorted(found.values(), key=lambda one: (one.version, one.segment))


def _leaving(edition: Edition, version: int) -> Iterator[Pair]:
    for pair in edition.pairs:
        if pair.a == version:
            yield pair
        elif pair.b == version:
            yield _reversed(pair)


_OPPOSITE = {"split": "merged", "merged": "split", "shortened": "expanded", "expanded": "shortened"}
_OPPOSITE_FINDING = {"added": "dropped", "dropped": "added"}
_OfWords = TypeVar("_OfWords", WordLink, WordDecision, WordFinding)


def opposite_change(change: str) -> str:
    """The kind of change as it reads from the second version to the first."""
    return _OPPOSITE.get(change, change)


def _reversed(pair: Pair) -> Pair:
    links = tuple(
        replace(link, a=link.b, b=link.a, change=opposite_change(link.change))
        for link in pair.links
    )
    marks = tuple(replace(mark, side="b" if mark.side == "a" else "a") for mark in pair.marks)
    rejected = tuple((b, a) for a, b in pair.rejected)
    return replace(
        pair,
        a=pair.b,
        b=pair.a,
        links=links,
        marks=marks,
        rejected=rejected,
        word_links=tuple(map(turned, pair.word_links)),
        word_decisions=tuple(map(turned, pair.word_decisions)),
        word_findings=tuple(map(turned, pair.word_findings)),
    )


def turned(one: _OfWords) -> _OfWords:
    """As it reads from the second version to the first."""
    if isinstance(one, WordFinding):
        return replace(one, a=one.b, b=one.a, kind=_OPPOSITE_FINDING.get(one.kind, one.kind))
    return replace(one, a=one.b, b=one.a)


def _targets(pair: Pair) -> dict[int, list[int]]:
    targets: dict[int, list[int]] = {}
    for link in pair.links:
        targets.setdefault(link.a, []).append(link.b)
    return targets


def _marked(pair: Pair, side: str, state: str) -> set[int]:
    return {mark.segment for mark in pair.marks if (mark.side, mark.state) == (side, state)}


def _composed(first: Pair, second: Pair) -> Pair:
    onward = _targets(second)
    ends = sorted({(link.a, end) for link in first.links for end in onward.get(link.b, ())})
    lacunae = _lacunae(first, second) - {("a", a) for a, _ in ends} - {("b", b) for _, b in ends}
    decided = _lacunae(_decided(first), _decided(second))
    return Pair(
        a=first.a,
        b=second.b,
        links=tuple(Link(a=a, b=b, origin="derived") for a, b in ends),
        marks=tuple(
            Mark(side=side, segment=n, state="lacuna", inferred=(side, n) not in decided)
            for side, n in sorted(lacunae)
        ),
    )


def _decided(pair: Pair) -> Pair:
    return replace(pair, marks=tuple(mark for mark in pair.marks if not mark.inferred))


def _lacunae(first: Pair, second: Pair) -> set[tuple[str, int]]:
    # What faces a lacuna in the middle version faces it in the outer one too.
    last_damaged, first_damaged = _marked(second, "a", "lacuna"), _marked(first, "b", "lacuna")
    lacunae = {("a", link.a) for link in first.links if link.b in last_damaged}
    lacunae |= {("b", link.b) for link in second.links if link.a in first_damaged}
    # No way leads through a lacuna, so nothing there is known to be cut or added.
    lacunae |= {("a", n) for n in _marked(first, "a", "lacuna")}
    return lacunae | {("b", n) for n in _marked(second, "b", "lacuna")}


def _disagreements(direct: Pair, first: Pair, second: Pair) -> Iterator[Contradiction]:
    straight, onward = _targets(direct), _targets(second)
    alone = _marked(direct, "a", "no-counterpart")
    for segment, middle in _targets(first).items():
        derived = {end for n in middle for end in onward.get(n, ())}
        own = straight.get(segment, [])
        if derived and (own or segment in alone) and derived.isdisjoint(own):
            yield Contradiction(
                version=direct.a,
                segment=segment,
                other=direct.b,
                direct=tuple(sorted(own)),
                derived=tuple(sorted(derived)),
                through=first.b,
                by_way_of=tuple(sorted(middle)),
            )


def _involved(one: Contradiction) -> frozenset[tuple[int, int]]:
    return frozenset(
        [(one.version, one.segment)]
        + [(one.through, n) for n in one.by_way_of]
        + [(one.other, n) for n in one.direct + one.derived]
    )
