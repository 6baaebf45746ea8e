"""Embeddings of segments and of single words, on a scale that does not depend on the model."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import convolve1d

from alignment.aligning._cells import Cells
from alignment.aligning._limits import SEGMENTS_SEARCHED
from alignment.aligning._search import CANDIDATES, nearest
from alignment.aligning._wording import Wording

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
_RELATED_WORDS = 10
_RELATED = 0.3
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
    related_words: Cells

    def rescaled(self, cosines: np.ndarray) -> np.ndarray:
        """From 0 for unrelated segments to 1 for equal ones."""
        return (cosines - self.background) / max(1 - self.background, 1e-3)


def texts_to_embed(texts: Sequence[str], wording: Wording, wanted: np.ndarray) -> list[str]:
    """The `wanted` segments and their words."""
    chosen = np.flatnonzero(wanted)
    words = np.unique(wording.words[chosen].indices).tolist()
    return [
        *_UNRELATED,
        *(texts[k] for k in chosen.tolist()),
        *(wording.vocabulary[k] for k in words),
    ]


def read_meaning(embedded: np.ndarray, wording: Wording, wanted: np.ndarray) -> Meaning:
    """`embedded` has a row for each of the `texts_to_embed`."""
    height = wording.shape[0]
    chosen = np.flatnonzero(wanted)
    rows, columns = chosen[chosen < height], chosen[chosen >= height]
    known = np.unique(wording.words[chosen].indices)
    probes, segments, words = np.split(unit(embedded), np.cumsum([len(_UNRELATED), len(chosen)]))

    vectors = np.zeros((len(wanted), embedded.shape[1]), np.float32)
    vectors[chosen] = segments
    # Single words all resemble each other until what they have in common is taken away.
    words = unit(words - words.sum(axis=0) / (len(words) + 5))
    in_a, in_b = (_most_used(wording, half) for half in (rows, columns))
    words_a, words_b = (words[np.searchsorted(known, half)] for half in (in_a, in_b))
    related = nearest(words_a, words_b, _RELATED_WORDS)
    related = related[related.scores > _RELATED]
    strength = (related.scores - _RELATED) / (1 - _RELATED)

    def distinctive(matrix: np.ndarray) -> np.ndarray:
        matrix = unit(matrix * wanted[:, None])
        for half in (rows, columns):
            matrix[half] -= matrix[half].sum(axis=0) / (len(half) + 4)
        return unit(matrix)

    own = distinctive(vectors)
    bags = distinctive(wording.words[:, known] @ (words * wording.weights[known, None]))
    both = own + bags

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
        related_words=Cells(in_a[related.rows], in_b[related.columns], strength),
    )


def _most_used(wording: Wording, segments: np.ndarray) -> np.ndarray:
    """Their words, but only as many as `nearest` searches whole, since words have no place."""
    words, uses = np.unique(wording.words[segments].indices, return_counts=True)
    return np.sort(words[np.argsort(-uses, kind="stable")[:SEGMENTS_SEARCHED]])


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def products(a: np.ndarray, b: np.ndarray, cells: Cells) -> np.ndarray:
    """The product of each cell's row of `a` and its row of `b`."""
    parts = (cells[start : start + 2048] for start in range(0, len(cells) + 1, 2048))
    return np.concatenate([np.einsum("ij,ij->i", a[p.rows], b[p.columns]) for p in parts])
