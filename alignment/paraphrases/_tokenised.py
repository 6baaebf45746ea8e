"""A sentence split into words once, so that it can be compared many times."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from alignment._words import words

_Item = TypeVar("_Item", bound=Hashable)

MAX_ORDER = 4


def occurrences(items: Iterable[_Item]) -> list[tuple[_Item, int]]:
    """Number the repetitions of each item. Two such sets share each occurrence at most once."""
    seen: dict[_Item, int] = {}
    numbered = []
    for item in items:
        seen[item] = seen.get(item, 0) + 1
        numbered.append((item, seen[item]))
    return numbered


@dataclass(frozen=True, init=False)
class Tokenised:
    """Every metric takes this in place of a string, and then does not split the text again."""

    words: tuple[str, ...]
    _ngrams: dict[int, frozenset[Hashable]] = field(compare=False, repr=False)

    def __init__(self, text: str) -> None:
        object.__setattr__(self, "words", tuple(words(text)))
        object.__setattr__(self, "_ngrams", {})

    def _occurrences(self, order: int) -> frozenset[Hashable]:
        if order not in self._ngrams:
            ngrams = zip(*(self.words[start:] for start in range(order)), strict=False)
            self._ngrams[order] = frozenset(occurrences(ngrams))
        return self._ngrams[order]


Sentence = str | Tokenised


def tokenised(sentence: Sentence) -> Tokenised:
    return Tokenised(sentence) if isinstance(sentence, str) else sentence


def overlaps(a: Sentence, b: Sentence, max_order: int) -> list[tuple[int, int]]:
    """For n = 1, 2, …: the n-grams that match, and the n-grams of the shorter sentence.

    Orders beyond the shorter sentence's length are left out, since they would be 0 of 0.
    """
    if max_order < 1:
        raise ValueError("max_order must be at least 1")
    a, b = tokenised(a), tokenised(b)
    shorter = min(len(a.words), len(b.words))
    return [
        (len(a._occurrences(order) & b._occurrences(order)), shorter - order + 1)
        for order in range(1, min(max_order, shorter) + 1)
    ]
