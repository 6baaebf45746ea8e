"""What the collation of one pair says about each of its segments."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from alignment._differing.emphasis import Restyling
from alignment._differing.groups import ComparedGroup, passage
from alignment._differing.word_diff import NOTHING, Ignore
from alignment.collating import Collation, Passage, Variant
from alignment.edition import Edition, Pair, Remark
from alignment.spans import Span, span_at

_REACH = 6
"""Words that the collation finds moved come from at most so many groups of links away."""
_LONGEST_NAME = 40


class WordMark(NamedTuple):
    """Words on side "a" or "b" that differ by a `kind` of variant, or have only a `remark`."""

    side: str
    span: Span
    kind: str
    emphasis: Restyling | None = None
    remark: Remark | None = None


@dataclass(frozen=True)
class _Collated:
    """`marks` has those of a whole passage under each of its segments in `a`."""

    collation: Collation
    marks: dict[int, tuple[WordMark, ...]]


class PairMarks:
    """Words are collated where they are first asked for. `groups` are the pair's, in order.

    `earlier` ones lend their collations if no more than the decisions on variants has changed.
    """

    def __init__(
        self,
        edition: Edition,
        pair: Pair,
        groups: Sequence[ComparedGroup],
        earlier: "PairMarks | None" = None,
    ) -> None:
        self.versions = {"a": edition.versions[pair.a], "b": edition.versions[pair.b]}
        own = (one.among({pair.a: 0, pair.b: 1}) for one in edition.variant_decisions)
        self.decisions = tuple(filter(None, own))
        self._edition = Edition(
            versions=tuple(self.versions.values()),
            pairs=(replace(pair, a=0, b=1),),
            equivalences=edition.equivalences,
            variant_decisions=self.decisions,
        )
        self.groups = {
            side: {n: group for group in groups for n in getattr(group, side)} for side in "ab"
        }
        self._steady = sorted((group.b[0], group.a) for group in groups if not group.moved)
        self._undecided = (
            [(one.marked_fields(), one.segments, one.language) for one in self.versions.values()],
            [(group.a, group.b, len(group.links)) for group in groups],
            [(link.a, link.b) for link in pair.links],
            [(mark.side, mark.segment, mark.state) for mark in pair.marks if mark.state],
            edition.equivalences,
        )
        self._collated: dict[Ignore, _Collated] = {}
        self.collates_alike = earlier is not None and earlier._undecided == self._undecided
        if earlier and self.collates_alike:
            for ignore, one in earlier._collated.copy().items():
                if earlier.decisions != self.decisions:
                    one = _Collated(one.collation.decided(self.decisions), {})
                self._collated[ignore] = one

    def in_segment(
        self, side: str, n: int, ignore: Ignore = NOTHING, reach: int = _REACH
    ) -> list[WordMark]:
        """Cut to the segment."""
        start, end = self.versions[side].segments[n]
        return [
            one._replace(span=(max(one.span[0], start), min(one.span[1], end)))
            for one in self.near(side, n, ignore, reach)
            if one.side == side and max(one.span[0], start) < min(one.span[1], end)
        ]

    def near(self, side: str, n: int, ignore: Ignore, reach: int) -> Iterator[WordMark]:
        """Those of both sides, in all passages that can say something about the segment."""
        collated, last = self._collated_with(ignore), None
        for at in self._facing(side, n, reach):
            if at not in collated.marks:
                (found,) = collated.collation.passages(range(at, at + 1))
                collated.marks.update(dict.fromkeys(found.segments, tuple(self._of(found))))
            if collated.marks[at] is not last:
                yield from (last := collated.marks[at])

    def is_verbatim(self, group: ComparedGroup) -> bool:
        return passage(self.versions["a"], group.a) == passage(self.versions["b"], group.b)

    def segment_at(self, side: str, offset: int) -> int:
        return span_at(self.versions[side].segments, offset)

    def _collated_with(self, ignore: Ignore) -> _Collated:
        if ignore not in self._collated:
            made = _Collated(Collation(self._edition, ignore=ignore), {})
            self._collated.setdefault(ignore, made)
        return self._collated[ignore]

    def _facing(self, side: str, n: int, reach: int) -> list[int]:
        """Segments of `a`. The signs between two of them are told with the first."""
        count = len(self.versions["a"].segments)
        own = (n,) if side == "a" else group.a if (group := self.groups["b"].get(n)) else ()
        found = {m for at in own for m in range(max(at - 1, 0), min(at + 2, count))}
        if side == "b":
            at = bisect_left(self._steady, (n + 1,))
            first, end = at - reach - bool(own), at + reach
            around = [m for _, a in self._steady[max(first, 0) : end] for m in a]
            around += [0] * (first < 0) + [count - 1] * (end > len(self._steady))
            found.update(range(max(min(around), 0), min(max(around) + 1, count)))
        return sorted(found)

    def _of(self, found: Passage) -> Iterator[WordMark]:
        for variant in (*found.variants, *found.dismissed):
            if reading := variant.readings.get(1):
                is_shown = not variant.dismissed and not self._is_move_of_a_row(variant)
                kind, remark = reading.kind if is_shown else "", self._remark(variant)
                for side, span in (("a", variant.span), ("b", reading.span)):
                    if kind or remark:
                        yield WordMark(side, span, kind, reading.emphasis, remark)

    def _is_move_of_a_row(self, variant: Variant) -> bool:
        """Such words are shown beside their counterparts, so nothing in the row has moved."""
        reading = variant.readings[1]
        if reading.kind != "move":
            return False
        n = self.segment_at("a", variant.span[0])
        group = self.groups["a"].get(n)
        if group is None or self.segment_at("b", reading.span[0]) not in group.b:
            return False
        start, end = self.versions["a"].segments[n]
        return group.moved or (variant.in_note and 2 * len(variant.lemma) > end - start)

    def _remark(self, variant: Variant) -> Remark | None:
        if not (variant.category or variant.note):
            return None
        words = variant.lemma or variant.readings[1].text
        about = words if len(words) <= _LONGEST_NAME else f"{words[:_LONGEST_NAME].rstrip()}…"
        labels = (variant.category,) if variant.category else ()
        return Remark(segment=0, about=about, labels=labels, note=variant.note)
