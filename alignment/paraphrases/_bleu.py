"""BLEU adapted to two sentences, equation 3 of Cordeiro, Dias and Brazdil."""

from math import prod

from alignment.paraphrases._tokenised import MAX_ORDER, Sentence, overlaps


def bleu(a: Sentence, b: Sentence, *, max_order: int = MAX_ORDER) -> float:
    """The geometric mean of the n-gram overlaps, without brevity penalty or smoothing.

    The paper prints 1/N in front of the exponential. That could never exceed 0.25, yet its
    thresholds are 0.5, so the factor is read as part of the exponent.
    """
    shares = [matches / count for matches, count in overlaps(a, b, max_order)]
    return prod(shares) ** (1 / len(shares)) if shares else 0.0
