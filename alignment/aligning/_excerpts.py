"""As much of the checked pairs as learning needs, so that it takes seconds even in books."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from alignment.aligning._lesson import CheckedPair
from alignment.aligning._notes import running_count
from alignment.aligning._short_cuts import _BOOK
from alignment.aligning._sides import part_of
from alignment.aligning._task import Side

_Item = TypeVar("_Item")

_MOST_LINKS = 2000
_LINKS_A_STRETCH = 200
_SHORT = 2000
"""A pair with no more segments than this is aligned whole."""
_MARGIN = 25


def excerpts(pairs: Sequence[CheckedPair]) -> list[CheckedPair]:
    """Running texts only, since the links of notes follow from theirs."""
    running = (within(p, range(running_count(p.a)), range(running_count(p.b))) for p in pairs)
    checked = [pair for pair in running if pair.a.segments and pair.b.segments and _says(pair)]
    return [_around_checked(pair) for pair in _sampled(checked)]


def _says(pair: CheckedPair) -> bool:
    return bool(pair.links or pair.rejected or any(_decided(pair)))


def _decided(pair: CheckedPair) -> tuple[frozenset[int], frozenset[int]]:
    return (
        frozenset(range(len(pair.a.segments))) if pair.decided_a is None else pair.decided_a,
        frozenset(range(len(pair.b.segments))) if pair.decided_b is None else pair.decided_b,
    )


def _sampled(pairs: list[CheckedPair]) -> list[CheckedPair]:
    """Of very many links, stretches at even distances."""
    share = _MOST_LINKS / max(sum(len(pair.links) for pair in pairs), 1)
    if share >= 1:
        return pairs
    sampled, owed = [], 0.0
    for pair in pairs:
        starts = sorted(i for i, _ in pair.links)[::_LINKS_A_STRETCH]
        bounds, rows = [0, *starts[1:], len(pair.a.segments)], set[int]()
        for number in range(len(starts)):
            size = min(_LINKS_A_STRETCH, len(pair.links) - number * _LINKS_A_STRETCH)
            owed += share * size
            if owed >= size / 2:
                rows.update(range(bounds[number], bounds[number + 1]))
                owed -= size
        if rows:
            sampled.append(pair if len(rows) == bounds[-1] else _checked_only(pair, rows))
    return sampled


def _checked_only(pair: CheckedPair, rows: set[int]) -> CheckedPair:
    decided_a, decided_b = _decided(pair)
    columns = {j for i, j in pair.links if i in rows} - {j for i, j in pair.links if i not in rows}
    return replace(
        pair,
        links=frozenset((i, j) for i, j in pair.links if i in rows),
        rejected=frozenset((i, j) for i, j in pair.rejected if i in rows),
        decided_a=decided_a & rows,
        decided_b=decided_b & columns,
    )


def _around_checked(pair: CheckedPair) -> CheckedPair:
    """It stays a book, or its lesson would be tested on links that a book's short cut settles."""
    height, width = len(pair.a.segments), len(pair.b.segments)
    if height + width <= _SHORT:
        return pair
    (decided_a, decided_b), named = _decided(pair), pair.links | pair.rejected
    in_a, in_b = decided_a | {i for i, _ in named}, decided_b | {j for _, j in named}
    for margin in range(_MARGIN, _BOOK + _MARGIN, _MARGIN):
        rows, columns = _widened(in_a, margin, height), _widened(in_b, margin, width)
        if len(rows) + len(columns) >= _BOOK:
            break
    return within(pair, rows, columns)


def _widened(numbers: Iterable[int], margin: int, count: int) -> list[int]:
    near = np.fromiter(numbers, int)[:, None] + np.arange(-margin, margin + 1)
    return np.unique(np.clip(near, 0, count - 1)).tolist()


def within(pair: CheckedPair, rows: Sequence[int], columns: Sequence[int]) -> CheckedPair:
    """Those segments as a pair of their own."""
    in_a, in_b = ({number: at for at, number in enumerate(part)} for part in (rows, columns))
    decided_a, decided_b = _decided(pair)

    def cells(given: frozenset[tuple[int, int]]) -> frozenset[tuple[int, int]]:
        return frozenset((in_a[i], in_b[j]) for i, j in given if i in in_a and j in in_b)

    return CheckedPair(
        a=_part(pair.a, rows),
        b=_part(pair.b, columns),
        links=cells(pair.links),
        rejected=cells(pair.rejected),
        decided_a=frozenset(in_a[i] for i in decided_a if i in in_a),
        decided_b=frozenset(in_b[j] for j in decided_b if j in in_b),
    )


def _part(side: Side, numbers: Sequence[int]) -> Side:
    def taken(items: tuple[_Item, ...] | None) -> tuple[_Item, ...] | None:
        return items and tuple(items[number] for number in numbers)

    return replace(part_of(side, numbers), speakers=taken(side.speakers), names=taken(side.names))
