"""Where a variant stands, in the terms in which the base text is cited."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass

from alignment._differing.chapters import chapter_starts
from alignment.collating._wording import Words
from alignment.messages import Message
from alignment.spans import Span, span_at


@dataclass(frozen=True, kw_only=True, slots=True)
class Place:
    """What the base text does not record is empty. `segment` counts from zero.

    `line` is such as "12" or "12–14". For a variant in a note, `note` is the note's sign, and page,
    line and chapter are those of that sign.
    """

    segment: int
    chapter: str = ""
    page: str = ""
    line: str = ""
    note: str = ""

    def cited(self, translate: Callable[[str], str] = str, *, with_chapter: bool = True) -> str:
        """Such as "Am 4. May, p. 12". Without a page or a line, the segment is counted."""
        parts = [
            self.page and Message("p. %(page)s", page=self.page.strip("[]")),
            self.line and Message("l. %(line)s", line=self.line),
            self.note and Message("note %(sign)s", sign=self.note),
        ]
        found = [part for part in parts if part] or [Message("§ %(n)d", n=self.segment + 1)]
        chapter = [self.chapter] if self.chapter and with_chapter else []
        return ", ".join([*chapter, *(part.translated(translate) for part in found)])


class Places:
    def __init__(self, base: Words) -> None:
        self._version, self._runs = base.version, base.runs
        self._chapters = chapter_starts(base.version)

    def of(self, span: Span, sign: str = "") -> Place:
        """`sign` is that of a note that the base text lacks, and which is called at the span."""
        runs, offset = self._runs, self._runs.running_offset(span[0])
        note, segments = self._version.note_at(span[0]), self._version.segments
        chapter = bisect_right(self._chapters, span_at(segments, offset), key=lambda one: one[0])
        return Place(
            segment=span_at(segments, span[0]),
            chapter=self._chapters[chapter - 1][1] if chapter else "",
            page=runs.page_at(span[0]),
            line=runs.line_numbers(span) or runs.line_numbers((offset, offset + 1)),
            note=runs.call_of(note).value if note else sign,
        )
