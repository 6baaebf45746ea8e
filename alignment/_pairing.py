"""Which words two passages have in common, in order, and how long a passage may be for that."""

from collections.abc import Hashable, Iterator, Sequence

from rapidfuzz.distance import LCSseq, Postfix, Prefix

LONGEST_COMPARED = 30_000
"""The characters of a passage whose words are still marked one by one."""
_BEGINNING = 2000
_WINDOW = 8000


def is_too_long(*passages: str) -> bool:
    return any(len(passage) > LONGEST_COMPARED for passage in passages)


def abridged(passage: str) -> str:
    """The passage, or only its beginning if it is too long."""
    return f"{passage[:_BEGINNING].rstrip()}…" if is_too_long(passage) else passage


def shared_ends(a: str, b: str) -> tuple[int, int]:
    """How many characters both begin with, and how many of the rest both end with."""
    head = Prefix.similarity(a, b)
    return head, Postfix.similarity(a[head:], b[head:])


def paired(a: Sequence[Hashable], b: Sequence[Hashable]) -> Iterator[tuple[int, int]]:
    """The places of a longest common subsequence.

    Its cost is the product of the lengths, so two long sequences are taken a window at a time.
    What is paired is still equal then, but after a very long insertion it may be too little.
    """
    top = left = 0
    while (len(a) - top) * (len(b) - left) > _WINDOW**2:
        found = list(_exactly(a[top : top + _WINDOW], b[left : left + _WINDOW]))
        # Near a window's end, a word's true partner may lie beyond it.
        kept = found[: (len(found) + 1) // 2]
        yield from ((top + i, left + j) for i, j in kept)
        down, right = (kept[-1][0] + 1, kept[-1][1] + 1) if kept else (0, 0)
        if max(down, right) < _WINDOW // 8:
            down, right = max(down, _WINDOW // 8), max(right, _WINDOW // 8)
        top, left = min(top + down, len(a)), min(left + right, len(b))
    yield from ((top + i, left + j) for i, j in _exactly(a[top:], b[left:]))


def _exactly(a: Sequence[Hashable], b: Sequence[Hashable]) -> Iterator[tuple[int, int]]:
    for block in LCSseq.editops(a, b).as_matching_blocks():
        for step in range(block.size):
            yield block.a + step, block.b + step
