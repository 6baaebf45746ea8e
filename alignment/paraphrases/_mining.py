"""All pairs of sentences that reach a Sumo threshold."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np
from numpy.typing import NDArray

from alignment._words import words
from alignment.messages import InputError, Progress
from alignment.paraphrases._matrix import word_matrix
from alignment.paraphrases._sumo import (
    ALPHA,
    THRESHOLD,
    K,
    check_parameters,
    distance,
    sumo_from_counts,
)

_BLOCK_CELLS = 2_000_000
# "the" and "of" alone would make a sparse product dense, and slow. They are multiplied apart.
_FREQUENT_WORDS = 96
_MOST_MATCHES = 1_000_000

_Numbers = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Match:
    """Two sentences by their positions, `a < b`, with their lengths and their word links."""

    a: int
    b: int
    sumo: float
    links: int
    words_a: int
    words_b: int

    @property
    def overlap(self) -> float:
        """The share of both sentences' words that are linked. Unlike Sumo, it is 1 for a copy."""
        return 2 * self.links / (self.words_a + self.words_b)

    @property
    def asymmetric(self) -> bool:
        """Whether one sentence is at least a fifth shorter, and four fifths of it is linked."""
        shorter, longer = sorted((self.words_a, self.words_b))
        return 5 * shorter <= 4 * longer and 5 * self.links >= 4 * shorter


def mine(
    sentences: Sequence[str],
    *,
    threshold: float = THRESHOLD,
    alpha: float = ALPHA,
    k: float = K,
    min_words: int = 1,
    copies: bool = False,
    sources: Sequence[Hashable] | None = None,
    progress: Progress | None = None,
) -> list[Match]:
    """Every pair with `sumo >= threshold`, those with the highest `overlap` first.

    `copies` adds the pairs that miss the threshold by being too alike, such as verbatim reuse.
    With `sources`, one for each sentence, only sentences of different sources are paired.
    """
    check_parameters(alpha, k)
    if not 0 < threshold <= 1:
        raise InputError(
            "The threshold must be above 0 and at most 1, not %(value)s.", value=threshold
        )
    if sources is not None and len(sources) != len(sentences):
        raise ValueError("sources must name one source for each sentence")

    @cache
    def score(x: int, y: int, links: int) -> float | None:
        value = sumo_from_counts(x, y, links, alpha=alpha, k=k)
        wanted = value >= threshold or (copies and distance(x, y, links, alpha) < threshold)
        return value if wanted else None

    split = [words(sentence) for sentence in sentences]
    sizes = [len(sentence) for sentence in split]
    order = sorted(
        (number for number, size in enumerate(sizes) if size >= max(min_words, 1)),
        key=sizes.__getitem__,
    )
    # Beyond this distance, Sumo's penalised branch has fallen below the threshold.
    reach = max(1.0, -log(threshold) / k)
    matches = []
    for rows, columns, counts in _candidates([split[n] for n in order], alpha, reach, progress):
        for row, column, links in zip(
            rows.tolist(), columns.tolist(), counts.tolist(), strict=True
        ):
            a, b = sorted((order[row], order[column]))
            value = score(sizes[a], sizes[b], links)
            if value is not None and (sources is None or sources[a] != sources[b]):
                matches.append(Match(a, b, value, links, sizes[a], sizes[b]))
        if len(matches) > _MOST_MATCHES:
            raise InputError(
                "More than a million pairs were found. "
                "Raise the threshold, leave out short sentences, or search fewer texts at once."
            )
    return sorted(matches, key=lambda match: (-match.overlap, -match.links, match.a, match.b))


def _candidates(
    by_length: list[list[str]], alpha: float, reach: float, progress: Progress | None
) -> Iterator[tuple[_Numbers, _Numbers, _Numbers]]:
    """Block by block, the rows, columns and link counts of all pairs within `reach`.

    The column is always the longer sentence, so equation 4 turns into a least number of links
    that is a row's factor times a column's.
    """
    total = len(by_length)
    matrix, _ = word_matrix(by_length)
    by_frequency = np.argsort(-matrix.sum(axis=0), kind="stable")
    frequent = matrix[:, by_frequency[:_FREQUENT_WORDS]].toarray()
    rare = matrix[:, by_frequency[_FREQUENT_WORDS:]]
    sizes = np.array([len(sentence) for sentence in by_length], dtype=np.float32)
    as_longer = sizes**alpha
    # The slack covers float32. The lower bound keeps out pairs without any link.
    as_shorter = np.maximum(sizes ** (1 - alpha) * (0.999 * 2**-reach), np.float32(1e-20))
    step = max(_BLOCK_CELLS // max(total, 1), 1)
    for start in range(0, total, step):
        block = slice(start, start + step)
        links = frequent[block] @ frequent[start:].T
        shared = (rare[start:] @ rare[block].T).tocoo()
        links[shared.col, shared.row] += shared.data
        close = links >= np.outer(as_shorter[block], as_longer[start:])
        rows, columns = np.divmod(np.flatnonzero(close), total - start)
        rows, columns = rows[rows < columns], columns[rows < columns]
        yield rows + start, columns + start, links[rows, columns].astype(np.int64)
        if progress:
            progress("comparing", min(start + step, total), total)
