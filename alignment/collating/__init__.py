"""The variants of linked versions against a base text, word by word."""

from alignment.collating._candidates import SpellingCandidate, spelling_candidates
from alignment.collating._collation import Collation, Passage
from alignment.collating._places import Place
from alignment.collating._table import Column
from alignment.collating._variants import KIND_NAMES, KINDS, Lacuna, Reading, Variant

__all__ = [
    "KINDS",
    "KIND_NAMES",
    "Collation",
    "Column",
    "Lacuna",
    "Passage",
    "Place",
    "Reading",
    "SpellingCandidate",
    "Variant",
    "spelling_candidates",
]
