"""Which columns of a table hold the label and the two sentences."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from alignment._words import fold, words
from alignment.messages import InputError

_YES = re.compile("true|t|yes|y|ja|j|wahr|vrai|oui|pos(?:itive?)?|paraphrase|equivalent")
_NO = re.compile(
    "false|f|no|n|nein|falsch|faux|non|neg(?:ative?)?"
    "|(?:non?|not|keine)[-_ ]?(?:paraphrase|equivalent)"
)
_NUMBERS = {1.0: True, 0.0: False, -1.0: False}
_LABEL_NAME = re.compile(r"(?:gold)?label|quality|class|klasse|gold|(?:is)?paraphrase|isduplicate")
_TEXT = "(?:s|sent|sentence|text|string|question|segment|satz)"
_TEXT_NAMES = [re.compile(rf"{_TEXT}?{x}|{_TEXT}{n}|{n}{_TEXT}") for x, n in ("a1", "b2")]
_ASIDE_NAME = re.compile(
    "|id|no|nr|number|nummer|comments?|notes?|remarks?|sources?|pages?"
    "|kommentare?|notiz(?:en)?|(?:an|be)merkung(?:en)?|quellen?|seiten?"
)


@dataclass(frozen=True)
class Columns:
    """`label` is `None` in a plain list of paraphrases.

    A row that is wider than `width` may have a sentence that was cut at a separator.
    """

    label: int | None
    a: int
    b: int
    width: int

    @property
    def last(self) -> int:
        return max(self.label or 0, self.a, self.b)


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def label_of(cell: str) -> bool | None:
    spelling = fold(cell).strip(" '\"")
    if (number := number_of(spelling)) is not None:
        return _NUMBERS.get(number)
    return True if _YES.fullmatch(spelling) else False if _NO.fullmatch(spelling) else None


def number_of(cell: str) -> float | None:
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def named_columns(row: Sequence[str], needs_labels: bool) -> Columns | None:
    """The columns, if this row is a header with names that are in common use."""
    names = ["".join(words(cell)) if len(cell) < 30 else "?" for cell in row]
    label, a, b = (
        [column for column, name in enumerate(names) if pattern.fullmatch(name)]
        for pattern in (_LABEL_NAME, *_TEXT_NAMES)
    )
    if not len(a) == len(b) == 1:
        return None
    if len(label) == 1:
        return Columns(label[0], a[0], b[0], len(row))
    # A column under any other name might hold labels.
    rest = (name for column, name in enumerate(names) if column not in a + b)
    if needs_labels or not all(map(_ASIDE_NAME.fullmatch, rest)):
        return None
    return Columns(None, a[0], b[0], len(row))


def guessed_columns(rows: Sequence[Sequence[str]], needs_labels: bool) -> Columns:
    """The columns by what they hold. It refuses to choose between several that would do."""
    columns = _labelled(rows) or (None if needs_labels else _unlabelled(rows))
    if columns is None:
        raise InputError(
            "The table needs a column of labels (1 or 0) and two columns of sentences. "
            "Name them label, a and b in the first row."
        )
    return columns


def may_hold_labels(cells: Sequence[str]) -> bool:
    """Unlike numbering and comments, labels repeat, or are words such as "no" or signs."""
    filled = [cell for cell in cells if cell and not is_prose(cell)]
    marks = (cell for cell in filled if number_of(cell) is None)
    return len(set(filled)) < len(filled) or any(len(m) == 1 or _is_label(m) for m in marks)


def _labelled(rows: Sequence[Sequence[str]]) -> Columns | None:
    full = [row for row in rows if sum(map(bool, row)) >= 3]
    columns = list(zip_longest(*full, fillvalue=""))
    labels = [n for n, cells in enumerate(columns) if _mostly(_is_label, cells)]
    labels = _without_asides(labels, 1, columns)
    others = [n for n, cells in enumerate(columns) if _mostly(bool, cells) and n not in labels]
    if len(others) > 2:
        others = _without_asides([n for n in others if _mostly(is_prose, columns[n])], 2, columns)
    if len(labels) != 1 or len(others) != 2:
        return None
    width = min(len(row) for row in full if len(row) > max(*labels, *others))
    return Columns(labels[0], others[0], others[1], width)


def _unlabelled(rows: Sequence[Sequence[str]]) -> Columns | None:
    full = [row for row in rows if sum(map(is_prose, row)) >= 2]
    columns = list(zip_longest(*full, fillvalue=""))
    texts = [n for n, cells in enumerate(columns) if _mostly(is_prose, cells)]
    texts = _without_asides(texts, 2, columns)
    rest = (cells for n, cells in enumerate(columns) if n not in texts)
    if len(texts) != 2 or any(map(may_hold_labels, rest)):
        return None
    return Columns(None, texts[0], texts[1], min(len(row) for row in full if len(row) > texts[1]))


def _without_asides(found: list[int], wanted: int, columns: Sequence[Sequence[str]]) -> list[int]:
    """Comments can look like labels or sentences, but stand to their right and have gaps."""
    gaps = [columns[number].count("") for number in found]
    if len(found) > wanted and max(gaps[:wanted]) < min(gaps[wanted:]):
        return found[:wanted]
    return found


def _mostly(test: Callable[[str], bool], cells: Sequence[str]) -> bool:
    return 2 * sum(map(test, cells)) >= len(cells)


def _is_label(cell: str) -> bool:
    return label_of(cell) is not None


def is_prose(cell: str) -> bool:
    return len(words(cell)) > 2 and len(cell.split()) > 1
