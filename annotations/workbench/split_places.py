"""Where the workbench offers to split a segment."""

from itertools import pairwise
from typing import NamedTuple

import regex

from alignment._pairing import abridged, is_too_long
from alignment._words import UNSPACED
from annotations.layers.overlay import Place
from annotations.models import Pair
from annotations.texts.segments import segment_id, segments_of

# Tibetan parts its syllables by a dot and has no spaces either. Wide punctuation brings its own.
_UNSPACED = rf"(?:{UNSPACED}|[\p{{Tibetan}}\u3001-\u303f\uff01-\uff60])"
_OPENS = r"[\p{Ps}\p{Pi}\p{Logical_Order_Exception}]"
_CLOSES = r"[\p{Pe}\p{Pf}\p{M}\p{Terminal_Punctuation}…\u0f0b]"
_STOP = r"[\p{Sentence_Terminal};:；：…—–][\p{Pe}\p{Quotation_Mark}]*"
_GAP = regex.compile(
    "|".join(
        [
            r"(?<=\s)(?=\S)",
            # A stop that lacks its space, but not the one inside a number.
            rf"(?<={_STOP})(?!(?<=\d[.:])\d)(?=[\p{{Ps}}\p{{Pi}}]*\w)(?<!{_OPENS})",
            # Beside such a script, even if Western commas or quotation marks come between.
            rf"(?:(?<={_UNSPACED}[\p{{Pf}},]*)|(?=[\p{{Ps}}\p{{Pi}}]*{_UNSPACED}))"
            rf"(?<=\S)(?<!{_OPENS})(?!\s|{_CLOSES})(?=.)",
        ]
    )
)
_AFTER_STOP = regex.compile(rf"{_STOP}(?<![—–])\s*$")


class Part(NamedTuple):
    """`html` has the signs and struck-out words that would stay with these words.

    A cut before them `is_likely` after a stop or a line of verse, but not after a speaker.
    """

    id: str
    start: int
    html: str
    is_likely: bool


def split_parts(pair: Pair, place: Place) -> list[Part]:
    """The segment cut wherever it could be split. Of a giant one, only the beginning is offered."""
    side, number = place
    segments = segments_of(pair.segmentation(side))
    start, whole = segments.starts[number], segments.text_of(number)
    text = abridged(whole)[:-1] if is_too_long(whole) else whole
    cuts = [0, *(gap.start() for gap in _GAP.finditer(text)), len(text)]
    landmarks = segments.landmarks
    line_ends = {line.end for line in segments.runs.lines_in((start, start + len(text)))}
    parts, is_likely, in_lead = [], False, landmarks.is_in("speaker", start)
    for first, stop in pairwise(cuts):
        span = start + first, start + stop
        html, words = landmarks.inline(span, skipped_page=start), text[first:stop].rstrip()
        parts.append(Part(segment_id(side, span), span[0], html, is_likely))
        in_lead = in_lead and any(landmarks.is_in(kind, span[0]) for kind in ("speaker", "stage"))
        is_likely = not in_lead and (
            bool(_AFTER_STOP.search(words)) or span[0] + len(words) in line_ends
        )
    return parts
