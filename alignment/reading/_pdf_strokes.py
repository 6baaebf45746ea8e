"""Underlining and striking out in a PDF, which are lines that are drawn apart from the letters."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from alignment.reading._pdf_glyphs import Box, Glyph

_REACH = 12
"""In points, from a stroke to the baseline of its words."""
_MOST_BOXES = 1000
"""A page with more is a drawing."""


def mark_strokes(glyphs: Sequence[Glyph], drawn: Sequence[Box], links: Sequence[Box]) -> None:
    if len(drawn) > _MOST_BOXES:
        return
    rows: dict[float, list[Glyph]] = defaultdict(list)
    for glyph in sorted(glyphs, key=_middle):
        if glyph.turn == 1 and glyph.styles is not None and glyph.size > 0:
            rows[round(glyph.y, 0)].append(glyph)
    baselines = sorted(rows)
    for box in drawn:
        first, end = (bisect_left(baselines, box.bottom + step) for step in (-_REACH, _REACH))
        for baseline in baselines[first:end]:
            _mark(rows[baseline], box, links[:_MOST_BOXES])


def _mark(row: list[Glyph], box: Box, links: Sequence[Box]) -> None:
    """A stroke begins and ends with its letters. The rule of a table or a footnote does not."""
    start, end = bisect_left(row, box.left, key=_middle), bisect_right(row, box.right, key=_middle)
    if start >= end:
        return
    first, last = row[start], row[end - 1]
    overhang = max(abs(first.left - box.left), abs(last.right - box.right))
    if overhang > 0.4 * first.size or box.top - box.bottom > 0.15 * first.size:
        return
    height = ((box.top + box.bottom) / 2 - first.y) / first.size
    style = "underlined" if -0.3 < height < 0 else "struck" if 0.15 < height < 0.45 else ""
    if not style or style in (first.styles or ()):
        return
    if style == "struck" or not any(_holds(link, first) and _holds(link, last) for link in links):
        for glyph in row[start:end]:
            glyph.styles = frozenset({*(glyph.styles or ()), style})


def _middle(glyph: Glyph) -> float:
    return (glyph.left + glyph.right) / 2


def _holds(box: Box, glyph: Glyph) -> bool:
    return box.left <= _middle(glyph) <= box.right and box.bottom <= glyph.y + 1 <= box.top
