"""The glyphs of a PDF page as rows of text, with their accents, spaces and raised signs."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from statistics import median_high

from alignment.reading._bidi import reading_order, right_to_left_share
from alignment.reading._emphasis import tags_of
from alignment.reading._left_out import one_line
from alignment.reading._numbers import are_line_numbers
from alignment.reading._pdf_accents import accented
from alignment.reading._pdf_glyphs import Glyph
from alignment.reading._pdf_spacing import mark_letter_spacing
from alignment.reading._printed_notes import NOTE_SIGN, SIGNS, SUPERSCRIPTS
from alignment.reading._styled_text import Run

_SHAPES = {
    code: unicodedata.normalize("NFKC", chr(code)).strip()
    for code in (*range(0xFB00, 0xFB07), *range(0xFB50, 0xFDF3), *range(0xFE70, 0xFEFD))
} | {0xFB05: "ſt", 0: "", 0xFEFF: "", ord(NOTE_SIGN): ""}
"""Ligatures and the positional forms of Arabic letters."""
_IN_THE_LINE = re.compile(rf"[{SUPERSCRIPTS}]|[*∗†‡]")


@dataclass(slots=True)
class Row:
    text: str
    start: float
    """Where reading begins. It is negated in a right-to-left row, so an indent always adds."""
    end: float
    y: float
    size: float
    spaced: tuple[bool, bool] = (False, False)
    """Whether a space is drawn before the text, and whether one is drawn behind it."""
    line_number: str = ""
    opens_paragraph: bool = False
    runs: Sequence[Run] = ()
    """The same text with its emphasis, if it has any."""
    knows_its_type: bool = False


class _Emphasised(str):
    """A piece of a row that takes its emphasis along when the row is put into reading order."""

    styles: frozenset[str]


def rows_of(glyphs: list[Glyph]) -> list[Row]:
    """In the order in which they are drawn, which keeps columns apart."""
    for glyph in glyphs:
        glyph.text = glyph.text.translate(_SHAPES)
    glyphs = accented([glyph for glyph in glyphs if glyph.text])
    share = right_to_left_share([glyph.text for glyph in glyphs])
    lines = [
        line for line in map(_from_the_left, _lines(glyphs)) if any(g.text.strip() for g in line)
    ]
    rows = [_row(line, share, is_numbered=True) for line in lines]
    numbers = [(index, int(row.line_number)) for index, row in enumerate(rows) if row.line_number]
    if not are_line_numbers(numbers, in_margin=True):
        for index, _ in numbers:
            rows[index] = _row(lines[index], share, is_numbered=False)
    return [row for row in rows if row.text]


def _lines(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    line: list[Glyph] = []
    base = None
    for glyph in glyphs:
        if base and not _on_one_line(base, glyph):
            yield line
            line, base = [], None
        line.append(glyph)
        if not base or base.text == " " or (glyph.size > 0.9 * base.size and glyph.text != " "):
            base = glyph
    yield line


def _on_one_line(a: Glyph, b: Glyph) -> bool:
    """A raised sign belongs to its line. A large initial does not, wherever its foot is."""
    small, large = (a, b) if a.size < b.size else (b, a)
    step = abs(a.y - b.y)
    if large.size > 1.8 * small.size and step < 0.2 * small.size and large.text.isupper():
        return False
    return a.turn == b.turn and step <= min(0.55 * large.size, 0.95 * small.size)


def _from_the_left(line: list[Glyph]) -> list[Glyph]:
    """What is drawn in one go stays together, since a font's widths may be wrong."""
    runs: list[list[Glyph]] = []
    for glyph in line:
        if runs and abs(glyph.left - runs[-1][-1].right) < 0.1 * glyph.size:
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    ordered: list[Glyph] = []
    drawn: dict[str, Glyph] = {}
    for run in sorted(runs, key=lambda run: run[0].left):
        text = "".join(glyph.text for glyph in run)
        twin = drawn.get(text)
        # Bold type is sometimes made by drawing the same letters twice.
        if not twin or run[0].left - twin.left >= 0.2 * (twin.right - twin.left):
            ordered += run
        drawn[text] = run[0]
    return ordered


def _row(line: list[Glyph], page_share: float, *, is_numbered: bool) -> Row:
    inked = [glyph for glyph in line if glyph.text.strip()]
    size = median_high(glyph.size for glyph in inked)
    y = median_high(glyph.y for glyph in inked if glyph.size == size)
    number = _line_number(inked, y, size) or _line_number(inked[::-1], y, size)[::-1]
    if number := number if is_numbered else []:
        line = [glyph for glyph in line if glyph not in number]
        inked = [glyph for glyph in inked if glyph not in number]
    line = list(_with_spaces(line, has_spaces=len(line) - len(inked) > 1))
    mark_letter_spacing(line)
    pieces = _pieces(line, y, size)
    start, end = inked[0].left, inked[-1].right
    if page_share:
        share = right_to_left_share(pieces)
        has_letters = any(map(str.isalpha, pieces))
        right_to_left = share + page_share > 1 if has_letters else page_share > 0.5
        pieces = reading_order(pieces, right_to_left=right_to_left)
        if right_to_left:
            start, end = -end, -start
    text = "".join(pieces)
    spaced = text[0].isspace(), text[-1].isspace()
    line_number = "".join(glyph.text for glyph in number)[:9]
    row = Row(one_line(text), start, end, y, round(size * 2) / 2, spaced, line_number)
    row.runs, row.knows_its_type = _runs(pieces), inked[len(inked) // 2].styles is not None
    return row


def _runs(pieces: list[str]) -> list[Run]:
    if _Emphasised not in map(type, pieces):
        return []
    return [
        (one_line("".join(run).replace(NOTE_SIGN, "")), tags_of(styles))
        for styles, run in groupby(pieces, lambda piece: getattr(piece, "styles", ()))
    ]


def _line_number(inked: list[Glyph], y: float, size: float) -> list[Glyph]:
    """Small digits that stand apart at the start of these glyphs, and are not raised."""
    digits = list(
        takewhile(lambda glyph: glyph.text.isdecimal() and glyph.size < 0.92 * size, inked)
    )
    if not 0 < len(digits) < min(len(inked), 6) or abs(digits[0].y - y) > 0.1 * size:
        return []
    a, b = digits[-1], inked[len(digits)]
    return digits if max(b.left - a.right, a.left - b.right) > 0.6 * size else []


def _with_spaces(line: list[Glyph], *, has_spaces: bool) -> Iterator[Glyph]:
    """TeX draws no spaces. Where a program does, a small gap is only letter-spacing."""
    last = line[0]
    for glyph in line:
        gap = glyph.left - last.right
        if gap > 0.12 * (size := max(glyph.size, last.size)):
            wide = all(unicodedata.east_asian_width(g.text[0]) in "WF" for g in (last, glyph))
            if gap > size * (0.6 if wide else 0.22 if has_spaces else 0):
                yield replace(glyph, text=" ")
        yield glyph
        last = glyph


def _pieces(line: list[Glyph], y: float, size: float) -> list[str]:
    """The text of each glyph. What may be the sign of a note is one piece."""

    def is_raised(glyph: Glyph) -> bool:
        if glyph.size < 0.9 * size and glyph.y > y + 0.12 * size:
            return glyph.text != " "
        return bool(_IN_THE_LINE.fullmatch(glyph.text))

    pieces: list[str] = []
    for raised, group in groupby(line, is_raised):
        glyphs = list(group)
        if raised and SIGNS.fullmatch(sign := "".join(glyph.text for glyph in glyphs)):
            glyphs = [replace(glyphs[0], text=NOTE_SIGN + sign + NOTE_SIGN)]
        pieces += (_piece(glyph, y, size) for glyph in glyphs)
    return pieces


def _piece(glyph: Glyph, y: float, size: float) -> str:
    styles = glyph.styles
    is_shifted = glyph.size < 0.9 * size and abs(glyph.y - y) > 0.12 * size
    if styles is not None and is_shifted and not _IN_THE_LINE.search(glyph.text):
        styles |= {"superscript" if glyph.y > y else "subscript"}
    if not styles:
        return glyph.text
    piece = _Emphasised(glyph.text)
    piece.styles = styles
    return piece
