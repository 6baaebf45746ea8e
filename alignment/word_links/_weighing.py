"""One side of a passage, as the search for findings sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from alignment._words import UNSPACED_LETTER, fold, word_count
from alignment.word_links._lexicon import Lexicon, lexicon_of

CLAUSE_ENDS = frozenset(",;:.!?()—–")
FIRM = 0.9
"""A link of this score is seldom wrong."""
_SHORT = 3
"""In a language without a lexicon, words of up to so many letters pass for function words."""
_LETTERS_A_CHARACTER = 3
"""What a character of a script without spaces is worth."""

Links = Iterable[tuple[int, int] | tuple[int, int, float | None]]


@dataclass(frozen=True, slots=True)
class Text:
    """For each word or sign: its folded form, its weight, its length in letters, the words that
    it is linked to, and the best score of those links.

    A word of content weighs 1, and a function word or a sign 0. A sign has no letters. The words
    that are `decided` have a link without a score, which counts as 1.
    """

    keys: tuple[str, ...]
    weights: tuple[float, ...]
    letters: tuple[int, ...]
    partners: Sequence[Sequence[int]]
    scores: Sequence[float]
    decided: frozenset[int]
    lexicon: Lexicon | None

    def is_word(self, place: int) -> bool:
        return self.letters[place] > 0

    def loose(self, places: Iterable[int]) -> float:
        """The weight of those that have no link."""
        return sum(self.weights[place] for place in places if not self.partners[place])

    def ends_clause(self, place: int) -> bool:
        """So does what lies outside the passage."""
        return not 0 <= place < len(self.keys) or self.keys[place] in CLAUSE_ENDS


def text_of(words: Sequence[str], language: str, links: Links = ()) -> Text:
    """Each link starts with the number of one of these words."""
    partners: list[list[int]] = [[] for _ in words]
    scores, decided = [0.0] * len(words), set()
    for own, other, score in map(scored, links):
        partners[own].append(other)
        scores[own] = max(scores[own], 1.0 if score is None else min(score, 1.0))
        if score is None:
            decided.add(own)
    weighed = [_weighed(word, language) for word in words]
    keys, weights, letters = zip(*weighed, strict=True) if weighed else ((), (), ())
    return Text(keys, weights, letters, partners, scores, frozenset(decided), lexicon_of(language))


def scored(link: tuple[int, int] | tuple[int, int, float | None]) -> tuple[int, int, float | None]:
    return link if len(link) == 3 else (*link, None)


@lru_cache(maxsize=2**15)
def _weighed(word: str, language: str) -> tuple[str, float, int]:
    key = fold(word)
    if not word_count(key):
        return key, 0, 0
    if lexicon := lexicon_of(language):
        parts = key.removesuffix("n't").split("'")
        return key, 0 if lexicon.function_words.issuperset(parts) else 1, len(key)
    if UNSPACED_LETTER.match(key):
        return key, 0.5 * len(key), _LETTERS_A_CHARACTER * len(key)
    return key, 1 if len(key) > _SHORT or key.isdecimal() else 0, len(key)
