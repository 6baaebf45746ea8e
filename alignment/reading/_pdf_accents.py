"""Accents and vowel points that a PDF draws as glyphs of their own, put back on their letters."""

import unicodedata
from functools import lru_cache

from alignment.reading._bidi import right_to_left_share
from alignment.reading._pdf_glyphs import Glyph

_ACCENTS = dict(
    zip(
        "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛.,",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328\u0323\u0326",
        strict=True,
    )
)
_DOTTED = str.maketrans("ıȷ", "ij")
_MAX_MARKS = 12


def accented(glyphs: list[Glyph]) -> list[Glyph]:
    """A mark is drawn right before or right after its letter."""
    kept: list[Glyph] = []
    marks: list[Glyph] = []
    points: list[tuple[Glyph, list[Glyph]]] = []
    for glyph in [*glyphs, None]:
        if glyph and (glyph.text in _ACCENTS or _is_combining(glyph.text)):
            marks.append(glyph)
            continue
        beside = [*kept[-1:], glyph] if 0 < len(marks) <= _MAX_MARKS else []
        for mark in marks:
            letters = [letter for letter in beside if letter and _is_near(mark, letter)]
            if not letters or (mark.text in _ACCENTS and not _put_accent(mark, letters)):
                kept.append(mark)
            elif mark.text not in _ACCENTS:
                points.append((mark, letters))
        marks = []
        if glyph:
            kept.append(glyph)
    _put_points(points)
    return kept


@lru_cache(maxsize=4096)
def _is_combining(text: str) -> bool:
    return all(unicodedata.category(character) == "Mn" for character in text)


def _is_near(mark: Glyph, letter: Glyph) -> bool:
    return (
        any(map(str.isalpha, letter.text[:4]))
        and abs(letter.y - mark.y) < letter.size
        and letter.left - letter.size < mark.left < letter.right + letter.size
    )


def _put_accent(mark: Glyph, letters: list[Glyph]) -> bool:
    """Only if it stands over or under a letter: beside one, it may be a quotation mark."""
    middle = (mark.left + mark.right) / 2
    letter = min(letters, key=lambda letter: abs(letter.left + letter.right - 2 * middle))
    lowered = mark.y < letter.y - 0.1 * letter.size
    margin = 0 if mark.text == "˛" else (letter.right - letter.left) / 10
    if not letter.left + margin < middle < letter.right - margin:
        return False
    if mark.text in ".," and not lowered:
        return False
    accent = "\u0331" if lowered and mark.text in "¯ˉ" else _ACCENTS[mark.text]
    letter.text = letter.text.translate(_DOTTED) + accent
    return True


def _put_points(points: list[tuple[Glyph, list[Glyph]]]) -> None:
    """In Hebrew and Arabic, a program draws all points before their letters or all after them.

    The place of a single point does not tell which, but the places of a page's points do.
    """
    lead = sum(
        1 if abs(mark.left - letters[1].left) < abs(mark.left - letters[0].left) else -1
        for mark, letters in points
        if len(letters) == 2 and right_to_left_share([letters[0].text[0]])
    )
    for mark, letters in points[::-1] if lead >= 0 else points:
        if right_to_left_share([letters[-1].text[0]]):
            letter = letters[-1 if lead >= 0 else 0]
            letter.text += mark.text
            if mark.right > mark.left:
                letter.left = min(letter.left, mark.left)
    for mark, letters in points:
        if not right_to_left_share([letters[-1].text[0]]):
            letters[0].text += mark.text
