"""Turning places to cut into spans that lose nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from alignment.spans import Span, trimmed


def cut(text: str, spans: Sequence[Span], offsets: Iterable[int]) -> list[Span]:
    """Divide the spans at the offsets, and drop the white space around the pieces."""
    ordered = sorted(set(offsets))
    pieces: list[Span] = []
    for start, end in spans:
        inside = ordered[bisect_right(ordered, start) : bisect_left(ordered, end)]
        pieces += (trimmed(text, piece) for piece in pairwise([start, *inside, end]))
    return [(start, end) for start, end in pieces if start < end]


def edges(spans: Iterable[Span]) -> list[int]:
    return [offset for span in spans for offset in span]
