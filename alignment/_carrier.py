"""The way from a text to a revision in which sentences were also moved and added."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate

from alignment._locating import locate
from alignment._revising import (
    Replacement,
    carry_inline,
    carry_offset,
    carry_span,
    replacements,
    whole_deletions,
)
from alignment.spans import Span, trimmed

Carry = Callable[[Span], Span]
# The last passage has no white space of its own to part it from one that comes to follow it.
_PADDING = "\n\n"


@dataclass(frozen=True)
class Carrier:
    """The old text's passages are first put in the `order` of the new, if any has moved.

    The `changes` lead from that to the new text. Its `added` spans belong to no old segment.
    A typo fix has only `changes`.
    """

    changes: Sequence[Sequence[int]]
    order: Sequence[Sequence[int]] = ()
    added: Sequence[Sequence[int]] = ()

    def reordered(self, old: str) -> str:
        padded = old + _PADDING
        return "".join(padded[start:end] for start, end in self.order) if self.order else old

    def in_order(self, span: Span) -> Span:
        """Where it lies in the `reordered` text. If it was torn apart, its longest part."""
        if not self.order:
            return span
        start, end = span
        first = bisect_right(self._passages, start, key=lambda one: one[0]) - 1
        stop = max(bisect_left(self._passages, end, key=lambda one: one[0]), first + 1)
        parts = [
            (max(start, s) + shift, min(end, e) + shift)
            for s, e, shift in self._passages[max(first, 0) : max(stop, 1)]
        ]
        return max(parts, key=lambda part: part[1] - part[0])

    def offset(self, offset: int) -> int:
        """Where the words that began at the offset begin now. It needs no text."""
        at = carry_offset(self.in_order((offset, offset))[0], self.changes)
        return self._after_added.get(at, at)

    def spans(self, old: str, new: str) -> Carry:
        """For segments and what is anchored to them. One that lost all its words is empty."""
        text = self.reordered(old)
        before_added = {trimmed(new, (start, end))[1]: start for start, end in self.added}

        @cache
        def carry(span: Span) -> Span:
            start, end = carry_span(self.in_order(span), text, new, self.changes)
            start = self._after_added.get(start, start)
            end = before_added.get(end, end)
            return trimmed(new, (start, end)) if start < end else (min(start, len(new)),) * 2

        return carry

    def inline_spans(self, old: str, new: str) -> Carry:
        """For markup, which does not take in the words that are added at its edges."""
        text = self.reordered(old)
        return lambda span: carry_inline(self.in_order(span), text, new, self.changes)

    @cached_property
    def _passages(self) -> list[tuple[int, int, int]]:
        """In their old order, each with how far it has moved."""
        places = accumulate((end - start for start, end in self.order), initial=0)
        return sorted((s, e, at - s) for (s, e), at in zip(self.order, places, strict=False))

    @cached_property
    def _after_added(self) -> dict[int, int]:
        return {span[0]: span[1] for span in self.added}


def carrier_between(
    old: str, new: str, segments: Sequence[Span], sentences: Sequence[Span]
) -> Carrier:
    """`segments` cover the old text, and `sentences` the new.

    A segment that stands unchanged is carried to just its own words, wherever they are now.
    """
    if old == new:
        return Carrier(())
    found = locate(old, new, segments, sentences)
    moving = Carrier((), _order([one.number for one in found], segments, len(old)))
    text = moving.reordered(old)
    changes: list[Replacement] = []
    added: list[Span] = []
    waiting: list[Span] = []
    reached = 0, 0
    last = (len(text), len(text)), (len(new), len(new))
    for before, after in (*((moving.in_order(segments[n]), to) for n, to in found), last):
        if after is None:
            waiting.append(before)
            continue
        gap = (reached[0], before[0]), (reached[1], after[0])
        between, whole = _between(text, new, *gap, waiting, sentences)
        changes += (*between, *_within(text, new, before, after, ()))
        added += whole
        reached, waiting = (before[1], after[1]), []
    return Carrier(changes, moving.order, _joined(new, added))


def _order(numbers: list[int], segments: Sequence[Span], length: int) -> list[Span]:
    starts = [0, *(start for start, _end in segments[1:]), length + len(_PADDING)]
    passages: list[Span] = []
    for number in numbers:
        is_next = passages and passages[-1][1] == starts[number]
        passages.append((passages.pop()[0] if is_next else starts[number], starts[number + 1]))
    return passages if len(passages) > 1 else []


def _between(
    old: str, new: str, before: Span, after: Span, segments: list[Span], sentences: Sequence[Span]
) -> tuple[list[Replacement], list[Span]]:
    """The changes between two certain segments, and the sentences that are added there whole.

    The white space at both ends is compared apart, so that no word slips over to a neighbour.
    """
    was, now = trimmed(old, before), trimmed(new, after)
    added = [now] if was[0] == was[1] and now[0] < now[1] else []
    if was[0] < was[1] and now[0] < now[1]:
        first, stop = (bisect_left(sentences, (edge, 0)) for edge in now)
        inside = [(s - now[0], e - now[0]) for s, e in sentences[first:stop] if e <= now[1]]
        found = whole_deletions(new[slice(*now)], old[slice(*was)], inside)
        added = [(now[0] + start, now[0] + end) for start, end in found]
    changes = [
        *_within(old, new, (before[0], was[0]), (after[0], now[0]), ()),
        *_around(old, new, was, now, segments, added),
        *_within(old, new, (was[1], before[1]), (now[1], after[1]), ()),
    ]
    return changes, added


def _within(
    old: str, new: str, before: Span, after: Span, segments: Sequence[Span]
) -> Iterator[Replacement]:
    was, now, at, to = old[slice(*before)], new[slice(*after)], before[0], after[0]
    if was == now:
        return
    found = [(0, len(was), 0, len(now))]
    if was.strip() and now.strip():
        found = replacements(was, now, [(start - at, end - at) for start, end in segments])
    yield from ((at + a, at + b, to + c, to + d) for a, b, c, d in found)


def _around(
    old: str, new: str, before: Span, after: Span, segments: list[Span], added: list[Span]
) -> list[Replacement]:
    """The changes to the new words without the added ones, and then those put back in."""
    edges = [after[0], *(edge for span in added for edge in span), after[1]]
    kept = [new[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    rest = "".join(kept)
    changes = list(_within(old, rest, before, (0, len(rest)), segments))
    places = list(accumulate(map(len, kept[:-1])))
    shifts = list(accumulate((end - start for start, end in added), initial=after[0]))
    found = []
    for a, b, c, d in changes:
        start = c + shifts[bisect_right(places, c)]
        found.append((a, b, start, max(start, d + shifts[bisect_left(places, d)])))
    for place, span in zip(places, added, strict=True):
        earlier = bisect_left(changes, place, key=lambda change: change[2])
        _a, b, _c, d = changes[earlier - 1] if earlier else (0, before[0], 0, 0)
        if d <= place:
            found.append((place - d + b, place - d + b, *span))
    return sorted(found)


def _joined(new: str, added: list[Span]) -> list[Span]:
    """Each with the white space after it, and as one with those that follow right away."""
    joined: list[Span] = []
    for start, end in added:
        while new[end : end + 1].isspace():
            end += 1
        joined.append((joined.pop()[0] if joined and joined[-1][1] >= start else start, end))
    return joined
