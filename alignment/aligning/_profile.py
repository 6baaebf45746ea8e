"""One version, in the terms in which the default aligner compares it with the other."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from scipy.sparse import csr_array

from alignment.aligning._cells import Cells, spread
from alignment.aligning._task import Side
from alignment.aligning._wording import Wording

_CLOSERS = "\"'»«“”’‘)] "


@dataclass(frozen=True)
class Profile:
    """`echoes` holds, for each kind of likeness, a matrix of this version's segments by the other
    version's words: how well the segment's closest word matches that word.
    """

    words: csr_array
    weights: np.ndarray
    lengths: np.ndarray
    paragraphs: np.ndarray
    questions: np.ndarray
    exclamations: np.ndarray
    echoes: tuple[csr_array, ...] = ()
    vectors: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.lengths)

    def hearing(self, likeness: Cells, segments: np.ndarray | None = None) -> "Profile":
        """With one more kind of likeness, of own words (rows) to the other's words (columns)."""
        size = self.words.shape[1]
        alike = csr_array((likeness.scores, (likeness.rows, likeness.columns)), shape=(size, size))
        own = self.words.tocoo()
        heard = slice(None) if segments is None else segments[own.row]
        rows, words = own.row[heard].astype(np.int64), own.col[heard]
        owners, places = spread(alike.indptr[words], alike.indptr[words + 1])
        keys = rows[owners] * size + alike.indices[places]
        order = np.argsort(keys, kind="stable")
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        best = np.maximum.reduceat(alike.data[places[order]], firsts)
        echo = csr_array((best, np.divmod(keys[order[firsts]], size or 1)), shape=self.words.shape)
        echoes = (*self.echoes, echo.maximum(self.echoes[-1]) if self.echoes else echo)
        return replace(self, echoes=echoes)


class WordMatches:
    """For each cell and each word of its row's segment, the best match in its column's segment."""

    def __init__(self, cells: Cells, own: Profile, other: Profile) -> None:
        self._count = len(cells)
        starts = own.words.indptr
        self.cells, self.slots = spread(starts[cells.rows], starts[cells.rows + 1])
        words = own.words.indices[self.slots]
        self.weights = own.weights[words]
        # SciPy bisects a row only when it is asked for a fair share of the whole matrix.
        used, places = np.unique(cells.columns, return_inverse=True)
        self.kinds = [
            echo[used][places[self.cells], words] if len(words) else self.weights
            for echo in other.echoes
        ]
        self.totals = np.bincount(self.cells, self.weights, self._count) + 1e-3

    def share(self, matched: np.ndarray) -> np.ndarray:
        """The part of each row's segment that is matched, by weight."""
        return np.bincount(self.cells, self.weights * matched, self._count) / self.totals


def profiles(a: Side, b: Side, wording: Wording) -> tuple[Profile, Profile]:
    alike = wording.similar_words()
    words_a, words_b = wording.halves(wording.words)
    return (
        _profile(a, words_a, wording.weights).hearing(alike),
        _profile(b, words_b, wording.weights).hearing(alike.mirrored()),
    )


def runs(numbers: tuple[int, ...] | None, count: int) -> np.ndarray:
    """Paragraph or sentence numbers that start at 0 and leave no gaps."""
    changes = (one != other for one, other in pairwise(numbers or (0,) * count))
    return np.fromiter(accumulate(changes, initial=0), np.int64)


def _profile(side: Side, words: csr_array, weights: np.ndarray) -> Profile:
    endings = [text.rstrip(_CLOSERS)[-1:] for text in side.segments]
    return Profile(
        words=words,
        weights=weights,
        lengths=np.array([len(text) + 5 for text in side.segments], np.float32),
        paragraphs=runs(side.sentences or side.paragraphs, len(side.segments)),
        questions=np.array([ending in ("?", "？") for ending in endings]),
        exclamations=np.array([ending in ("!", "！") for ending in endings]),
    )
