"""The table as an Excel workbook."""

import io
import re
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from alignment._files.storable import storable
from alignment._files.tables import OWN_SHEET, read_tables
from alignment._runs import Run, Runs, classes_of
from alignment.edition import Edition
from alignment.exchange._collation import from_table
from alignment.exchange._source import Source
from alignment.exchange._table import table
from alignment.exchange._table_reading import edition_from, header_row, is_headed_as_links
from alignment.exchange._view import View
from alignment.messages import InputError, Message
from alignment.spans import Span

_LONGEST_CELL = 32_767
# Excel reads "_x000D_" as a character, so text that looks like it needs the same escape.
_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|\r")
_FONTS: dict[str, dict[str, Any]] = {
    **{f"m-{name}": {"i": True} for name in ("italic", "emphasis", "stage")},
    **{f"m-{name}": {"vertAlign": name} for name in ("superscript", "subscript")},
    "m-bold": {"b": True},
    "m-underlined": {"u": "single"},
    "m-struck": {"strike": True},
}


def write(edition: Edition, view: View) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet(OWN_SHEET)
    rows = [[_text(v) if isinstance(v, str) else v for v in row] for row in table(edition, _styled)]
    columns = rows[0]
    wide = [name.startswith(("text", "note", "markup", "asides", "emphasis")) for name in columns]
    for n, name in enumerate(columns):
        width = 60 if name.startswith("text") else 30 if wide[n] else len(name) + 5
        sheet.column_dimensions[get_column_letter(n + 1)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows)}"
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True)
    for number, row in enumerate(view.counting(rows, len(rows))):
        cells = [WriteOnlyCell(sheet, value) if value not in (None, "") else None for value in row]
        for n, cell in enumerate(cells):
            if cell is not None and isinstance(row[n], str | CellRichText):
                cell.data_type = "s"  # Else a text that starts with "=" becomes a formula.
                if not number:
                    cell.font = bold
                elif wide[n]:
                    cell.alignment = wrapped
        sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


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
