"""The chance that a word answers to each word of the other passage, given its neighbours.

This is a hidden Markov model, after Vogel, Ney and Tillmann (1996). Each word takes one word of the
other passage or none, and most likely the one that follows what its predecessor took.
"""

import numpy as np
from scipy.special import softmax

_TEMPERATURE = 0.07
_RIVALRY = 0.3
"""How much it counts against a counterpart that other words are more like it."""
_NEXT, _SAME, _BACK = 2.0, 1.3, 0.7
"""The weights of short steps. A jump over n words has 1/n, and a jump back `_BACK`/n."""


def chances(likeness: np.ndarray) -> np.ndarray:
    """A row sums to the chance that its word has any counterpart."""
    fits = np.exp(likeness / _TEMPERATURE) * softmax(likeness / _TEMPERATURE, axis=0) ** _RIVALRY
    count, others = fits.shape
    steps, ending = np.hsplit(_steps(others), [others])
    # The state is the word that was last taken, or 0 before any. Taking none keeps it, and fits 1.
    state, taken, scales = np.eye(1, others + 1)[0], np.empty_like(fits), np.empty(count)
    for word in range(count):
        taken[word] = state @ steps * fits[word]
        state[1:] += taken[word]
        scales[word] = state.sum()
        state /= scales[word]
    rest = ending[:, 0] / (state @ ending)
    for word in reversed(range(count)):
        rest /= scales[word]
        taken[word] *= rest[1:]
        rest += steps @ (fits[word] * rest[1:])
    return taken


def _steps(words: int) -> np.ndarray:
    """From the start and each word, to each word and the end."""
    jumps = np.arange(words + 1) - np.arange(-1, words)[:, None]
    weights = np.where(jumps > 0, 1, _BACK) / np.maximum(abs(jumps), 1)
    weights[jumps == 0], weights[jumps == 1] = _SAME, _NEXT
    return weights / weights.sum(1, keepdims=True)
