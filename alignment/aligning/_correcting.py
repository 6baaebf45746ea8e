"""Moving the default method's scores by what a lesson holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from scipy.special import expit, logit

from alignment.aligning._cells import Cells, best_rivals, sums_of_others
from alignment.aligning._kinds import TRAITS, Kinds, Portrait
from alignment.aligning._network import Features, Network
from alignment.aligning._rounds import Rounds
from alignment.aligning._table import Table
from alignment.aligning._ticks import Tick

_NEARLY = 1e-4
_LIKELY, _BELOW_SURE = 0.8, 0.89
_SHARED, _OF_BOTH, _OF_DIFFERENCE, _OF_RIVALS = 0.085, 0.07, 0.06, 0.15
"""How far a column may be expected to move the log odds, for one standard deviation of its own."""


@dataclass(frozen=True)
class Evidence:
    """The scored `cells` of two running texts, and a row of `columns` for each that is `open`.

    The others were confirmed or settled. No column changes when the versions are swapped, and
    each has its `leeway`.
    """

    cells: Cells
    open: np.ndarray
    columns: np.ndarray
    leeway: np.ndarray

    @classmethod
    def joined(cls, parts: Sequence["Evidence"]) -> "Evidence":
        starts = np.cumsum([0, *(len(part.cells) for part in parts)])
        places = [part.open + start for part, start in zip(parts, starts, strict=False)]
        filled = [part for part in parts if len(part.open)] or parts[:1]
        columns = np.concatenate([part.columns for part in filled])
        cells = Cells.joined(part.cells for part in parts)
        return cls(cells, np.concatenate(places), columns, filled[0].leeway)

    def of_rows(self, is_wanted: np.ndarray) -> "Evidence":
        kept = is_wanted[self.cells.rows]
        places = (np.cumsum(kept) - 1)[self.open[kept[self.open]]]
        return Evidence(self.cells[kept], places, self.columns[kept[self.open]], self.leeway)

    @property
    def log_odds(self) -> np.ndarray:
        return _log_odds(self.cells.scores[self.open])

    def moved(self, shifts: np.ndarray) -> Cells:
        """People accept scores from 0.9 unseen, so a few hundred links lift no cell that high."""
        before, after = self.cells.scores[self.open], expit(self.log_odds + shifts)
        ceiling = np.interp(after, (0, _LIKELY, 1), (0, _LIKELY, _BELOW_SURE))
        scores = self.cells.scores.copy()
        scores[self.open] = np.minimum(after, np.maximum(before, ceiling))
        return self.cells.scored(scores)


@dataclass(frozen=True)
class Correction:
    """For each of the `kinds` a linear function of the columns, which are kept within the range
    that the checked cells had. A pair gets each as far as it resembles that kind.
    """

    kinds: Kinds
    biases: np.ndarray
    weights: np.ndarray
    lowest: np.ndarray
    highest: np.ndarray

    @classmethod
    def of(cls, numbers: Sequence[float]) -> "Correction":
        count = int(numbers[0])
        ends = np.cumsum([2, TRAITS, 1, 1, 1]) * count
        marks, traits, own, n_to_m, biases, rest = np.split(np.array(numbers[1:]), ends)
        kinds = Kinds(traits.reshape(count, -1), own, n_to_m, marks.astype(np.int64).reshape(-1, 2))
        rows = rest.astype(np.float32).reshape(count + 2, -1)
        return cls(kinds, biases, rows[:count], *rows[count:])

    @classmethod
    def neutral(cls, kinds: Kinds, width: int) -> "Correction":
        """It moves no score, and only knows the kinds."""
        count = len(kinds.own)
        return cls(kinds, np.zeros(count), np.zeros((count, width)), *np.zeros((2, width)))

    def numbers(self) -> tuple[float, ...]:
        of_kinds = self.kinds.traits, self.kinds.own, self.kinds.n_to_m
        parts = *of_kinds, self.biases, self.weights, self.lowest, self.highest
        rounded = (float(f"{number:.4g}") for part in parts for number in part.ravel())
        return len(self.biases), *self.kinds.marks.ravel().tolist(), *rounded

    def shifts(self, columns: np.ndarray, pair: Portrait) -> np.ndarray:
        bearing = self.kinds.bearing_on(pair)
        weights = (bearing @ self.weights).astype(np.float32)
        return np.clip(columns, self.lowest, self.highest) @ weights + bearing @ self.biases

    def applied(self, evidence: Evidence, pair: Portrait) -> Cells:
        if not len(evidence.open):
            return evidence.cells
        return evidence.moved(self.shifts(evidence.columns, pair))


class _LastRound:
    """Stands in for the last network, and keeps what that is shown."""

    def __init__(self) -> None:
        self.seen: tuple[Cells, np.ndarray, Features] | None = None

    def run(self, rounds: Rounds, networks: Sequence[Network], tick: Tick) -> Cells:
        self._rounds, self._network = rounds, networks[-1]
        return rounds.run([*networks[:-1], cast(Network, self)], tick)

    def log_odds(self, features: Features) -> np.ndarray:
        self.seen = self._rounds.cells, np.isnan(self._rounds.fixed), features
        return self._network.log_odds(features)


def evidence_of(table: Table) -> Evidence:
    last = _LastRound()
    cells = table.running(last.run)
    if last.seen is None:
        return Evidence(cells, np.zeros(0, int), np.zeros((0, 0)), np.zeros(0))
    seen, is_open, features = last.seen
    places = seen.find(cells)
    chosen = np.flatnonzero((places >= 0) & is_open[places])
    features = features[places[chosen]]
    parts = (
        (_standing(cells)[:, chosen], _OF_RIVALS),
        (features.shared, _SHARED),
        (features.of_a + features.of_b, _OF_BOTH),
        (abs(features.of_a - features.of_b), _OF_DIFFERENCE),
    )
    columns = np.concatenate([part for part, _ in parts], dtype=np.float32).T
    leeway = np.concatenate([np.full(len(part), leeway) for part, leeway in parts])
    return Evidence(cells, chosen, columns, leeway)


def _standing(cells: Cells) -> np.ndarray:
    """A cell's score beside those of its rivals. Here shows how a project treats 1:n groups."""
    scores, ends = cells.scores, (cells.rows, cells.columns)
    weaker, stronger = np.sort([best_rivals(end, scores) for end in ends], axis=0)
    crowd = np.max([sums_of_others(end, scores) for end in ends], axis=0)
    odds = _log_odds(scores)
    own = scores, np.minimum(odds, 0), np.maximum(odds, 0), scores * stronger
    leads = scores >= weaker, scores >= stronger, scores * (scores >= stronger)
    return np.array([*own, *leads, weaker, stronger, np.minimum(crowd, 3)], np.float32)


def _log_odds(scores: np.ndarray) -> np.ndarray:
    return logit(np.clip(scores.astype(np.float64), _NEARLY, 1 - _NEARLY))
