"""How alike each word of a passage is to each word of the other, on the scale of a cosine.

Each way gives two tables with a row for each word of `a`: how well a word of `b` accounts for
that word, and how well it is accounted for by it.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from alignment._vectors import unit
from alignment._words import fold, words
from alignment.embedding._in_context import Pieces

Likeness = tuple[np.ndarray, np.ndarray]

_CONTAINED = 0.2
"""The weight of one word's lying within the other, as "table" does in "Tischtuch"."""
_SPELLED_BY_CHANCE = 0.45
"""So much of their letters unrelated words may share."""
_LIGHT_CHANGE = 0.15
"""The share of the shorter side's words that the other may lack. Each step up spares the model
much of a revised book, and costs links in rewordings."""
_IN_ITS_PLACE = 0.1
"""Where little has changed, any word is this much like one that has taken its place."""


def by_meaning(a: Pieces, b: Pieces) -> Likeness:
    """Of the units. One of which the model reads nothing is like no other."""
    shape = len(a.units), len(b.units)
    tables = np.full(shape, -1.0), np.full(shape, -1.0)
    if not (a.owners.size and b.owners.size):
        return tables
    (rows, in_a, sizes_a), (columns, in_b, sizes_b) = (
        np.unique(side.owners, return_index=True, return_counts=True) for side in (a, b)
    )
    ours, theirs = _centred(a.vectors), _centred(b.vectors)
    pieces = _cosines(ours, theirs)
    wholes = _cosines(unit(np.add.reduceat(ours, in_a, 1)), unit(np.add.reduceat(theirs, in_b, 1)))
    best_of_b, best_of_a = (
        np.maximum.reduceat(pieces, in_b, 1),
        np.maximum.reduceat(pieces, in_a, 0),
    )
    alike = (wholes + np.maximum.reduceat(best_of_b, in_a, 0)) / 2
    a_in_b = np.add.reduceat(best_of_b, in_a, 0) / sizes_a[:, None]
    b_in_a = np.add.reduceat(best_of_a, in_b, 1) / sizes_b
    for table, within in zip(tables, (a_in_b - b_in_a, b_in_a - a_in_b), strict=True):
        table[np.ix_(rows, columns)] = alike + _CONTAINED * within
    return tables


def by_spelling(a: Sequence[str], b: Sequence[str], *, and_place: bool) -> Likeness:
    shared = cdist(list(map(fold, a)), list(map(fold, b)), scorer=Indel.normalized_similarity)
    alike = shared.astype(float) - _SPELLED_BY_CHANCE
    if and_place:
        alike = np.maximum(alike, _IN_ITS_PLACE)
    return alike, alike


def is_lightly_changed(a: Sequence[str], b: Sequence[str]) -> bool:
    """Whether spelling and place tell enough. They do however much was only added or dropped."""
    ours, theirs = (Counter(words(" ".join(side))) for side in (a, b))
    fewer = min(ours.total(), theirs.total())
    return fewer - (ours & theirs).total() <= _LIGHT_CHANGE * fewer


def _centred(vectors: np.ndarray) -> np.ndarray:
    """Without what all of a passage's pieces share, which is its language and its subject."""
    # One more in the divisor leaves something of a passage that has a single piece.
    return unit(vectors - vectors.sum(1, keepdims=True) / (vectors.shape[1] + 1))


def _cosines(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return (a @ b.transpose(0, 2, 1)).mean(0)
