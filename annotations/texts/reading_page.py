"""A version's text set for reading: in paragraphs with their notes, and a book in portions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.safestring import SafeString

from alignment._runs import Runs
from alignment.marked_text import Note
from alignment.reading import Reading, marked_text
from alignment.spans import Span, paragraph_spans, trimmed
from annotations.texts.landmarks import Landmarks, LineLinks, SourceNote
from annotations.texts.segments import Segments

_PORTION = 12_000
_LONGEST_PASSAGE = 3_000
_PREVIEW_HEAD, _PREVIEW_TAIL = 12_000, 3_000


@dataclass(frozen=True)
class Paragraph:
    """A very long one comes as several, and in verse each later one `continues_verse`.

    A paragraph of an author's note has it as `note`, with its sign if it is the note's first.
    `notes` are the asides that are shown below it.
    """

    start: int
    end: int
    html: str
    is_heading: bool
    continues_verse: bool
    note: SourceNote | None
    notes: Sequence[SourceNote] = ()

    @property
    def is_marked(self) -> bool:
        """Whether it shows more than its words. Among those, a `<` is escaped."""
        return "<" in self.html


class Marking(Landmarks):
    """Sets the text with some words marked. The first of their marks has the id "here"."""

    def __init__(self, runs: Runs, found: Span) -> None:
        super().__init__(runs)
        self.found, self.has_marked = found, False

    def inline(self, span: Span, skipped_page: int | None = None) -> SafeString:
        start, end = max(span[0], self.found[0]), min(span[1], self.found[1])
        plain = super().inline
        if start >= end:
            return plain(span, skipped_page)
        parts = (span[0], start), (start, end), (end, span[1])
        before, words, after = (plain(part, skipped_page) for part in parts)
        name, self.has_marked = "" if self.has_marked else ' id="here"', True
        return SafeString(f'{before}<mark class="found"{name}>{words}</mark>{after}')


def paragraphs_of(
    spans: Iterable[Span],
    landmarks: Landmarks,
    starts: Sequence[int] = (),
    links: LineLinks | None = None,
) -> list[Paragraph]:
    """Those of the running text, each followed by its notes, which `starts` may cut."""
    runs = landmarks.runs

    def paragraph(span: Span, note: Note | None = None) -> Paragraph:
        start, html = span[0], landmarks.html(span, links=links)
        follows_on = start > 1 and not runs.text[start - 2].isspace()
        return Paragraph(
            *span,
            html=html,
            is_heading=span in landmarks.headings,
            continues_verse=follows_on and bool(runs.lines_in(span)),
            note=SourceNote(landmarks.sign_at(start), note.kind, html) if note else None,
        )

    found = []
    for span in spans:
        found.append(paragraph(span))
        for note in _notes_on(runs, span):
            parts = _passage_spans(landmarks, note[:2], starts)
            found += (paragraph(part, note) for part in parts)
        found[-1] = replace(found[-1], notes=landmarks.notes_in(span, of_author=False))
    return found


def paragraph_at(paragraphs: Sequence[Paragraph], offset: int) -> Paragraph:
    begun = (one for one in paragraphs if one.start <= offset)
    return max(begun, key=lambda one: one.start, default=paragraphs[0])


def excerpts_of(reading: Reading) -> list[list[Paragraph]]:
    """The whole of a short text. Of a long one its two ends, where a reading mostly goes wrong."""
    marked = marked_text(reading)
    landmarks, end = Landmarks(Runs(marked)), marked.notes_start
    parts = [(0, end)]
    if end > 2 * _PREVIEW_HEAD:
        parts = [(0, _PREVIEW_HEAD), (end - _PREVIEW_TAIL, end)]
    return [paragraphs_of(_passage_spans(landmarks, part), landmarks) for part in parts]


@lru_cache(maxsize=16)
def portions_of(sentences: Segments) -> list[list[Span]]:
    """The spans of the running text's passages, in portions that a browser sets at once."""
    runs = sentences.runs
    portions: list[list[Span]] = []
    in_notes = 0
    for span in _passage_spans(sentences.landmarks, (0, runs.marked.notes_start), sentences.starts):
        if not portions or span[0] - portions[-1][0][0] + in_notes > _PORTION:
            # A heading goes with what it announces.
            heading = portions and sentences.is_heading(sentences.at(portions[-1][-1][0]))
            portions.append([portions[-1].pop()] if heading and len(portions[-1]) > 1 else [])
            in_notes = 0
        portions[-1].append(span)
        in_notes += sum(note.end - note.start for note in _notes_on(runs, span))
    return portions


def portion_at(sentences: Segments, offset: int) -> int:
    """The number, from one, of the portion that shows the offset."""
    offset = sentences.runs.running_offset(offset)
    return max(bisect_right(portions_of(sentences), offset, key=lambda spans: spans[0][0]), 1)


def _notes_on(runs: Runs, span: Span) -> list[Note]:
    return [call.source for call in runs.calls_in(span) if isinstance(call.source, Note)]


def _passage_spans(landmarks: Landmarks, part: Span, starts: Sequence[int] = ()) -> Iterator[Span]:
    runs = landmarks.runs
    for start, end in _paragraphs_and_speeches(landmarks, part):
        for cut in starts[bisect_right(starts, start) : bisect_left(starts, end)]:
            if cut - start > _LONGEST_PASSAGE and not runs.lines_in((cut - 1, cut)):
                yield trimmed(runs.text, (start, cut))
                start = cut
        yield start, end


def _paragraphs_and_speeches(landmarks: Landmarks, part: Span) -> list[Span]:
    """A speaker's name, and the stage direction after it, go with the first words."""
    first, headings = part[0], landmarks.headings
    spans: list[Span] = []
    is_open = False
    for left, right in paragraph_spans(landmarks.runs.text[slice(*part)]):
        start, end = first + left, first + right
        joins = is_open and not landmarks.is_in("speaker", start) and (start, end) not in headings
        spans.append((spans.pop()[0] if joins else start, end))
        is_open = landmarks.is_in("speaker", end - 1) or (joins and landmarks.is_in("stage", start))
    return spans
