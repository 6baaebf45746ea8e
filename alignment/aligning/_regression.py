"""A logistic regression on top of the shipped log odds, and shrunk towards them."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.special import expit

from alignment.aligning._correcting import Correction

_BOLDNESS = (0.5, 1, 2)
_BLENDS = ((0.5, 0, 0), (0.27, 0.27, 0.27), (0.33, 0.33, 0.33), (0, 0.4, 0.6))
"""Shares of the three fits. A blend errs less by chance than any single one."""
_FARTHEST = 4
_LEAST_SPREAD = 0.05
_STEPS, _CONVERGED, _NO_DOUBT = 30, 0.01, 1e-3


class Regression:
    """Of the cells whose truth is known. `leeway` is each weight's prior standard deviation."""

    def __init__(
        self, columns: np.ndarray, leeway: np.ndarray, log_odds: np.ndarray, truth: np.ndarray
    ) -> None:
        # The scale is that of the cells in doubt, since the hopeless ones are most.
        doubt = expit(log_odds / 2) * expit(-log_odds / 2)
        doubt = (doubt / doubt.sum()).astype(np.float32)
        self._mean = doubt @ columns
        spread = np.sqrt(doubt @ (columns - self._mean) ** 2) + _LEAST_SPREAD
        self._lowest = np.maximum(columns.min(axis=0), self._mean - _FARTHEST * spread)
        self._highest = np.minimum(columns.max(axis=0), self._mean + _FARTHEST * spread)
        self._scale = leeway / spread
        scaled = (np.clip(columns, self._lowest, self._highest) - self._mean) * self._scale
        self._design = np.column_stack([np.ones(len(truth)), scaled]).astype(np.float32)
        self._log_odds, self._truth = log_odds, truth

    def corrections(self) -> list[Correction]:
        """From timid to bold."""
        fits = [np.zeros(self._design.shape[1])]
        for boldness in _BOLDNESS:
            fits.append(self._fitted(fits[-1], boldness**-2.0))
        found = []
        for blend in np.array(_BLENDS) @ fits[1:]:
            weights = blend[1:] * self._scale
            bias = blend[0] - weights @ self._mean
            found.append(Correction(bias, weights, self._lowest, self._highest))
        return found

    def _fitted(self, weights: np.ndarray, precision: float) -> np.ndarray:
        """By Newton's method, beginning at these weights."""
        for _ in range(_STEPS):
            chances = expit(self._moved(weights))
            gradient = (chances - self._truth).astype(np.float32) @ self._design
            gradient = gradient + precision * weights
            doubt = (chances * (1 - chances)).astype(np.float32)
            telling = self._design[doubt > _NO_DOUBT] * np.sqrt(doubt[doubt > _NO_DOUBT, None])
            curvature = telling.T @ telling + precision * np.eye(len(weights))
            step, loss = cho_solve(cho_factor(curvature), gradient), self._loss(weights, precision)
            while gradient @ step > _CONVERGED and self._loss(weights - step, precision) > loss:
                step /= 2
            weights = weights - step
            if gradient @ step <= _CONVERGED:
                break
        return weights

    def _moved(self, weights: np.ndarray) -> np.ndarray:
        return self._log_odds + self._design @ weights.astype(np.float32)

    def _loss(self, weights: np.ndarray, precision: float) -> float:
        return surprise(self._moved(weights), self._truth) + precision * weights @ weights / 2


def surprise(log_odds: np.ndarray, truth: np.ndarray) -> float:
    """The cross-entropy."""
    return float((np.logaddexp(0, log_odds) - truth * log_odds).sum())
