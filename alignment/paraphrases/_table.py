"""Labelled pairs from a table, as a spreadsheet, a script or a person saved it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from alignment._files.storable import storable
from alignment._files.tables import Row, read_tables
from alignment._files.zip import is_zip
from alignment._words import words
from alignment.messages import InputError, Message
from alignment.paraphrases._columns import (
    Columns,
    cell_at,
    guessed_columns,
    is_prose,
    label_of,
    may_hold_labels,
    named_columns,
    number_of,
)
from alignment.paraphrases._corpus import LabelledPair
from alignment.paraphrases._writing import tab_separated

_SAMPLE = 500
_SENTENCE_END = re.compile(r"[.!?…。！？؟][\W_]*$")


@dataclass
class _Attempt:
    pairs: list[LabelledPair] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)
    faults: list[InputError] = field(default_factory=list)
    is_labelled: bool = False


def read_labelled_pairs(
    content: bytes, name: str, encoding: str | None = None, *, needs_labels: bool = True
) -> tuple[list[LabelledPair], list[Message]]:
    """The pairs, and a notice for all that was passed over or guessed.

    Without `needs_labels`, a table that has no labels is a list of paraphrases. Of the ways to cut
    a text into columns, the one with the most pairs wins.
    """
    tables = read_tables(content, name, encoding)
    if is_zip(content):
        sheets = {table.sheet: rows for table in tables if (rows := _filled(table.rows))}
        best = _best_sheet(sheets, name, needs_labels)
    else:
        best = _best(_attempt(_filled(t.rows), t.separator, needs_labels) for t in tables)
    if best.faults:
        best.faults[0].file = name
        raise best.faults[0]
    return best.pairs, best.notices


def write_labelled_pairs(pairs: Iterable[LabelledPair]) -> str:
    return tab_separated([("label", "a", "b"), *((int(p.paraphrase), p.a, p.b) for p in pairs)])


def _best(attempts: Iterable[_Attempt]) -> _Attempt:
    """Labels go first: nearly any line can be cut into two pieces of prose."""
    return max(attempts, key=lambda one: (one.is_labelled, len(one.pairs), -len(one.faults)))


def _best_sheet(sheets: dict[str, list[Row]], name: str, needs_labels: bool) -> _Attempt:
    attempts = {title: _attempt(rows, "", needs_labels) for title, rows in sheets.items()}
    with_pairs = [title for title, attempt in attempts.items() if attempt.pairs]
    if len(with_pairs) > 1:
        raise InputError(
            "The workbook has several sheets. Save the one with the pairs by itself.", file=name
        )
    best = _best(attempts.values() or [_attempt([], "", needs_labels)])
    if with_pairs and len(sheets) > 1:
        best.notices.append(
            Message("Only the sheet “%(title)s” holds pairs and was read.", title=with_pairs[0])
        )
    return best


def _filled(rows: Iterable[Row]) -> list[Row]:
    stripped = ((line, [storable(cell).strip() for cell in cells]) for line, cells in rows)
    return [(line, cells) for line, cells in stripped if any(cells)]


def _attempt(rows: list[Row], separator: str, needs_labels: bool) -> _Attempt:
    """`separator` is empty for a workbook."""
    attempt = _Attempt()
    try:
        columns, body = _body(rows, separator, needs_labels)
    except InputError as fault:
        return _Attempt(faults=[fault])
    for line, cells in body:
        if _is_remark(cells, columns):
            attempt.notices.append(Message("Line %(line)s is no pair and was left out.", line=line))
        elif not _is_header_again(cells, columns):
            try:
                _check_width(line, cells, columns, separator)
                attempt.pairs.append(_pair(line, cells, columns))
            except InputError as fault:
                attempt.faults.append(fault)
    if {0, -1} <= {number_of(cell_at(cells, columns.label)) for _, cells in body}:
        attempt.faults.append(
            InputError(
                "The labels include both 0 and -1. Use 1 for a paraphrase and 0 for any other "
                "pair, and remove the pairs that have no label."
            )
        )
    if not attempt.pairs and not attempt.faults:
        attempt.faults.append(InputError("The table holds no pair."))
    if columns.label is None:
        notice = Message("The table has no column of labels, so every pair counts as a paraphrase.")
        attempt.notices.insert(0, notice)
    attempt.is_labelled = columns.label is not None
    return attempt


def _body(rows: list[Row], separator: str, needs_labels: bool) -> tuple[Columns, list[Row]]:
    """The columns, and the rows below the title and the header."""
    sample = [cells for _, cells in rows[:_SAMPLE]]
    for number, cells in enumerate(sample):
        columns = named_columns(cells, needs_labels)
        if columns and not _has_unnamed_labels(cells, sample[number + 1 :], columns):
            return columns, rows[number + 1 :]
        if sum(map(is_prose, cells)) > 1 and any(label_of(cell) is not None for cell in cells):
            break
    # Any prose falls into columns at its commas, but then they do not end as sentences do.
    whole = sum(sum(bool(_SENTENCE_END.search(cell)) for cell in cells) > 1 for cells in sample)
    may_be_cut = separator not in ("", "\t") and 2 * whole < len(sample)
    columns = guessed_columns(sample, needs_labels or may_be_cut)
    start = next((n for n, cells in enumerate(sample) if _is_meant_as_pair(cells, columns)), 0)
    return columns, rows[start:]


def _has_unnamed_labels(header: list[str], rows: list[list[str]], columns: Columns) -> bool:
    """A header that names no labels must not make paraphrases of rows that say "no"."""
    below = enumerate(zip_longest(*rows, fillvalue=""))
    unnamed = (cells for n, cells in below if not words(cell_at(header, n)))
    return columns.label is None and any(map(may_hold_labels, unnamed))


def _is_meant_as_pair(cells: list[str], columns: Columns) -> bool:
    """A first row with a mistyped label must be reported, not taken for a header."""
    texts = cell_at(cells, columns.a), cell_at(cells, columns.b)
    if label_of(cell_at(cells, columns.label)) is None:
        return all(is_prose(text) or _SENTENCE_END.search(text) for text in texts)
    return not all(text.isdigit() for text in texts)  # pandas numbers columns that have no name


def _is_header_again(cells: list[str], columns: Columns) -> bool:
    """That of a second table which was appended."""
    if label_of(cell_at(cells, columns.label)) is not None:
        return False
    named = named_columns(cells, needs_labels=columns.label is not None)
    return named is not None and replace(named, width=columns.width) == columns


def _is_remark(cells: list[str], columns: Columns) -> bool:
    """A comment, a source note or a sum, but not a pair that has lost its separators."""
    label, a, b = (cell_at(cells, column) for column in (columns.label, columns.a, columns.b))
    if re.match(r"#+\s", cells[0]) and label_of(label) is None:
        return True
    filled = [cell for cell in cells if cell]
    parts = re.split(r"[\s,;|]+", filled[0])
    if len(filled) == 1 and len(parts) > 1:
        return label_of(parts[0]) is None and label_of(parts[-1]) is None
    has_text = any(text and number_of(text) is None for text in (a, b))
    return label_of(label) is None and (len(filled) == 1 or not has_text)


def _check_width(line: int, cells: list[str], columns: Columns, separator: str) -> None:
    """Further cells are comments, unless they may be the rest of a sentence."""
    if not separator or len(cells) <= columns.width or not any(cells[columns.last + 1 :]):
        return
    texts = cell_at(cells, columns.a), cell_at(cells, columns.b)
    if not all(_SENTENCE_END.search(t) or (separator == "\t" and is_prose(t)) for t in texts):
        raise InputError(
            "Line %(line)s has %(found)s columns instead of %(wanted)s. "
            "Put quotation marks around a sentence that contains the separator.",
            line=line,
            found=len(cells),
            wanted=columns.width,
        )


def _pair(line: int, cells: list[str], columns: Columns) -> LabelledPair:
    label, a, b = (cell_at(cells, column) for column in (columns.label, columns.a, columns.b))
    if not a or not b:
        raise InputError("Line %(line)s lacks a sentence. Add it or remove the line.", line=line)
    if (paraphrase := True if columns.label is None else label_of(label)) is None:
        raise InputError(
            "Line %(line)s has the label “%(label)s”. Use 1 for a paraphrase and 0 for any other "
            "pair.",
            line=line,
            label=label[:40],
        )
    return LabelledPair(paraphrase, a, b)
