"""The words of a passage that stand where its counterpart is broken off."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from alignment._pairing import paired
from alignment._words import word_spans, words
from alignment.edition import Version
from alignment.spans import Span

_COMPLETE = re.compile(r"[.!?…。！？]\W*$")


def breaks_in(version: Version, segments: Sequence[int]) -> list[int]:
    """The lacunae in some segments, as offsets in their passage.

    One between two segments counts for both, unless the first of them is a whole sentence.
    """
    found, at = [], 0
    for n in segments if version.lacunae else ():
        start, end = version.segments[n]
        before = version.segments[n - 1][1] if n else 0
        first, stop = (bisect_left(version.lacunae, (edge,)) for edge in (before, end + 1))
        for offset, _ in version.lacunae[first:stop]:
            if offset < end or not _COMPLETE.search(version.text[start:end]):
                found.append(at + max(offset - start, 0))
        at += end - start + 1
    return found


def facing(text: str, broken: str, breaks: Sequence[int]) -> list[Span]:
    """The stretches of `text` between the shared words that lie around each break in `broken`."""
    own, other = word_spans(text), word_spans(broken)
    shared = [(own[i], other[j]) for i, j in paired(words(text), words(broken))]
    return [
        (
            max((here[1] for here, there in shared if there[1] <= at), default=0),
            min((here[0] for here, there in shared if there[0] >= at), default=len(text)),
        )
        for at in breaks
    ]


def without_lost(text: str, broken: str, breaks: Sequence[int]) -> str:
    """The text with spaces for the words that face a break, so that offsets stay as they are."""
    for start, end in facing(text, broken, breaks) if breaks else ():
        if word_spans(text[start:end]):
            text = text[:start] + " " * (end - start) + text[end:]
    return text
