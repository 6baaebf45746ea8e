"""Which columns of a table hold the label and the two sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Columns:
    label: int
    a: int
    b: int
    width: int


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


def named_columns(row: Sequence[str]) -> Columns | None:
    """The columns, if this row is a header with names that are in common use."""
    names = ["".join(words(cell)) if len(cell) < 30 else "" for cell in row]
    label, a, b = (
        [column for column, name in enumerate(names) if pattern.fullmatch(name)]
        for pattern in (_LABEL_NAME, *_TEXT_NAMES)
    )
    if len(label) == len(a) == len(b) == 1:
        return Columns(label[0], a[0], b[0], len(row))
    return None


def guessed_columns(rows: Sequence[Sequence[str]]) -> Columns:
    """The columns by what they hold. It refuses to choose between several that would do."""
    full = [row for row in rows if len(row) >= 3]
    width = Counter(map(len, full)).most_common(1)[0][0] if full else 0
    columns = list(zip(*(row for row in full if len(row) == width), strict=True))
    shares = [sum(label_of(cell) is not None for cell in cells) / len(cells) for cells in columns]
    labels = [number for number, share in enumerate(shares) if share >= 0.5]
    others = [number for number in range(width) if number not in labels and any(columns[number])]
    if len(others) > 2:
        others = [n for n in others if 2 * sum(map(is_prose, columns[n])) >= len(columns[n])]
    if len(labels) != 1 or len(others) != 2:
        raise InputError(
            "The table needs a column of labels (1 or 0) and two columns of sentences. "
            "Name them label, a and b in the first row."
        )
    return Columns(labels[0], others[0], others[1], width)


def is_prose(cell: str) -> bool:
    return len(words(cell)) > 2 and " " in cell
