"""Moving the default method's scores by what a lesson holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from scipy.special import expit, logit

from alignment.aligning._cells import Cells, best_rivals, sums_of_others
from alignment.aligning._network import Features, Network
from alignment.aligning._rounds import Rounds
from alignment.aligning._table import Table
from alignment.aligning._ticks import Tick

_NEARLY = 1e-4
_LIKELY, _BELOW_SURE = 0.8, 0.89
_SHARED, _OF_BOTH, _OF_DIFFERENCE, _OF_RIVALS = 0.12, 0.1, 0.085, 0.15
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
    """A linear function of the columns, each kept within the range that the checked cells had."""

    bias: float
    weights: np.ndarray
    lowest: np.ndarray
    highest: np.ndarray

    @classmethod
    def of(cls, numbers: Sequence[float]) -> "Correction":
        return cls(numbers[0], *np.array(numbers[1:], np.float32).reshape(3, -1))

    def numbers(self) -> tuple[float, ...]:
        every = np.concatenate([[self.bias], self.weights, self.lowest, self.highest])
        return tuple(float(f"{number:.5g}") for number in every)

    def shifts(self, columns: np.ndarray) -> np.ndarray:
        return np.clip(columns, self.lowest, self.highest) @ self.weights + self.bias

    def applied(self, evidence: Evidence) -> Cells:
        if not len(evidence.open):
            return evidence.cells
        return evidence.moved(self.shifts(evidence.columns))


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
