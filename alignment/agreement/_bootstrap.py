"""A percentile bootstrap for kappa."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from alignment.agreement._tallies import Tallies, kappa_terms

# With fewer pairs than this, there are too few different resamples of whole pairs.
_ENOUGH_PAIRS = 20
_CONFIDENCE = 0.95


@dataclass(frozen=True, kw_only=True)
class Interval:
    """`unit` is what was drawn: whole pairs, or connected groups of segments."""

    low: float
    high: float
    confidence: float
    unit: Literal["pairs", "groups"]
    resamples: int
    seed: int


def kappa_interval(pairs: list[Tallies], resamples: int, seed: int) -> Interval | None:
    """Single segments are never drawn: one wrong link shows on both sides, and counts once."""
    pairs = [groups for groups in pairs if len(groups)]
    whole = len(pairs) >= _ENOUGH_PAIRS
    units = np.array([groups.sum(axis=0) for groups in pairs]) if whole else np.concatenate(pairs)
    if len(units) < 2:
        return None
    kinds, counts = np.unique(units, axis=0, return_counts=True)
    draws = np.random.default_rng(seed).multinomial(len(units), counts / len(units), resamples)
    totals = np.tensordot(draws, kinds, axes=1)
    kappas = kappa_terms(totals)[2].mean(axis=1)
    kappas = kappas[np.isfinite(kappas)]
    if not len(kappas):
        return None
    low, high = np.quantile(kappas, [(1 - _CONFIDENCE) / 2, (1 + _CONFIDENCE) / 2])
    return Interval(
        low=float(low),
        high=float(high),
        confidence=_CONFIDENCE,
        unit="pairs" if whole else "groups",
        resamples=resamples,
        seed=seed,
    )
