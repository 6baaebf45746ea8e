"""How much one pair of versions resembles another, and so how much it can learn from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._glossary import checksum
from alignment.aligning._lesson import CheckedPair, n_to_m_links
from alignment.aligning._notes import running_count
from alignment.aligning._spelling import terms
from alignment.aligning._task import Side

_USUAL_SPREAD = np.array([0.17, 0.2, 0.12, 0.08, 0.13, 0.1, 0.065])
"""Of each trait, among the pairs that come from one source."""
_COMMON, _OWN = 0.7, 0.35
"""The variances of the manner that similar pairs share, and of that which is one pair's own."""
_REACH, _FAINT = 11, 0.1
_MOST_KINDS = 8
_BREAK_EVEN = 0.06
"""The share of links in n:m groups at which allowing those neither gains nor loses."""
_LIKELY, _SAMPLE = 0.3, 300
TRAITS = len(_USUAL_SPREAD)


class Portrait(NamedTuple):
    """Neither part changes when the versions are swapped. `texts` has the segments' checksums."""

    traits: np.ndarray
    texts: frozenset[int]


def portrait(a: Side, b: Side, cells: Cells) -> Portrait:
    """The traits are the length of each version's segments and how many of them are linked, the
    share of links in groups, the aligner's doubt, and the wording that links share.
    """
    texts = [side.segments[: running_count(side)] for side in (a, b)]
    chances, ends = cells.scores.astype(float), (cells.rows, cells.columns)
    links = [np.bincount(end, chances, len(own)) for end, own in zip(ends, texts, strict=True)]
    likely = cells[chances > _LIKELY].distinct()
    likely = likely[:: len(likely) // _SAMPLE + 1]
    shared = [_shared(a.segments[i], b.segments[j]) for i, j in likely.ends()]
    traits = (
        *sorted(np.log([len(text) + 10 for text in own]).mean() for own in texts),
        *sorted((np.minimum(own, 1).sum() + 0.7) / (len(own) + 1) for own in links),
        np.sqrt(sum(np.maximum(own - 1, 0).sum() for own in links) / (chances.sum() + 1)),
        np.sqrt(chances @ (1 - chances) / (chances.sum() + 1)),
        (likely.scores @ shared + 0.3) / (likely.scores.sum() + 1),
    )
    return Portrait(traits / _USUAL_SPREAD, frozenset(map(checksum, (*texts[0], *texts[1]))))


def _shared(one: str, other: str) -> float:
    words, others = set(terms(one)), set(terms(other))
    return 2 * len(words & others) / max(len(words) + len(others), 1)


@dataclass(frozen=True)
class Kinds:
    """The checked pairs, or groups of similar ones if they are many. Each array has a row a kind.

    `own` is the variance of what only that kind does, and `n_to_m` the share of its links in such
    groups. `marks` are the checksums of two segments by which its longest pair is known again.
    """

    traits: np.ndarray
    own: np.ndarray
    n_to_m: np.ndarray
    marks: np.ndarray

    def covariance(self) -> np.ndarray:
        return _COMMON * self._resemblance(self.traits[:, None]) + np.diag(self.own)

    def place_of(self, pair: Portrait) -> int | None:
        """Which kind a checked pair is, if it is known again."""
        found = (n for n, marks in enumerate(self.marks.tolist()) if pair.texts.issuperset(marks))
        return next(found, None)

    def bearing_on(self, pair: Portrait) -> np.ndarray:
        """Each kind's covariance with a pair. One that was checked in part gets all it taught."""
        if (number := self.place_of(pair)) is not None:
            return self.covariance()[number]
        return _COMMON * self._resemblance(pair.traits)

    def include(self, pair: Portrait) -> bool:
        return bool(self.bearing_on(pair).max() > _COMMON * _FAINT)

    def expect_n_to_m(self, pair: Portrait) -> bool:
        """Their share varies much by chance, so here a faint resemblance counts too."""
        votes = np.cbrt(self.bearing_on(pair))
        return bool(votes.max() > _FAINT and votes @ self.n_to_m >= _BREAK_EVEN * votes.sum())

    def _resemblance(self, traits: np.ndarray) -> np.ndarray:
        """1 for the same traits, and about a third for two pairs from one source."""
        return np.exp(-((traits - self.traits) ** 2).sum(axis=-1) / _REACH)


def kinds_of(pairs: Sequence[CheckedPair], traits: np.ndarray) -> tuple[Kinds, np.ndarray]:
    """The kinds, and which of them each pair is. `traits` has a row a pair."""
    from scipy.cluster.hierarchy import fcluster, linkage

    kind_of = np.arange(len(pairs))
    if len(pairs) > _MOST_KINDS:
        kind_of = fcluster(linkage(traits, "ward"), _MOST_KINDS, "maxclust") - 1
    shares = np.eye(kind_of.max() + 1)[:, kind_of] * [len(pair.links) + 1 for pair in pairs]
    shares /= shares.sum(axis=1, keepdims=True)
    marks = [_marks(pairs[number]) for number in shares.argmax(axis=1)]
    n_to_m = shares @ [n_to_m_links(pair) / max(len(pair.links), 1) for pair in pairs]
    return Kinds(shares @ traits, _OWN * (shares**2).sum(axis=1), n_to_m, np.array(marks)), kind_of


def _marks(pair: CheckedPair) -> list[int]:
    """Of each version the longest segment that the other one lacks, if there is any."""

    def mark(own: Side, other: Side) -> int:
        others = set(other.segments)
        return checksum(max(own.segments, key=lambda text: (text not in others, len(text))))

    return [mark(pair.a, pair.b), mark(pair.b, pair.a)]
