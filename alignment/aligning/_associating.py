"""Drawing up a glossary from the stems that keep facing each other in checked links."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.special import xlogy

from alignment.aligning._cells import Cells
from alignment.aligning._glossary import STEM, Glossary, checksum
from alignment.aligning._lesson import CheckedPair
from alignment.aligning._spelling import skeletons, terms
from alignment.aligning._wording import cells_of, incidence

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
    links, height = Cells.of(pair.links), len(pair.a.segments)
    texts, ends = (*pair.a.segments, *pair.b.segments), (links.rows, links.columns + height)
    group_of = connected_components(csr_array((links.scores, ends), shape=(len(texts),) * 2))[1]
    groups: dict[int, tuple[int, set[int], set[int]]] = {}
    for number in np.unique(ends).tolist():
        _, a, b = groups.setdefault(group_of[number], (number, set(), set()))
        stems = (checksum(form[:STEM]) for form in skeletons(terms(texts[number])))
        (a if number < height else b).update(stems)
    return [
        Passage(row, frozenset(a), frozenset(b))
        for row, a, b in groups.values()
        if max(len(a), len(b)) <= _MOST_STEMS
    ]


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
