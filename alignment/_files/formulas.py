"""Cells that a spreadsheet would run as a formula get an apostrophe in front."""

import re
from typing import TypeVar

_Cell = TypeVar("_Cell")
# One that already has apostrophes there gets one more, which makes the step reversible.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")


def guarded(cell: _Cell) -> _Cell | str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
