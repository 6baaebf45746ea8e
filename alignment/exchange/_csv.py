"""The table as delimited text."""

import csv
import io
import re

from alignment.edition import Edition
from alignment.exchange._table import Value, table
from alignment.exchange._view import View

# A spreadsheet would run such a cell as a formula, so it gets an apostrophe in front. One that
# already has apostrophes there gets one more, which makes the step reversible.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")


def write_commas(edition: Edition, view: View) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as the system's legacy code page.
    return _delimited(edition, ",").encode("utf-8-sig")


def write_semicolons(edition: Edition, view: View) -> bytes:
    return _delimited(edition, ";").encode("utf-8-sig")


def write_tabs(edition: Edition, view: View) -> bytes:
    return _delimited(edition, "\t").encode()


def _delimited(edition: Edition, delimiter: str) -> str:
    out = io.StringIO()
    rows = ([_cell(value, delimiter) for value in row] for row in table(edition))
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def _cell(value: Value, delimiter: str) -> Value:
    if isinstance(value, float) and delimiter == ";":
        return str(value).replace(".", ",")
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
