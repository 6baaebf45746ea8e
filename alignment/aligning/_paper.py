"""The two methods of Frenzel and Stede, which judge each pair of segments alone."""

from collections.abc import Callable
from typing import Any

import numpy as np

from alignment.aligning._cells import Cells
from alignment.messages import Progress

THRESHOLD = 0.55
_LONG_TEXT = 100
_MATCHES_A_SEGMENT = 100
_BLOCK_CELLS = 2_000_000

Similarity = Callable[[slice, slice], np.ndarray]


def default_window(segments: int, *, edus: bool) -> int:
    """The paper's windows: those for its news reports, or for its essays."""
    short, long = (20, 75) if edus else (10, 50)
    return long if segments > _LONG_TEXT else short


def similarity(a: Any, b: Any, distance: str) -> Similarity:
    """Compares rows of two matrices, dense or sparse.

    Each measure is scaled to be 1 for equal vectors of average length and about 0 for unrelated
    ones, so that one threshold serves them all.
    """
    squares_a, squares_b = ((vectors * vectors).sum(axis=1) for vectors in (a, b))
    square = max((squares_a.mean() + squares_b.mean()) / 2, 1e-12)

    def dot(rows: slice, columns: slice) -> np.ndarray:
        product = a[rows] @ b[columns].T
        return product if isinstance(product, np.ndarray) else product.toarray()

    def cosine(rows: slice, columns: slice) -> np.ndarray:
        lengths = np.sqrt(np.outer(squares_a[rows], squares_b[columns]))
        return dot(rows, columns) / np.maximum(lengths, 1e-12)

    def euclidean(rows: slice, columns: slice) -> np.ndarray:
        squared = squares_a[rows, None] + squares_b[columns] - 2 * dot(rows, columns)
        return 1 - squared / (2 * square)

    def manhattan(rows: slice, columns: slice) -> np.ndarray:
        from sklearn.metrics.pairwise import manhattan_distances

        length = max((abs(a).sum() / a.shape[0] + abs(b).sum() / b.shape[0]) / 2, 1e-12)
        # Unrelated vectors lie twice their length apart if sparse, and √2 times if dense.
        unrelated = length * (np.sqrt(2) if isinstance(a, np.ndarray) else 2)
        return 1 - (manhattan_distances(a[rows], b[columns]) / unrelated) ** 2

    return {
        "cosine": cosine,
        "dot": lambda rows, columns: dot(rows, columns) / square,
        "euclidean": euclidean,
        "manhattan": manhattan,
    }[distance]


def matches(
    compare: Similarity,
    shape: tuple[int, int],
    *,
    window: int | None,
    floor: float,
    progress: Progress,
) -> Cells:
    """Each row's best cells above `floor`, at most `window` segment numbers away if one is given."""
    height, width = shape
    reach = max(shape) if window is None else window
    step = max(min(_BLOCK_CELLS // width, 256), 1)
    found = [Cells.none()]
    for top in range(0, min(height, width + reach), step):
        progress("comparing", top, height)
        left = max(top - reach, 0)
        block = compare(slice(top, top + step), slice(left, top + step + reach))
        gaps = np.arange(len(block))[:, None] + top - left - np.arange(block.shape[1])
        block = np.where(abs(gaps) <= reach, block, -np.inf)
        kept = min(_MATCHES_A_SEGMENT, block.shape[1])
        lowest = np.maximum(np.partition(block, -kept, axis=1)[:, -kept, None], floor)
        rows, columns = np.nonzero(block >= lowest)
        found.append(Cells(rows + top, columns + left, block[rows, columns]))
    progress("comparing", height, height)
    return Cells(
        np.concatenate([cells.rows for cells in found]),
        np.concatenate([cells.columns for cells in found]),
        np.concatenate([cells.scores for cells in found]),
    )
