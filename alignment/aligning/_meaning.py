"""Embeddings of segments and of their words, on a scale that does not depend on the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.ndimage import convolve1d

from alignment.aligning._cells import Cells
from alignment.aligning._search import CANDIDATES, nearest
from alignment.aligning._senses import SensePair, senses_of, unit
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


def read_meaning(embedded: Embedded, height: int, wanted: np.ndarray) -> Meaning:
    """`embedded` is of the `texts_to_embed`. The first `height` segments are those of `a`."""
    chosen = np.flatnonzero(wanted)
    rows, columns = chosen[chosen < height], chosen[chosen >= height]
    probes, segments = np.split(unit(embedded[0]), [PROBES])
    vectors = np.zeros((len(wanted), segments.shape[1]), np.float32)
    vectors[chosen] = segments
    strangers, words = np.concatenate(embedded[1][:PROBES]), iter(embedded[1][PROBES:])
    senses = senses_of([next(words) if own else strangers[:0] for own in wanted], height, strangers)

    def distinctive(matrix: np.ndarray) -> np.ndarray:
        matrix = unit(matrix * wanted[:, None])
        for half in (rows, columns):
            matrix[half] -= matrix[half].sum(axis=0) / (len(half) + 4)
        return unit(matrix)

    own = distinctive(vectors)
    bags = distinctive(np.concatenate([senses.a.sums(), senses.b.sums()]))
    both = np.hstack([unit(narrowed(own)), bags])

    def around(weights: Sequence[float]) -> np.ndarray:
        halves = np.split(both, [height])
        sums = np.concatenate([convolve1d(h, weights, axis=0, mode="constant") for h in halves])
        return sums * wanted[:, None]

    local, passages = unit(both - around(_NEIGHBOURHOOD)), unit(around(_PASSAGE))

    def near(matrix: np.ndarray) -> Cells:
        found = nearest(matrix[rows], matrix[columns], CANDIDATES)
        return Cells(rows[found.rows], columns[found.columns] - height, found.scores)

    return Meaning(
        vectors=vectors,
        views=(own, bags, local, passages),
        background=float((probes @ probes.T)[np.triu_indices(len(probes), 1)].mean()),
        candidates=(near(unit(both)), near(passages)),
        senses=senses,
    )


def products(a: np.ndarray, b: np.ndarray, cells: Cells) -> np.ndarray:
    """The product of each cell's row of `a` and its row of `b`."""
    parts = (cells[start : start + 2048] for start in range(0, len(cells) + 1, 2048))
    return np.concatenate([np.einsum("ij,ij->i", a[p.rows], b[p.columns]) for p in parts])
