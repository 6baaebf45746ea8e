"""Which words of a version a span from a file stands for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import Indel, Levenshtein

from alignment._differing.link_groups import link_groups
from alignment._words import fold, token_spans
from alignment.edition import Link, Version
from alignment.spans import Span, trimmed

_MOST_IN_ONE = 20
"""Of our words and signs in one of another tool's, such as an address."""
_ALIKE = 0.6
_MOST_COMPARED = 400


class Words:
    """The words and signs of a version's segments."""

    def __init__(self, version: Version) -> None:
        self.text = version.text
        own = [
            [(start + first, start + last) for first, last in token_spans(self.text[start:end])]
            for start, end in version.segments
        ]
        self.spans = [span for spans in own for span in spans]
        self.firsts = [0, *accumulate(map(len, own))]
        self.segments = {span: number for number, spans in enumerate(own) for span in spans}

    def under(self, span: Span) -> tuple[Span, ...]:
        """Nothing unless it begins and ends with a whole word."""
        if span in self.segments:
            return (span,)
        if not 0 <= span[0] < span[1] <= len(self.text):
            return ()
        start, end = trimmed(self.text, span)
        found = self.spans[bisect_left(self.spans, (start,)) : bisect_left(self.spans, (end,))]
        is_whole = 0 < len(found) <= _MOST_IN_ONE and (found[0][0], found[-1][1]) == (start, end)
        return tuple(found) if is_whole else ()

    def of(self, segments: range) -> list[Span]:
        return self.spans[self.firsts[segments.start] : self.firsts[segments.stop]]


def carried_words(
    theirs: Words, ours: Words, onto: Sequence[Sequence[int]]
) -> dict[Span, tuple[Span, ...]]:
    """Our words for each of theirs that was found. `onto` has our segments for each of theirs.

    A word may have been divided, joined or spelled a little differently. One that another has
    replaced is not found, since what was said of it need not hold for that.
    """
    found: dict[Span, tuple[Span, ...]] = {}
    for their_segments, our_segments in _stretches(onto):
        old, new = theirs.of(their_segments), ours.of(our_segments)
        before = [fold(theirs.text[start:end]) for start, end in old]
        after = [fold(ours.text[start:end]) for start, end in new]
        for tag, i, j, k, m in _steps(before, after):
            matches = (
                ((n, range(n, n + 1)) for n in range(j - i))
                if tag == "equal"
                else _among_changed(before[i:j], after[k:m])
            )
            found |= {old[i + n]: tuple(new[k + at] for at in own) for n, own in matches}
    return found


def _stretches(onto: Sequence[Sequence[int]]) -> list[tuple[range, range]]:
    """As long as both texts run alike, so that a word may have crossed a segment's boundary."""
    found: list[tuple[range, range]] = []
    for group in link_groups(Link(a=n, b=m) for n, own in enumerate(onto) for m in own):
        a, b = range(group.a[0], group.a[-1] + 1), range(group.b[0], group.b[-1] + 1)
        if found and (found[-1][0].stop, found[-1][1].stop) == (a.start, b.start):
            earlier = found.pop()
            a, b = range(earlier[0].start, a.stop), range(earlier[1].start, b.stop)
        found.append((a, b))
    return found


def _steps(before: list[str], after: list[str]) -> list[tuple[str, int, int, int, int]]:
    """Equal words, and all that lies between two runs of them as one change."""
    steps: list[tuple[str, int, int, int, int]] = []
    for tag, i, j, k, m in Levenshtein.opcodes(before, after, score_hint=32).as_list():
        if tag != "equal" and steps and steps[-1][0] != "equal":
            _, i, _, k, _ = steps.pop()
        steps.append((tag, i, j, k, m))
    return steps


def _among_changed(before: list[str], after: list[str]) -> Iterator[tuple[int, range]]:
    if "".join(before) == "".join(after):
        edges = [0, *accumulate(map(len, after))]
        for n, (start, end) in enumerate(pairwise(accumulate(map(len, before), initial=0))):
            yield n, range(bisect_right(edges, start) - 1, bisect_left(edges, end))
    elif len(before) * len(after) <= _MOST_COMPARED:
        free = 0
        for n, word in enumerate(before):
            likeness = [Indel.normalized_similarity(word, other) for other in after[free:]]
            if max(likeness, default=0) >= _ALIKE:
                free += likeness.index(max(likeness)) + 1
                yield n, range(free - 1, free)
