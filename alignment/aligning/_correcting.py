"""Correcting the last round's log odds by what a lesson holds."""

from collections.abc import Sequence

from scipy.special import expit, logit

from alignment.aligning._cells import Cells
from alignment.aligning._network import Network
from alignment.aligning._rounds import Rounds
from alignment.aligning._ticks import Tick


def corrected(
    correction: Sequence[float], rounds: Rounds, networks: Sequence[Network], tick: Tick
) -> Cells:
    return shifted(rounds.run(networks, tick), correction[0])


def shifted(cells: Cells, shift: float) -> Cells:
    return cells.scored(expit(logit(cells.scores) + shift))
