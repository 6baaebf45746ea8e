"""Scoring candidates in rounds, each of which sees the probabilities of the one before."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from alignment.aligning._cells import Cells
from alignment.aligning._context import context
from alignment.aligning._explaining import Explaining
from alignment.aligning._meaning import Meaning
from alignment.aligning._network import Features, Network
from alignment.aligning._paths import paths
from alignment.aligning._profile import Profile
from alignment.aligning._ticks import Tick

_HOPELESS = 0.003
_ALIKE = 0.35
_MODESTY, _CAUTION = 1.3, 8.0
_LIKELY, _TAKEN = 0.3, 0.7
_BESIDE = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1))


class Rounds:
    """`fixed` holds a cell's probability where it is known already, and NaN elsewhere.

    `leaning` is added to each cell's log odds.
    """

    def __init__(
        self,
        cells: Cells,
        likeness: Features,
        sides: tuple[Profile, Profile],
        meaning: Meaning | None,
        fixed: np.ndarray,
        leaning: np.ndarray,
    ) -> None:
        self.cells, self.likeness, self.fixed, self._leaning = cells, likeness, fixed, leaning
        self._sides, self._meaning = sides, meaning
        self._explaining: Explaining | None = None

    @property
    def is_scored(self) -> bool:
        return self._explaining is not None

    def features(self) -> Features:
        if not self._explaining:
            return self.likeness
        around = context(self.cells, self.likeness.shared[0], self._sides)
        around += self._explaining.features(self.cells)  # First, so that less is held twice.
        return self.likeness + around

    def advance(self, log_odds: np.ndarray) -> None:
        chances = np.where(np.isnan(self.fixed), expit(log_odds + self._leaning), self.fixed)
        self.cells = self.cells.scored(chances.astype(np.float32))
        if not self.is_scored:
            kept = self.plausible() | self._beside_a_link()
            self.cells, self.likeness = self.cells[kept], self.likeness[kept]
            self.fixed, self._leaning = self.fixed[kept], self._leaning[kept]
            self.likeness += paths(self.cells, (len(self._sides[0]), len(self._sides[1])))
            self._explaining = Explaining(self.cells, self._sides, self._meaning)

    def plausible(self) -> np.ndarray:
        """Which cells may be links, or look enough like one to be offered to a person."""
        hopeful = (self.cells.scores > _HOPELESS) | (self.likeness.shared[0] > _ALIKE)
        return hopeful & (self.fixed != 0)

    def _beside_a_link(self) -> np.ndarray:
        """A segment that resembles nothing may yet belong to the link of its neighbour."""
        cells, likely = self.cells, self.cells[self.cells.scores > _LIKELY]
        beside = Cells.joined(likely.shifted(*step) for step in _BESIDE).find(cells) >= 0
        sure = likely[likely.scores > _TAKEN]
        is_free = ~np.isin(cells.rows, sure.rows) | ~np.isin(cells.columns, sure.columns)
        return beside & is_free & (self.fixed != 0)

    def run(self, networks: Sequence[Network], tick: Tick) -> Cells:
        for done, network in enumerate(networks):
            tick(done / len(networks))
            if len(self.cells):
                self.advance(network.log_odds(self.features()))
        return tempered(self.cells[self.plausible()])


def tempered(cells: Cells) -> Cells:
    """Lower the scores above one half, the further the more doubt the pair leaves as a whole.

    Where much was rewritten, people also disagree with links that look clear. The order of the
    scores stays, and so do the links at the default threshold.
    """
    chances = cells.scores.astype(np.float64)
    doubt = chances @ (1 - chances) / (chances.sum() + 1)
    lowered = expit(logit(chances) / (_MODESTY + _CAUTION * doubt))
    return cells.scored(np.minimum(chances, lowered).astype(np.float32))
