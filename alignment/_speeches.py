"""What stands before the first word of a speech."""

import re
from collections.abc import Sequence

from alignment.marked_text import Markup

_GAP = re.compile(r"[\s.:,]*")


def openings(text: str, markup: Sequence[Markup]) -> dict[int, list[int]]:
    """By the start of each speaker's name, its end and those of the stage directions after it."""
    directions = {one.start: one.end for one in markup if one.kind == "stage"}
    speech_ends = {one.end for one in markup if one.kind == "speech"}
    found = {one.start: [one.end] for one in markup if one.kind == "speaker"}
    for ends in found.values():
        while ends[-1] not in speech_ends:
            start = next_word(text, ends[-1])
            if directions.get(start, start) == start:
                break
            ends.append(directions[start])
    return found


def next_word(text: str, offset: int) -> int:
    """Past white space and the signs that may follow a name or a direction."""
    gap = _GAP.match(text, offset)
    return gap.end() if gap else offset
