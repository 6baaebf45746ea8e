"""Labelled pairs from a table, as a spreadsheet, a script or a person saved it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from alignment.messages import InputError, Message
from alignment.paraphrases._columns import (
    Columns,
    guessed_columns,
    is_prose,
    label_of,
    named_columns,
    number_of,
)
from alignment.paraphrases._corpus import LabelledPair
from alignment.paraphrases._writing import tab_separated

_Row = tuple[int, list[str]]
"""The line on which it starts, and its cells up to the last one that is filled."""

_SAMPLE = 500


@dataclass
class _Attempt:
    pairs: list[LabelledPair] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)
    faults: list[InputError] = field(default_factory=list)


def read_labelled_pairs(
    content: bytes, name: str, encoding: str | None = None
) -> tuple[list[LabelledPair], list[Message]]:
    """The pairs, and a notice for each remark in the table that was passed over.

    Every separator is tried with and without quoting, and the reading with the most pairs wins.
    A sniffer would not do: the usual corpora are unquoted and full of quotation marks.
    """
    attempts = [_attempt(rows) for rows in _readings(content, name, encoding)]
    best = max(attempts, key=lambda attempt: (len(attempt.pairs), -len(attempt.faults)))
    if best.faults:
        best.faults[0].file = name
        raise best.faults[0]
    return best.pairs, best.notices


def write_labelled_pairs(pairs: Iterable[LabelledPair]) -> str:
    return tab_separated([("label", "a", "b"), *((int(p.paraphrase), p.a, p.b) for p in pairs)])


def _readings(content: bytes, name: str, encoding: str | None) -> Iterator[list[_Row]]:
    from alignment.reading import decode

    if content.startswith(b"PK\3\4"):
        yield _sheet(content, name)
        return
    text, _ = decode(content, name, encoding)
    for separator in "\t,;|":
        if separator in text or separator == "\t":
            with suppress(csv.Error):
                yield _filled(_quoted(text, separator))
            yield _filled(enumerate((line.split(separator) for line in text.split("\n")), 1))


def _sheet(content: bytes, name: str) -> list[_Row]:
    import openpyxl

    sheets = []
    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            rows = (["" if cell is None else str(cell) for cell in row] for row in sheet.values)
            sheets.append(_filled(enumerate(rows, 1)))
    except Exception:  # openpyxl has no error of its own for a file that it cannot read.
        raise InputError(
            "The file is not a table that can be read. Save it as XLSX, CSV or TSV.", file=name
        ) from None
    if sum(map(bool, sheets)) > 1:
        raise InputError(
            "The workbook has several sheets. Save the one with the pairs by itself.", file=name
        )
    return [row for rows in sheets for row in rows]


def _quoted(text: str, separator: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _filled(rows: Iterable[_Row]) -> list[_Row]:
    filled = []
    for line, cells in rows:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            filled.append((line, cells))
    return filled


def _attempt(rows: list[_Row]) -> _Attempt:
    attempt = _Attempt()
    try:
        columns, body = _body(rows)
    except InputError as fault:
        return _Attempt(faults=[fault])
    for line, cells in body:
        if _is_remark(cells, columns):
            attempt.notices.append(Message("Line %(line)s is no pair and was left out.", line=line))
        elif label_of(_cell(cells, columns.label)) is None and named_columns(cells) == columns:
            continue  # The header of a second table that was appended.
        else:
            try:
                attempt.pairs.append(_pair(line, cells, columns))
            except InputError as fault:
                attempt.faults.append(fault)
    if {0, -1} <= {number_of(_cell(cells, columns.label)) for _, cells in body}:
        attempt.faults.append(
            InputError(
                "The labels include both 0 and -1. Use 1 for a paraphrase and 0 for any other "
                "pair, and remove the pairs that have no label."
            )
        )
    if not attempt.pairs and not attempt.faults:
        attempt.faults.append(InputError("The table holds no pair."))
    return attempt


def _body(rows: list[_Row]) -> tuple[Columns, list[_Row]]:
    """The columns, and the rows below the title and the header."""
    sample = [cells for _, cells in rows[:_SAMPLE]]
    for number, cells in enumerate(sample):
        if columns := named_columns(cells):
            return columns, rows[number + 1 :]
        if sum(map(is_prose, cells)) > 1 and any(label_of(cell) is not None for cell in cells):
            break
    columns = guessed_columns(sample)
    start = next((n for n, cells in enumerate(sample) if _is_meant_as_pair(cells, columns)), 0)
    return columns, rows[start:]


def _is_meant_as_pair(cells: list[str], columns: Columns) -> bool:
    """A first row with a mistyped label must be reported, not taken for a header."""
    texts = _cell(cells, columns.a), _cell(cells, columns.b)
    if label_of(_cell(cells, columns.label)) is None:
        return all(map(is_prose, texts))
    return not all(text.isdigit() for text in texts)  # pandas numbers columns that have no name


def _is_remark(cells: list[str], columns: Columns) -> bool:
    """A comment, a source note or a sum, but not a pair that has lost its separators."""
    if re.match(r"#+\s", cells[0]) and label_of(_cell(cells, columns.label)) is None:
        return True
    parts = re.split(r"[\s,;|]+", cells[0])
    return len(cells) == 1 and label_of(parts[0]) is None and label_of(parts[-1]) is None


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _pair(line: int, cells: list[str], columns: Columns) -> LabelledPair:
    label, a, b = (_cell(cells, column) for column in (columns.label, columns.a, columns.b))
    if len(cells) > columns.width:
        raise InputError(
            "Line %(line)s has %(found)s columns instead of %(wanted)s. "
            "Put quotation marks around a sentence that contains the separator.",
            line=line,
            found=len(cells),
            wanted=columns.width,
        )
    if not a or not b:
        raise InputError("Line %(line)s lacks a sentence. Add it or remove the line.", line=line)
    if (paraphrase := label_of(label)) is None:
        raise InputError(
            "Line %(line)s has the label “%(label)s”. Use 1 for a paraphrase and 0 for any other "
            "pair.",
            line=line,
            label=label[:40],
        )
    return LabelledPair(paraphrase, a, b)
