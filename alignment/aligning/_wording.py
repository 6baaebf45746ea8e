"""What two versions share in letters and words."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import count
from typing import TypeVar

import numpy as np
from scipy.sparse import csc_array, csr_array, diags_array

from alignment.aligning._cells import Cells, spread
from alignment.aligning._glossary import STEM, Glossary, glossed
from alignment.aligning._spelling import skeletons, terms

_COMMON_AFFIX = 300
_SIMILAR_SPELLING = 0.3

_Item = TypeVar("_Item", bound=Hashable)


class Wording:
    """Each matrix has a row for every segment, first those of `a`, and marks what occurs in it.

    `weights` says how much a word of the `vocabulary` tells, by its rarity and length.
    """

    def __init__(self, a: Sequence[str], b: Sequence[str], glossary: Glossary = ()) -> None:
        self.shape, self._texts = (len(a), len(b)), (*a, *b)
        self.vocabulary, self._owners, self._running = _running_words(self._texts)
        self.words = _marks(self._owners, self._running, (len(self._texts), len(self.vocabulary)))
        plain = skeletons(self.vocabulary)
        if glossary:
            plain = glossed(plain, *self._words_of_each(), glossary)
        self._grams_of_words = incidence(map(_grams, plain))
        self.grams = _marked(self.words @ self._grams_of_words)

        stems = [form[:STEM] for form in plain]
        self._stem_names = sorted(set(stems))
        self._stem_of = _numbered([stems], self._stem_names)[1]
        shape = len(self._texts), len(self._stem_names)
        self.stems = _marks(self._owners, self._stem_of[self._running], shape)
        lengths = [max(len(w), 4 * (not w.isascii() or w.isdigit())) for w in self.vocabulary]
        self.weights = rarity(self.stems)[self._stem_of]
        self.weights *= np.minimum(np.array(lengths, np.float32) + 1, 8) / 8

    @cached_property
    def phrases(self) -> csr_array:
        """Two stems in a row, or a stem at the start or the end of its segment."""
        height = len(self._texts)
        # A segment without words, such as "* * *", is known by its whole text.
        wordless = np.flatnonzero(np.diff(self.words.indptr) == 0)
        names = ["", *(self._texts[k].strip() for k in wordless)]
        _, others, known = _numbered([names], self._stem_names)
        owners = np.concatenate([self._owners, wordless, np.arange(height)])
        ends = np.full(height, others[0])
        order = np.argsort(owners, kind="stable")
        seconds = np.concatenate([self._stem_of[self._running], others[1:], ends])[order]
        pairs = np.roll(seconds, 1).astype(np.int64) * len(known) + seconds
        _, firsts, columns = np.unique(pairs, return_index=True, return_inverse=True)
        as_they_occur = np.argsort(np.argsort(firsts))
        return _marks(owners[order], as_they_occur[columns], (height, len(firsts)))

    def halves(self, matrix: csr_array) -> tuple[csr_array, csr_array]:
        return matrix[: self.shape[0]], matrix[self.shape[0] :]

    def common_ground(self) -> float:
        """The share of the smaller version's long words that the other one has too."""
        long = np.array([len(stem) == STEM for stem in self._stem_names], bool)
        in_a, in_b = (long & (half.sum(axis=0) > 0) for half in self.halves(self.stems))
        return float(np.sqrt((in_a & in_b).sum() / (min(in_a.sum(), in_b.sum()) + 2)))

    def similar_words(self) -> Cells:
        """Words of `a` and of `b` that are spelled alike, by their place in the vocabulary."""
        grams = self._grams_of_words
        # Leaving out affixes keeps the product small however large the vocabulary is.
        telling = np.where(grams.sum(axis=0) > _COMMON_AFFIX, 0, np.sqrt(rarity(grams)))
        unit = unit_rows(grams @ diags_array(telling.astype(np.float32)))
        in_a, in_b = self._words_of_each()
        found, others = [], unit[in_b].T.tocsr()
        for start in range(0, len(in_a), 4096):
            block = cells_of(unit[in_a[start : start + 4096]] @ others)
            block = block[block.scores > _SIMILAR_SPELLING]
            found.append(Cells(in_a[block.rows + start], in_b[block.columns], block.scores))
        return Cells.joined(found)

    def _words_of_each(self) -> tuple[np.ndarray, np.ndarray]:
        of_a, of_b = self.halves(self.words)
        return np.unique(of_a.indices), np.unique(of_b.indices)


def incidence(rows: Iterable[Iterable[Hashable]], known: Sequence[Hashable] = ()) -> csr_array:
    """A column for each distinct item, those that are `known` first."""
    sizes, columns, distinct = _numbered(rows, known)
    return _marks(np.repeat(np.arange(len(sizes)), sizes), columns, (len(sizes), len(distinct)))


def _running_words(texts: Sequence[str]) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The vocabulary, and for each word of the texts its segment and its place in the vocabulary.

    No word reaches over white space, so each distinct stretch between spaces is folded only once.
    """
    counts, stretches, distinct = _numbered(map(str.split, texts))
    sizes, numbers, words = _numbered(map(terms, distinct))
    vocabulary, ends = sorted(words), np.cumsum(sizes)
    stretch, place = spread((ends - sizes)[stretches], ends[stretches])
    owners = np.repeat(np.arange(len(texts), dtype=np.int32), counts)[stretch]
    return vocabulary, owners, _numbered([words], vocabulary)[1][numbers][place]


def _numbered(
    rows: Iterable[Iterable[_Item]], known: Sequence[_Item] = ()
) -> tuple[np.ndarray, np.ndarray, list[_Item]]:
    """Each row's length, each item's place among the distinct items, and those, `known` first."""
    places = defaultdict(count(len(known)).__next__, zip(known, count(), strict=False))
    numbers: list[int] = []
    ends = [0]
    for row in rows:
        numbers += map(places.__getitem__, row)
        ends.append(len(numbers))
    return np.diff(ends), np.array(numbers, np.int32), list(places)


def _marks(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    places = rows.astype(np.int32), columns.astype(np.int32)
    return _marked(csc_array((np.ones(len(rows), np.float32), places), shape=shape))


def rarity(matrix: csr_array) -> np.ndarray:
    """Inverse document frequency, from 1 for what one segment of each version has down to 0."""
    rows = matrix.shape[0] + 8
    frequency = np.maximum(np.bincount(matrix.indices, minlength=matrix.shape[1]), 2)
    return (np.log(rows / frequency) / np.log(rows / 2)).astype(np.float32)


def weighted(matrix: csr_array) -> csr_array:
    """Rows whose products are TF-IDF cosines."""
    return unit_rows(matrix @ diags_array(rarity(matrix)))


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, np.float32(1e-6))) @ matrix)


def cells_of(matrix: csr_array) -> Cells:
    entries = matrix.tocoo()
    return Cells(entries.row.astype(np.int64), entries.col.astype(np.int64), entries.data)


def _marked(matrix: csr_array | csc_array) -> csr_array:
    marked = matrix.tocsc().tocsr()  # This sorts each row, and faster than `sort_indices` does.
    marked.data[:] = 1
    return marked


def _grams(word: str) -> list[str]:
    padded = f" {word} "
    grams = [padded[k : k + n] for n in (3, 4) for k in range(len(padded) - n + 1)]
    return [*grams, padded]
