"""Where the workbench offers to split a segment."""

from itertools import pairwise

import regex

from alignment._pairing import abridged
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


def split_parts(pair: Pair, place: Place) -> list[tuple[str, str, bool]]:
    """The segment cut wherever it could be split: id, text, and whether a stop comes before.

    Of a giant segment, only the beginning is offered.
    """
    side, number = place
    segments = segments_of(pair.segmentation(side))
    start, text = segments.starts[number], abridged(segments.text_of(number))
    cuts = [0, *(gap.start() for gap in _GAP.finditer(text)), len(text)]
    parts, after_stop = [], False
    for first, stop in pairwise(cuts):
        words = text[first:stop]
        parts.append((segment_id(side, (start + first, start + stop)), words, after_stop))
        after_stop = bool(_AFTER_STOP.search(words))
    return parts
