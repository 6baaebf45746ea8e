"""The cells of a CSV, TSV or XLSX file. What its columns mean is for the caller to say."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from alignment._files.decoding import decode_exactly, empty_file
from alignment._files.formulas import unguarded
from alignment._files.limits import check_size
from alignment._files.xml import check_markup
from alignment._files.zip import Archive, damaged, is_zip
from alignment.messages import InputError

Row = tuple[int, list[str]]
"""The line on which it starts, and its cells."""

OWN_SHEET = "Links"
"""The sheet that Crossline exports. Its cells are typed as text, and so have no guards."""

_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 200
# Excel takes a first line of "sep=;" as an instruction, and joined files keep their BOMs.
_NO_CELL = re.compile(r'\A"?sep=."?(?=[\r\n])|(?<=\n)\ufeff')


@dataclass(frozen=True)
class Table:
    """A workbook's `sheet`, or a text cut at one `separator`.

    With `stray_quotes`, the quotation marks did not enclose cells and were taken for text.
    """

    rows: list[Row]
    sheet: str = ""
    separator: str = ""
    stray_quotes: bool = False

    @property
    def cells(self) -> list[list[str]]:
        return [cells for _, cells in self.rows]


def read_tables(content: bytes, name: str, encoding: str | None = None) -> Iterator[Table]:
    """Each sheet of a workbook, or a text cut at tabs, semicolons, commas and bars in turn.

    Only the columns that a caller expects tell the separator, since prose is full of commas.
    """
    try:
        check_size(len(content), name)
        yield from _sheets(content) if is_zip(content) else _cuts(content, name, encoding)
    except InputError as error:
        error.file = error.file or name
        raise


def _cuts(content: bytes, name: str, encoding: str | None) -> Iterator[Table]:
    text = _NO_CELL.sub("", decode_exactly(content, name, encoding)[0])
    if not text.strip():
        raise empty_file(name)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = re.split(r"\r\n?|\n", text)
    for separator in "\t;,|":
        if separator in text or separator == "\t":
            quoted = _quoted(text, separator)
            plain = [(number, line.split(separator)) for number, line in enumerate(lines, 1)]
            rows = plain if quoted is None or _swallows_rows(quoted, plain) else quoted
            yield Table(
                [(line, list(map(unguarded, cells))) for line, cells in rows],
                separator=separator,
                stray_quotes=rows is plain,
            )


def _quoted(text: str, separator: str) -> list[Row] | None:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        return None
    return rows


def _swallows_rows(quoted: list[Row], plain: list[Row]) -> bool:
    """In a file that quotes nothing, two quotation marks may enclose whole rows by chance."""
    fewer, more = ([len(cells) for _, cells in rows if cells[1:]] for rows in (quoted, plain))
    return len(more) > len(fewer) and len(set(more)) == 1 and more[0] in fewer


def _sheets(content: bytes) -> list[Table]:
    import openpyxl

    _check(Archive(content))
    tables = []
    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs record a size that is too small.
            rows = (_cells(row) for row in islice(sheet.iter_rows(values_only=True), _MOST_ROWS))
            if sheet.title != OWN_SHEET:
                # Excel keeps the apostrophes of a CSV file that it saves as a workbook.
                rows = (list(map(unguarded, cells)) for cells in rows)
            tables.append(Table(list(enumerate(rows, 1)), sheet=sheet.title))
    except Exception:  # openpyxl has no error of its own for a file that it cannot read.
        raise InputError(
            "The file is not a table that can be read. Save it as XLSX, CSV or TSV."
        ) from None
    return tables


def _check(archive: Archive) -> None:
    """openpyxl unpacks and parses with no limits of its own."""
    for name in archive.names:
        part = archive.read(name)
        if name.endswith((".xml", ".rels")):
            check_markup(part)
            if b"<!DOCTYPE" in part.replace(b"\0", b""):
                raise damaged()


def _cells(row: tuple[object, ...]) -> list[str]:
    from openpyxl.utils.escape import unescape

    cells = ["" if v is None else unescape(str(v)) for v in row[:_MOST_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return cells
