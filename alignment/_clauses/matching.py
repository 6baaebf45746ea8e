"""Choosing the boundaries of one passage: the best pair of places first, then in each half."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from alignment._clauses.places import Place, Places

_FEWEST_WORDS = {Place.SPACE: 4, Place.PAUSE: 4, Place.OWN: 2}
_CROSSING = {Place.SPACE: 0.1, Place.PAUSE: 0.25, Place.OWN: 0.4}
"""The words that a cut must leave on each side, and the links that may cross it for each link that
its smaller half keeps. Both go by the worse of its two places."""
_ANCHORED = 0.5
"""Each half must keep links whose scores sum to more."""
_LONE_WORDS, _LONE_SHARE = 3, 0.2
"""A clause of so many words, with at most this share of them linked, has no counterpart."""
_INSERTED_WORDS = 5
"""So many words between two pauses, none of them linked, are taken for such a clause too."""
_LONG = 25
"""No boundary is dropped for want of a counterpart where that leaves a piece of more words."""


def boundaries(a: Places, b: Places, links: np.ndarray) -> tuple[list[int], list[int]]:
    """The offsets at which clauses start. `links` has a score for each word of `a` and of `b`."""
    a, shared_a = _lone_apart(a, links.sum(1) > 0)
    b, shared_b = _lone_apart(b, links.sum(0) > 0)
    in_a, in_b = (side.offsets[side.kinds >= Place.LONE].tolist() for side in (a, b))
    waiting = [(a[shared_a], b[shared_b], links[np.ix_(shared_a, shared_b)])]
    while waiting:
        a, b, links = waiting.pop()
        if best := _best_cut(a, b, links):
            i, j, is_swapped = best
            in_a.append(int(a.offsets[i]))
            in_b.append(int(b.offsets[j]))
            rows, columns = [slice(i), slice(i, None)], [slice(j), slice(j, None)]
            halves = zip(rows, columns[::-1] if is_swapped else columns, strict=True)
            waiting += [(a[ours], b[theirs], links[ours, theirs]) for ours, theirs in halves]
        else:
            in_a += _within_long_pieces(a)
            in_b += _within_long_pieces(b)
    return in_a, in_b


def _lone_apart(side: Places, is_linked: np.ndarray) -> tuple[Places, np.ndarray]:
    """The side with boundaries around what has no counterpart, and which words lie outside that."""
    is_lone = np.zeros(len(side), dtype=bool)
    for start, end in _pieces(side, Place.OWN):
        if end - start >= _LONE_WORDS and is_linked[start:end].mean() <= _LONE_SHARE:
            is_lone[start:end] = True
    is_unlinked = is_lone.copy()
    for start, end in _pieces(side, Place.PAUSE):
        is_unlinked[start:end] |= not is_linked[start:end].any()
    for start, end in _edges(is_unlinked & ~is_lone).reshape(-1, 2):
        is_lone[start:end] = end - start >= _INSERTED_WORDS
    is_boundary = np.isin(np.arange(len(side)), _edges(is_lone))
    is_boundary |= is_lone & (side.kinds == Place.OWN)
    return replace(side, kinds=np.maximum(side.kinds, Place.LONE * is_boundary)), ~is_lone


def _edges(words: np.ndarray) -> np.ndarray:
    """The start and the end of each run of these words."""
    return np.flatnonzero(np.diff(words, prepend=False, append=False))


def _pieces(side: Places, kind: Place) -> list[tuple[int, int]]:
    """The words, cut at every place of this kind or a better one."""
    starts = np.flatnonzero(side.kinds[1:] >= kind) + 1
    return list(pairwise([0, *starts.tolist(), len(side)])) if len(side) else []


def _within_long_pieces(side: Places) -> list[int]:
    """The side's own boundaries, as far as they leave no scraps."""
    kept, fewest = [], _FEWEST_WORDS[Place.PAUSE]
    for start, end in _pieces(side, Place.LONE):
        if end - start > _LONG:
            last = start
            for word in range(start, end - fewest + 1):
                if side.kinds[word] == Place.OWN and word - last >= fewest:
                    kept.append(int(side.offsets[word]))
                    last = word
    return kept


def _best_cut(a: Places, b: Places, links: np.ndarray) -> tuple[int, int, bool] | None:
    """The words that begin the second halves, and whether the halves have changed places."""
    if min(links.shape) < 2:
        return None
    sums = links.cumsum(0).cumsum(1)
    first = sums[:-1, :-1]
    forth, back = sums[:-1, -1:] - first, sums[-1:, :-1] - first
    second = sums[-1, -1] - first - forth - back
    ours, theirs = a.kinds[1:, None], b.kinds[None, 1:]
    worse, better = np.minimum(np.minimum(ours, theirs), Place.OWN), np.maximum(ours, theirs)
    room = np.minimum(_room(a)[:, None], _room(b))
    fewest, tolerated = (
        np.array([0, *table.values()])[worse] for table in (_FEWEST_WORDS, _CROSSING)
    )
    opens_alike = links[1:, 1:] > 0
    possible = (better >= Place.OWN) & (worse > Place.NONE) & (room >= fewest)
    possible &= (worse > Place.SPACE) | (opens_alike & (better != Place.LONE))
    merits = []
    for kept, crossing in (
        (np.minimum(first, second), forth + back),
        (np.minimum(forth, back), first + second),
    ):
        is_clean = possible & (kept > _ANCHORED) & (crossing <= tolerated * kept)
        # Of equally good cuts, the one nearest to the middle is taken.
        merit = worse + np.minimum(better, Place.LONE) + opens_alike - crossing + 0.01 * kept
        merits.append(np.where(is_clean, merit, -np.inf))
    table = np.array(merits)
    is_swapped, i, j = np.unravel_index(table.argmax(), table.shape)
    return (int(i) + 1, int(j) + 1, bool(is_swapped)) if table.max() > -np.inf else None


def _room(side: Places) -> np.ndarray:
    """For the place before each word but the first, the words of the shorter piece beside it."""
    places = np.arange(1, len(side))
    edges = np.unique(_pieces(side, Place.LONE))
    after = np.searchsorted(edges, places)
    room = np.minimum(places - edges[after - 1], edges[after] - places)
    # A boundary that stands anyway makes no piece shorter.
    return np.where(room, room, len(side) + max(_FEWEST_WORDS.values()))
