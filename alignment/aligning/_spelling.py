"""Words in a form in which old and modern spellings agree."""

import re
import unicodedata
from collections.abc import Sequence

from alignment._words import words

# Scripts without spaces between words: Thai, Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = re.compile("([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff])")
_LETTERS = str.maketrans(
    {"y": "i", "j": "i", "v": "u", "æ": "a", "œ": "o", "ø": "o", "þ": "t", "ð": "d", "ꝛ": "r"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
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
    )
)


def terms(text: str) -> list[str]:
    """The folded words. In scripts that do not separate words, each character counts as one."""
    return words(_UNSPACED.sub(r" \1 ", text))


def skeletons(folded: Sequence[str]) -> list[str]:
    """ "thür" and "tür" both become "tur", and "seyn" and "sein" both "sein"."""
    text = unicodedata.normalize("NFD", "\n".join(folded)).translate(_LETTERS)
    for variant, plain in _VARIANTS:
        text = variant.sub(plain, text)
    return text.split("\n") if folded else []
