"""Finding the segments of two versions that correspond."""

from alignment.aligning._align import align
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
    "METHODS",
    "Alignment",
    "Candidate",
    "Guidance",
    "Settings",
    "Side",
    "align",
    "side_of",
]
