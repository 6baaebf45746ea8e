"""Choosing the segments whose embedding could change a link."""

import numpy as np

from alignment.aligning._cells import Cells, spread, sums_of_others

_SURE, _NO_RIVAL = 0.95, 0.1
_NEARLY_VERBATIM, _CLOSE, _NO_GUESS = 0.8, 0.65, 0.3
_BOOK = 1000
_DOUBTFUL = (0.25, 0.7)
_SHORTEST_PASSAGE, _AS_LONG = 3, 2


def open_segments(
    draft: Cells, cover: np.ndarray, shape: tuple[int, int], book: int | None = None
) -> np.ndarray:
    """For each segment of `a`, then `b`, whether to embed it. `cover` is how much wording the two
    segments of each cell share.

    Sure links that are nearly verbatim are settled. In a book whose versions are mostly close, so
    is all that the draft leaves in no doubt. `book` is the number of segments that make one.
    """
    ends = np.stack([draft.rows, draft.columns + shape[0]])
    rivals = sum(sums_of_others(own, draft.scores) for own in ends)
    sure = (draft.scores >= _SURE) & (rivals < _NO_RIVAL)
    is_open = np.zeros(sum(shape), bool)
    if sum(shape) < (book or _BOOK) or 2 * (sure & (cover >= _CLOSE)).sum() < min(shape):
        is_open[ends[:, sure & (cover >= _NEARLY_VERBATIM)]] = True
        return ~is_open
    likely = draft.scores > _DOUBTFUL[0]
    is_open[ends[:, likely & (draft.scores < _DOUBTFUL[1])]] = True
    # A link in doubt is weighed against the other links of its segments.
    is_open[ends[:, likely & is_open[ends].any(axis=0)]] = True
    clear = (draft.scores >= _DOUBTFUL[1]) & (cover >= _NO_GUESS)
    is_open[_replaced(draft[clear], shape)] = True
    return is_open


def _replaced(links: Cells, shape: tuple[int, int]) -> np.ndarray:
    """The segments of passages without a clear link that face one of about their size, directly
    before or after the same link. They may have been retold or translated.
    """
    ends = np.array([[-1, *links.rows, shape[0]], [-1, *links.columns, shape[1]]])
    before, after = np.stack([_linked_beside(own) for own in ends], axis=1)
    starts, stops = np.hstack([before, ends]) + 1, np.hstack([ends, after])
    shorter, longer = np.sort(stops - starts, axis=0)
    facing = (shorter >= _SHORTEST_PASSAGE) & (longer <= _AS_LONG * shorter)
    offsets = np.array([[0], [shape[0]]])
    return spread(*((bounds[:, facing] + offsets).ravel() for bounds in (starts, stops)))[1]


def _linked_beside(segments: np.ndarray) -> np.ndarray:
    """For each of these linked segments the one before it, and the one after it."""
    linked, places = np.unique(segments, return_inverse=True)
    return linked.take([places - 1, places + 1], mode="clip")
