"""Hebrew and Arabic, from the order in which a line shows them to the order of reading."""

import re
from functools import lru_cache
from unicodedata import bidirectional

# One letter for each class of the Unicode bidirectional algorithm that matters here.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "1", "CS": ",", "ES": "-", "ET": "%"}
_LATIN = "L(?:[^RA]*L)?(?:[ ,-]?1)*"
_KEEPS_ORDER = re.compile(f"1*{_LATIN}|%?1(?:[,-]?1)*%?|.")
# After Arabic letters, hyphens and per cent signs are not part of a number.
_KEEPS_ORDER_IN_ARABIC = re.compile(f"1*{_LATIN}|1(?:,?1)*|.")
_QUOTED = re.compile("[RA](?:[^L]*[RA])?")
_OPENING, _CLOSING = "([{«‹⟨<", ")]}»›⟩>"
_MIRRORED = str.maketrans(_OPENING + _CLOSING, _CLOSING + _OPENING)


def right_to_left_share(pieces: list[str]) -> float:
    classes = "".join(map(_class, pieces))
    count = classes.count("R") + classes.count("A")
    return count / (count + classes.count("L")) if count else 0


def reading_order(pieces: list[str], *, right_to_left: bool) -> list[str]:
    """`pieces` run from left to right. Each, such as a ligature, is in reading order within."""
    classes = "".join(map(_class, pieces))
    if right_to_left:
        return _reversed(pieces, classes)
    ordered = list(pieces)
    for found in _QUOTED.finditer(classes):
        ordered[found.start() : found.end()] = _reversed(pieces[slice(*found.span())], found[0])
    return ordered


@lru_cache(maxsize=4096)
def _class(piece: str) -> str:
    """A number with note signs around it counts as neutral, and so stays beside its word."""
    if len(piece) > 1 and piece[0] >= "\U00100000":
        return " "
    classes = [_CLASSES.get(bidirectional(character), " ") for character in piece]
    return next((found for found in classes if found in "LRA"), classes[0])


def _reversed(pieces: list[str], classes: str) -> list[str]:
    pattern = _KEEPS_ORDER_IN_ARABIC if "A" in classes else _KEEPS_ORDER
    runs = [pieces[slice(*found.span())] for found in pattern.finditer(classes)][::-1]
    line = "".join(run[0] if len(run) == 1 else "x" for run in runs)
    # Some programs record the bracket that was typed, others the mirror image that is shown.
    if _fit(line.translate(_MIRRORED)) > _fit(line):
        runs = [[_mirrored(run[0])] if len(run) == 1 else run for run in runs]
    return [piece for run in runs for piece in run]


def _mirrored(piece: str) -> str:
    """Any other piece stays the same object, which may know its type."""
    mirrored = piece.translate(_MIRRORED)
    return piece if mirrored == piece else mirrored


def _fit(line: str) -> int:
    """How many brackets face their words."""
    opening, closing = re.escape(_OPENING), re.escape(_CLOSING)
    return len(re.findall(rf"(?<!\S)[{opening}](?=\w)|(?<=\S)[{closing}](?!\w)", line))
