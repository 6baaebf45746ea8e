"""What becomes of a hyphen at the end of a line. The text's own spelling elsewhere decides."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from alignment._words import fold
from alignment.reading import _french_hyphens as french

HYPHENS = "-\u2010\u2011¬⸗\xad"
REACH = 60
"""How many characters on each side of the line end are looked at."""

_LETTERS = r"[\w\u0300-\u036f]+"
_WORD = re.compile(_LETTERS)
_COMPOUND = re.compile(rf"{_LETTERS}(?:[-\u2010\u2011⸗]{_LETTERS})*")
_HYPHEN = re.compile("[-\u2010\u2011⸗]")
# "Ein- und Ausgang", "pre- and post-war".
_CONJUNCTION = re.compile(r"(?:[uv]nd|vnnd|oder|[sſ]owie|beziehungsweise|and|&)\s|(?:u|bzw|resp)\.")
# These also end words ("den-noch", "err-or"), so what follows must look like the other half.
_WEAK_CONJUNCTION = re.compile(
    r"(?:als|wie|noch|bis|zum?|zur|statt)\s+(?:auch\b|[A-ZÄÖÜ\d])|(?:or|nor|to)\s+\w+-\w"
)
_ENDS_IN_CONJUNCTION = {"dennoch", "sowie", "irgendwie", "dazu", "hierzu", "hinzu", "wozu"} | {
    "anstatt", "allzu", "geradezu", "nahezu", "damals", "into", "unto", "onto", "thousand"
}  # fmt: skip
_ALWAYS_HYPHENATED = re.compile(
    r"(?:self|half|well)-(?!ish|less|ness|hood|penny|way|ing)\w{3,}"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty-\w+"
)


class Hyphenation:
    def __init__(self, text: str, line_ends: str) -> None:
        self._text = text
        self._line_ends = line_ends

    def join(self, before: str, after: str, *, one_word: bool) -> tuple[str, str]:
        """The new end of `before`, which ends in a hyphen, and the space to put behind it.

        `one_word` is set where the file says that the word goes on.
        """
        stem, mark = before[:-1], before[-1]
        kept = stem + ("-" if mark in "¬\xad" else mark)
        left, right = _last_word(stem), _first_word(after)
        if not left or not right:
            goes_on = one_word or (bool(right) and stem[-1:] in ".)“”»«" and right[0].isupper())
            return (stem if mark == "\xad" else before), "" if goes_on else " "
        if not one_word and self._is_suspended(left, right, after):
            return kept, " "
        if _is_compound_by_shape(left, right) and not (mark == "\xad" and one_word):
            return kept, ""
        if mark not in "¬\xad" and self._is_compound_by_use(left, right):
            return kept, ""
        if left[-1] == "k" == right[0] and self._uses(f"{left[:-1]}c{right}"):
            return (stem if self._uses(left + right) else stem[:-1] + "c"), ""  # "Zuk-ker"
        return stem, ""

    def _is_suspended(self, left: str, right: str, after: str) -> bool:
        if not (_CONJUNCTION.match(after) or _WEAK_CONJUNCTION.match(after)):
            return False
        return fold(left + right) not in _ENDS_IN_CONJUNCTION and not self._uses(left + right)

    def _is_compound_by_use(self, left: str, right: str) -> bool:
        joined, hyphenated = self._uses(left + right), self._uses(f"{left}-{right}")
        if joined or hyphenated:
            return hyphenated > joined
        compound = fold(f"{left}-{right}")
        if _ALWAYS_HYPHENATED.fullmatch(compound):
            return True
        return (self._is_french and french.is_hyphenated(compound)) or self._breaks_no_words

    def _uses(self, word: str) -> int:
        return self._vocabulary[fold(word)]

    @cached_property
    def _vocabulary(self) -> Counter[str]:
        """Words, and the pairs of words that a hyphen joins within a line."""
        vocabulary: Counter[str] = Counter()
        for word, count in Counter(found[0] for found in _COMPOUND.finditer(self._text)).items():
            parts = _HYPHEN.split(fold(word))
            for entry in (*parts, *map("-".join, pairwise(parts))):
                vocabulary[entry] += count
        return vocabulary

    @cached_property
    def _is_french(self) -> bool:
        return french.has_french(self._vocabulary)

    @cached_property
    def _breaks_no_words(self) -> bool:
        """Whether lines were wrapped by a program, which ends a line only at a true hyphen."""
        joined = hyphenated = 0
        for found in re.finditer(rf"- *[{self._line_ends}] *({_LETTERS})", self._text):
            left = _last_word(self._text[max(found.start() - REACH, 0) : found.start()])
            if left and found[1].islower():
                joined += bool(self._uses(left + found[1]))
                hyphenated += bool(self._uses(f"{left}-{found[1]}"))
        return hyphenated >= 3 and hyphenated > 3 * joined


def _is_compound_by_shape(left: str, right: str) -> bool:
    """As in "Grau-Wakke", "EU-weit" and "12-fach", but not "VER-WANDLUNG"."""
    if left[-1].isdigit() or right[0].isdigit():
        return True
    if left.isupper():
        return not right.isupper() and (len(left) > 1 or right[0].isupper() or left not in "AEIOUÜ")
    return right[0].isupper()


def _first_word(text: str) -> str:
    word = _WORD.match(text)
    return word[0] if word else ""


def _last_word(text: str) -> str:
    return _first_word(text[::-1])[::-1]
