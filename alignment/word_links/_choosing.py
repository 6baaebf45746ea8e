"""From the likeness of words to links: those that both passages agree on, grown into phrases."""

from collections.abc import Sequence

import numpy as np

from alignment._words import word_count
from alignment.aligning import Candidate
from alignment.word_links._chances import chances
from alignment.word_links._likeness import Likeness

_SIGN_FOR_WORD = 0.5
_LIKELY, _NOT_RULED_OUT = 0.5, 0.05
_SURE, _LONGER = 1.0, 0.2
"""A word joins its neighbour's link if its chance, plus `_LONGER` for a counterpart that is
several times as long, exceeds `_SURE`."""
_LONG, _ALIKE, _LEFT_OVER = 5, 0.2, 0.4
"""The letters and the likeness that left-over words need, and the score of their link."""


def chosen(a: Sequence[str], b: Sequence[str], likeness: Likeness) -> tuple[Candidate, ...]:
    in_a, in_b = (np.array([w.isalnum() or word_count(w) > 0 for w in side]) for side in (a, b))
    unlike = _SIGN_FOR_WORD * (in_a[:, None] != in_b)
    forth, back = chances(likeness[0] - unlike), chances((likeness[1] - unlike).T).T
    scores = (forth + back) / 2
    agreed = (scores > _LIKELY) & (np.minimum(forth, back) > _NOT_RULED_OUT)
    size_a, size_b = (np.log([len(word) or 1 for word in side]) for side in (a, b))
    longer = size_b - size_a[:, None]
    grown = _grown(agreed, forth, longer) | _grown(agreed.T, back.T, -longer.T).T
    links = np.nonzero(agreed | grown & in_a[:, None] & in_b)
    return tuple(
        map(Candidate, *(ends.tolist() for ends in links), scores[links].round(3).tolist())
    )


def left_over(
    a: Sequence[str], b: Sequence[str], likeness: Likeness, links: Sequence[Candidate]
) -> list[Candidate]:
    """Long words without a link that are each other's best, wherever they stand.

    The chances miss a word that stands far from its neighbours' counterparts, as German verbs do.
    """
    free_a, free_b = (np.array([len(word) >= _LONG for word in side]) for side in (a, b))
    free_a[[link.a for link in links]] = free_b[[link.b for link in links]] = False
    alike = np.where(free_a[:, None] & free_b, (likeness[0] + likeness[1]) / 2, 0)
    best = (alike == alike.max(0)) & (alike == alike.max(1, keepdims=True)) & (alike > _ALIKE)
    return [Candidate(i, j, _LEFT_OVER) for i, j in np.argwhere(best).tolist()]


def _grown(agreed: np.ndarray, chance: np.ndarray, longer: np.ndarray) -> np.ndarray:
    """A compound takes only one of "river bank", so the two passages cannot agree on both."""
    beside = np.zeros_like(agreed)
    beside[1:] |= agreed[:-1]
    beside[:-1] |= agreed[1:]
    is_sure = chance + _LONGER * np.minimum(longer, 1) > _SURE
    return beside & is_sure & ~agreed.any(1, keepdims=True)
