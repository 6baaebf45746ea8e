"""What two versions share in letters and words."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, diags_array

from alignment.aligning._cells import Cells
from alignment.aligning._spelling import skeletons, terms

_STEM = 5
_COMMON_AFFIX = 300
_SIMILAR_SPELLING = 0.3


class Wording:
    """Each matrix has a row for every segment, first those of `a`, and marks what occurs in it.

    `weights` says how much a word of the `vocabulary` tells, by its rarity and length.
    """

    def __init__(self, a: Sequence[str], b: Sequence[str]) -> None:
        self.shape = len(a), len(b)
        segments = [terms(text) for text in (*a, *b)]
        self.vocabulary = sorted({word for segment in segments for word in segment})
        self.words = incidence(segments, self.vocabulary)
        plain = skeletons(self.vocabulary)
        self._grams_of_words = incidence(map(_grams, plain))
        self.grams = _marked(self.words @ self._grams_of_words)

        stem_of = {word: form[:_STEM] for word, form in zip(self.vocabulary, plain, strict=True)}
        stemmed = [[stem_of[word] for word in segment] for segment in segments]
        self._stem_names = stems = sorted(set(stem_of.values()))
        self.stems = incidence(stemmed, stems)
        # A segment without words, such as "* * *", is known by its whole text.
        self.phrases = incidence(
            pairwise(["", *(words or [text.strip()]), ""])
            for words, text in zip(stemmed, (*a, *b), strict=True)
        )
        lengths = [max(len(word), 4 * (not word.isascii() or word.isdigit())) for word in stem_of]
        self.weights = incidence(([s] for s in stem_of.values()), stems) @ rarity(self.stems)
        self.weights *= np.minimum(np.array(lengths, np.float32) + 1, 8) / 8

    def halves(self, matrix: csr_array) -> tuple[csr_array, csr_array]:
        return matrix[: self.shape[0]], matrix[self.shape[0] :]

    def common_ground(self) -> float:
        """The share of the smaller version's long words that the other one has too."""
        long = np.array([len(stem) == _STEM for stem in self._stem_names], bool)
        in_a, in_b = (long & (half.sum(axis=0) > 0) for half in self.halves(self.stems))
        return float(np.sqrt((in_a & in_b).sum() / (min(in_a.sum(), in_b.sum()) + 2)))

    def similar_words(self) -> Cells:
        """Words of `a` and of `b` that are spelled alike, by their place in the vocabulary."""
        grams = self._grams_of_words
        # Leaving out affixes keeps the product small however large the vocabulary is.
        telling = np.where(grams.sum(axis=0) > _COMMON_AFFIX, 0, np.sqrt(rarity(grams)))
        unit = unit_rows(grams @ diags_array(telling.astype(np.float32)))
        in_a, in_b = (np.unique(half.indices) for half in self.halves(self.words))
        found, others = [], unit[in_b].T.tocsr()
        for start in range(0, len(in_a), 4096):
            block = cells_of(unit[in_a[start : start + 4096]] @ others)
            block = block[block.scores > _SIMILAR_SPELLING]
            found.append(Cells(in_a[block.rows + start], in_b[block.columns], block.scores))
        return Cells.joined(found)


def incidence(rows: Iterable[Iterable[Hashable]], known: Sequence[Hashable] = ()) -> csr_array:
    """A column for each distinct item, those that are `known` first."""
    columns = {item: column for column, item in enumerate(known)}
    indices: list[int] = []
    ends = [0]
    for row in rows:
        indices += sorted({columns.setdefault(item, len(columns)) for item in row})
        ends.append(len(indices))
    arrays = np.ones(len(indices), np.float32), np.int32(indices), np.int32(ends)  # type: ignore[arg-type]
    return csr_array(arrays, shape=(len(ends) - 1, len(columns)))


def rarity(matrix: csr_array) -> np.ndarray:
    """Inverse document frequency, from 1 for what one segment of each version has down to 0."""
    count = matrix.shape[0] + 8
    frequency = np.maximum(np.bincount(matrix.indices, minlength=matrix.shape[1]), 2)
    return (np.log(count / frequency) / np.log(count / 2)).astype(np.float32)


def weighted(matrix: csr_array) -> csr_array:
    """Rows whose products are TF-IDF cosines."""
    return unit_rows(matrix @ diags_array(rarity(matrix)))


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, np.float32(1e-6))) @ matrix)


def cells_of(matrix: csr_array) -> Cells:
    entries = matrix.tocoo()
    return Cells(entries.row.astype(np.int64), entries.col.astype(np.int64), entries.data)


def _marked(matrix: csr_array) -> csr_array:
    matrix.data[:] = 1
    matrix.sort_indices()
    return matrix


def _grams(word: str) -> list[str]:
    padded = f" {word} "
    grams = [padded[k : k + n] for n in (3, 4) for k in range(len(padded) - n + 1)]
    return [*grams, padded]
