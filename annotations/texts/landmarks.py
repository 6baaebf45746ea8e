"""A text's page numbers and notes, and how they are shown at their place."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from django.utils.safestring import SafeString

from alignment.spans import Span

_LONGEST_TIP = 300


@dataclass(frozen=True)
class SourceNote:
    """A note of the source, as opposed to an annotator's. They count from one."""

    number: int
    offset: int
    text: str


class Landmarks:
    """A page belongs to the words after it, and a note to the words before it.

    Either may stand in the white space between two segments, so both are moved onto their words.
    """

    def __init__(
        self, text: str, pages: Iterable[Sequence[Any]], notes: Iterable[Sequence[Any]]
    ) -> None:
        self._text = text
        self._pages = sorted(
            ((self._next_word(offset), label) for offset, label in pages), key=lambda page: page[0]
        )
        ordered = sorted(notes, key=lambda note: note[0])
        self._notes = [
            SourceNote(number, self._end_of_word(offset), note)
            for number, (offset, note) in enumerate(ordered, 1)
        ]
        self._page_offsets = [offset for offset, _ in self._pages]
        self._note_offsets = [note.offset for note in self._notes]

    def page_at(self, offset: int) -> str:
        found = bisect_right(self._page_offsets, offset)
        return self._pages[found - 1][1] if found else ""

    def notes_in(self, span: Span) -> list[SourceNote]:
        start, end = span
        offsets = self._note_offsets
        return self._notes[bisect_right(offsets, start) : bisect_right(offsets, end)]

    def html(self, span: Span, *, opening_page: bool = True) -> SafeString:
        """The words with a sign for each note and each turn of the page."""
        start, end = span
        first = bisect_left(self._page_offsets, start if opening_page else start + 1)
        # Of blank pages in a row, only the last has words.
        pages = dict(self._pages[first : bisect_left(self._page_offsets, end)])
        signs = [(note.offset, _note_sign(note)) for note in self.notes_in(span)]
        signs += [(at, f'<span class="turn">{escape(page)}</span>') for at, page in pages.items()]
        pieces = []
        for offset, sign in sorted(signs, key=lambda sign: sign[0]):
            pieces += [escape(self._text[start:offset]), sign]
            start = offset
        return SafeString("".join(pieces) + escape(self._text[start:end]))

    def _next_word(self, offset: int) -> int:
        while self._text[offset : offset + 1].isspace():
            offset += 1
        return offset

    def _end_of_word(self, offset: int) -> int:
        offset = min(offset, len(self._text))
        while offset and self._text[offset - 1].isspace():
            offset -= 1
        if not offset:  # A note before all words goes after the first one.
            offset = self._next_word(0)
            while self._text[offset : offset + 1].isalnum():
                offset += 1
        return max(offset, 1)


def _note_sign(note: SourceNote) -> str:
    tip = note.text if len(note.text) <= _LONGEST_TIP else f"{note.text[:_LONGEST_TIP]}…"
    return f'<sup class="call" title="{escape(tip)}">{note.number}</sup>'
