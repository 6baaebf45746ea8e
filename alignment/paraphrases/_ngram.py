"""The simple n-gram overlap, equation 1 of Cordeiro, Dias and Brazdil."""

from alignment.paraphrases._tokenised import MAX_ORDER, Sentence, overlaps


def ngram(a: Sentence, b: Sentence, *, max_order: int = MAX_ORDER) -> float:
    """The share of the shorter sentence's n-grams found in the other, averaged over n."""
    shares = [matches / count for matches, count in overlaps(a, b, max_order)]
    return sum(shares) / len(shares) if shares else 0.0
