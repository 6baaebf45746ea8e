"""How close each two versions are, and an order in which their families show."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from alignment._words import word_spans
from alignment.collating._collation import Collation, Passage
from alignment.collating._figures import OF_WORDS, word_keys
from alignment.spans import Span

_Wording = list[tuple[int, str]]
"""Each word's key, after the offset in the base text at which it stands."""
_Counts = NDArray[np.int64]


@dataclass(frozen=True, kw_only=True)
class Closeness:
    """For each two versions, how many `words` were compared, and how many are `differing`.

    Both are by the versions' positions. `order` has those with close versions next to each other.
    """

    words: tuple[tuple[int, ...], ...]
    differing: tuple[tuple[int, ...], ...]
    order: tuple[int, ...]

    def agreement(self, a: int, b: int) -> float | None:
        """From 0 to 1, or `None` if no passage survives in both."""
        return 1 - self.differing[a][b] / self.words[a][b] if self.words[a][b] else None


def closeness(collation: Collation) -> Closeness:
    """Two versions differ by the fewest words that one must replace, add or drop to get the other.

    That is counted passage by passage, out of the words of the longer one. Spelling, case,
    punctuation, moves and dismissed variants make no difference. What either has lost is left out.
    """
    count = len(collation.edition.versions)
    passages = list(collation.passages())
    lacunae = [one for passage in passages for one in passage.lacunae if one.span[0] == one.span[1]]
    words, differing = np.zeros((2, count, count), dtype=np.int64)
    for passage in passages:
        start, end = span = _span_of(collation, passage)
        lost = defaultdict(list)
        for one in lacunae:
            if one.base_span[0] < end and start < one.base_span[1]:
                lost[one.version].append(one.base_span)
        compared, distances = _compared(_wordings(collation, passage, span), lost)
        words += compared
        differing += distances
    return Closeness(
        words=tuple(map(tuple, words.tolist())),
        differing=tuple(map(tuple, differing.tolist())),
        order=_by_family(words, differing),
    )


def _span_of(collation: Collation, passage: Passage) -> Span:
    segments = collation.edition.versions[collation.base].segments or ((0, 0),)
    return segments[passage.segments[0]][0], segments[passage.segments[-1]][1]


def _wordings(collation: Collation, passage: Passage, span: Span) -> list[_Wording]:
    """For each version, the base text with those of its readings that count."""
    versions, spelling = collation.edition.versions, collation.spelling
    text = versions[collation.base].text[span[0] : span[1]]
    base = [(span[0] + start, spelling[text[start:end]]) for start, end in word_spans(text)]
    changes = defaultdict(list)
    for variant in passage.variants:
        for reading in variant.differing:
            if reading.kind in (*OF_WORDS, "transposition"):
                changes[reading.version].append((variant.span, reading.span, reading.text))
    wordings = [base] * len(versions)
    for version, own in changes.items():
        wordings[version], done = [], 0
        for (start, end), _, words in sorted(own):
            wordings[version] += base[done : bisect_left(base, (start,))]
            wordings[version] += [(start, key) for key in word_keys(spelling, words)]
            done = max(done, bisect_left(base, (end,)))
        wordings[version] += base[done:]
    return wordings


def _compared(wordings: list[_Wording], lost: dict[int, list[Span]]) -> tuple[_Counts, _Counts]:
    """The words and the distance of each two, without those that either has lost."""
    alike = defaultdict(list)
    for version in range(len(wordings)):
        alike[tuple(lost.get(version, ()))].append(version)
    words, distances = np.zeros((2, len(wordings), len(wordings)), dtype=np.int64)
    for spans, rows in alike.items():
        for other_spans, columns in alike.items():
            a, b = (
                [_surviving(wordings[n], spans + other_spans) for n in own]
                for own in (rows, columns)
            )
            cells = np.ix_(rows, columns)
            words[cells] = np.maximum.outer(list(map(len, a)), list(map(len, b)))
            distances[cells] = cdist(a, b, scorer=Levenshtein.distance)
    return words, distances


def _surviving(wording: _Wording, lost: Sequence[Span]) -> list[str]:
    for start, end in lost:
        wording = [word for word in wording if not start <= word[0] < end]
    return [key for _, key in wording]


def _by_family(words: _Counts, differing: _Counts) -> tuple[int, ...]:
    """The leaves of a tree by average linkage, turned so that neighbours are closest."""
    # scipy takes a while to load, and few who import this package come here.
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import squareform

    if len(words) < 3:
        return tuple(range(len(words)))
    distances = differing / np.maximum(words, 1)
    distances[words == 0] = distances.max()
    if not distances.any():
        return tuple(range(len(words)))
    tree = linkage(squareform(distances, checks=False), "average", optimal_ordering=True)
    order = leaves_list(tree).tolist()
    return tuple(min(order, order[::-1]))
