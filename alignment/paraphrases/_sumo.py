"""The Sumo metric, equations 4 and 5 of Cordeiro, Dias and Brazdil."""

from math import exp, inf, log2

from alignment.messages import InputError
from alignment.paraphrases._tokenised import Sentence, tokenised

ALPHA = 0.5
K = 3.0
THRESHOLD = 0.2

# Where xy = 4λ², the sum is exactly 1 and belongs to the penalised branch, but rounding can
# leave it just below, which would turn 0.05 into the highest score there is.
_ONE = 1 - 1e-12


def sumo(a: Sentence, b: Sentence, *, alpha: float = ALPHA, k: float = K) -> float:
    """How much like a rewording two sentences look, from 0 to 1.

    It is 0 for the same words in any order and for no shared word, so it is no similarity.
    `alpha` weighs the longer sentence against the shorter, `k` penalises distant pairs.
    """
    a, b = tokenised(a), tokenised(b)
    links = len(a._occurrences(1) & b._occurrences(1))
    return sumo_from_counts(len(a.words), len(b.words), links, alpha=alpha, k=k)


def sumo_from_counts(x: int, y: int, links: int, *, alpha: float = ALPHA, k: float = K) -> float:
    """Sumo for sentences of `x` and `y` words, in either order, with `links` words in common."""
    check_parameters(alpha, k)
    if links == 0:
        return 0.0
    apart = distance(x, y, links, alpha)
    return apart if apart < _ONE else exp(-k * apart)


def distance(x: int, y: int, links: int, alpha: float) -> float:
    """Equation 4, which is 0 for the same words and grows as fewer are shared."""
    return alpha * log2(max(x, y) / links) + (1 - alpha) * log2(min(x, y) / links)


def check_parameters(alpha: float, k: float) -> None:
    if not 0 <= alpha <= 1:
        raise InputError("Sumo's alpha must lie between 0 and 1, not %(value)s.", value=alpha)
    if not 0 < k < inf:
        raise InputError("Sumo's k must be a number above 0, not %(value)s.", value=k)
