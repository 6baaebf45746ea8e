"""How likely each cell lies on a path that runs through both versions, mostly in order.

A path takes at most one cell a row. Its weight is the product of its cells' odds and of its steps'
weights, and the forward-backward algorithm sums over all paths. So a row of faint likenesses
outweighs a stronger one that stands alone.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from alignment.aligning._cells import Cells, spread
from alignment.aligning._network import Features

_REACH = 8
_PASSING, _STAYING, _STRAYING = 0.5, 0.25, 0.8
# One kind of path jumps hardly ever, and one readily.
_JUMPS = np.array([0.0005, 0.02])
# The two ends of the table draw a path less than a link does.
_CORNER = 0.2
_PULL = 2.0
_CELLS_A_ROW = 16
_ROWS_A_STEP = 256


def _step_weights() -> np.ndarray:
    """By rows down and columns to the right. The last column stands for all other steps."""
    down, right = np.ogrid[: _REACH + 1, : _REACH + 2]
    passed = np.maximum(down, right) - 1
    weights = _PASSING**passed * _STRAYING ** np.minimum(down - 1, right - 1).clip(0)
    weights[:, 0] *= _STAYING
    weights[:, -1] = 0
    return weights


_STEP_WEIGHTS = _step_weights()


def paths(cells: Cells, shape: tuple[int, int]) -> Features:
    """The cells' scores are probabilities."""
    return Features.of_sides(_one_way(cells, shape), _one_way(cells.mirrored(), shape[::-1]))


def _one_way(cells: Cells, shape: tuple[int, ...]) -> list[np.ndarray]:
    best = cells.best_of_rows(_CELLS_A_ROW).distinct()
    chances = np.clip(best.scores, 1e-3, 0.99).astype(np.float64)
    best = best.scored(_PULL * chances / (1 - chances))
    before, total = _arrivals(best, shape)
    turned = Cells(shape[0] - 1 - best.rows, shape[1] - 1 - best.columns, best.scores)
    after = _arrivals(turned[::-1], shape)[0][::-1]
    found = []
    for kind, room in enumerate((before + after - total).T):
        share = best.scored(np.exp(room) * best.scores).scores_at(cells)
        found += [
            share,
            np.log(share + 1e-3),
            best.scored(np.clip(room, -9, 3)).scores_at(cells, missing=-9),
            np.bincount(cells.rows, share)[cells.rows],
            np.full(len(cells), np.clip(total[kind] / (min(shape) + 2), -2, 2)),
        ]
    return found


def _arrivals(cells: Cells, shape: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    """The log weight of all paths from the start up to each cell, and up to the end."""
    rows = np.concatenate([[-1], cells.rows, [shape[0]]])
    columns = np.concatenate([[-1], cells.columns, [shape[1]]])
    odds = np.concatenate([[1], cells.scores, [1]])[:, None]

    # `reached` is rescaled row by row, so that all paths so far weigh 1 together.
    reached, arrivals, growth = np.ones((3, len(rows), len(_JUMPS)))
    for first, top, bottom, block in _steps(rows, columns):
        arrivals[top:bottom] = arriving = block @ reached[first:top] + _JUMPS
        reached[top:bottom] = leaving = arriving * odds[top:bottom]
        growth[bottom - 1] = grown = 1 + leaving.sum(axis=0)
        reached[first:bottom] /= grown
    logs = np.log(arrivals[1:]) + np.cumsum(np.log(growth[:-1]), axis=0)
    return logs[:-1], logs[-1]


def _steps(rows: np.ndarray, columns: np.ndarray) -> Iterator[tuple[int, int, int, np.ndarray]]:
    """For each row, whose cells are `top:bottom`, the weights of the steps from `first:top`."""
    firsts, ends = np.searchsorted(rows, rows - _REACH), np.searchsorted(rows, rows)
    edges = [*(np.flatnonzero(np.diff(rows)) + 1).tolist(), len(rows)]
    for at in range(0, len(edges) - 1, _ROWS_A_STEP):
        part, used = edges[at : at + _ROWS_A_STEP + 1], 0
        to, start = spread(firsts[part[0] : part[-1]], ends[part[0] : part[-1]])
        to += part[0]
        right = np.clip(columns[to] - columns[start], -1, _REACH + 1)
        steps = _STEP_WEIGHTS[rows[to] - rows[start], right]
        steps[(start == 0) | (to == len(rows) - 1)] *= _CORNER
        for top, bottom in pairwise(part):
            first = int(firsts[top])
            size = (bottom - top) * (top - first)
            yield first, top, bottom, steps[used : used + size].reshape(bottom - top, top - first)
            used += size
