"""Notes on printed pages, and the signs in the text that call them."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from alignment.reading._flow import Flow
from alignment.reading._left_out import Kind
from alignment.reading._numbers import is_base_of_a_power
from alignment.reading._styled_text import Run, StyledText

NOTE_SIGN = "\U0010fffd"
"""Stands on both sides of what may be the sign of a note, such as a raised number."""
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
SIGN = rf"(?:[\d{SUPERSCRIPTS}]{{1,4}}|[*∗†‡§¶]{{1,3}}|[ivxl]{{2,7}}|[a-z])"
SIGNS = re.compile(rf"[(\[]?{SIGN}(?:,{SIGN})*[)\],]?")

_PLAIN = str.maketrans(SUPERSCRIPTS + "∗", "0123456789*", "()[]")
_NOTE_START = re.compile(
    rf"{NOTE_SIGN}([^{NOTE_SIGN}]+){NOTE_SIGN}[.)]?|(\d{{1,3}}|[*†]+|[a-z](?=\)))(?:\)|\.? )"
)
# The "C" of "¹⁴C", but not the "I" that a numbered verse begins with.
_ISOTOPE = re.compile(r"[CHKNPSU](?![\w'’])")


@dataclass
class Note:
    sign: str
    lines: list[tuple[str, Sequence[Run]]]
    kind: Kind = "notes"
    is_called: bool = False


@dataclass
class Call:
    """A raised sign in the text."""

    printed: str
    is_clear: bool
    """It is neither a power nor the start of a word, as the number of a verse is."""
    is_text: bool
    """It stays if it has no note: a power, letters, or a character such as "²"."""
    notes: list[Note] = field(default_factory=list)

    @property
    def signs(self) -> list[str]:
        return self.printed.translate(_PLAIN).strip(",").split(",")


def pieces_of(line: str) -> list[str | Call]:
    parts = line.split(NOTE_SIGN)
    pieces: list[str | Call] = list(parts)
    for index in range(1, len(parts) - 1, 2):
        before, printed, after = parts[index - 1][-8:], parts[index], parts[index + 1][:1]
        in_figure = is_base_of_a_power(before) or after.isdigit() or after in ("/", "⁄")
        in_figure |= not before[-1:].strip() and bool(_ISOTOPE.match(parts[index + 1]))
        opens = not before[-1:].strip() and (after.isalpha() or (index == 1 and not before))
        opens |= bool(after and printed.isdigit() and re.search("[.,;:!?”] $", before))
        is_number = any(map(str.isdigit, printed))
        is_letter = printed.isalpha() and before[-1:].isalnum() and len(before.split()[-1]) < 3
        is_clear = not (opens or is_letter or (in_figure and (is_number or after.isdigit())))
        pieces[index] = Call(printed, is_clear, in_figure or not any(map(str.isdecimal, printed)))
    return pieces


def note_start(line: str) -> tuple[str, str]:
    """The sign that a note's first line begins with, if any, and the rest of the line."""
    if found := _NOTE_START.match(line):
        return (found[1] or found[2]).translate(_PLAIN), line[found.end() :]
    return "", line


def pair_notes(calls: list[list[Call]], notes: list[list[Note]]) -> None:
    """Both are by page. A note that no sign on its page calls takes the first sign still open."""
    earlier: dict[str, deque[Call]] = defaultdict(deque)
    for page_calls, page_notes in zip(calls, notes, strict=True):
        here: dict[str, deque[Call]] = defaultdict(deque)
        for call in sorted(page_calls, key=lambda call: not call.is_clear):
            for sign in call.signs:
                here[sign].append(call)
        for note in page_notes:
            if waiting := here[note.sign] or earlier[note.sign]:
                waiting.popleft().notes.append(note)
                note.is_called = True
        for sign, waiting in here.items():
            earlier[sign].extend(call for call in waiting if call.is_clear)


def calls_in(pieces: list[str | Call]) -> Iterator[Call]:
    return (piece for piece in pieces if isinstance(piece, Call))


def write_pieces(flow: Flow, pieces: list[str | Call], styled: StyledText) -> None:
    for piece in pieces:
        if isinstance(piece, str):
            styled.write(flow, piece)
        elif piece.notes:
            styled.skip(piece.printed)
            for note in piece.notes:
                write_note(flow, note)
        elif piece.is_text:
            styled.write(flow, piece.printed)
        else:
            styled.skip(piece.printed)
            flow.leave_out("note_marks", piece.printed)


def write_note(flow: Flow, note: Note) -> None:
    with flow.noting(note.kind, note.sign):
        for line, runs in note.lines:
            StyledText(runs).write(flow, line.replace(NOTE_SIGN, ""))
            flow.line_end()
