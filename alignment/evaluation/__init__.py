"""Measuring methods, models and levels against links that people made."""

from alignment.evaluation._gold import Gold, read_gold, with_edus
from alignment.evaluation._runs import GridPoint, Result, compare, evaluate, grid
from alignment.evaluation._scoring import Figures, Mistake, Quality, score
from alignment.evaluation._word_links import WordQuality, score_words

__all__ = [
    "Figures",
    "Gold",
    "GridPoint",
    "Mistake",
    "Quality",
    "Result",
    "WordQuality",
    "compare",
    "evaluate",
    "grid",
    "read_gold",
    "score",
    "score_words",
    "with_edus",
]
