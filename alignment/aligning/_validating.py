"""Finding the correction that gains on checked links which it has not seen."""

from collections.abc import Iterable, Sequence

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
_BOLDNESS = (0.25, 0.5, 1, 2)
_HANDICAP = (0, 0, 1, 4)
"""In cross-entropy. A bold correction carries over less well to other pairs."""


class Example:
    """An excerpt with the aligner's evidence. Of its open cells, people decided the `known`."""

    def __init__(self, pair: CheckedPair, evidence: Evidence, settings: Settings) -> None:
        self.pair, self.evidence, self._settings = pair, evidence, settings
        cells = evidence.cells[evidence.open]
        self.known = self._judged(cells)
        self.rows, self.truth = cells.rows[self.known], among(cells, pair.links)[self.known]

    def _judged(self, cells: Cells) -> np.ndarray:
        pair = self.pair
        is_decided = np.isin(cells.rows, list(pair.decided_a or ()))
        is_decided |= np.isin(cells.columns, list(pair.decided_b or ()))
        return is_decided | among(cells, pair.links | pair.rejected)

    def counts(self, scored: Cells) -> tuple[int, int]:
        """The numerator and the denominator of link F1."""
        pair = self.pair
        table = Table(pair.a, pair.b, self._settings, Guidance(), None, lambda *_: None)
        cells, linked = table.decoded(scored)
        proposed = cells[linked & self._judged(cells)]
        return 2 * int(among(proposed, pair.links).sum()), len(proposed) + len(pair.links)


def link_f1(examples: Sequence[Example], scored: Iterable[Cells]) -> float:
    right, total = np.sum(list(map(Example.counts, examples, scored)), axis=0)
    return float(right / total)


def validated(examples: Sequence[Example], tick: Tick) -> tuple[float, float, Correction | None]:
    """Link F1 without a correction and with it, and that correction if there is one that gains.

    It must gain where each fold is corrected by what the others teach, and lose nothing when it is
    fitted on all. The candidates are tried in the order of their cross-entropy, which varies far
    less by chance than F1 does.
    """
    without = link_f1(examples, (e.evidence.cells for e in examples))
    telling = [example for example in examples if len(example.truth)]
    folds = dict(zip(telling, _folds(telling), strict=True))
    fold_of = np.concatenate([np.zeros(0, int), *(folds[e][e.known] for e in telling)])
    if len(set(fold_of)) < 2:
        return without, without, None
    columns = np.concatenate([e.evidence.columns[e.known] for e in telling])
    log_odds = np.concatenate([e.evidence.log_odds[e.known] for e in telling])
    truth = np.concatenate([e.truth for e in telling])

    def regression(cells: np.ndarray | slice) -> Regression:
        return Regression(columns[cells], telling[0].evidence.leeway, log_odds[cells], truth[cells])

    shifts = {e: np.zeros((len(_BOLDNESS), len(e.known))) for e in examples}
    for fold in range(_FOLDS):
        tick(fold / _FOLDS)
        others = regression(fold_of != fold)
        for number, correction in enumerate(map(others.fitted, _BOLDNESS)):
            for e in telling:
                if (inside := folds[e] == fold).any():
                    shifts[e][number, inside] = correction.shifts(e.evidence.columns[inside])
    unseen = np.hstack([shifts[e][:, e.known] for e in telling])
    surprises = [surprise(log_odds + row, truth) for row in unseen]
    for number in np.argsort(np.add(surprises, _HANDICAP)).tolist():
        if surprises[number] >= surprise(log_odds, truth):
            continue
        gained = link_f1(examples, (e.evidence.moved(shifts[e][number]) for e in examples))
        if gained > without:
            whole = Correction.of(regression(slice(None)).fitted(_BOLDNESS[number]).numbers())
            if link_f1(examples, (whole.applied(e.evidence) for e in examples)) >= without:
                return without, gained, whole
    return without, without, None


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
