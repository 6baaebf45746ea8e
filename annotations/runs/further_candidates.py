"""Candidates for the segments at which the aligner gave up, so that a missed link is one key."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from alignment._vectors import unit
from alignment.aligning import Alignment, Candidate, Guidance
from alignment.embedding._source import cache_key
from annotations.layers.overlay import MOST_CANDIDATES
from annotations.runs.embeddings import StoredEmbeddings

# Among more, the closest in meaning are mostly chance, and the rows would slow a book's pages.
_MOST_SEGMENTS = 300
# Puts candidates in order among those whose score is 0 in the aligner's four digits.
_SCORE_A_COSINE = 1e-5


def filled_alternatives(
    alignment: Alignment, a: Sequence[str], b: Sequence[str], guidance: Guidance
) -> list[Candidate]:
    """The aligner's own, and after them the closest in meaning to each segment without a link.

    Only stored vectors are read, so nothing is embedded for this.
    """
    if not alignment.settings.model or max(len(a), len(b)) > _MOST_SEGMENTS:
        return list(alignment.alternatives)
    cosines = _cosines(cache_key(alignment.settings.model, alignment.model_revision), a, b)
    is_listed = np.zeros(cosines.shape, bool)
    for one in (*alignment.links, *alignment.alternatives):
        is_listed[one.a, one.b] = True
    is_free = ~is_listed & (cosines > 0)
    is_free[list(guidance.unlinked_a)] = is_free[:, list(guidance.unlinked_b)] = False
    for cell in guidance.rejected:
        is_free[cell] = False

    def chosen(axis: int, linked: list[int]) -> np.ndarray:
        room = MOST_CANDIDATES - is_listed.sum(axis, keepdims=True)
        room.flat[linked] = 0
        order = np.argsort(np.where(is_free, -cosines, 0), axis, kind="stable")
        return is_free & (order.argsort(axis) < room)

    links = alignment.links
    added = chosen(1, [one.a for one in links]) | chosen(0, [one.b for one in links])
    found = zip(np.argwhere(added).tolist(), cosines[added].tolist(), strict=True)
    filled = [Candidate(i, j, near * _SCORE_A_COSINE, round(near, 4)) for (i, j), near in found]
    return [*map(_above_the_filled, alignment.alternatives), *filled]


def _above_the_filled(own: Candidate) -> Candidate:
    return own if own.score else replace(own, score=(3 + (own.cosine or 0)) * _SCORE_A_COSINE)


def _cosines(key: str, a: Sequence[str], b: Sequence[str]) -> np.ndarray:
    """Zero where a segment has no vector."""
    stored = StoredEmbeddings().get(key, [*a, *b])
    blank = np.zeros_like(next(iter(stored.values()), np.zeros(1)))
    vectors = unit(np.array([stored.get(text, blank) for text in (*a, *b)]))
    return vectors[: len(a)] @ vectors[len(a) :].T
