"""Stretches of a reading text, counted in code points."""

import re
from bisect import bisect_right
from collections.abc import Sequence

__all__ = ["Span"]

Span = tuple[int, int]
"""The start, and the end that is not included."""

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


def trimmed(text: str, span: Span) -> Span:
    """The span without white space at its ends. It is empty if it held nothing else."""
    start, end = span
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return start, start + len(piece.strip())


def paragraph_spans(text: str) -> list[Span]:
    """Blank lines separate the paragraphs of a reading text."""
    gaps = [gap.span() for gap in _BLANK_LINE.finditer(text)]
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(text)]
    spans = (trimmed(text, span) for span in zip(starts, ends, strict=True))
    return [(start, end) for start, end in spans if start < end]


def span_at(spans: Sequence[Span], offset: int) -> int:
    """The number of the last span that starts at the offset or before it, and else 0."""
    return max(bisect_right(spans, offset, key=lambda span: span[0]) - 1, 0)


def enclosing(outer: Sequence[Span], inner: Sequence[Span]) -> list[int]:
    """For each inner span, the number of the outer span in which it starts."""
    starts = [start for start, _ in outer]
    return [max(bisect_right(starts, start) - 1, 0) for start, _ in inner]
