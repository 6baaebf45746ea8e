"""What the words of two segments mean there, and which of them correspond."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from alignment._vectors import unit
from alignment.aligning._cells import Cells
from alignment.aligning._matches import Matches
from alignment.aligning._wording import rarity

_SCALE = 250
_WORDS_A_STEP = 32_768
_WORDS_A_BLOCK = 4096
_SAMPLE = 400
_BY_CHANCE = 2.2


@dataclass(frozen=True)
class Senses:
    """The words of one version in order. Those of segment `k` are `starts[k]:starts[k + 1]`.

    `vectors` have the length `_SCALE`, in a byte for each dimension. A segment that has no words,
    or was not embedded, has one that weighs nothing.
    """

    starts: np.ndarray
    vectors: np.ndarray
    weights: np.ndarray

    def sums(self) -> np.ndarray:
        """Each segment's words, added up by weight."""
        sums = np.empty((len(self.starts) - 1, self.vectors.shape[1]), np.float32)
        for top in range(0, len(sums), 1024):
            starts = self.starts[top : top + 1025]
            words = slice(starts[0], starts[-1])
            weighted = self.vectors[words] * self.weights[words, None]
            sums[top : top + 1024] = np.add.reduceat(weighted, starts[:-1] - starts[0])
        return sums


@dataclass(frozen=True)
class SensePair:
    """`scatter` is how far the cosines of words that have nothing in common stray from 0."""

    a: Senses
    b: Senses
    scatter: float


@dataclass(frozen=True)
class WordLinks:
    """The `Matches` of the cells from each side, and the words that are each other's best.

    `ends` says where those stand in either of the `ways`. `excess` is, for each way, how many
    times the `scatter` a match lies above chance.
    """

    ways: tuple[Matches, Matches]
    excess: tuple[np.ndarray, np.ndarray]
    ends: tuple[np.ndarray, np.ndarray]


def senses_of(words: Sequence[np.ndarray], height: int, strangers: np.ndarray) -> SensePair:
    """From each segment's `word_rows`. `strangers` stand in for what a short text lacks."""
    blank = np.zeros(1, strangers.dtype)
    filled = [rows if len(rows) else blank for rows in words]
    starts = np.cumsum([0, *map(len, filled)])
    rows = np.concatenate(filled, dtype=blank.dtype)  # Or NumPy compares the fields of each.
    names = np.unique(rows["name"], return_inverse=True)[1]
    uses = csr_array((np.ones(len(rows), bool), names.copy(), starts.copy()))
    uses.sum_duplicates()
    weights = rarity(uses[np.flatnonzero(list(map(len, words)))])[names]
    weights *= np.minimum(rows["size"] + 1, 8) / 8 * (rows["size"] > 0)

    def half(starts: np.ndarray) -> Senses:
        own = slice(starts[0], starts[-1])
        vectors = _centred(rows["vector"][own], strangers["vector"])
        return Senses(starts - starts[0], vectors, weights[own])

    a, b = half(starts[: height + 1]), half(starts[height:])
    return SensePair(a, b, _scatter(a, b))


def _centred(vectors: np.ndarray, strangers: np.ndarray) -> np.ndarray:
    """Words all resemble each other until what their language has in common is taken away."""
    steps = [slice(k, k + _WORDS_A_STEP) for k in range(0, len(vectors), _WORDS_A_STEP)]
    is_word = np.asarray(vectors.any(axis=1))
    total = sum(unit(vectors[step]).sum(axis=0) for step in steps) + unit(strangers).sum(axis=0)
    mean, centred = total / np.float32(is_word.sum() + len(strangers)), np.empty_like(vectors)
    for step in steps:
        scaled = unit(unit(vectors[step]) - mean) * (is_word[step, None] * np.float32(_SCALE))
        centred[step] = np.rint(scaled).clip(-127, 127)
    return centred


def _scatter(a: Senses, b: Senses) -> float:
    words = (np.flatnonzero(side.weights) for side in (a, b))
    ours, theirs = (
        unit(side.vectors[own[:: len(own) // _SAMPLE + 1]])
        for side, own in zip((a, b), words, strict=True)
    )
    cosines = abs(ours @ theirs.T).clip(max=0.25)
    return float(1.25 * (cosines.sum() + 0.08 * 2000) / (cosines.size + 2000))


def word_links(cells: Cells, senses: SensePair) -> WordLinks:
    """The cells must be in the order of their rows."""
    a, b = senses.a, senses.b
    ways = Matches(cells.rows, a.starts, a.weights), Matches(cells.columns, b.starts, b.weights)
    best_a, best_b, partners = _best_matches(cells, senses, *ways)
    of_b = np.flatnonzero((best_b >= best_a[partners]) & (best_b > 0))
    of_a, firsts = np.unique(partners[of_b], return_index=True)
    ends, floor = (of_a, of_b[firsts]), _BY_CHANCE * senses.scatter
    for way, best, linked in zip(ways, (best_a, best_b), ends, strict=True):
        strength, mutual = np.maximum(best - floor, 0) / (1 - floor), np.zeros_like(best)
        mutual[linked] = np.sqrt(strength[linked])
        way.kinds += [strength, mutual]
    excess = (best_a - floor) / senses.scatter, (best_b - floor) / senses.scatter
    return WordLinks(ways, excess, ends)


def _best_matches(
    cells: Cells, senses: SensePair, down: Matches, across: Matches
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The best cosine for each entry of either way, and where those of `across` find theirs."""
    a, b = senses.a, senses.b
    best_a, best_b = (np.zeros(len(way.slots), np.float32) for way in (down, across))
    partners = np.zeros(len(best_b), np.int64)
    # A block is the cells of one row, or some of them: a long segment may face a whole book.
    blocks = cells.rows + across.starts[:-1] // _WORDS_A_BLOCK
    for first, end in pairwise([*np.flatnonzero(np.diff(blocks, prepend=-1)), len(cells)]):
        row = cells.rows[first]
        if a.weights[a.starts[row]]:
            ours = a.vectors[a.starts[row] : a.starts[row + 1]].astype(np.float32)
            theirs = slice(across.starts[first], across.starts[end])
            block = ours @ b.vectors[across.slots[theirs]].astype(np.float32).T
            best_b[theirs], partners[theirs] = block.max(axis=0), block.argmax(axis=0)
            best = np.maximum.reduceat(block, across.starts[first:end] - theirs.start, axis=1)
            best_a[down.starts[first] : down.starts[end]] = best.T.ravel()
    return best_a / _SCALE**2, best_b / _SCALE**2, partners + down.starts[across.cells]
