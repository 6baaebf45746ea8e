"""The table as an Excel workbook."""

import io
import re
from collections.abc import Sequence
from math import ceil
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.dimensions import RowDimension

from alignment._files.storable import storable
from alignment._files.tables import OWN_SHEET, read_tables
from alignment._runs import Run, Runs, classes_of
from alignment.edition import Edition
from alignment.exchange._collatex_results import from_table
from alignment.exchange._source import Source
from alignment.exchange._table import table
from alignment.exchange._table_reading import edition_from, header_row, is_headed_as_links
from alignment.exchange._view import View
from alignment.messages import InputError, Message
from alignment.spans import Span

_LONGEST_CELL = 32_767
_WIDE = 25
_LINE_HEIGHT, _TALLEST_ROW = 15, 409
# Excel reads "_x000D_" as a character, so text that looks like it needs the same escape.
_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|\r")
_DOUBLE = re.compile("[\u2e80-\U0010ffff]")
_FONTS: dict[str, dict[str, Any]] = {
    **{f"m-{name}": {"i": True} for name in ("italic", "emphasis", "stage")},
    **{f"m-{name}": {"vertAlign": name} for name in ("superscript", "subscript")},
    "m-bold": {"b": True},
    "m-underlined": {"u": "single"},
    "m-struck": {"strike": True},
}


def write(edition: Edition, view: View) -> bytes:
    rows = list(table(edition, _styled))
    return workbook(OWN_SHEET, rows, [_width(str(name)) for name in rows[0]], view)


def _width(column: str) -> int:
    is_wide = column.startswith(("note", "markup", "asides", "emphasis"))
    return 60 if column.startswith("text") else 30 if is_wide else len(column) + 5


def workbook(
    title: str, rows: Sequence[Sequence[Any]], widths: Sequence[int], view: View | None = None
) -> bytes:
    """One sheet, whose first row heads the columns. Text wraps in the wide ones."""
    rows = [[_text(value) if isinstance(value, str) else value for value in row] for row in rows]
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet(title)
    for n, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(n)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{len(rows)}"
    bold, top = Font(bold=True), Alignment(vertical="top")
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(view.counting(rows, len(rows)) if view else rows):
        cells = [WriteOnlyCell(sheet, value) if value not in (None, "") else None for value in row]
        lines = 1
        for cell, value, width in zip(cells, row, widths, strict=True):
            if cell is None:
                continue
            if isinstance(value, str | CellRichText):
                cell.data_type = "s"  # Else a text that starts with "=" becomes a formula.
            if not number:
                cell.font = bold
            elif width >= _WIDE:
                cell.alignment, lines = wrapped, max(lines, _lines(str(value), width))
            else:
                cell.alignment = top
        if lines > 1:
            height = min(lines * _LINE_HEIGHT, _TALLEST_ROW)
            sheet.row_dimensions[number + 1] = _FittedRow(sheet, number + 1, ht=height)
        sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


class _FittedRow(RowDimension):
    """LibreOffice 7 fits no row on opening. This height is not fixed, so it follows an edit."""

    customHeight = False


def _lines(text: str, width: int) -> int:
    """An estimate that errs towards too many. Chinese characters are twice as wide."""
    sizes = (len(line) + len(_DOUBLE.findall(line)) for line in text.split("\n"))
    return sum(max(ceil(size / (width - 3)), 1) for size in sizes)


def fitted(text: str) -> str:
    """A text that is too long for a cell shows that it has lost its middle."""
    half = _LONGEST_CELL // 4
    return text if len(text) < _LONGEST_CELL - 1000 else f"{text[:half]} […] {text[-half:]}"


def _styled(runs: Runs, span: Span) -> str | CellRichText:
    """With the kinds of emphasis that a cell can show."""
    blocks: list[tuple[dict[str, Any], str]] = []
    for run in runs.runs_in(span):
        font, words = _font(run), runs.text[run.start : run.end]
        # openpyxl writes a block of white space without `xml:space`, so a program may drop it.
        if blocks and (font == blocks[-1][0] or words.isspace()):
            font, before = blocks.pop()
            words = before + words
        blocks.append((font, words))
    whole = runs.text[slice(*span)]
    if not any(font for font, _ in blocks) or _text(whole) != storable(whole):
        return whole
    return CellRichText(
        [
            TextBlock(InlineFont(**font), storable(text)) if font else storable(text)
            for font, text in blocks
        ]
    )


def _font(run: Run) -> dict[str, Any]:
    fonts = (_FONTS.get(name, {}) for name in classes_of(run.markup).split())
    return {key: value for font in fonts for key, value in font.items()}


def _text(text: str) -> str:
    escaped = _ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", storable(text))
    if len(escaped) > _LONGEST_CELL:
        raise InputError(
            "A segment or note is longer than a cell in Excel can be. Split it, or export as CSV."
        )
    return escaped


def read(source: Source) -> list[Edition]:
    sheets = read_tables(source.file.content, source.file.name)
    tables = {sheet.sheet: sheet.cells for sheet in sheets}
    filled = [title for title, rows in tables.items() if any(rows)] or list(tables)
    chosen = [title for title in filled if header_row(tables[title]) is not None] or filled[:1]
    source.notices.extend(
        Message("The sheet “%(name)s” was left out.", name=title)
        for title in filled
        if title not in chosen
    )
    return [_edition(tables[title], source) for title in chosen]


def _edition(rows: list[list[str]], source: Source) -> Edition:
    collation = None if is_headed_as_links(rows) else from_table(rows, source)
    return collation or edition_from(rows, source)
