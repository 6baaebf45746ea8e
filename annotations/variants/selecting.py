"""The variants of a comparison that meet a selection."""

from alignment.collating import Selected, Selection, select
from alignment.collating._selection import with_dismissed
from annotations.synopsis.comparison import Comparison


def selected_in(comparison: Comparison, selection: Selection) -> Selected:
    """The selection's versions are positions in `columns`.

    Results are not remembered: a few searches would push the collation itself out of memory.
    """
    collation = comparison.collation
    every = comparison.of_variants("with dismissed", lambda: with_dismissed(collation))
    return select(collation, selection, every)
