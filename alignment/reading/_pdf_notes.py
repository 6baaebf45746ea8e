"""Which lines of a PDF are notes: small type at a column's foot, and what a raised sign calls."""

import re
from collections import Counter

from alignment.reading._flow import ends_sentence
from alignment.reading._pdf_rows import Row
from alignment.reading._printed import Line
from alignment.reading._printed_notes import NOTE_SIGN, SIGN, calls_in, note_start, pieces_of

_SIGNED = re.compile(rf"{NOTE_SIGN}|\d{{1,3}}[.)]? ?[^\W\d]|[*†]|[a-z]\)")
_SIGN_IN_THE_LINE = re.compile(rf"[(\[]?({SIGN})(?:[.)\]]? |[)\]]|(?![a-z\d.,:]))")
_NOTES_HEADING = re.compile(r"(?i)(?:end|foot)?notes|anmerkungen|(?:end|fuß)noten|not[ae]s?")


class NoteFinder:
    """Takes the pages of a document in order, since a note may stand pages after its sign."""

    def __init__(self, body: float, leading: float) -> None:
        self._small = 0.92 * body
        self._leading = leading
        self._open: Counter[str] = Counter()
        self._on_page: set[str] = set()
        self._is_unfinished = False
        """The last column broke off within a note."""
        self._among_endnotes = False

    def mark(self, rows: list[Row], lines: list[Line]) -> None:
        self._on_page = set()
        end = len(rows)
        if end > 1 and lines[-1].opens_block and self._is_page_foot(rows[-1]):
            end -= 1
        tops = [i for i in range(end) if not i or rows[i].y > rows[i - 1].y + self._leading]
        for top, foot in zip(tops, [*tops[1:], end], strict=False):
            self._mark_column(rows[top:foot], lines[top:foot])

    def _is_page_foot(self, row: Row) -> bool:
        if self._open[note_start(row.text)[0]] or row.text.startswith(NOTE_SIGN):
            return False
        if row.size < self._small:
            return row.text.strip("-–— ").isdigit()
        return len(row.text) < 20 and not ends_sentence(row.text)

    def _mark_column(self, rows: list[Row], lines: list[Line]) -> None:
        foot = self._small_foot(rows, lines)
        top = next((i for i, line in enumerate(lines) if not (line.role or line.text.isdigit())), 0)
        # Above the footnote with its sign, a line that begins with "1." is an item of a list.
        at_foot = {_sign_of(line)[0] for line in lines[foot:]} - {""}
        note: Row | None = None
        for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
            is_title = bool(_NOTES_HEADING.fullmatch(line.text))
            if is_title or line.role == "heading":
                self._among_endnotes = is_title
            if is_title or line.role or index < top:
                note = None
                continue
            follows_note = bool(note) or index >= foot
            resumes = self._is_unfinished and index == (top if self._among_endnotes else foot)
            is_item = index < foot and _sign_of(line)[0] in at_foot
            if not is_item and self._take_sign(rows, lines, index, follows_note=follows_note):
                self._among_endnotes |= index == top
            elif resumes:
                line.opens_block = False
            elif index < foot and not (note and self._goes_on(note, row, line)):
                self._among_endnotes &= not note
                note = None
                for call in calls_in(pieces_of(line.text)):
                    self._open.update(call.signs if call.is_clear else ())
                    self._on_page.update(call.signs)
                continue
            note, line.role = row, "note"
        self._is_unfinished = bool(note) and not ends_sentence(lines[-1].text)

    def _small_foot(self, rows: list[Row], lines: list[Line]) -> int:
        """Where small type at the foot begins. Without a note's sign it may be a quotation."""
        start = len(rows)
        while start and rows[start - 1].size < self._small:
            start -= 1
        if not 0 < start < len(rows):
            return len(rows)
        if self._is_unfinished and lines[start].opens_block and lines[start].text[0].islower():
            return start
        signed = [i for i in range(start, len(rows)) if _SIGNED.match(lines[i].text)]
        if not signed:
            return len(rows)
        # A quotation that stands right above the first note is not a part of the notes.
        first = signed[0]
        is_apart = lines[first].opens_block and rows[start].size != rows[first].size
        return first if is_apart else start

    def _goes_on(self, note: Row, row: Row, line: Line) -> bool:
        return row.size == note.size and (row.size < self._small or not line.opens_block)

    def _take_sign(
        self, rows: list[Row], lines: list[Line], index: int, *, follows_note: bool
    ) -> bool:
        """Whether the line begins the note of an open sign. If so, its sign is marked as one."""
        row, line = rows[index], lines[index]
        raised, (sign, rest) = line.text.startswith(NOTE_SIGN), _sign_of(line)
        if not (sign and any(map(str.isalnum, rest))):
            return False  # A row of stars divides sections.
        if not (self._open[sign] or (follows_note and sign in self._on_page)):
            return False
        if sign.isalpha() and not raised and rest[0].islower():
            return False  # The article "a" begins many a line.
        # The number of a section, or that of the page in a running head.
        stands_alone = any(below.opens_block for below in lines[index + 1 : index + 2])
        is_title = stands_alone and not ends_sentence(rest)
        is_far_below = index > 0 and rows[index - 1].y - row.y > 2.5 * self._leading
        is_set_off = row.size < self._small or (sign in self._on_page and is_far_below)
        # "1See" has lost the raising of its sign, but "1st" is a word.
        clings = line.text[len(sign)].isupper()
        looks_signed = raised or clings or (is_set_off and not is_title)
        opens = line.opens_block or not index
        is_endnote = self._among_endnotes and (index > 0 or not is_title)
        if not (follows_note or is_endnote or (opens and looks_signed)):
            return False
        self._open[sign] = max(self._open[sign] - 1, 0)
        self._on_page.discard(sign)
        line.text = NOTE_SIGN + sign + NOTE_SIGN + rest
        return True


def _sign_of(line: Line) -> tuple[str, str]:
    """The sign that a line begins with, raised or not, and the rest of the line."""
    if line.text.startswith(NOTE_SIGN):
        return note_start(line.text)
    found = _SIGN_IN_THE_LINE.match(line.text)
    return (found[1], line.text[found.end() :]) if found else ("", line.text)
