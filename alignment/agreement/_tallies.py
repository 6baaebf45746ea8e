"""Counts that can be added up over groups and pairs, and from which kappa follows.

A label other than "no counterpart" occurs within one connected group only. So its part in the
chance agreement is counted there, and a resample needs nothing but a weighted sum of rows.
"""

from collections import Counter
from collections.abc import Iterable
from operator import eq

import numpy as np
from numpy.typing import NDArray

from alignment.agreement._annotation import SIDES, Annotation
from alignment.agreement._groups import connected_groups

Tallies = NDArray[np.int64]
"""The last two axes are the side and the five counts of `_tally`."""

_Labels = dict[int, tuple[int, ...]]


def group_tallies(first: Annotation, second: Annotation) -> Tallies:
    """One row for each connected group that holds an item."""
    in_a, in_b = ((first.labels(side), second.labels(side)) for side in SIDES)
    rows = [
        (_tally(group.a, *in_a), _tally(group.b, *in_b))
        for group in connected_groups([first, second])
    ]
    tallies = np.array(rows, dtype=np.int64).reshape(-1, 2, 5)
    return tallies[item_counts(tallies).any(axis=1)]


def whole_tally(first: Annotation, second: Annotation) -> Tallies:
    """The sum of `group_tallies` as one row, without finding the groups."""
    sides = ((first.labels(side), second.labels(side)) for side in SIDES)
    return np.array([[_tally(ones, ones, twos) for ones, twos in sides]], dtype=np.int64)


def _tally(segments: Iterable[int], first: _Labels, second: _Labels) -> tuple[int, ...]:
    items = [segment for segment in segments if segment in first and segment in second]
    ones, twos = [first[item] for item in items], [second[item] for item in items]
    agreed, given = sum(map(eq, ones, twos)), Counter(twos)
    coincidences = sum(given[label] for label in ones if label)
    return len(items), agreed, coincidences, ones.count(()), twos.count(())


def item_counts(tallies: Tallies) -> NDArray[np.int64]:
    return tallies[..., 0]


def kappa_terms(tallies: Tallies) -> tuple[NDArray[np.float64], ...]:
    """Observed agreement, chance agreement and kappa, with NaN for what is undefined."""
    items, agreed, coincidences, unlinked_first, unlinked_second = np.moveaxis(tallies, -1, 0)
    by_chance = coincidences + unlinked_first * unlinked_second
    with np.errstate(invalid="ignore"):
        kappa = (agreed * items - by_chance) / (items**2 - by_chance)
        return agreed / items, by_chance / items**2, kappa
