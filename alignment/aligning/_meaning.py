"""Embeddings of segments and of their words, on a scale that does not depend on the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.sparse import csr_array

from alignment._vectors import unit
from alignment.aligning._cells import Cells, spread
from alignment.aligning._search import CANDIDATES, nearest
from alignment.aligning._senses import SensePair, senses_of
from alignment.aligning._ticks import Tick, part
from alignment.embedding._word_vectors import narrowed

Embedded = tuple[np.ndarray, list[np.ndarray]]
"""What `embed_with_words` gives."""

# Their mean cosine is what a model gives to sentences that have nothing in common.
_UNRELATED = (
    "The committee postponed its vote on the harbour tax.",
    "Am Abend zog ein Gewitter über die Berge.",
    "She kept her grandmother's letters in a tin box.",
    "Der Motor muss alle zwei Jahre geprüft werden.",
    "Nobody can prove that the soul is immortal.",
    "Die Kinder spielten im Hof, bis es dunkel wurde.",
    "Add the flour slowly and stir until smooth.",
    "Sein erster Roman fand kaum Leser.",
)
PROBES = len(_UNRELATED)
_NEIGHBOURHOOD = (1 / 16,) * 13
_PASSAGE = (0.3, 0.5, 0.8, 1, 0.8, 0.5, 0.3)


@dataclass(frozen=True)
class Meaning:
    """`vectors` has a unit row for each segment of `a`, then `b`, or zeros if it was left out.

    The `views` have the same rows: what sets a segment apart within its version, the sum of its
    words, what sets it apart from its neighbours, and the passage around it.
    """

    vectors: np.ndarray
    views: tuple[np.ndarray, ...]
    background: float
    candidates: tuple[Cells, ...]
    senses: SensePair

    def rescaled(self, cosines: np.ndarray) -> np.ndarray:
        """From 0 for unrelated segments to 1 for equal ones."""
        return (cosines - self.background) / max(1 - self.background, 1e-3)


def texts_to_embed(texts: Sequence[str], wanted: np.ndarray) -> list[str]:
    return [*_UNRELATED, *compress(texts, wanted)]


def read_meaning(embedded: Embedded, height: int, wanted: np.ndarray, tick: Tick) -> Meaning:
    """`embedded` is of the `texts_to_embed`. The first `height` segments are those of `a`."""
    tick(0)
    chosen, of_a = np.flatnonzero(wanted), int(wanted[:height].sum())
    probes, segments = np.split(unit(embedded[0]), [PROBES])
    strangers, words = np.concatenate(embedded[1][:PROBES]), iter(embedded[1][PROBES:])
    senses = senses_of([next(words) if own else strangers[:0] for own in wanted], height, strangers)

    own = _distinctive(segments, of_a)
    bags = _distinctive(np.concatenate([senses.a.sums(), senses.b.sums()])[chosen], of_a)
    both = np.hstack([unit(narrowed(own)), bags])
    places = chosen + len(_NEIGHBOURHOOD) * (chosen >= height)  # The versions are no neighbours.
    local = unit(both - _around(places, _NEIGHBOURHOOD) @ both)
    passages = unit(_around(places, _PASSAGE) @ both)

    def near(matrix: np.ndarray, tick: Tick) -> Cells:
        found = nearest(matrix[:of_a], matrix[of_a:], CANDIDATES, tick)
        return Cells(chosen[found.rows], chosen[of_a + found.columns] - height, found.scores)

    def among_all(matrix: np.ndarray) -> np.ndarray:
        if wanted.all():
            return matrix
        whole = np.zeros((len(wanted), matrix.shape[1]), np.float32)
        whole[chosen] = matrix
        return whole

    return Meaning(
        vectors=among_all(segments),
        views=tuple(map(among_all, (own, bags, local, passages))),
        background=float((probes @ probes.T)[np.triu_indices(len(probes), 1)].mean()),
        candidates=(near(unit(both), part(tick, 0.2, 0.6)), near(passages, part(tick, 0.6, 1))),
        senses=senses,
    )


def _distinctive(matrix: np.ndarray, of_a: int) -> np.ndarray:
    """Without what the segments of either version have in common."""
    matrix = unit(matrix)
    for half in (matrix[:of_a], matrix[of_a:]):
        half -= half.sum(axis=0) / (len(half) + 4)
    return unit(matrix)


def _around(places: np.ndarray, weights: Sequence[float]) -> csr_array:
    """For each of the rising `places`, the `weights` of those that stand around it."""
    reach = len(weights) // 2
    owners, others = spread(*np.searchsorted(places, [places - reach, places + reach + 1]))
    values = np.array(weights, np.float32)[places[others] - places[owners] + reach]
    return csr_array((values, (owners, others)), shape=(len(places), len(places)))


def products(a: np.ndarray, b: np.ndarray, cells: Cells) -> np.ndarray:
    """The product of each cell's row of `a` and its row of `b`."""
    parts = (cells[start : start + 2048] for start in range(0, len(cells) + 1, 2048))
    return np.concatenate([np.einsum("ij,ij->i", a[p.rows], b[p.columns]) for p in parts])
