"""Places in what a reader writes, which are found again in the finished text.

Joining lines changes only white space, hyphens and repeated quotation marks. So a place is named by
how many other characters come before it. Marks in the text would do too, but each rule for joining
would have to look past them.
"""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from alignment.reading._hyphens import HYPHENS

_LOOSE = f"{HYPHENS}„»“"
_ANY_LOOSE = re.compile(f"[{re.escape(_LOOSE)}]")
_INK = re.compile(r"\S")


class _Weights(dict[int, str]):
    """For `str.translate`. A character counts as its decomposed form does, which NFC keeps."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        is_firm = code > 0x1F and not character.isspace() and character not in _LOOSE
        self[code] = chr(len(unicodedata.normalize("NFD", character)) if is_firm else 0)
        return self[code]


_WEIGHTS = _Weights()


def weights_of(text: str) -> bytes:
    """How much each character adds to `Place.firm`."""
    return text.translate(_WEIGHTS).encode()


class Place(NamedTuple):
    """After `firm` characters that stay, and then `loose` ones that may go, such as hyphens.

    `spaced` says that white space or a break comes right before it.
    """

    firm: int = 0
    loose: int = 0
    spaced: bool = True

    def after(self, text: str) -> "Place":
        if not text:
            return self
        weights = weights_of(text)
        rest = text[len(weights.rstrip(b"\0")) :]
        loose = sum(map(rest.count, _LOOSE)) - rest.count("\xad")
        firm = sum(weights)
        return Place(self.firm + firm, loose + (0 if firm else self.loose), text[-1].isspace())


class Places:
    """The offsets of places in a finished text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._firm = array("I", accumulate(weights_of(text), initial=0))
        self._loose = [found.start() for found in _ANY_LOOSE.finditer(text)]

    def end(self, place: Place) -> int:
        """Right after what comes before the place."""
        first = min(bisect_left(self._firm, place.firm), len(self._text))
        if not place.loose:
            return first
        last = self._around(self._firm[first])[1]
        before, most = bisect_left(self._loose, first), bisect_left(self._loose, last)
        count = min(before + place.loose, most)
        return self._loose[count - 1] + 1 if count > before else first

    def start(self, place: Place) -> int:
        """Right before what comes after the place."""
        following = _INK.search(self._text, self.end(place))
        return following.start() if following else len(self._text)

    def carried(self, offset: int, other: "Places", *, is_end: bool) -> int:
        """The same place in a text that differs by loose characters. Neither has white space.

        Those go only within a word, so an end counts them from the left and a start from the right.
        """
        (low, high), (least, most) = (one._around(self._firm[offset]) for one in (self, other))
        if is_end:
            return min(least + offset - low, max(least, most))
        return max(most - (high - offset), min(least, most))

    def _around(self, firm: int) -> tuple[int, int]:
        """The first and the last offset that have this many firm characters before them."""
        first = min(bisect_left(self._firm, firm), len(self._text))
        return first, bisect_right(self._firm, firm) - 1
