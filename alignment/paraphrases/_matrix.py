"""Sentences as rows of ones, so that the product of two rows is their number of word links."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from alignment.paraphrases._tokenised import occurrences

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Columns = dict[tuple[str, int], int]


def word_matrix(sentences: Sequence[Sequence[str]]) -> tuple["csr_array", Columns]:
    """The first "the" of a sentence, the second "the" and so on each have a column."""
    from scipy.sparse import csr_array

    columns: Columns = {}
    indices = [
        columns.setdefault(word, len(columns)) for words in sentences for word in occurrences(words)
    ]
    starts = np.cumsum([0, *map(len, sentences)])
    matrix = csr_array(
        (np.ones(len(indices), dtype=np.float32), np.array(indices, dtype=np.int64), starts),
        shape=(len(sentences), len(columns)),
    )
    return matrix, columns
