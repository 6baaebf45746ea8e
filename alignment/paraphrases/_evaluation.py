"""How well a metric tells paraphrases from other pairs, under cross-validation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from alignment.messages import InputError, Progress
from alignment.paraphrases._corpus import LabelledPair
from alignment.paraphrases._edit import edit
from alignment.paraphrases._metrics import METRICS, Metric
from alignment.paraphrases._thresholds import best_threshold
from alignment.paraphrases._tokenised import Tokenised


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Means over the folds, from 0 to 1, and the standard deviation of their thresholds."""

    threshold: float
    threshold_deviation: float
    f1: float
    accuracy: float
    precision: float
    recall: float
    pairs: int
    folds: int


def evaluate(
    pairs: Sequence[LabelledPair],
    metrics: Mapping[str, Metric] = METRICS,
    *,
    folds: int = 10,
    seed: int = 0,
    search: str = "bisection",
    progress: Progress | None = None,
) -> dict[str, Evaluation]:
    """Cross-validate each metric on the same folds."""
    values: dict[str, list[float]] = {name: [] for name in metrics}
    for done, pair in enumerate(pairs, 1):
        a, b = Tokenised(pair.a), Tokenised(pair.b)
        for name, metric in metrics.items():
            values[name].append(metric(a, b))
        if progress and (done % 500 == 0 or done == len(pairs)):
            progress("scoring", done, len(pairs))
    labels = [pair.paraphrase for pair in pairs]
    return {
        name: cross_validate(
            values[name], labels, distance=metric is edit, folds=folds, seed=seed, search=search
        )
        for name, metric in metrics.items()
    }


def cross_validate(
    values: Sequence[float],
    labels: Sequence[bool],
    *,
    distance: bool = False,
    folds: int = 10,
    seed: int = 0,
    search: str = "bisection",
) -> Evaluation:
    """Find a threshold on all folds but one and test it on that one, for each fold in turn.

    For a `distance`, the paraphrases are at or below the threshold. Every fold needs pairs of
    both kinds, so a small corpus gets fewer folds than were asked for.
    """
    truth = np.asarray(labels, dtype=bool)
    sign = -1 if distance else 1
    scores = sign * np.asarray(values, dtype=float)
    fold_of = _stratified_folds(truth, folds, seed)
    rows = []
    for fold in range(fold_of.max() + 1):
        test = fold_of == fold
        threshold = best_threshold(scores[~test], truth[~test], search=search)
        rows.append((sign * threshold, *_quality(scores[test] >= threshold, truth[test])))
    threshold, f1, accuracy, precision, recall = np.mean(rows, axis=0).tolist()
    return Evaluation(
        threshold=threshold,
        threshold_deviation=float(np.std([row[0] for row in rows], ddof=1)),
        f1=f1,
        accuracy=accuracy,
        precision=precision,
        recall=recall,
        pairs=len(truth),
        folds=len(rows),
    )


def _stratified_folds(truth: NDArray[np.bool_], folds: int, seed: int) -> NDArray[np.int64]:
    positives, negatives = int(truth.sum()), int((~truth).sum())
    if folds < 2:
        raise InputError("Cross-validation needs at least 2 folds, not %(folds)s.", folds=folds)
    if min(positives, negatives) < 2:
        raise InputError(
            "Evaluating needs at least two paraphrases and two other pairs, "
            "but there are %(positives)s and %(negatives)s.",
            positives=positives,
            negatives=negatives,
        )
    shuffled = Random(seed).sample(range(len(truth)), len(truth))
    dealt = sorted(shuffled, key=truth.tolist().__getitem__)
    return np.argsort(dealt) % min(folds, positives, negatives)


def _quality(guess: NDArray[np.bool_], truth: NDArray[np.bool_]) -> tuple[float, ...]:
    hits, guessed, wanted = (guess & truth).sum(), guess.sum(), truth.sum()
    accuracy = (guess == truth).mean()
    return 2 * hits / (guessed + wanted), accuracy, hits / max(guessed, 1), hits / wanted


def proportion_test(first: Evaluation, second: Evaluation) -> float:
    """The one-sided p-value for "the first accuracy is higher", from the pooled z-test."""
    correct = first.accuracy * first.pairs + second.accuracy * second.pairs
    pooled = correct / (first.pairs + second.pairs)
    variance = pooled * (1 - pooled) * (1 / first.pairs + 1 / second.pairs)
    if variance <= 0:
        return 0.5
    return NormalDist().cdf((second.accuracy - first.accuracy) / sqrt(variance))
