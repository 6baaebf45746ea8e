"""What changed between linked versions."""

from alignment.comparing._groups import CHANGES, ComparedGroup, Group, compare, link_groups
from alignment.comparing._words import Ignore, Piece, word_diff

__all__ = [
    "CHANGES",
    "ComparedGroup",
    "Group",
    "Ignore",
    "Piece",
    "compare",
    "link_groups",
    "word_diff",
]
