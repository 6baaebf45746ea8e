"""The table as delimited text."""

import csv
import io
from collections.abc import Iterable, Sequence

from alignment._files.formulas import guarded
from alignment._files.tables import Table, read_tables
from alignment.edition import Edition
from alignment.exchange._collatex_results import from_table
from alignment.exchange._source import Source
from alignment.exchange._table import Value, table
from alignment.exchange._table_reading import edition_from, header_row, is_headed_as_links
from alignment.exchange._view import View
from alignment.messages import InputError


def write_commas(edition: Edition, view: View) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as the system's legacy code page.
    return delimited(table(edition), ",").encode("utf-8-sig")


def write_semicolons(edition: Edition, view: View) -> bytes:
    return delimited(table(edition), ";").encode("utf-8-sig")


def write_tabs(edition: Edition, view: View) -> bytes:
    return delimited(table(edition), "\t").encode()


def delimited(rows: Iterable[Sequence[Value]], delimiter: str) -> str:
    out = io.StringIO()
    cells = ([_cell(value, delimiter) for value in row] for row in rows)
    csv.writer(out, delimiter=delimiter).writerows(cells)
    return out.getvalue()


def _cell(value: Value, delimiter: str) -> Value:
    if isinstance(value, float) and delimiter == ";":
        return str(value).replace(".", ",")
    return guarded(value)


def read(source: Source) -> list[Edition]:
    tables = [_trusted(cut) for cut in read_tables(source.file.content, source.file.name)]
    for split in () if any(map(is_headed_as_links, tables)) else tables:
        if len({len(row) for row in split if row[1:]}) == 1 and (
            found := from_table(split, source)
        ):
            return [found]
    headed = (rows for rows in tables if header_row(rows) is not None)
    rows = next(headed, None) or max(tables, key=lambda rows: sum(len(row) == 2 for row in rows))
    if rows is not tables[0] and header_row(rows) is None and any(len(r) == 1 for r in rows):
        rows = []  # Prose with a comma here and there is not a table.
    return [edition_from(rows, source)]


def _trusted(cut: Table) -> list[list[str]]:
    # Tab-separated files often quote nothing, and then a quotation mark is just text.
    if not cut.stray_quotes or cut.separator == "\t":
        return cut.cells
    if header_row(cut.cells) is not None:
        raise InputError(
            "A quotation mark in the table is never closed, or the file is cut off. "
            "Open it in a spreadsheet program, check it and save it again."
        )
    return []
