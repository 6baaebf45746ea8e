"""Finding each segment's few candidates in the whole other version."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack

from alignment.aligning._cells import Cells
from alignment.aligning._limits import SEGMENTS_SEARCHED
from alignment.aligning._ticks import Tick, part
from alignment.aligning._wording import Wording, cells_of, weighted

CANDIDATES = 5
_SMALL_TABLE = 250_000
_PARTNERS = 40
_BLOCK_CELLS = 4_000_000
_ROWS_A_STEP = 1000
_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
_FARTHER = [(1, 2), (2, 1), (2, 2), (3, 3), (0, 2), (2, 0), (0, 3), (3, 0)]


def by_wording(wording: Wording, tick: Tick) -> Cells:
    """In a long text only rare stems and phrases are looked up, so the time grows linearly."""
    height, width = wording.shape
    if height * width <= _SMALL_TABLE:
        features = weighted(hstack([wording.grams, wording.phrases], format="csr"))
    else:
        features = weighted(hstack([wording.stems, wording.phrases], format="csr"))
        features = _localised(features, height)
    a, b = wording.halves(features)
    b = b.T.tocsr()
    found, column_best = [], np.zeros(width, np.float32)
    for top in range(0, height, _ROWS_A_STEP):
        tick(top / height)
        block = cells_of(a[top : top + _ROWS_A_STEP] @ b).shifted(top, 0)
        row_best = np.zeros(height, np.float32)
        np.maximum.at(row_best, block.rows, block.scores)
        np.maximum.at(column_best, block.columns, block.scores)
        bar = np.minimum(row_best[block.rows], column_best[block.columns]) / 3
        found.append(_near_first(block[block.scores >= bar], wording.shape).best(CANDIDATES))
    return Cells.joined(found).best(CANDIDATES)


def _localised(features: csr_array, height: int) -> csr_array:
    """Split each frequent feature into several, one for each stretch of the text."""
    entries = cells_of(features)
    rows, columns = entries.rows, entries.columns
    width = features.shape[0] - height
    places = np.where(rows < height, rows / height, (rows - height) / width)
    stretches = np.bincount(columns) // (2 * _PARTNERS) + 1
    firsts = np.cumsum(stretches) - stretches
    columns = firsts[columns] + (places * stretches[columns]).astype(np.int64)
    return csr_array((entries.scores, (rows, columns)), shape=(height + width, stretches.sum()))


def _near_first(cells: Cells, shape: tuple[int, int]) -> Cells:
    """Among equal copies of a sentence, prefer those at about the same place."""
    gaps = abs((cells.rows + 0.5) / shape[0] - (cells.columns + 0.5) / shape[1])
    return cells.scored((cells.scores - gaps / 200).astype(np.float32))


def facing(row: int, shape: tuple[int, int]) -> slice:
    """The columns to search for a row: all, or of two huge versions those at about its place."""
    height, width = shape
    count = min(SEGMENTS_SEARCHED * width // min(shape), width)
    left = max(min(row * width // height - count // 2, width - count), 0)
    return slice(left, left + count)


def nearest(a: np.ndarray, b: np.ndarray, count: int, tick: Tick) -> Cells:
    """For each row of either matrix, the rows `facing` it with the highest products."""
    if not len(a) or not len(b):
        return Cells.of()
    down = _nearest(a, b, count, part(tick, 0, 0.5))
    across = _nearest(b, a, count, part(tick, 0.5, 1))
    return Cells.joined([down, across.mirrored()]).distinct()


def _nearest(a: np.ndarray, b: np.ndarray, count: int, tick: Tick) -> Cells:
    count, shape, found = min(count, len(b)), (len(a), len(b)), []
    step = max(_BLOCK_CELLS // facing(0, shape).stop, 1)
    for top in range(0, len(a), step):
        tick(top / len(a))
        searched = facing(top, shape)
        block = a[top : top + step] @ b[searched].T
        columns = np.argpartition(block, -count, axis=1)[:, -count:].ravel()
        rows = np.repeat(np.arange(len(block)), count)
        found.append(Cells(rows + top, columns + searched.start, block[rows, columns]))
    return Cells.joined(found)


def with_surroundings(found: Sequence[Cells], shape: tuple[int, int]) -> Cells:
    """Add the neighbours of the best cells: a weak link is known by the company it keeps."""
    corners = Cells.of({(0, 0), (shape[0] - 1, shape[1] - 1)})
    best = Cells.joined([corners, *(cells.best(1) for cells in found)]).distinct()
    # A best cell with another one next to it is probably a link, and worth a wider look.
    company = sum(best.find(best.shifted(*step)) >= 0 for step in _AROUND)
    likely = best[np.asarray(company) > 1]
    parts = [*found, *(best.shifted(*step) for step in _AROUND)]
    parts += [
        likely.shifted(way * down, way * right) for down, right in _FARTHER for way in (1, -1)
    ]
    cells = Cells.joined(parts)
    inside = (cells.rows >= 0) & (cells.rows < shape[0])
    return cells[inside & (cells.columns >= 0) & (cells.columns < shape[1])].distinct()
