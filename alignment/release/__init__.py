"""A gold standard as one ZIP file, with all that is needed to check and to cite it."""

from alignment.release._contents import (
    Contents,
    Decisions,
    RawLayer,
    ReleasedPair,
    ReleasedVersion,
    Ruling,
)
from alignment.release._decided_words import DecidedWords
from alignment.release._reading import is_release, read_gold, read_release
from alignment.release._word_files import word_gold
from alignment.release._writing import FORMAT_VERSION, write_release

__all__ = [
    "FORMAT_VERSION",
    "Contents",
    "DecidedWords",
    "Decisions",
    "RawLayer",
    "ReleasedPair",
    "ReleasedVersion",
    "Ruling",
    "is_release",
    "read_gold",
    "read_release",
    "word_gold",
    "write_release",
]
