"""The table as an Excel workbook."""

import io
import re

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from alignment._files.storable import storable
from alignment._files.tables import OWN_SHEET, read_tables
from alignment.edition import Edition
from alignment.exchange._collation import from_table
from alignment.exchange._source import Source
from alignment.exchange._table import COLUMNS, table
from alignment.exchange._table_reading import edition_from, header_row, is_headed_as_links
from alignment.exchange._view import View
from alignment.messages import InputError, Message

_LONGEST_CELL = 32_767
# Excel reads "_x000D_" as a character, so text that looks like it needs the same escape.
_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|\r")


def write(edition: Edition, view: View) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet(OWN_SHEET)
    rows = [[_text(v) if isinstance(v, str) else v for v in row] for row in table(edition)]
    wide = [name.startswith(("text", "note")) for name in COLUMNS]
    for n, name in enumerate(COLUMNS):
        width = 60 if name.startswith("text") else 30 if wide[n] else len(name) + 5
        sheet.column_dimensions[get_column_letter(n + 1)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(COLUMNS))}{len(rows)}"
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True)
    for number, row in enumerate(view.counting(rows, len(rows))):
        cells = [WriteOnlyCell(sheet, value) if value not in (None, "") else None for value in row]
        for n, cell in enumerate(cells):
            if cell is not None and isinstance(row[n], str):
                cell.data_type = "s"  # Else a text that starts with "=" becomes a formula.
                if not number:
                    cell.font = bold
                elif wide[n]:
                    cell.alignment = wrapped
        sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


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
