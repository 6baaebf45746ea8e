"""Choosing the segments whose embedding could change a link."""

import numpy as np

from alignment.aligning._cells import Cells, spread, sums_of_others

_SURE, _NO_RIVAL = 0.95, 0.1
_NEARLY_VERBATIM, _CLOSE = 0.8, 0.65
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
    is_open[_replaced(draft[draft.scores >= _DOUBTFUL[1]].distinct(), shape)] = True
    return is_open


def _replaced(links: Cells, shape: tuple[int, int]) -> np.ndarray:
    """The segments of passages without a clear link that face one of about their size between the
    same two links. They may have been retold or translated.
    """
    ends = np.array([[-1, *links.rows, shape[0]], [-1, *links.columns, shape[1]]])
    ends[1] += shape[0]
    shorter, longer = np.sort(np.diff(ends) - 1, axis=0)
    gaps = np.flatnonzero((shorter >= _SHORTEST_PASSAGE) & (longer <= _AS_LONG * shorter))
    inside = spread((ends[:, gaps] + 1).ravel(), ends[:, gaps + 1].ravel())[1]
    return np.setdiff1d(inside, ends[:, 1:-1])
