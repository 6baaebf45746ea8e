"""Scored pairs of segments, as parallel arrays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Cells:
    """Cells of the table whose rows are the segments of `a` and whose columns are those of `b`."""

    rows: np.ndarray
    columns: np.ndarray
    scores: np.ndarray

    @classmethod
    def of(cls, links: Iterable[tuple[int, int]] = (), score: float = 1) -> "Cells":
        ends = np.array(sorted(links), np.int64).reshape(-1, 2)
        return cls(ends[:, 0], ends[:, 1], np.full(len(ends), score, np.float32))

    @classmethod
    def joined(cls, parts: Iterable["Cells"]) -> "Cells":
        arrays = [(part.rows, part.columns, part.scores) for part in (cls.of(), *parts)]
        return cls(*map(np.concatenate, zip(*arrays, strict=True)))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: np.ndarray | slice) -> "Cells":
        return Cells(self.rows[chosen], self.columns[chosen], self.scores[chosen])

    def ends(self) -> Iterator[tuple[int, int]]:
        return zip(self.rows.tolist(), self.columns.tolist(), strict=True)

    def mirrored(self) -> "Cells":
        return Cells(self.columns, self.rows, self.scores)

    def scored(self, scores: np.ndarray) -> "Cells":
        return Cells(self.rows, self.columns, scores)

    def shifted(self, down: int, right: int) -> "Cells":
        return Cells(self.rows + down, self.columns + right, self.scores)

    def distinct(self) -> "Cells":
        """Row by row, and of equal cells the first."""
        return self[np.unique(self._keys, return_index=True)[1]]

    def best_of_rows(self, count: int) -> "Cells":
        return self[ranks_within(self.rows, self.scores) < count]

    def best(self, count: int) -> "Cells":
        """The cells that are among the best of their row, or of their column."""
        ranks = (ranks_within(groups, self.scores) for groups in (self.rows, self.columns))
        return self[np.minimum(*ranks) < count]

    def find(self, wanted: "Cells") -> np.ndarray:
        """Where each wanted cell stands among these, or -1."""
        if not len(self):
            return np.full(len(wanted), -1)
        keys = self._keys[self._order]
        places = np.minimum(np.searchsorted(keys, wanted._keys), len(keys) - 1)
        return np.where(keys[places] == wanted._keys, self._order[places], -1)

    def scores_at(self, wanted: "Cells", missing: float = 0) -> np.ndarray:
        return np.append(self.scores, np.float32(missing))[self.find(wanted)]

    @cached_property
    def _keys(self) -> np.ndarray:
        return (self.rows << 32) + self.columns

    @cached_property
    def _order(self) -> np.ndarray:
        return np.argsort(self._keys, kind="stable")


def ranks_within(groups: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Each score's place in its group, from 0 for the highest."""
    order = _falling(scores)
    order = order[_stable_order(groups[order])]
    ordered, places = groups[order], np.arange(len(order))
    opens = np.diff(ordered, prepend=ordered[:1]) != 0
    ranks = np.empty(len(order), np.int64)
    ranks[order] = places - np.maximum.accumulate(places * opens)
    return ranks


def _falling(scores: np.ndarray) -> np.ndarray:
    if scores.dtype != np.float32:
        return np.argsort(-scores, kind="stable")
    # Read as whole numbers, floats keep their order, except that the negative ones run backwards.
    bits = (0 - scores).view(np.int32)
    return _stable_order(np.where(bits < 0, bits ^ 0x7FFFFFFF, bits))


def _stable_order(numbers: np.ndarray) -> np.ndarray:
    """For numbers that fit 32 bits. NumPy sorts values several times as fast as their places."""
    return np.sort((numbers.astype(np.int64) << 32) + np.arange(len(numbers))) & 0xFFFFFFFF


def best_rivals(groups: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """For each score, the highest other one in its group, and at least 0."""
    size = groups.max(initial=0) + 1
    first, second = np.zeros((2, size), scores.dtype)
    np.maximum.at(first, groups, scores)
    leads = scores >= first[groups]
    np.maximum.at(second, groups[~leads], scores[~leads])
    alone = leads & (np.bincount(groups[leads], minlength=size)[groups] == 1)
    return np.where(alone, second[groups], first[groups])


def sums_of_others(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.maximum(np.bincount(groups, values)[groups] - values, 0)


def spread(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All numbers of several ranges in one array, preceded by the range that each comes from."""
    sizes = ends - starts
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (ends - np.cumsum(sizes))[owners]
