"""Scored pairs of segments, as parallel arrays."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Cells:
    """Cells of the table whose rows are the segments of `a` and whose columns are those of `b`."""

    rows: np.ndarray
    columns: np.ndarray
    scores: np.ndarray

    @classmethod
    def none(cls) -> "Cells":
        return cls(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.float32))

    def __getitem__(self, chosen: np.ndarray) -> "Cells":
        return Cells(self.rows[chosen], self.columns[chosen], self.scores[chosen])

    def mirrored(self) -> "Cells":
        return Cells(self.columns, self.rows, self.scores)


def ranks_within(groups: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Each score's place in its group, from 0 for the highest."""
    order = np.lexsort((-scores, groups))
    ordered = groups[order]
    ranks = np.empty(len(order), np.int64)
    ranks[order] = np.arange(len(order)) - np.searchsorted(ordered, ordered)
    return ranks
