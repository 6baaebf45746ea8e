"""Read the files that editors have, and give each as one version's running text."""

from alignment._files.decoding import decode
from alignment.reading._files import read, read_file, read_files
from alignment.reading._marked import marked_text, with_notes
from alignment.reading._options import CHOICES, FORMATS, LINES, STATES
from alignment.reading._result import Anchored, Chapter, Offer, Reading, ReadingOptions

__all__ = [
    "CHOICES",
    "FORMATS",
    "LINES",
    "STATES",
    "Anchored",
    "Chapter",
    "Offer",
    "Reading",
    "ReadingOptions",
    "decode",
    "marked_text",
    "read",
    "read_file",
    "read_files",
    "with_notes",
]
