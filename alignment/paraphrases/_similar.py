"""The passages most like one sentence."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from alignment._words import words
from alignment.paraphrases._matrix import word_matrix
from alignment.paraphrases._sumo import sumo
from alignment.paraphrases._tokenised import occurrences


@dataclass(frozen=True)
class Similar:
    """`number` is the passage's position in the index, and `similarity` runs from 0 to 1."""

    number: int
    similarity: float
    sumo: float


class PassageIndex:
    """Many sentences, split once. Keep it to answer further questions in milliseconds.

    Sumo cannot rank passages, since it is 0 for a copy. They are ranked by the cosine of their
    words, in which a rare word weighs more than a common one.
    """

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = tuple(sentences)
        self._matrix, self._columns = word_matrix([words(text) for text in self._sentences])
        self._weights = np.log1p(len(self._sentences) / self._matrix.sum(axis=0).astype(float))
        self._totals = self._matrix @ self._weights

    def similar(
        self, sentence: str, *, limit: int = 5, at_least: float = 0.2, skip: Container[int] = ()
    ) -> list[Similar]:
        """The most similar first. Name the sentence's own position in `skip`, if it has one."""
        columns = [self._columns.get(word) for word in occurrences(words(sentence))]
        known = [column for column in columns if column is not None]
        query = np.zeros_like(self._weights)
        query[known] = self._weights[known]
        total = query.sum() + (len(columns) - len(known)) * np.log1p(len(self._sentences))
        shared = self._matrix @ query
        numbers = np.flatnonzero(shared)
        cosines = np.minimum(shared[numbers] / np.sqrt(self._totals[numbers] * total), 1)
        found: list[Similar] = []
        for rank in np.argsort(-cosines, kind="stable"):
            if len(found) >= limit or cosines[rank] < at_least:
                break
            if (number := int(numbers[rank])) not in skip:
                score = sumo(sentence, self._sentences[number])
                found.append(Similar(number, float(cosines[rank]), score))
        return found
