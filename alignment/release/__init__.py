"""A gold standard as one ZIP file, with all that is needed to check and to cite it."""

from alignment.release._contents import (
    Contents,
    Decisions,
    RawLayer,
    ReleasedPair,
    ReleasedVersion,
    Ruling,
)
from alignment.release._reading import is_release, read_gold, read_release
from alignment.release._writing import FORMAT_VERSION, write_release

__all__ = [
    "FORMAT_VERSION",
    "Contents",
    "Decisions",
    "RawLayer",
    "ReleasedPair",
    "ReleasedVersion",
    "Ruling",
    "is_release",
    "read_gold",
    "read_release",
    "write_release",
]
