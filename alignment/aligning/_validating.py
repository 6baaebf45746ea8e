"""Finding the correction that gains on checked links which it has not seen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._correcting import Correction, Evidence
from alignment.aligning._decoding import among
from alignment.aligning._lesson import CheckedPair
from alignment.aligning._regression import Regression, surprise
from alignment.aligning._table import Table
from alignment.aligning._task import Guidance, Settings
from alignment.aligning._ticks import Tick

_FOLDS = 8
_HANDICAP = (2, 12, 17, 22)
"""The cross-entropy that each correction must gain. Bold ones carry over less to other pairs."""


class Gain(NamedTuple):
    link_f1: float
    correction: Correction
    settings: Settings


class Example:
    """An excerpt with the aligner's evidence. Of its open cells, people decided the `known`."""

    def __init__(self, pair: CheckedPair, evidence: Evidence) -> None:
        self.pair, self.evidence = pair, evidence
        cells = evidence.cells[evidence.open]
        self.known = self._judged(cells)
        self.truth = among(cells, pair.links)[self.known]

    def _judged(self, cells: Cells) -> np.ndarray:
        pair = self.pair
        is_decided = np.isin(cells.rows, list(pair.decided_a or ()))
        is_decided |= np.isin(cells.columns, list(pair.decided_b or ()))
        return is_decided | among(cells, pair.links | pair.rejected)

    def counts(self, scored: Cells, settings: Settings) -> tuple[int, int]:
        """The numerator and the denominator of link F1."""
        pair = self.pair
        table = Table(pair.a, pair.b, settings, Guidance(), None, lambda *_: None)
        cells, linked = table.decoded(scored)
        proposed = cells[linked & self._judged(cells)]
        return 2 * int(among(proposed, pair.links).sum()), len(proposed) + len(pair.links)


def link_f1(examples: Sequence[Example], scored: Iterable[Cells], settings: Settings) -> float:
    both = zip(examples, scored, strict=True)
    right, total = np.sum([example.counts(cells, settings) for example, cells in both], axis=0)
    return float(right / total)


def gain_over(
    usual: float, examples: Sequence[Example], choices: Sequence[Settings], tick: Tick
) -> Gain | None:
    """A correction, under one of these settings, that beats the `usual` link F1.

    It must gain where each fold is corrected by what the others teach, and lose nothing when it is
    fitted on all. The candidates are tried in the order of their cross-entropy, which varies far
    less by chance than F1 does.
    """
    folds = {e: fold for e, fold in zip(examples, _folds(examples), strict=True) if e.known.any()}
    fold_of = np.concatenate([np.zeros(0, int), *(folds[e][e.known] for e in folds)])
    if len(set(fold_of)) < 2:
        return None
    columns = np.concatenate([e.evidence.columns[e.known] for e in folds])
    log_odds = np.concatenate([e.evidence.log_odds[e.known] for e in folds])
    truth, leeway = np.concatenate([e.truth for e in folds]), next(iter(folds)).evidence.leeway

    shifts = {e: np.zeros((len(_HANDICAP), len(e.known))) for e in examples}
    for fold in range(_FOLDS):
        tick(fold / _FOLDS)
        rest = fold_of != fold
        regression = Regression(columns[rest], leeway, log_odds[rest], truth[rest])
        for number, correction in enumerate(regression.corrections()):
            for e in folds:
                if (inside := folds[e] == fold).any():
                    shifts[e][number, inside] = correction.shifts(e.evidence.columns[inside])

    unseen = np.hstack([shifts[e][:, e.known] for e in folds])
    surprises = np.array([surprise(log_odds + row, truth) for row in unseen]) + _HANDICAP
    # Other settings can gain by themselves, so with those the best correction is always tried.
    worth_trying = max((surprises < surprise(log_odds, truth)).sum(), len(choices) - 1)
    for number in np.argsort(surprises)[:worth_trying].tolist():
        moved = [e.evidence.moved(shifts[e][number]) for e in examples]
        reached = {settings: link_f1(examples, moved, settings) for settings in choices}
        best = max(choices, key=reached.__getitem__)
        if reached[best] > usual:
            whole = Regression(columns, leeway, log_odds, truth).corrections()[number]
            stored = Correction.of(whole.numbers())
            if link_f1(examples, (stored.applied(e.evidence) for e in examples), best) >= usual:
                return Gain(reached[best], stored, best)
    return None


def _folds(examples: Sequence[Example]) -> list[np.ndarray]:
    """A fold for each open cell: runs of rows that hold about as many links each.

    Neighbouring cells share their errors, so random folds would promise too much. For the same
    reason a pair is not divided unless it is longer than a fold.
    """
    size, before, folds = sum(len(e.pair.links) for e in examples) / _FOLDS + 1e-6, 0, []
    for example in examples:
        rows = example.evidence.cells.rows[example.evidence.open]
        linked = sorted(i for i, _ in example.pair.links)
        is_long = len(linked) > 2 * size
        places = np.searchsorted(linked, rows) if is_long else np.full(len(rows), len(linked) / 2)
        folds.append(((before + places) / size).astype(int))
        before += len(linked)
    return folds
