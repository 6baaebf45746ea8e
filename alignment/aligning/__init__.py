"""Finding the segments of two versions that correspond."""

from alignment.aligning._align import align
from alignment.aligning._learning import FEWEST_CHECKED_LINKS, learn
from alignment.aligning._lesson import CheckedPair, Lesson
from alignment.aligning._sides import side_of
from alignment.aligning._task import (
    DEFAULT_MODEL,
    DISTANCES,
    METHODS,
    Alignment,
    Candidate,
    Guidance,
    Settings,
    Side,
)

__all__ = [
    "DEFAULT_MODEL",
    "DISTANCES",
    "FEWEST_CHECKED_LINKS",
    "METHODS",
    "Alignment",
    "Candidate",
    "CheckedPair",
    "Guidance",
    "Lesson",
    "Settings",
    "Side",
    "align",
    "learn",
    "side_of",
]
