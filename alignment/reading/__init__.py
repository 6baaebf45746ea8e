"""Read the files that editors have, and give each as one version's running text."""

from alignment.reading._encodings import decode
from alignment.reading._files import read, read_file
from alignment.reading.result import Anchored, Chapter, Offer, Reading, ReadingOptions

__all__ = [
    "Anchored",
    "Chapter",
    "Offer",
    "Reading",
    "ReadingOptions",
    "decode",
    "read",
    "read_file",
]
