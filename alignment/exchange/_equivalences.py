"""A list of equivalences as a table, with the spellings of one word in each row."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from alignment._files.formulas import guarded
from alignment._files.tables import Row, read_tables
from alignment._words import words
from alignment.collating._spellings import SEPARATOR, as_listed
from alignment.messages import InputError

_HEADER = ("spelling", "other spelling")
_HEADINGS = frozenset(
    re.findall(
        r"\S+",
        """spelling other old new modern original normalised normalized word form variant lemma
        from to schreibung schreibweise andere alt neu wort variante 1 2 3 a b""",
    )
)


def write_equivalences(equivalences: Iterable[Sequence[str]]) -> bytes:
    """As CSV that Excel opens."""
    out = io.StringIO()
    csv.writer(out).writerows([_HEADER, *(map(guarded, same) for same in equivalences)])
    return out.getvalue().encode("utf-8-sig")


def read_equivalences(content: bytes, name: str) -> tuple[tuple[str, ...], ...]:
    """From CSV, TSV, XLSX, or typed lines such as "hab = habe".

    What stands above a row of headings is passed over, and so are columns headed otherwise.
    """
    tables = list(read_tables(content, name))
    parts = [_below_headings(table.rows) for table in tables]
    if tables and not tables[0].sheet:
        # These are cuts of one text. Without headings any will do: a spelling has no separator.
        parts = [min(parts, key=len)]
    found = tuple(same for rows in parts for same in _entries(rows, name))
    if not found:
        raise InputError("The file lists no spellings.", file=name)
    return found


def _below_headings(rows: list[Row]) -> list[Row]:
    """Only the first row with several cells can be one, since headings are words too."""
    at, cells = next(((n, own) for n, (_, own) in enumerate(rows) if _spellings(own)[1:]), (0, []))
    headed = {n: _HEADINGS.issuperset(words(cell)) for n, cell in enumerate(cells) if cell}
    if sum(headed.values()) < 2:
        return rows
    return [
        (line, [cell for n, cell in enumerate(own) if headed.get(n, True)])
        for line, own in rows[at + 1 :]
    ]


def _entries(rows: list[Row], name: str) -> Iterable[tuple[str, ...]]:
    filled = [(line, same) for line, cells in rows if (same := _spellings(cells))]
    for line, same in filled:
        try:
            listed = as_listed(same)
        except InputError:
            listed = None
        if listed is None or len(same) < 2:
            raise InputError(
                "Line %(line)d should have two or more spellings of one word, such as “hab, habe”, "
                "but has “%(found)s”.",
                file=name,
                line=line,
                found=", ".join(same)[:80],
            )
        yield same


def _spellings(cells: list[str]) -> tuple[str, ...]:
    parts = (part.strip(' "„“”') for cell in cells for part in SEPARATOR.split(cell))
    return tuple(" ".join(part.split()) for part in parts if part.strip())
