"""Witnesses that were collated word by word, as sentences with links between them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import LCSseq, Levenshtein

from alignment._words import fold, word_spans
from alignment.edition import Link, Version
from alignment.messages import Message
from alignment.reading import Reading, marked_text, with_notes
from alignment.segmenting import segment_reading
from alignment.spans import Span

SPLIT = Message("The witnesses were split into sentences, and linked where they run in parallel.")
_MOST_COMPARISONS = 25_000_000


def in_sentences(siglum: str, reading: Reading) -> Version:
    segmented = segment_reading(with_notes(reading), "sentence")
    return Version(
        siglum=siglum,
        segments=tuple(segmented.segments),
        language=segmented.language,
        **marked_text(reading).marked_fields(),
    )


class _Words:
    """A version's words with the segment of each. A segment without any counts as one word."""

    def __init__(self, version: Version) -> None:
        found = [
            (start + left, fold(version.text[start + left : start + right]), n)
            for n, (start, end) in enumerate(version.segments)
            for left, right in word_spans(version.text[start:end]) or [(0, end - start)]
        ]
        self.starts = [start for start, _, _ in found]
        self.forms = [form for _, form, _ in found]
        self.segments = [n for _, _, n in found]

    def within(self, span: Span) -> slice:
        return slice(bisect_left(self.starts, span[0]), bisect_left(self.starts, span[1]))


def parallel_links(
    a: Version, b: Version, origin: str, columns: Iterable[tuple[Span, Span]] | None = None
) -> tuple[Link, ...]:
    """Link segments of which one has at least half of its words opposite the other.

    `columns` are the stretches of both texts that a collation sets against each other.
    """
    damaged = bool(a.lacunae or b.lacunae)
    if columns is None:
        columns = _around_equal(a, b) if damaged else [((0, len(a.text)), (0, len(b.text)))]
    old, new = _Words(a), _Words(b)
    opposite: Counter[tuple[int, int]] = Counter()
    for span_a, span_b in columns:
        left, right = old.within(span_a), new.within(span_b)
        for i, j in _opposite(old.forms[left], new.forms[right], damaged):
            opposite[old.segments[left.start + i], new.segments[right.start + j]] += 1
    sizes_a, sizes_b = Counter(old.segments), Counter(new.segments)
    return tuple(
        Link(a=i, b=j, origin=origin)
        for (i, j), count in opposite.items()
        if 2 * count >= min(sizes_a[i], sizes_b[j])
    )


def _around_equal(a: Version, b: Version) -> Iterator[tuple[Span, Span]]:
    """Each run of sentences that both have, and what lies between those runs."""
    at_a = at_b = 0
    for run in LCSseq.editops(a.segment_texts(), b.segment_texts()).as_matching_blocks():
        if run.size:
            span_a = a.segments[run.a][0], a.segments[run.a + run.size - 1][1]
            span_b = b.segments[run.b][0], b.segments[run.b + run.size - 1][1]
            yield (at_a, span_a[0]), (at_b, span_b[0])
            yield span_a, span_b
            at_a, at_b = span_a[1], span_b[1]
    yield (at_a, len(a.text)), (at_b, len(b.text))


def _opposite(old: Sequence[str], new: Sequence[str], damaged: bool) -> Iterator[tuple[int, int]]:
    """Edit distance would scatter a fragment's words over the lost text, so runs count there."""
    if damaged and old != new and len(old) * len(new) <= _MOST_COMPARISONS:
        steps = [step[1:] for step in SequenceMatcher(None, old, new, False).get_opcodes()]
        steps = [
            s for s in steps if abs(s[1] - s[0] - s[3] + s[2]) <= min(s[1] - s[0], s[3] - s[2])
        ]
    else:
        steps = [
            (step.src_start, step.src_end, step.dest_start, step.dest_end)
            for step in Levenshtein.opcodes(old, new)
        ]
    for start_a, end_a, start_b, end_b in steps:
        yield from zip(range(start_a, end_a), range(start_b, end_b), strict=False)
