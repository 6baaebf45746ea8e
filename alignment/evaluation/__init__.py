"""Measuring methods, models and levels against links that people made."""

from alignment.evaluation._gold import Gold, read_gold, with_edus
from alignment.evaluation._runs import GridPoint, Result, compare, evaluate, grid
from alignment.evaluation._scoring import Figures, Mistake, Quality, score

__all__ = [
    "Figures",
    "Gold",
    "GridPoint",
    "Mistake",
    "Quality",
    "Result",
    "compare",
    "evaluate",
    "grid",
    "read_gold",
    "score",
    "with_edus",
]
