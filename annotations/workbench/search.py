"""Finding segments by their words, and lines of verse by their number."""

import re
from dataclasses import dataclass

from alignment._words import searchable
from annotations.layers.overlay import Place
from annotations.layers.segment_names import id_of
from annotations.models import Pair, Version
from annotations.texts.segments import other, sides_of

_MOST_HITS = 40
_CONTEXT = 40
_LINE = re.compile(r"(?:[lvz]\.?\s*)?(\d\S*)", re.IGNORECASE)


@dataclass(frozen=True)
class Hit:
    """`line` is the number of a line that was asked for, and `note` the sign of a note."""

    id: str
    version: Version
    number: int
    before: str
    found: str
    after: str
    line: str = ""
    note: str = ""


def search(pair: Pair, query: str) -> tuple[list[Hit], int]:
    """The first segments of each version that hold the words, and the number of all."""
    wanted = searchable(query)
    hits, total = [], 0
    for side, segments in sides_of(pair).items() if wanted else ():
        numbers = [number for number, text in enumerate(segments.folded) if wanted in text]
        total += len(numbers)
        for number in numbers[:_MOST_HITS]:
            text = segments.text_of(number)
            # Folding changes lengths, so a hit in another spelling is listed without its place.
            match = re.search(re.escape(query.strip()), text, re.IGNORECASE)
            start, end = match.span() if match else (0, 0)
            before = f"…{text[start - _CONTEXT : start]}" if start > _CONTEXT else text[:start]
            place = id_of(pair, (side, number)), pair.segmentation(side).version, number + 1
            after, note = text[end : end + 3 * _CONTEXT], segments.note_of(number)
            sign = segments.runs.call_of(note).value if note else ""
            hits.append(Hit(*place, before, text[start:end], after, note=sign))
    return hits, total


def lines_numbered(pair: Pair, query: str, near: Place) -> list[Hit]:
    """For "12" or "l. 12". The line in the version and the poem of the place `near` comes first."""
    asked, hits = _LINE.fullmatch(query.strip()), []
    for side in (near[0], other(near[0])):
        segments = sides_of(pair)[side]
        offset = segments.starts[near[1]] if side == near[0] else 0
        for line in segments.landmarks.lines.find(asked[1], offset)[:_MOST_HITS] if asked else ():
            number = segments.at(line.start)
            place = id_of(pair, (side, number)), pair.segmentation(side).version, number + 1
            words = segments.text[line.start : line.end][: 3 * _CONTEXT]
            hits.append(Hit(*place, "", "", words, line=segments.landmarks.lines.address_of(line)))
    return hits
