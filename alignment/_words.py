"""What a word is, and the form in which words are compared.

A word is a run of letters and digits, with their combining marks, soft hyphens and inner
apostrophes. In scripts that put no spaces between words, each character is one. So is "&".
Every other character that is not white space is a sign.
"""

import re
import sys
import unicodedata
from functools import cache

import regex

from alignment.spans import Span

# The last two lengthen a vowel in either kind of kana, so Unicode gives them to no script.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\u30fc\uff70]"
UNSPACED_LETTER = regex.compile(UNSPACED, regex.V1)
_LETTER = rf"[[\p{{L}}\p{{N}}]--{UNSPACED}]"
_RUN = rf"{_LETTER}[{_LETTER}\p{{M}}\xad]*+"
# Once a run has failed to match, a letter can only be one of a script without spaces.
_WORD = regex.compile(rf"{_RUN}(?:['’]{_RUN})*+|[\p{{L}}\p{{N}}]\p{{M}}*+|&", regex.V1)
_TOKEN = regex.compile(rf"{_WORD.pattern}|\S", regex.V1)
_COMMON = "\0-\u06ff\u1d00-\u21ff\u2e00-\u2e7f"
"""Latin, Greek, Cyrillic, Hebrew and Arabic letters, and their punctuation."""
_UNCOMMON = re.compile(f"[^{_COMMON}]")
HYPHENS = "-‐‑⸗"
JOINERS = f"'’{HYPHENS}"
_PART = regex.compile(
    rf"(?:['’\-‐‑⸗](?<={_LETTER}\p{{M}}*.))?(?:{_RUN}|[\p{{L}}\p{{N}}]\p{{M}}*+|&)", regex.V1
)
_FOLDS = str.maketrans(
    {"\u0364": "\u0308", "\u00ad": None}
    | dict.fromkeys("„“”«»‟", '"')
    | dict.fromkeys("‚‘’‹›ʼ", "'")
    | {"\u05be": " ", "\u0671": "\u0627"}  # Hebrew's maqaf, and the alif of pointed Arabic.
)
POINTS = (
    r"\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    r"\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed"
    r"\u0711\u0730-\u074a"
)
"""The vowels and accents that Hebrew, Arabic and Syriac mostly leave out, and the tatweel."""
_POINTS = re.compile(f"[{POINTS}]+")


def unpointed(text: str) -> str:
    return text if text.isascii() else _POINTS.sub("", text)


def fold(text: str) -> str:
    """Fold case, ſ, uͤ, ß, points and quotation marks. For comparing only: lengths change."""
    return unpointed(unicodedata.normalize("NFKC", text.translate(_FOLDS))).casefold()


def searchable(text: str) -> str:
    """The form in which every search compares a query with a text."""
    return " ".join(fold(text).split())


@cache
def _quick_word() -> re.Pattern[str]:
    """`_WORD` for the `_COMMON` characters alone. `re` finds it about three times as fast."""
    common = "".join(re.findall(f"[{_COMMON}]", "".join(map(chr, range(0x3000)))))
    letters, marks = (
        "".join(regex.findall(kind, common, regex.V1)) for kind in (_LETTER, r"\p{M}")
    )
    run = f"[{letters}][{letters}{marks}\xad]*+"
    return re.compile(f"{run}(?>(?:['’]{run})*)|&")


def _word_in(text: str) -> "re.Pattern[str] | regex.Pattern[str]":
    return _quick_word() if text.isascii() or not _UNCOMMON.search(text) else _WORD


def word_spans(text: str) -> list[Span]:
    return [word.span() for word in _word_in(text).finditer(text)]


def token_spans(text: str) -> list[Span]:
    """The words, and between them each sign by itself. Together they cover all but white space."""
    return [token.span() for token in _TOKEN.finditer(text)]


def part_spans(text: str) -> list[Span]:
    """The words, cut at their apostrophes. A part that one of the `JOINERS` ties to the part before
    starts with that sign."""
    return [part.span() for part in _PART.finditer(text.replace("ʼ", "'"))]


def parts(text: str) -> tuple[str, ...]:
    """What stands at each of `part_spans`. Equal parts share their memory."""
    return tuple(map(sys.intern, _PART.findall(text.replace("ʼ", "'"))))


def written_words(text: str) -> list[str]:
    return _word_in(text).findall(text)


def words(text: str) -> list[str]:
    """The folded word at each of `word_spans`."""
    # Folding them together is several times as quick as folding each.
    found = written_words(text)
    return fold("\n".join(found)).split("\n") if found else []


def word_count(text: str) -> int:
    """Without a list of the words, which for a long book would fill the memory."""
    return sum(1 for _ in _word_in(text).finditer(text))
