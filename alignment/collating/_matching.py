"""The runs of words that two passages share, without those that they share by chance."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from alignment._pairing import paired

FIRM = 3
"""So many words in a row are seldom shared by chance."""
_SHORT_WORD = 6
_LARGE_CHANGE = 8
"""A change counts as at most so many words, or it would swallow its neighbours one by one.

Beside a single word it counts as twice as many."""
_MOST_COMPARISONS = 250_000


class Box(NamedTuple):
    """The words `a` to `a_end` of the base text, and `b` to `b_end` of another version."""

    a: int
    a_end: int
    b: int
    b_end: int

    @property
    def height(self) -> int:
        return self.a_end - self.a

    @property
    def width(self) -> int:
        return self.b_end - self.b

    @property
    def size(self) -> int:
        a, a_end, b, b_end = self
        return a_end - a if a_end - a > b_end - b else b_end - b


def shared_runs(a: Sequence[str], b: Sequence[str], box: Box) -> list[Box]:
    """`a` and `b` are the keys of the box's words."""
    if a == b:
        return [box] if a else []
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    old, new = a[head : len(a) - tail], b[head : len(b) - tail]

    def placed(found: Iterable[tuple[int, int, int]]) -> list[Box]:
        every = [(-head, -head, head), *found, (len(old), len(new), tail)]
        top, left = box.a + head, box.b + head
        return joined(Box(top + i, top + i + n, left + j, left + j + n) for i, j, n in every)

    runs = placed((i, j, 1) for i, j in paired(old, new))
    if any(run.size < FIRM for run in runs) and 0 < len(old) * len(new) <= _MOST_COMPARISONS:
        # The longest subsequence scatters small words where a whole phrase would fit.
        phrases = placed(SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks())
        runs = max(phrases, runs, key=lambda found: sum(run.size - 0.6 for run in found))
    return _without_chance(_gathered(runs, a, b, box), a, box)


def joined(runs: Iterable[Box]) -> list[Box]:
    found: list[Box] = []
    for run in runs:
        if found and (found[-1].a_end, found[-1].b_end) == (run.a, run.b):
            found[-1] = Box(found[-1].a, run.a_end, found[-1].b, run.b_end)
        elif run.a < run.a_end:
            found.append(run)
    return found


def gaps(runs: Sequence[Box], box: Box) -> Iterator[Box]:
    """What lies before each run, and after the last. Some are empty."""
    a, b = box.a, box.b
    for run in runs:
        yield Box(a, run.a, b, run.b)
        a, b = run.a_end, run.b_end
    yield Box(a, box.a_end, b, box.b_end)


def _gathered(runs: list[Box], a: Sequence[str], b: Sequence[str], box: Box) -> list[Box]:
    """A short run whose words also stand right beside a longer neighbour goes there."""

    def fits(i: int, j: int, n: int) -> bool:
        return a[i - box.a : i - box.a + n] == b[j - box.b : j - box.b + n]

    for at, run in enumerate(runs):
        n = run.size
        for near in runs[max(at - 1, 0) : at + 2] if n < FIRM else ():
            i, j = (near.a_end, near.b_end) if near.a < run.a else (near.a - n, near.b - n)
            if near.size > n and (i == run.a or j == run.b) and fits(i, j, n):
                runs[at] = Box(i, i + n, j, j + n)
                break
    return joined(runs)


def _without_chance(runs: list[Box], a: Sequence[str], box: Box) -> list[Box]:
    """A few letters between two changes that outweigh them only cut one reading into bits."""
    while True:
        kept = [
            run
            for run, (before, after) in zip(runs, pairwise(gaps(runs, box)), strict=True)
            if run.size > FIRM + 1
            or _weight(a[run.a - box.a : run.a_end - box.a]) > _outweighed(before, run, after)
        ]
        if len(kept) == len(runs):
            return runs
        runs = kept


def _weight(keys: Sequence[str]) -> int:
    """Their letters. Those of a long word count twice, since it is seldom shared by chance."""
    return sum(len(key) * (1 + (len(key) > _SHORT_WORD)) for key in keys)


def _outweighed(before: Box, run: Box, after: Box) -> float:
    """The weight that is too little for a run between these changes."""
    most = _LARGE_CHANGE if run.size > 1 else 2 * _LARGE_CHANGE
    smaller, larger = sorted(min(gap.size, most) for gap in (before, after))
    if not (before.height and before.width and after.height and after.width):
        return 2 * smaller if smaller > 1 else 0
    mean = 2 * sqrt(smaller * larger) - 1
    return mean if smaller > 1 else min(mean, FIRM)


def firmness(runs: Iterable[Box]) -> float:
    """The words that are shared, of which those in short runs count for little."""
    return sum(run.size if run.size >= FIRM else run.size / 5 for run in joined(runs))
