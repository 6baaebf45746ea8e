"""The two methods of Frenzel and Stede, and the one that they propose as the next step.

All three judge each pair of segments alone, and differ in where they look.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from alignment.aligning._cells import Cells, ranks_within
from alignment.aligning._limits import SEGMENTS_SEARCHED
from alignment.aligning._profile import runs
from alignment.aligning._remembering import remembered
from alignment.aligning._search import facing
from alignment.aligning._task import Settings, Side
from alignment.aligning._ticks import Tick, silent
from alignment.aligning._wording import Wording, weighted

# How far below the threshold a cell is still offered as an alternative.
_BELOW_THRESHOLD = 0.1
_MATCHES_A_SEGMENT = 100
_BLOCK_CELLS = 2_000_000
_WIDE_TABLE = 3000

Columns = slice | np.ndarray
Similarity = Callable[[slice, Columns], np.ndarray]


def wording_vectors(a: Sequence[str], b: Sequence[str]) -> csr_array:
    """What stands in for embeddings when there is no model: TF-IDF of letter groups."""
    return remembered(lambda: weighted(Wording(a, b).grams), tuple(a), tuple(b))


def similar_cells(a: Side, b: Side, vectors: Any, settings: Settings, tick: Tick) -> Cells:
    """`vectors`, dense or sparse, has a row for each segment of `a` and then of `b`."""
    height, width = len(a.segments), len(b.segments)
    ours, theirs = vectors[:height], vectors[height:]
    compare = _similarity(ours, theirs, settings.distance)
    if settings.method == "paragraph-first":
        compare = _within_linked_paragraphs(compare, _paragraphs(a, ours), _paragraphs(b, theirs))
    floor = max((settings.threshold or 0) - _BELOW_THRESHOLD, 1e-6)
    return _matches(compare, (height, width), settings.window, floor, _MATCHES_A_SEGMENT, tick)


def _similarity(a: Any, b: Any, distance: str) -> Similarity:
    """Each measure is scaled to be 1 for equal vectors of average length and about 0 for
    unrelated ones, so that one threshold serves them all.
    """
    squares_a, squares_b = ((vectors * vectors).sum(axis=1) for vectors in (a, b))
    square = max((squares_a.mean() + squares_b.mean()) / 2, 1e-12)
    length = max((abs(a).sum() / a.shape[0] + abs(b).sum() / b.shape[0]) / 2, 1e-12)

    by_feature = cache(lambda: b.T.tocsr())

    def dot(rows: slice, columns: Columns) -> np.ndarray:
        if isinstance(a, np.ndarray):
            return a[rows] @ b[columns].T
        if len(squares_b[columns]) == len(squares_b) >= _WIDE_TABLE:
            return _row_by_row(a[rows], by_feature())
        return (a[rows] @ b[columns].T).toarray()

    def cosine(rows: slice, columns: Columns) -> np.ndarray:
        lengths = np.sqrt(np.outer(squares_a[rows], squares_b[columns]))
        return dot(rows, columns) / np.maximum(lengths, 1e-12)

    def euclidean(rows: slice, columns: Columns) -> np.ndarray:
        squared = squares_a[rows, None] + squares_b[columns] - 2 * dot(rows, columns)
        return 1 - squared / (2 * square)

    def manhattan(rows: slice, columns: Columns) -> np.ndarray:
        from sklearn.metrics.pairwise import manhattan_distances

        # Unrelated vectors lie twice their length apart if sparse, and √2 times if dense.
        unrelated = length * (np.sqrt(2) if isinstance(a, np.ndarray) else 2)
        return 1 - (manhattan_distances(a[rows], b[columns]) / unrelated) ** 2

    return {
        "cosine": cosine,
        "dot": lambda rows, columns: dot(rows, columns) / square,
        "euclidean": euclidean,
        "manhattan": manhattan,
    }[distance]


def _row_by_row(a: csr_array, b: csr_array) -> np.ndarray:
    """Their product. SciPy would keep it sparse at great cost, though few of its cells are 0."""
    spans = (slice(*ends) for ends in pairwise(a.indptr.tolist()))
    return np.stack([b[a.indices[span]].T @ a.data[span] for span in spans])


def _paragraphs(side: Side, vectors: Any) -> tuple[np.ndarray, Any]:
    """Each segment's paragraph, and each paragraph's vector: its segments', weighted by length."""
    numbers = runs(side.paragraphs, len(side.segments))
    lengths = np.array([len(text) + 1 for text in side.segments], np.float32)
    return numbers, csr_array((lengths, (numbers, np.arange(len(numbers))))) @ vectors


def _within_linked_paragraphs(
    compare: Similarity, a: tuple[np.ndarray, Any], b: tuple[np.ndarray, Any]
) -> Similarity:
    """Each paragraph is linked to the most similar one of the other version."""

    def partners(own: Any, other: Any) -> np.ndarray:
        shape = own.shape[0], other.shape[0]
        best = _matches(_similarity(own, other, "cosine"), shape, None, -1, 1, silent)
        return best.best_of_rows(1).distinct().columns

    partner_of_a, partner_of_b = partners(a[1], b[1])[a[0]], partners(b[1], a[1])[b[0]]

    def restricted(rows: slice, columns: Columns) -> np.ndarray:
        numbers = np.arange(len(partner_of_b))[columns]
        may_face = np.isin(b[0][columns], partner_of_a[rows])
        may_face |= np.isin(partner_of_b[columns], a[0][rows])
        block = np.full((len(a[0][rows]), len(numbers)), -np.inf, np.float32)
        if len(few := numbers[may_face]):
            linked = partner_of_a[rows, None] == b[0][few]
            linked |= a[0][rows, None] == partner_of_b[few]
            block[:, may_face] = np.where(linked, compare(rows, few), -np.inf)
        return block

    return restricted


def _matches(
    compare: Similarity,
    shape: tuple[int, int],
    window: int | None,
    floor: float,
    count: int,
    tick: Tick,
) -> Cells:
    """Each row's best cells above `floor`, at most `window` segment numbers away if given."""
    height, width = shape
    reach = max(shape) if window is None else min(window, max(shape))
    step = max(min(_BLOCK_CELLS // facing(0, shape).stop, 256), 1)
    found = []
    for top in range(0, min(height, width + reach), step):
        tick(top / height)
        searched = slice(max(top - reach, 0), top + step + reach)
        if reach >= SEGMENTS_SEARCHED and min(shape) > SEGMENTS_SEARCHED:
            searched = facing(top, shape)
        left, block = searched.start, compare(slice(top, top + step), searched)
        if reach < max(shape):
            gaps = np.arange(len(block))[:, None] + top - left - np.arange(block.shape[1])
            block = np.where(abs(gaps) <= reach, block, -np.inf)
        cells = _best_above(block, floor, count).shifted(top, left)
        found.append(_without_far_ties(cells))
    return Cells.joined(found)


def _best_above(block: np.ndarray, floor: float, count: int) -> Cells:
    """In each row the `count` best cells, and those that tie with the last of them."""
    kept = block >= floor
    if len(crowded := np.flatnonzero(np.count_nonzero(kept, axis=1) > count)):
        rivals = block[crowded]
        kept[crowded] = rivals >= np.partition(rivals, -count, axis=1)[:, -count, None]
    rows, columns = np.divmod(np.flatnonzero(kept), block.shape[1])
    return Cells(rows, columns, block[rows, columns])


def _without_far_ties(cells: Cells) -> Cells:
    """A sentence that is repeated throughout would keep a cell for each of its copies."""
    if np.bincount(cells.rows).max(initial=0) <= 2 * _MATCHES_A_SEGMENT:
        return cells
    order = np.argsort(abs(cells.rows - cells.columns), kind="stable")
    ranks = np.empty(len(cells), np.int64)
    ranks[order] = ranks_within(cells.rows[order], cells.scores[order])
    return cells[ranks < 2 * _MATCHES_A_SEGMENT]
