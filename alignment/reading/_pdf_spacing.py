"""Letter-spacing in a PDF, which shows only in where the letters stand."""

from itertools import groupby, pairwise
from statistics import median_low

from alignment.reading._pdf_glyphs import Glyph

_LEAST_ROOM = 0.06
"""As a share of the type's size. Less only makes a line fit."""
_FEWEST_LETTERS = 3


def mark_letter_spacing(line: list[Glyph]) -> None:
    """Word by word. Scripts without capitals are justified by such room, so they do not count."""
    for is_word, group in groupby(line, lambda glyph: glyph.text.lower() != glyph.text.upper()):
        if is_word and len(word := list(group)) > 1 and _room(*word[:2]) > 0 and _is_spaced(word):
            for glyph in word:
                glyph.styles = None if glyph.styles is None else glyph.styles | {"spaced"}


def _is_spaced(word: list[Glyph]) -> bool:
    """Kerning narrows some of the gaps. A single gap may be a change of font."""
    rooms = [_room(a, b) / (a.size or 1) for a, b in pairwise(word)]
    return median_low(rooms) >= _LEAST_ROOM * (1 if len(word) >= _FEWEST_LETTERS else 2)


def _room(a: Glyph, b: Glyph) -> float:
    return b.left - a.right + a.spacing
