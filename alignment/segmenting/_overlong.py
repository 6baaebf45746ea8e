"""Cutting what is too long to be a sentence, as a text without full stops is.

Of equally good places, the words that follow decide and not the distance from the last cut. So
two similar versions are cut alike, and fall back into step soon after a difference.
"""

import re
from collections.abc import Iterator, Sequence
from zlib import crc32

import regex

from alignment._words import UNSPACED_LETTER, fold
from alignment.segmenting._cutting import cut
from alignment.spans import Span

LONGEST_SENTENCE = 2000
_SHORTEST_PIECE, _LONGEST_PIECE = 60, 360
# A character of a script without spaces says about as much as this many letters.
_DENSITY = 4
_CLOSED = r"[\p{Pe}\p{Quotation_Mark}]{0,3}"
_BEGINS = r"(?=[^\s\p{Pe}\p{M}\p{Terminal_Punctuation}])"
_CAPITAL = regex.compile(r"\s\K(?=\p{Lu}\p{Ll})")
# Each matches the empty place in front of a piece. The best kind comes first.
_PLACES = (
    regex.compile(rf"(?:[\p{{Sentence_Terminal}};:·…]{_CLOSED}\s+|[；：]){_BEGINS}\K"),
    regex.compile(rf"(?:[\p{{Terminal_Punctuation}}—–/|]{_CLOSED}\s+|[，、]){_BEGINS}\K"),
    regex.compile(r"\n[^\S\n]*+\K(?=\S)"),
    _CAPITAL,
    regex.compile(rf"\s{_BEGINS}\K"),
    regex.compile(rf"\X{_BEGINS}\K"),
)
_WORD = re.compile(r"\w{1,40}")
_TELLING_BYTES = 9


def is_overlong(text: str, span: Span) -> bool:
    start, end = span
    if not LONGEST_SENTENCE // _DENSITY < end - start <= LONGEST_SENTENCE:
        return end - start > LONGEST_SENTENCE
    return _is_dense(text, start, end)


def cut_overlong(text: str, spans: Sequence[Span]) -> list[Span]:
    """The same spans, with the overlong ones in pieces of about a sentence's length."""
    overlong = [span for span in spans if is_overlong(text, span)]
    if not overlong:
        return list(spans)
    common = {word[0] for word in _WORD.finditer(text) if word[0].islower()}
    return cut(text, spans, (at for span in overlong for at in _cuts(text, *span, common)))


def _cuts(text: str, start: int, end: int, common: set[str]) -> Iterator[int]:
    while True:
        scale = _DENSITY if _is_dense(text, start, min(start + _SHORTEST_PIECE, end)) else 1
        shortest, longest = _SHORTEST_PIECE // scale, _LONGEST_PIECE // scale
        if end - start <= longest:
            return
        first, last = start + shortest, min(start + longest, end - shortest)
        places = _best_places(text, first, last, common)
        start = max(places, key=lambda at: (_rank(text, at), at), default=last)
        yield start


def _best_places(text: str, first: int, last: int, common: set[str]) -> list[int]:
    for kind in _PLACES:
        places = [place.end() for place in kind.finditer(text, first, last)]
        if kind is _CAPITAL:
            # A name or a German noun has its capital everywhere, and so opens nothing.
            words = ((at, _WORD.match(text, at)) for at in places)
            places = [at for at, word in words if word and word[0].lower() in common]
        if places:
            return places
    return []


def _rank(text: str, at: int) -> int:
    return crc32(fold(text[at : at + _TELLING_BYTES]).encode(errors="replace")[:_TELLING_BYTES])


def _is_dense(text: str, start: int, end: int) -> bool:
    return 2 * len(UNSPACED_LETTER.findall(text, start, end)) > end - start
