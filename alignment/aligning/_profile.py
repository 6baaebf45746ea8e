"""One version, in the terms in which the default aligner compares it with the other."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from scipy.sparse import csr_array

from alignment._words import UNSPACED_LETTER
from alignment.aligning._cells import Cells, spread
from alignment.aligning._matches import Matches
from alignment.aligning._task import Side
from alignment.aligning._wording import Wording, rarity

_CLOSERS = "\"'»«“”’‘)]」』 "
_QUOTES = tuple("\"'»«“”„’‘「」『』—")


@dataclass(frozen=True)
class Inventory:
    """The words or phrases that each segment `has`, and their `weights`.

    `echo` is by segment and by item of the other version: how well the segment matches that.
    """

    has: csr_array
    weights: np.ndarray
    echo: csr_array

    def matched_in(self, other: "Inventory", cells: Cells) -> Matches:
        matches = Matches(cells.rows, self.has.indptr, self.weights[self.has.indices])
        items = self.has.indices[matches.slots]
        # SciPy bisects a row only when it is asked for a fair share of the whole matrix.
        used, places = np.unique(cells.columns, return_inverse=True)
        found = other.echo[used][places[matches.cells], items] if len(items) else matches.weights
        matches.kinds.append(found)
        return matches


@dataclass(frozen=True)
class Profile:
    """`marks` has a row for each way in which a segment can begin or end."""

    words: Inventory
    phrases: Inventory
    lengths: np.ndarray
    paragraphs: np.ndarray
    marks: np.ndarray
    vectors: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.lengths)


def profiles(a: Side, b: Side, wording: Wording) -> tuple[Profile, Profile]:
    alike, rare = wording.similar_words(), rarity(wording.phrases)
    halves = wording.halves(wording.words), wording.halves(wording.phrases)
    first, second = (
        Profile(
            words=Inventory(words, wording.weights, _echo(words, likeness)),
            phrases=Inventory(phrases, rare, phrases),
            lengths=np.array(list(map(_length, side.segments)), np.float32),
            paragraphs=runs(side.sentences or side.paragraphs, len(side.segments)),
            marks=np.array(list(map(_marks, side.segments))).T,
        )
        for side, words, phrases, likeness in zip(
            (a, b), *halves, (alike, alike.mirrored()), strict=True
        )
    )
    return first, second


def runs(numbers: tuple[int, ...] | None, count: int) -> np.ndarray:
    """Paragraph or sentence numbers that start at 0 and leave no gaps."""
    changes = (one != other for one, other in pairwise(numbers or (0,) * count))
    return np.fromiter(accumulate(changes, initial=0), np.int64)


def _echo(words: csr_array, likeness: Cells) -> csr_array:
    """`likeness` is of own words (rows) to the other version's (columns)."""
    size, own = words.shape[1], words.tocoo()
    alike = csr_array((likeness.scores, (likeness.rows, likeness.columns)), shape=(size, size))
    owners, places = spread(alike.indptr[own.col], alike.indptr[own.col + 1])
    keys = own.row.astype(np.int64)[owners] * size + alike.indices[places]
    order = np.argsort(keys, kind="stable")
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    best = np.maximum.reduceat(alike.data[places[order]], firsts)
    return csr_array((best, np.divmod(keys[order[firsts]], size or 1)), shape=words.shape)


def _length(text: str) -> int:
    """A Chinese character says about as much as three letters."""
    return len(text) + 5 + (0 if text.isascii() else 2 * len(UNSPACED_LETTER.findall(text)))


def _marks(text: str) -> tuple[bool, ...]:
    """Whether it asks, exclaims, goes on in the next segment, and opens or closes a speech."""
    text = text.strip()
    ending = text.rstrip(_CLOSERS)[-1:]
    return (
        ending in ("?", "？"),
        ending in ("!", "！"),
        ending in tuple(",;:，；："),
        text.startswith(_QUOTES),
        text.endswith(_QUOTES),
    )
