"""The parts in which the apparatus is read, and the place that an address asks for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache

from alignment._words import searchable
from alignment.collating import Variant, entry
from alignment.comparing import pair_between
from alignment.spans import Span, trimmed
from annotations.synopsis import permalinks
from annotations.texts.reading_page import portions_of
from annotations.texts.segments import Segments, segments_of
from annotations.views.synopsis._comparison import ComparisonPage, number_in

_MANY = 7
"""With so many versions, the entries take more room than their text."""
_LONGEST_PARAGRAPH, _LONGEST_OF_MANY, _PART_OF_MANY = 1200, 300, 3000


class Parts:
    """`spans` has the paragraphs of each part. Long ones are cut, to keep entries near."""

    def __init__(self, comparison: ComparisonPage) -> None:
        self._comparison, self.base = comparison, comparison.columns[comparison.apparatus_base]
        self.segments = segments_of(comparison.segmentation(self.base))
        self.spans = _parts_of(self.segments, len(comparison.columns) >= _MANY)

    def holding(self, offset: int) -> int:
        """From zero. A note is in the part that has its sign."""
        offset = self.segments.runs.running_offset(offset)
        return max(bisect_right(self.spans, offset, key=lambda spans: spans[0][0]) - 1, 0)

    def offset_of(self, variant: Variant) -> int:
        """Where its entry stands."""
        return entry(variant, self._comparison.collation.edition).span[0]

    def name_at(self, offset: int) -> str:
        return permalinks.name_of(self._comparison, self.base, self.segments.at(offset))

    def on_page(self, printed: str) -> int | None:
        pages = self.segments.runs.marked.pages
        return next((at for at, label in pages if searchable(label) == searchable(printed)), None)

    def asked_segment(self) -> int | None:
        """`at` is a number of the base text's, or the name of a passage in any version."""
        comparison = self._comparison
        for name in comparison.request.GET.getlist("at"):
            if place := permalinks.place_named(comparison, name):
                return self._facing(*place)
        return number_in(comparison.request, "at", len(self.segments))

    def _facing(self, column: int, segment: int) -> int:
        """For what the base text lacks, that is where a variant tells of it."""
        collation = self._comparison.collation
        if column == collation.base:
            return segment
        links = pair_between(collation.edition, collation.base, column).links
        earlier = (link for link in links if link.b <= segment)
        nearest = max(earlier, key=lambda link: (link.b, -link.a), default=None)
        first = nearest.a if nearest else 0
        if nearest and nearest.b == segment:
            return first
        start, end = collation.edition.versions[column].segments[segment]
        last = min((link.a for link in links if link.a > first), default=len(self.segments))
        for passage in collation.passages(range(first, last + 1)):
            for variant in (*passage.variants, *passage.dismissed):
                own = variant.readings.get(column)
                if own and own.span[0] < end and start < own.span[1]:
                    told = variant.place.segment
                    return told if told in passage.segments else passage.segments.start
        return first


@lru_cache(maxsize=16)
def _parts_of(segments: Segments, are_many: bool) -> list[list[Span]]:
    parts: list[list[Span]] = []
    longest = _LONGEST_OF_MANY if are_many else _LONGEST_PARAGRAPH
    for portion in portions_of(segments):
        parts.append([])
        for span in (cut for whole in portion for cut in _cut(segments, whole, longest)):
            if are_many and parts[-1] and span[0] - parts[-1][0][0] > _PART_OF_MANY:
                parts.append([])
            parts[-1].append(span)
    return parts


def _cut(segments: Segments, span: Span, longest: int) -> Iterator[Span]:
    (start, end), starts = span, segments.starts
    for at in starts[bisect_right(starts, start) : bisect_left(starts, end)]:
        splits_a_line = segments.runs.lines_in((at - 1, at))
        if at - start > longest and end - at > longest // 3 and not splits_a_line:
            yield trimmed(segments.text, (start, at))
            start = at
    yield start, end
