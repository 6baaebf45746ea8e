"""One side of a passage, as the search for findings sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from alignment._words import UNSPACED_LETTER, fold, word_count
from alignment.word_links._lexicon import Lexicon, lexicon_of

_SHORT = 3
"""In a language without a lexicon, words of up to so many letters pass for function words."""


@dataclass(frozen=True, slots=True)
class Text:
    """For each word or sign: its folded form, its weight, and the words that it is linked to.

    A word of content weighs 1, and a function word or a sign 0.
    """

    keys: tuple[str, ...]
    weights: tuple[float, ...]
    partners: tuple[tuple[int, ...], ...]
    lexicon: Lexicon | None

    def is_word(self, place: int) -> bool:
        return word_count(self.keys[place]) > 0

    def loose(self, places: Iterable[int]) -> float:
        """The weight of those that have no link."""
        return sum(self.weights[place] for place in places if not self.partners[place])


def text_of(words: Sequence[str], language: str, links: Iterable[tuple[int, int]] = ()) -> Text:
    """Each link starts with the number of one of these words."""
    keys, lexicon = tuple(map(fold, words)), lexicon_of(language)
    partners: list[list[int]] = [[] for _ in words]
    for own, other in sorted(links):
        partners[own].append(other)
    weights = tuple(_weight(key, lexicon) for key in keys)
    return Text(keys, weights, tuple(map(tuple, partners)), lexicon)


def _weight(key: str, lexicon: Lexicon | None) -> float:
    if not word_count(key):
        return 0
    if lexicon:
        parts = key.removesuffix("n't").split("'")
        return 0 if lexicon.function_words.issuperset(parts) else 1
    if UNSPACED_LETTER.match(key):
        return 0.5 * len(key)
    return 1 if len(key) > _SHORT or key.isdecimal() else 0
