"""The exclusive longest-common-prefix overlap, equation 2 of Cordeiro, Dias and Brazdil."""

from alignment.paraphrases._tokenised import MAX_ORDER, Sentence, overlaps


def exclusive_ngram(a: Sentence, b: Sentence, *, max_order: int = MAX_ORDER) -> float:
    """The best share of matches at any n, among the n-grams that begin no longer match.

    Each matching (n+1)-gram begins with one matching n-gram, which is taken out of both the
    matches and the count: what is left are the paper's "remaining" n-grams.
    """
    best, longer = 0.0, 0
    for matches, count in reversed(overlaps(a, b, max_order)):
        best = max(best, (matches - longer) / (count - longer))
        longer = matches
    return best
