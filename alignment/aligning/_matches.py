"""How well each word of a cell's segment is matched in the cell's other segment."""

from functools import cached_property

import numpy as np

from alignment.aligning._cells import spread


class Matches:
    """An entry for each cell and each word of its segment on one side.

    The words of segment `k` are the slots `starts[k]:starts[k + 1]`, and each has a weight. Each of
    the `kinds` of likeness has a number from 0 to 1 for every entry.
    """

    def __init__(self, segments: np.ndarray, starts: np.ndarray, weights: np.ndarray) -> None:
        self.sizes = starts[segments + 1] - starts[segments]
        self.starts = np.concatenate([[0], np.cumsum(self.sizes)])
        self.cells, self.slots = spread(starts[segments], starts[segments + 1])
        self.weights = weights[self.slots]
        self.totals = self.sums(self.weights) + 1e-3
        self.kinds: list[np.ndarray] = []

    def sums(self, values: np.ndarray) -> np.ndarray:
        """Over the entries of each cell."""
        sums = np.add.reduceat(np.append(values, np.float32(0)), self.starts[:-1])
        return sums * (self.sizes > 0)

    def share(self, matched: np.ndarray) -> np.ndarray:
        """The part of each cell's segment that is matched, by weight."""
        return self.sums(self.weights * matched) / self.totals

    @cached_property
    def places(self) -> np.ndarray:
        """Where each entry stands in its segment, from -1 to 1."""
        ranks = np.arange(len(self.cells)) - self.starts[self.cells]
        return ((2 * ranks + 1) / self.sizes[self.cells] - 1).astype(np.float32)
