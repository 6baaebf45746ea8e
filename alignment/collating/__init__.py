"""The variants of linked versions against a base text, word by word."""

from alignment.collating._candidates import SpellingCandidate, spelling_candidates
from alignment.collating._closeness import Closeness, closeness
from alignment.collating._collation import Collation, Passage
from alignment.collating._deciding import decide, reset
from alignment.collating._entries import Entry, entry
from alignment.collating._figures import (
    RecurringChange,
    Totals,
    VersionTotals,
    recurring_changes,
    totals,
)
from alignment.collating._phrasing import Piece
from alignment.collating._places import Place
from alignment.collating._redrawing import divide, join, move_boundary
from alignment.collating._selection import Selected, Selection, select
from alignment.collating._table import Column
from alignment.collating._variants import KIND_NAMES, KINDS, Lacuna, Reading, Variant

__all__ = [
    "KINDS",
    "KIND_NAMES",
    "Closeness",
    "Collation",
    "Column",
    "Entry",
    "Lacuna",
    "Passage",
    "Piece",
    "Place",
    "Reading",
    "RecurringChange",
    "Selected",
    "Selection",
    "SpellingCandidate",
    "Totals",
    "Variant",
    "VersionTotals",
    "closeness",
    "decide",
    "divide",
    "entry",
    "join",
    "move_boundary",
    "recurring_changes",
    "reset",
    "select",
    "spelling_candidates",
    "totals",
]
