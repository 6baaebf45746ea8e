"""Letting a confirmed link decide between equal copies of the segments next to it."""

from collections.abc import Sequence

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._decoding import among
from alignment.aligning._task import Guidance

_STEPS = (-3, -2, -1, 1, 2, 3)
_AGAINST = -6.0


def against_other_copies(
    cells: Cells, texts: Sequence[str], height: int, guidance: Guidance
) -> np.ndarray:
    """Log odds against a cell if an equal copy of its segment is in line with a confirmed link.

    `texts` are the `height` segments of `a`, then those of `b`.
    """
    numbers: dict[str, int] = {}
    copies = np.array([numbers.setdefault(text, len(numbers)) for text in texts])
    lined = frozenset((i + step, j + step) for i, j in guidance.confirmed for step in _STEPS)
    drawn = among(cells, lined - guidance.rejected)
    beaten = np.zeros(len(cells), bool)
    for twins in (
        Cells(copies[cells.rows], cells.columns, cells.scores),
        Cells(cells.rows, copies[cells.columns + height], cells.scores),
    ):
        beaten |= twins[drawn].find(twins) >= 0
    return np.where(beaten & ~drawn, _AGAINST, 0).astype(np.float32)
