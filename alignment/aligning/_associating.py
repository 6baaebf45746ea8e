"""Drawing up a glossary from the stems that keep facing each other in checked links."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from alignment._differing.link_groups import link_groups
from alignment.aligning._glossary import Glossary, stem_checksum
from alignment.aligning._lesson import CheckedPair
from alignment.aligning._spelling import skeletons, terms
from alignment.aligning._task import Side
from alignment.aligning._wording import cells_of, incidence
from alignment.edition import Link

_TELLING = 17
"""The least G², Dunning's log-likelihood ratio. Below it, chance meetings outnumber true ones."""
_MOST_ENTRIES, _STEMS_AN_ENTRY, _OFTEN = 5000, 4, 0.3
_MOST_STEMS = 200
"""A longer passage says little about any one word, and would take long to count."""


class Passage(NamedTuple):
    """A group of linked segments, its first `row`, and the stems of each side."""

    row: int
    a: frozenset[int]
    b: frozenset[int]


def passages(pair: CheckedPair) -> list[Passage]:
    found = (
        Passage(group.a[0], _stems(pair.a, group.a), _stems(pair.b, group.b))
        for group in link_groups(Link(a=i, b=j) for i, j in pair.links)
    )
    return [one for one in found if max(len(one.a), len(one.b)) <= _MOST_STEMS]


def _stems(side: Side, numbers: Sequence[int]) -> frozenset[int]:
    forms = (form for n in numbers for form in skeletons(terms(side.segments[n])))
    return frozenset(map(stem_checksum, forms))


def glossary_of(linked: Sequence[Passage]) -> Glossary:
    """The surest meetings first. A stem is in one entry at most. It joins an existing one only if
    they meet often, as inflected forms and the characters of a Chinese word do.
    """
    entries: list[list[int]] = []
    entry_of: dict[int, list[int]] = {}
    for one, other, share in _meetings(linked):
        if one in entry_of and other in entry_of:
            continue
        if entry := entry_of.get(one) or entry_of.get(other):
            if share > _OFTEN and len(entry) < _STEMS_AN_ENTRY:
                entry.append(other if one in entry_of else one)
                entry_of[entry[-1]] = entry
        elif len(entries) < _MOST_ENTRIES:
            entries.append([one, other])
            entry_of[one] = entry_of[other] = entries[-1]
    return tuple(map(tuple, entries))


def _meetings(linked: Sequence[Passage]) -> list[tuple[int, int, float]]:
    """Two stems that face each other more than by chance, and their Dice coefficient.

    It does not matter which version has which, since pairs come in either order.
    """
    stems = sorted({stem for one in linked for stem in one.a | one.b})
    only_a = incidence((one.a - one.b for one in linked), stems)
    only_b = incidence((one.b - one.a for one in linked), stems)
    totals = incidence((one.a | one.b for one in linked), stems).sum(axis=0).astype(float)
    facing = only_a.T @ only_b
    met = cells_of(facing + facing.T)
    met = met[(met.rows < met.columns) & (met.scores > 1)]
    both, one, other = met.scores.astype(float), totals[met.rows], totals[met.columns]
    count = len(linked)
    table = both, one - both, other - both, np.maximum(count - one - other + both, 0), count
    margins = one, count - one, other, count - other
    ratios = 2 * np.subtract(sum(xlogy(n, n) for n in table), sum(xlogy(n, n) for n in margins))
    telling = np.flatnonzero((ratios > _TELLING) & (both * count > one * other))
    order = telling[np.lexsort((met.columns[telling], met.rows[telling], -ratios[telling]))]
    shares = 2 * both / (one + other)
    return [(stems[met.rows[k]], stems[met.columns[k]], shares[k]) for k in order]
