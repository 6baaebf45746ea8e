"""A logistic regression on top of the shipped log odds, and shrunk towards them.

Each kind of pair has weights of its own. Their prior is a Gaussian process over the pairs' traits,
so kinds that resemble each other learn together, and one odd pair teaches the others little.
"""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from alignment.aligning._correcting import Correction
from alignment.aligning._kinds import Kinds

_OF_BIAS = 2
_FARTHEST = 4
_LEAST_SPREAD = 0.05
_CONVERGED = 1e-4


class Regression:
    """Of the cells whose truth is known. `leeway` is each weight's prior standard deviation, and
    `kind_of` has each cell's place among the `kinds`.
    """

    def __init__(
        self,
        columns: np.ndarray,
        leeway: np.ndarray,
        log_odds: np.ndarray,
        truth: np.ndarray,
        kinds: Kinds,
        kind_of: np.ndarray,
    ) -> None:
        # The scale is that of the cells in doubt, since the hopeless ones are most.
        doubt = expit(log_odds / 2) * expit(-log_odds / 2)
        doubt = (doubt / doubt.sum()).astype(np.float32)
        self._mean = doubt @ columns
        spread = np.sqrt(doubt @ (columns - self._mean) ** 2) + _LEAST_SPREAD
        self._lowest = np.maximum(columns.min(axis=0), self._mean - _FARTHEST * spread)
        self._highest = np.minimum(columns.max(axis=0), self._mean + _FARTHEST * spread)
        self._scale = (leeway / spread).astype(np.float32)
        scaled = (np.clip(columns, self._lowest, self._highest) - self._mean) * self._scale
        design = np.column_stack([np.full(len(truth), _OF_BIAS, np.float32), scaled])
        members = (kind_of == number for number in range(len(kinds.traits)))
        self._parts = [(design[own], log_odds[own], truth[own]) for own in members]
        self._kinds = kinds

    def correction(self, boldness: float) -> Correction:
        """Boldness widens the prior of what similar pairs share, and not of what is one's own."""
        kinds = replace(self._kinds, own=self._kinds.own / boldness**2)
        covariance = kinds.covariance()
        root = boldness * np.linalg.cholesky(covariance)
        shape = len(root), len(self._scale) + 1

        def loss(free: np.ndarray) -> tuple[float, np.ndarray]:
            """`free` are weights whose prior is the standard normal distribution."""
            total, slopes = free @ free / 2, []
            of_kinds = (root @ free.reshape(shape)).astype(np.float32)
            for weights, (design, log_odds, truth) in zip(of_kinds, self._parts, strict=True):
                moved = log_odds + design @ weights
                total += surprise(moved, truth)
                slopes.append((expit(moved) - truth).astype(np.float32) @ design)
            return total, free + (root.T @ slopes).ravel()

        start = np.zeros(shape).ravel()
        free = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": _CONVERGED}).x
        shares = np.linalg.solve(covariance, root @ free.reshape(shape))
        weights = shares[:, 1:] * self._scale
        biases = shares[:, 0] * _OF_BIAS - weights @ self._mean
        return Correction(kinds, biases, weights, self._lowest, self._highest)


def surprise(log_odds: np.ndarray, truth: np.ndarray) -> float:
    """The cross-entropy."""
    return float((np.logaddexp(0, log_odds) - truth * log_odds).sum())
