"""Numbered lines, stanzas and speeches, from the stretches that a file calls verse or a speaker."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from alignment.marked_text import Markup
from alignment.reading._left_out import one_line
from alignment.reading._marking import lines_within, numbered
from alignment.spans import Span, enclosing, trimmed

_WORD = re.compile(r"\w+")


def verse_lines(text: str, stretches: Sequence[Markup], apart: Sequence[Span]) -> list[Markup]:
    """A line that has no words outside `apart`, such as a heading or a row of stars, is none."""
    masked = bytearray(len(text))
    for start, end in apart:
        masked[start:end] = b"\1" * (end - start)
    return [
        Markup(*line, "line", stretch.name)
        for stretch in stretches
        for line in lines_within(text, stretch[:2])
        if any(not masked[word.start()] for word in _WORD.finditer(text, *line))
    ]


def with_numbers(
    lines: list[Markup],
    printed: Sequence[tuple[int, str]],
    headings: Sequence[Span],
    *,
    is_play: bool,
) -> list[Markup]:
    """Printed numbers count first. Else each heading begins a poem, but a play counts on.

    A printed number comes with an offset within its line.
    """
    starts = [line.start for line in lines]
    values = [""] * len(lines)
    for offset, number in printed:
        at = bisect_right(starts, offset) - 1
        if at >= 0 and offset < lines[at].end:
            values[at] = number
    firsts = sorted({0, len(lines), *(bisect_left(starts, start) for start, _ in headings)})
    for first, end in pairwise(firsts):
        known = next((at for at in range(first, end) if values[at].isdigit()), None)
        if known is not None:
            values[first] = values[first] or str(max(int(values[known]) - (known - first), 1))
        elif not is_play:
            values[first] = values[first] or "1"
    return numbered([line._replace(value=value) for line, value in zip(lines, values, strict=True)])


def stanzas(
    text: str, lines: Sequence[Markup], given: Sequence[Markup], breaks: Sequence[int]
) -> list[Markup]:
    """The innermost of those that the file gives. Elsewhere a stanza is a paragraph of lines, or
    lines that are a paragraph each, up to one of the `breaks`."""
    starts = [line.start for line in lines]
    holders: list[Markup | None] = [None] * len(lines)
    for stanza in given:
        first, end = bisect_left(starts, stanza.start), bisect_left(starts, stanza.end)
        holders[first:end] = [stanza] * (end - first)
    gaps = ["\n\n", *(text[a.end : b.start] for a, b in pairwise(lines)), "\n\n"]
    is_alone = ["\n\n" in before and "\n\n" in after for before, after in pairwise(gaps)]
    parts = enclosing([(at, at) for at in sorted({0, *breaks})], [line[:2] for line in lines])
    found: list[Markup] = []
    for at, (line, holder) in enumerate(zip(lines, holders, strict=True)):
        goes_on = at > 0 and holder is holders[at - 1]
        if goes_on and not holder:
            is_next = not gaps[at].strip() and parts[at - 1] == parts[at]
            goes_on = is_next and ("\n\n" not in gaps[at] or is_alone[at - 1] & is_alone[at])
        if goes_on:
            found[-1] = found[-1]._replace(end=line.end)
        else:
            found.append(Markup(line.start, line.end, "stanza", holder.name if holder else ""))
    return found


def speeches(text: str, speakers: Sequence[Markup], headings: Sequence[Span]) -> Iterator[Markup]:
    """From a speaker's name to the next one, or to a heading."""
    ends = sorted({len(text), *(one.start for one in speakers), *(span[0] for span in headings)})
    for start, same in groupby(speakers, key=lambda speaker: speaker.start):
        speaker = next(same)
        span = trimmed(text, (start, ends[bisect_right(ends, start)]))
        if span[1] > speaker.end:
            who = one_line(text[start : speaker.end]).rstrip(".:, ")
            yield Markup(*span, "speech", speaker.name, who[:200])
