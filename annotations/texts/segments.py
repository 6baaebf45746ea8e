"""A segmentation in memory, so that a request finds any segment of a book without a query."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any
from uuid import UUID

from django.forms import model_to_dict
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment import edition
from alignment._differing.chapters import chapter_starts
from alignment._runs import Runs
from alignment._words import searchable
from alignment.marked_text import Note
from alignment.spans import Span, enclosing, paragraph_spans
from annotations.models import Pair, Segmentation, Text
from annotations.texts.landmarks import Landmarks

SIDES = ("a", "b")
_MOST_LINES = 0.8


def other(side: str) -> str:
    return "b" if side == "a" else "a"


def span_of(row: Any, side: str) -> Span:
    return (row.a_start, row.a_end) if side == "a" else (row.b_start, row.b_end)


class Segments:
    def __init__(self, revision: Text, starts: Sequence[int]) -> None:
        self.revision = revision
        self.text = text = revision.content
        self.starts = list(starts)
        limits = [*starts[1:], len(text)]
        self.ends = [s + len(text[s:e].rstrip()) for s, e in zip(starts, limits, strict=False)]

    def __len__(self) -> int:
        return len(self.starts)

    def span(self, number: int) -> Span:
        return self.starts[number], self.ends[number]

    def spans(self) -> tuple[Span, ...]:
        return tuple(zip(self.starts, self.ends, strict=True))

    def text_of(self, number: int) -> str:
        return self.text[self.starts[number] : self.ends[number]]

    def html_of(self, number: int) -> SafeString:
        """With its markup and signs, and after the sign of the note that it opens."""
        html = self.landmarks.html(self.span(number), opening_page=False)
        return _after_sign(self.landmarks.sign_at(self.starts[number]), html)

    def quoted(self, number: int, longest: int | None = None) -> SafeString:
        """On one line, for a list or a tip. One of a note says so."""
        (start, end), note = self.span(number), self.note_of(number)
        stop = min(end, start + longest) if longest else end
        html = format_html("{}{}", self.landmarks.run_in((start, stop)), "…" * (stop < end))
        sign = _("note %(sign)s") % {"sign": self.runs.call_of(note).value} if note else ""
        return _after_sign(sign, html)

    def texts(self) -> tuple[str, ...]:
        return tuple(self.text[start:end] for start, end in self.spans())

    def at(self, offset: int) -> int:
        return max(bisect_right(self.starts, offset) - 1, 0)

    def overlapping(self, start: int, end: int) -> range:
        """Never empty: a span whose words were all deleted falls to its neighbour."""
        first = min(bisect_right(self.ends, start), len(self) - 1)
        return range(first, max(bisect_left(self.starts, end), first + 1))

    def is_covered(self, number: int, spans: Iterable[Span]) -> bool:
        """Whether the spans together leave out no word of the segment."""
        reached, end = self.span(number)
        for start, stop in sorted(spans):
            if not self.text[reached:start].strip():
                reached = max(reached, stop)
        return reached >= end

    def opens_paragraph(self, number: int) -> bool:
        return number > 0 and self.text.count("\n", self.ends[number - 1], self.starts[number]) > 1

    def paragraphs(self) -> tuple[int, ...]:
        return tuple(enclosing(paragraph_spans(self.text), self.spans()))

    def is_heading(self, number: int) -> bool:
        return self.starts[number] in self._heading_starts

    def page_of(self, number: int) -> str:
        return self.runs.page_at(self.starts[number])

    def note_of(self, number: int) -> Note | None:
        """The author's note to which the segment belongs."""
        return self.runs.marked.note_at(self.starts[number])

    def opens_note(self, number: int) -> bool:
        return self.note_of(number) != self.note_of(max(number - 1, 0))

    def in_running_text(self, number: int) -> int:
        """The segment itself, or for one of a note the segment that the note hangs on."""
        return self.at(self.runs.running_offset(self.starts[number]))

    def chapter_of(self, number: int) -> str:
        number = self.in_running_text(number)
        found = bisect_right(self.chapters, number, key=lambda chapter: chapter[0])
        return self.chapters[found - 1][1] if found else ""

    def cut_at(self, starts: Sequence[int]) -> "Segments":
        """Other segments of this text. They share its index, which for a book is slow to build."""
        other = Segments(self.revision, starts)
        other.landmarks = self.landmarks
        return other

    @property
    def runs(self) -> Runs:
        return self.landmarks.runs

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(Runs(self.revision.marked))

    @cached_property
    def are_lines(self) -> bool:
        """Whether most segments are lines of verse, and nearly each line is one."""
        lines, ends = self.runs.lines, set(self.ends)
        whole = {self.at(line.start) for line in lines if line.end in ends}
        return len(whole) > max(len(self) / 2, len(lines) * _MOST_LINES)

    @cached_property
    def chapters(self) -> list[tuple[int, str]]:
        """Each chapter's first segment and title."""
        marked = self.revision.marked
        running = self.spans()[: bisect_left(self.starts, marked.notes_start)]
        version = edition.Version(
            siglum="", text=self.text, segments=running, headings=marked.headings
        )
        return chapter_starts(version)

    @cached_property
    def folded(self) -> list[str]:
        return [searchable(text) for text in self.texts()]

    @cached_property
    def _heading_starts(self) -> set[int]:
        return {start for start, _ in self.revision.headings}


def segments_of(segmentation: Segmentation) -> Segments:
    return _loader(segmentation.pk)(segmentation.stamp)


def sides_of(pair: Pair) -> dict[str, Segments]:
    return {side: segments_of(pair.segmentation(side)) for side in SIDES}


def text_numbers(pair: Pair) -> dict[str, int]:
    """The revision of each side's text, to which the spans of its segments refer."""
    return {side: segments.revision.number for side, segments in sides_of(pair).items()}


def segment_id(side: str, span: Iterable[int]) -> str:
    """How pages name a segment. Browsers hand it back, and never compute one."""
    start, end = span
    return f"{side}-{start}-{end}"


def _after_sign(sign: str, html: SafeString) -> SafeString:
    return format_html('<span class="note-sign">{} </span>{}', sign, html) if sign else html


@lru_cache(maxsize=256)
def _loader(pk: int) -> Callable[[UUID], Segments]:
    """Each fix or split makes a state with a copy of the book, so only the last few are kept."""
    return lru_cache(maxsize=6)(partial(_load, pk, deque(maxlen=1)))


def _load(pk: int, latest: deque[Segments], stamp: UUID) -> Segments:
    starts, text_id = Segmentation.objects.values_list("starts", "text_id").get(pk=pk)
    text = Text.objects.get(pk=text_id)
    # The key alone would not do, since after a rollback another text can have it.
    is_same = latest and model_to_dict(latest[0].revision) == model_to_dict(text)
    latest.append(segments := latest[0].cut_at(starts) if is_same else Segments(text, starts))
    return segments
