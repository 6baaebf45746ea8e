"""Words in a form in which old and modern spellings agree."""

import re
import unicodedata
from collections.abc import Sequence

from alignment._words import fold, written_words

_APART = re.compile(r"[^\w\u0300-\u036f]+")
_LETTERS = str.maketrans(
    {"y": "i", "j": "i", "v": "u", "æ": "a", "œ": "o", "ø": "o", "þ": "t", "ð": "d", "ꝛ": "r"}
    | {"ى": "ي", "ی": "ي", "ک": "ك", "ة": "ه"}
    | dict.fromkeys(map(chr, [*range(0x300, 0x370), *range(0x653, 0x656)]))
)
_VARIANTS = tuple(
    (re.compile(old), new)
    for old, new in (
        (r"th|dt", "t"),
        (r"ph", "f"),
        (r"c(?!h)", "k"),
        (r"tz", "z"),
        (r"(?<=[aiou])e", ""),
        (r"(?<=[aeiou])h(?![aeiou])", ""),
        (r"([^\W\d])\1+", r"\1"),
        (r"(?<=\w{3})e\b", ""),
        # Without points, Hebrew and Arabic write as letters some vowels that points would show.
        (r"\B[\u05d5\u05d9\u0627]\B", ""),
    )
)


def terms(text: str) -> list[str]:
    """The folded words, cut into what the weights were fitted on: letters, digits and accents.

    So "l'homme" gives "l" and "homme", and "&" gives nothing.
    """
    return _APART.sub(" ", " ".join(written_words(fold(text)))).split()


def skeletons(folded: Sequence[str]) -> list[str]:
    """ "thür" and "tür" both become "tur", and "seyn" and "sein" both "sein"."""
    text = unicodedata.normalize("NFD", "\n".join(folded)).translate(_LETTERS)
    for variant, plain in _VARIANTS:
        text = variant.sub(plain, text)
    return text.split("\n") if folded else []
