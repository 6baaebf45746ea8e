"""The search for the score that best parts paraphrases from other pairs."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from alignment.messages import InputError


def _bisection(correct: NDArray[np.int64]) -> int:
    """Halve the range around the best of its ends, quarters and middle until one cut is left.

    It halves the list of possible cuts rather than the range of values, so the scale of a metric
    does not matter: Sumo's best thresholds lie in the lowest hundredth of its range.
    """
    low, high = 0, len(correct) - 1
    while high - low > 4:
        probes = [low + (high - low) * quarter // 4 for quarter in range(5)]
        best = int(np.argmax(correct[probes]))
        low, high = probes[max(best - 1, 0)], probes[min(best + 1, 4)]
    return low + int(np.argmax(correct[low : high + 1]))


_SEARCHES: dict[str, Callable[[NDArray[np.int64]], int]] = {
    "bisection": _bisection,
    "exhaustive": lambda correct: int(np.argmax(correct)),
}
SEARCHES = tuple(_SEARCHES)


def best_threshold(
    values: Sequence[float] | NDArray[np.float64],
    labels: Sequence[bool] | NDArray[np.bool_],
    *,
    search: str = "bisection",
) -> float:
    """The threshold of highest accuracy, if a value at or above it means "paraphrase".

    It lies midway between two of the values. Bisection can end on a lesser peak.
    """
    if search not in _SEARCHES:
        raise InputError(
            "There is no threshold search called “%(name)s”. Choose one of: %(choices)s.",
            name=search,
            choices=", ".join(_SEARCHES),
        )
    distinct, ranks = np.unique(values, return_inverse=True)
    positive = np.asarray(labels, dtype=bool)
    cuts = [distinct[0], *(distinct[:-1] + distinct[1:]) / 2, np.nextafter(distinct[-1], np.inf)]
    gains = np.bincount(ranks, weights=np.where(positive, -1, 1)).astype(np.int64)
    correct = positive.sum() + np.concatenate([[0], np.cumsum(gains)])
    return float(cuts[_SEARCHES[search](correct)])
