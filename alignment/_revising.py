"""Carrying places over from a text to its corrected revision."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from alignment.spans import Span, trimmed

Replacement = tuple[int, int, int, int]
"""A span of the old text, then the span of the new text that stands in its place."""

_TOKEN = re.compile(r"\w+|\s+|.")
_SPACE = re.compile(r"\s*")


def replacements(old: str, new: str) -> list[Replacement]:
    """The difference by words, so that no boundary is carried into the middle of one."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    old_at, new_at = ([0, *accumulate(map(len, tokens))] for tokens in (before, after))
    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])
    steps = Levenshtein.opcodes(
        before[head : len(before) - tail], after[head : len(after) - tail], score_hint=32
    )
    return [
        (
            old_at[head + step.src_start],
            old_at[head + step.src_end],
            new_at[head + step.dest_start],
            new_at[head + step.dest_end],
        )
        for step in steps
        if step.tag != "equal"
    ]


def carry_offset(offset: int, changes: Sequence[Sequence[int]]) -> int:
    """What is inserted right at the offset comes to lie after it."""
    last = bisect_left(changes, offset, key=lambda change: change[0]) - 1
    if last < 0:
        return offset
    _, old_end, new_start, new_end = changes[last]
    return new_start if offset < old_end else offset - old_end + new_end


def carry_span(span: Span, old: str, new: str, changes: Sequence[Sequence[int]]) -> Span:
    """Spans that covered the old text still cover the new. One that lost all words is empty."""
    gap = _SPACE.match(old, span[1])
    following = gap.end() if gap else span[1]
    start = carry_offset(span[0], changes) if span[0] > len(old) - len(old.lstrip()) else 0
    end = carry_offset(following, changes) if following < len(old) else len(new)
    return trimmed(new, (start, end))
