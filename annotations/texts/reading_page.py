"""A version's text set for reading: in paragraphs, and a book in portions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from alignment.reading import Reading
from alignment.spans import Span, paragraph_spans, trimmed
from annotations.texts.landmarks import Landmarks, SourceNote
from annotations.texts.segments import Segments

_PORTION = 12_000
_LONGEST_PASSAGE = 3_000
_PREVIEW_HEAD, _PREVIEW_TAIL = 12_000, 3_000


@dataclass(frozen=True)
class Paragraph:
    """A very long one comes as several."""

    start: int
    end: int
    html: str
    is_heading: bool
    notes: list[SourceNote]


def paragraphs_of(
    spans: Sequence[Span], landmarks: Landmarks, headings: Sequence[Sequence[int]]
) -> list[Paragraph]:
    titles = {(start, end) for start, end in headings}
    return [
        Paragraph(*span, landmarks.html(span), span in titles, landmarks.notes_in(span))
        for span in spans
    ]


def excerpts_of(reading: Reading) -> list[list[Paragraph]]:
    """The whole of a short text. Of a long one its two ends, where a reading mostly goes wrong."""
    text = reading.text
    pages, notes = ([(m.offset, m.text) for m in marks] for marks in (reading.pages, reading.notes))
    landmarks = Landmarks(text, pages, notes)
    parts = [(0, len(text))]
    if len(text) > 2 * _PREVIEW_HEAD:
        parts = [(0, _PREVIEW_HEAD), (len(text) - _PREVIEW_TAIL, len(text))]
    found = (
        [(start + left, start + right) for left, right in paragraph_spans(text[start:end])]
        for start, end in parts
    )
    return [paragraphs_of(spans, landmarks, reading.headings) for spans in found]


@lru_cache(maxsize=16)
def portions_of(sentences: Segments) -> list[list[Span]]:
    """The spans of the passages, in portions that a browser sets at once."""
    portions: list[list[Span]] = []
    for span in _passage_spans(sentences):
        if not portions or span[0] - portions[-1][0][0] > _PORTION:
            # A heading goes with what it announces.
            heading = portions and sentences.is_heading(sentences.at(portions[-1][-1][0]))
            portions.append([portions[-1].pop()] if heading and len(portions[-1]) > 1 else [])
        portions[-1].append(span)
    return portions


def portion_at(portions: list[list[Span]], offset: int) -> int:
    """The number, from one, of the portion that holds the offset."""
    return max(bisect_right(portions, offset, key=lambda spans: spans[0][0]), 1)


def _passage_spans(sentences: Segments) -> Iterator[Span]:
    starts = sentences.starts
    for start, end in paragraph_spans(sentences.text):
        for cut in starts[bisect_right(starts, start) : bisect_left(starts, end)]:
            if cut - start > _LONGEST_PASSAGE:
                yield trimmed(sentences.text, (start, cut))
                start = cut
        yield start, end
