"""Finding the correction that gains on checked links which it has not seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._correcting import Correction, Evidence
from alignment.aligning._decoding import among
from alignment.aligning._kinds import Kinds, kinds_of, portrait
from alignment.aligning._lesson import CheckedPair
from alignment.aligning._regression import Regression, surprise
from alignment.aligning._table import Table
from alignment.aligning._task import Guidance, Settings
from alignment.aligning._ticks import Tick

_FOLDS = 8
_BOLDNESS, _HANDICAP = (1, 2), np.array([1, 1.06])
"""A factor on each correction's cross-entropy, since a bold one does more harm where it errs."""
_CLEARLY = 8
"""The cross-entropy that any correction must gain."""


class Example:
    """An excerpt with the aligner's evidence. Of its open cells, people decided the `known`."""

    def __init__(self, pair: CheckedPair, evidence: Evidence) -> None:
        self.pair, self.evidence = pair, evidence
        self.portrait = portrait(pair.a, pair.b, evidence.cells)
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


def link_f1(
    examples: Sequence[Example],
    scored: Iterable[Cells],
    settings: Settings,
    widening: Kinds | None = None,
) -> float:
    """With `widening`, n:m groups are allowed in the pairs where these kinds expect them."""
    counts, wide = [], replace(settings, many_to_many=True)
    for example, cells in zip(examples, scored, strict=True):
        is_wide = widening and widening.expect_n_to_m(example.portrait)
        counts.append(example.counts(cells, wide if is_wide else settings))
    right, total = np.sum(counts, axis=0)
    return float(right / total)


class Gain(NamedTuple):
    """`link_f1` is cross-validated."""

    link_f1: float
    correction: Correction | None = None
    widens: bool = False

    def measured_on(self, examples: Sequence[Example], settings: Settings) -> float:
        if not self.correction:
            return link_f1(examples, (e.evidence.cells for e in examples), settings)
        scored = (self.correction.applied(e.evidence, e.portrait) for e in examples)
        return link_f1(examples, scored, settings, self.correction.kinds if self.widens else None)


def gain_over(
    usual: float, examples: Sequence[Example], settings: Settings, may_widen: bool, tick: Tick
) -> Gain:
    """A correction that beats the `usual` link F1, if any does.

    It must gain where each fold is corrected by what the others teach, and lose nothing when it is
    fitted on all. The candidates are tried in the order of their cross-entropy, which varies far
    less by chance than F1 does. Where n:m groups may be allowed, it must also beat that alone.
    """
    folds = {
        e: of_rows[e.evidence.cells.rows[e.evidence.open]]
        for e, of_rows in zip(examples, folds_of([e.pair for e in examples], _FOLDS), strict=True)
        if e.known.any()
    }
    fold_of = np.concatenate([np.zeros(0, int), *(folds[e][e.known] for e in folds)])
    if len(set(fold_of)) < 2:
        return Gain(usual)
    columns = np.concatenate([e.evidence.columns[e.known] for e in folds])
    log_odds = np.concatenate([e.evidence.log_odds[e.known] for e in folds])
    truth, leeway = np.concatenate([e.truth for e in folds]), next(iter(folds)).evidence.leeway
    kinds, kind_of = kinds_of([e.pair for e in folds], np.array([e.portrait.traits for e in folds]))
    kind_of = np.repeat(kind_of, [len(e.truth) for e in folds])

    def regression(used: np.ndarray | slice) -> Regression:
        return Regression(columns[used], leeway, log_odds[used], truth[used], kinds, kind_of[used])

    shifts = {e: np.zeros((len(_BOLDNESS), len(e.known))) for e in examples}
    for fold in np.unique(fold_of).tolist():
        tick(fold / _FOLDS)
        for number, correction in enumerate(map(regression(fold_of != fold).correction, _BOLDNESS)):
            for e in folds:
                if (inside := folds[e] == fold).any():
                    unseen = e.evidence.columns[inside]
                    shifts[e][number, inside] = correction.shifts(unseen, e.portrait)

    unseen = np.hstack([shifts[e][:, e.known] for e in folds])
    surprises = _HANDICAP * [surprise(log_odds + row, truth) for row in unseen] + _CLEARLY
    least = Gain(usual)
    if may_widen:
        widened = Gain(usual, Correction.neutral(kinds, columns.shape[1]), widens=True)
        if (reached := widened.measured_on(examples, settings)) > usual:
            least = widened._replace(link_f1=reached)
    for number in np.argsort(surprises)[: (surprises < surprise(log_odds, truth)).sum()].tolist():
        moved = [e.evidence.moved(shifts[e][number]) for e in examples]
        narrow = link_f1(examples, moved, settings)
        wide = link_f1(examples, moved, settings, kinds) if may_widen else narrow
        if max(narrow, wide) > least.link_f1:
            whole = regression(slice(None)).correction(_BOLDNESS[number])
            gain = Gain(max(narrow, wide), Correction.of(whole.numbers()), wide > narrow)
            if gain.measured_on(examples, settings) >= usual:
                return gain
    return least


def folds_of(pairs: Sequence[CheckedPair], count: int) -> list[np.ndarray]:
    """A fold for each row of each pair: runs of rows that hold about as many links each.

    Neighbouring cells share their errors, so random folds would promise too much. For the same
    reason a pair is not divided unless it is longer than two folds.
    """
    size, before, folds = sum(len(pair.links) for pair in pairs) / count + 1e-6, 0, []
    for pair in pairs:
        rows, linked = np.arange(len(pair.a.segments)), sorted(i for i, _ in pair.links)
        is_long = len(linked) > 2 * size
        places = np.searchsorted(linked, rows) if is_long else np.full(len(rows), len(linked) / 2)
        folds.append(((before + places) / size).astype(int))
        before += len(linked)
    return folds
