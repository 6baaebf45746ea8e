"""Which links keep the order of both versions, so that the others are the ones that moved."""

from collections.abc import Sequence


def steady(points: Sequence[tuple[int, int, float]]) -> set[int]:
    """The heaviest set of `(x, y, weight)` points of which no two cross, by position in `points`.

    Points that share an `x` or a `y` do not cross.
    """
    order = sorted(range(len(points)), key=points.__getitem__)
    heights = [points[n][1] for n in order]
    if heights == sorted(heights):
        return set(order)
    # A Fenwick tree over y of the best chain so far: its weight and its last point.
    tree = [(0.0, -1)] * (max(heights) + 2)
    previous = [-1] * len(points)
    for n in order:
        _, y, weight = points[n]
        best, at = (0.0, -1), y + 1
        while at:
            if tree[at] > best:
                best = tree[at]
            at &= at - 1
        previous[n] = best[1]
        chain, at = (best[0] + weight, n), y + 1
        while at < len(tree):
            if chain > tree[at]:
                tree[at] = chain
            at += at & -at
    kept, last = set(), max(tree)[1]
    while last >= 0:
        kept.add(last)
        last = previous[last]
    return kept


def passage_weight(characters: int) -> float:
    """As few passages as possible count as moved; of two that changed places, the shorter."""
    return 1 + characters / 100_000
