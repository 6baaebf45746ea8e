"""From scored cells to links of the allowed shapes."""

from collections import defaultdict
from itertools import product

import numpy as np

from alignment.aligning._cells import Cells, ranks_within
from alignment.aligning._task import Guidance, Settings

_ALTERNATIVES_A_SEGMENT = 5
_WIDENINGS, _WORTH_WIDENING, _INFERRED = 3, 0.1, 0.85


class _Shapes:
    """The links so far, and whether one more would keep every group in an allowed shape."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._of_row: defaultdict[int, list[int]] = defaultdict(list)
        self._of_column: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, row: int, column: int) -> None:
        self._of_row[row].append(column)
        self._of_column[column].append(row)

    def allow(self, row: int, column: int) -> bool:
        columns, rows = self._of_row[row], self._of_column[column]
        if not self._settings.multiple:
            return not columns and not rows
        if self._settings.many_to_many:
            return True
        if columns:
            return not rows and len(self._of_column[columns[0]]) == 1
        return not rows or len(self._of_row[rows[0]]) == 1


def permitted(cells: Cells, guidance: Guidance) -> np.ndarray:
    """Which cells no human decision has ruled out."""
    ruled_out = np.isin(cells.rows, list(guidance.unlinked_a))
    ruled_out |= np.isin(cells.columns, list(guidance.unlinked_b))
    return ~(ruled_out | among(cells, guidance.rejected)) | among(cells, guidance.confirmed)


def among(cells: Cells, links: frozenset[tuple[int, int]]) -> np.ndarray:
    return Cells.of(links).find(cells) >= 0


def decode(cells: Cells, settings: Settings, guidance: Guidance) -> np.ndarray:
    """Which cells become links: the confirmed ones, then the best ones that still fit."""
    shapes = _Shapes(settings)
    for row, column in sorted(guidance.confirmed):
        shapes.add(row, column)
    linked = among(cells, guidance.confirmed)
    eligible = np.flatnonzero(~linked & (cells.scores >= (settings.threshold or 0)))
    rows, columns = cells.rows[eligible], cells.columns[eligible]
    for k in np.lexsort((rows + columns, abs(rows - columns), -cells.scores[eligible])).tolist():
        if shapes.allow(row := int(rows[k]), column := int(columns[k])):
            shapes.add(row, column)
            linked[eligible[k]] = True
    return linked


def with_whole_groups(cells: Cells, guidance: Guidance) -> Cells:
    """Where two segments face two and the boundary has shifted, each is linked to both.

    Three cells of a square so lend the lowest of their scores to the fourth, unless a person
    ruled that out.
    """
    for _ in range(_WIDENINGS):
        likely, corners = cells[cells.scores > _WORTH_WIDENING], []
        for down, right in product((1, -1), repeat=2):
            arms = (likely.scores_at(likely.shifted(*step)) for step in ((down, 0), (0, right)))
            lowest = np.minimum.reduce([likely.scores, *arms]).clip(max=_INFERRED)
            corners.append(likely.shifted(down, right).scored(lowest)[lowest > 0])
        inferred = Cells.joined(corners)
        cells = Cells.joined([cells, inferred[permitted(inferred, guidance)]])
        cells = cells[np.argsort(-cells.scores, kind="stable")].distinct()
    return cells


def runners_up(cells: Cells) -> Cells:
    """The cells that are among the best few of both their segments."""
    rank = np.maximum(
        ranks_within(cells.rows, cells.scores), ranks_within(cells.columns, cells.scores)
    )
    return cells[rank < _ALTERNATIVES_A_SEGMENT]
