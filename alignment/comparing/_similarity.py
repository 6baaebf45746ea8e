"""The values of a heat map: every segment of one version against every segment of another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from alignment._words import words

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True)
class Grid:
    """`values[i][j]` is the highest score between the segments `a[i]` and the segments `b[j]`.

    A short text has a range for each segment. In a book, the highest score and not the mean keeps
    a single moved sentence visible.
    """

    a: tuple[range, ...]
    b: tuple[range, ...]
    values: tuple[tuple[float, ...], ...]


def cosine_grid(a: "np.ndarray", b: "np.ndarray", size: int = 200) -> Grid:
    """From an embedding for each segment, in at most `size` rows and columns."""
    from alignment._vectors import unit

    a, b = unit(a), unit(b)
    return _grid(len(a), len(b), size, lambda rows: a[rows] @ b.T)


def sumo_grid(a: Sequence[str], b: Sequence[str], size: int = 200) -> Grid:
    """From the segments' texts. It shows rewording: identical segments score 0."""
    import numpy as np

    from alignment.paraphrases import sumo_from_counts
    from alignment.paraphrases._matrix import word_matrix

    split = [words(text) for text in (*a, *b)]
    matrix, _ = word_matrix(split)
    old, new = matrix[: len(a)], matrix[len(a) :]
    lengths, length_of = np.unique([len(one) for one in split[len(a) :]], return_inverse=True)
    tables: dict[int, np.ndarray] = {}

    def table(x: int) -> "np.ndarray":
        """Sumo for `x` words, by the other segment's length and the words shared."""
        if x not in tables:
            tables[x] = np.zeros((len(lengths), min(x, lengths[-1]) + 1), np.float32)
            for n, y in enumerate(lengths.tolist()):
                shared = range(min(x, y) + 1)
                tables[x][n, : len(shared)] = [sumo_from_counts(x, y, links) for links in shared]
        return tables[x]

    def scores(rows: slice) -> "np.ndarray":
        links = (new @ old[rows].T.toarray()).T.astype(np.intp)
        counted = zip(split[rows], links, strict=True)
        return np.array([table(len(own))[length_of, shared] for own, shared in counted])

    return _grid(len(a), len(b), size, scores)


def _grid(height: int, width: int, size: int, scores: Callable[[slice], "np.ndarray"]) -> Grid:
    """A band of rows at a time, so that a book's whole matrix is never in memory."""
    import numpy as np

    if not height or not width:
        return Grid((), (), ())
    rows, columns = even_ranges(height, size), even_ranges(width, size)
    starts = [column.start for column in columns]
    best = (np.maximum.reduceat(scores(slice(r.start, r.stop)).max(axis=0), starts) for r in rows)
    return Grid(rows, columns, tuple(tuple(round(x, 3) for x in row.tolist()) for row in best))


def even_ranges(count: int, size: int) -> tuple[range, ...]:
    """At most `size` ranges of about equal length that cover `range(count)`."""
    edges = sorted({count * part // size for part in range(size + 1)})
    return tuple(range(start, end) for start, end in pairwise(edges))
