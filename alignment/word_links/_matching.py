"""Which of today's words and signs a decision is about, if it still holds."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Literal

from alignment.edition import Version, WordDecision
from alignment.spans import Span
from alignment.word_links._passages import Wording

_PRECEDENCE = "link", "no-counterpart", "unlinked"
"""Where a correction has joined the words of two decisions, the first of these holds."""


@dataclass(frozen=True, slots=True)
class Lapsed:
    """A decision that is not applied: its words have "changed", or are "apart" in two passages."""

    decision: WordDecision
    cause: Literal["changed", "apart"]


@dataclass(frozen=True, slots=True)
class Matched:
    """`a` and `b` count the passage's words and signs from zero."""

    decision: WordDecision
    a: tuple[int, ...]
    b: tuple[int, ...]


def has_changed(decision: WordDecision) -> bool:
    """Whether the text has lost too many of its words.

    A link or a stretch needs half of those on each side. The others hold for any that is left.
    """
    left = [[start < end for start, end in side] for side in (decision.a, decision.b)]
    if decision.kind in ("link", "no-counterpart"):
        return any(2 * sum(side) < len(side) for side in left)
    return not any(map(any, left))


def by_passage(
    versions: tuple[Version, Version],
    passages: Sequence[tuple[Sequence[int], Sequence[int]]],
    decisions: Sequence[WordDecision],
) -> list[list[WordDecision]]:
    """For the segments of each passage, the decisions that have a word in them, or had one."""
    found: list[list[WordDecision]] = [[] for _ in passages]
    if not decisions:
        return found
    holders = [
        {segment: n for n, both in enumerate(passages) for segment in both[side]} for side in (0, 1)
    ]
    for one in decisions:
        under = {
            holder.get(segment)
            for version, holder, spans in zip(versions, holders, (one.a, one.b), strict=True)
            for span in spans
            for segment in _overlapping(version.segments, span) or [_at(version, span[0])]
        }
        for number in under:
            if number is not None:
                found[number].append(one)
    return found


def matched(
    a: Wording, b: Wording, decisions: Iterable[WordDecision]
) -> tuple[list[Matched], list[Lapsed]]:
    """A link holds only within one passage. The other kinds hold for their words in this one."""
    found, lapsed = [], []
    for one in decisions:
        ours, theirs = _numbers(a, one.a), _numbers(b, one.b)
        if has_changed(one):
            lapsed.append(Lapsed(one, "changed"))
        elif one.kind == "link" and not all(ours + theirs):
            lapsed.append(Lapsed(one, "apart"))
        else:
            found.append(Matched(one, _joined(ours), _joined(theirs)))
    return [one for one in _without_conflicts(found) if one.a or one.b], lapsed


def _without_conflicts(found: Sequence[Matched]) -> Iterator[Matched]:
    def strongest(side: str) -> dict[int, str]:
        ranked = (one for kind in _PRECEDENCE[::-1] for one in found if one.decision.kind == kind)
        return {word: one.decision.kind for one in ranked for word in getattr(one, side)}

    in_a, in_b = strongest("a"), strongest("b")
    for one in found:
        if (kind := one.decision.kind) in _PRECEDENCE[1:]:
            a = tuple(word for word in one.a if in_a[word] == kind)
            one = replace(one, a=a, b=tuple(word for word in one.b if in_b[word] == kind))
        yield one


def _numbers(wording: Wording, spans: Iterable[Span]) -> list[range]:
    """For each word that is not lost. A correction may have split it in several."""
    return [_overlapping(wording.spans, span) for span in spans if span[0] < span[1]]


def _joined(ranges: Iterable[range]) -> tuple[int, ...]:
    return tuple(sorted(set().union(*ranges)))


def _overlapping(spans: Sequence[Span], span: Span) -> range:
    first = bisect_right(spans, span[0], key=itemgetter(1))
    return range(first, bisect_left(spans, span[1], key=itemgetter(0)))


def _at(version: Version, offset: int) -> int:
    return max(bisect_right(version.segments, offset, key=itemgetter(0)) - 1, 0)
