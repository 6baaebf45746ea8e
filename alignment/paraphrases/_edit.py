"""The edit distance in words."""

from rapidfuzz.distance import Levenshtein

from alignment.paraphrases._tokenised import Sentence, tokenised


def edit(a: Sentence, b: Sentence) -> int:
    """Words to insert, delete or replace. Unlike the other metrics, lower means more alike."""
    return Levenshtein.distance(tokenised(a).words, tokenised(b).words)
