"""Where one side of a passage could be cut, and how good each place is."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from alignment._speeches import next_word, openings
from alignment._words import word_count
from alignment.edition import Version
from alignment.segmenting._language import primary_language
from alignment.spans import Span, span_at
from alignment.word_links._passages import Wording

_PAUSE = re.compile(r"[,;:!?…()—–，；：！？（）،؛·]|--|\s-\s")
_QUOTES = "\"'“”‘’«»‹›"
_WITHOUT_COMMA = {"de": ("und", "oder")}
"""German puts a comma before every clause that begins with another word."""


class Place(IntEnum):
    """What stands before a word. The last two are boundaries that are never dropped.

    `OWN` is a boundary between the version's EDUs. `LONE` borders on a clause without a
    counterpart. `KEPT` begins a sentence, or an EDU that is fixed.
    """

    NONE = 0
    SPACE = 1
    PAUSE = 2
    OWN = 3
    LONE = 4
    KEPT = 5


@dataclass(frozen=True)
class Clauses:
    """A `version` whose segments are sentences, and the `edus` within them.

    `fixed` EDUs, such as those that a file marks, stay as they are. The other version follows them.
    """

    version: Version
    edus: tuple[Span, ...]
    fixed: bool = False

    @cached_property
    def _whole(self) -> list[Span]:
        """Headings, and speakers' names with what follows up to the first word that is spoken."""
        text = self.version.text
        opened = openings(text, self.version.markup).items()
        names = [(start, next_word(text, ends[-1]) + 1) for start, ends in opened]
        return sorted([*self.version.headings, *names])

    def may_cut_at(self, offset: int) -> bool:
        if self.fixed or not self._whole:
            return not self.fixed
        start, end = self._whole[span_at(self._whole, offset)]
        return not start < offset < end


@dataclass(frozen=True)
class Places:
    """Each array has an entry for each word, without the signs.

    `tokens` has its number in the wording, `kinds` the `Place` before it, and `offsets` the start
    of a clause that would begin with it.
    """

    tokens: np.ndarray
    kinds: np.ndarray
    offsets: np.ndarray

    def __getitem__(self, words: slice | np.ndarray) -> "Places":
        return Places(self.tokens[words], self.kinds[words], self.offsets[words])

    def __len__(self) -> int:
        return len(self.tokens)


def places_of(clauses: Clauses, wording: Wording) -> Places:
    text, sentences = clauses.version.text, clauses.version.segments
    openers = _WITHOUT_COMMA.get(primary_language(clauses.version.language))
    rows, end = [], -1
    for token, (word, span) in enumerate(zip(wording.words, wording.spans, strict=True)):
        if not word_count(word):
            continue
        sentence = sentences[span_at(sentences, span[0])][0]
        edu = clauses.edus[span_at(clauses.edus, span[0])][0]
        if edu >= end:
            is_kept = sentence >= end or clauses.fixed
            rows.append((token, Place.KEPT if is_kept else Place.OWN, edu))
        else:
            offset = _with_opening_signs(text, end, span[0])
            kind = _kind(text, end, span[0]) if clauses.may_cut_at(offset) else Place.NONE
            if kind == Place.SPACE and openers and word not in openers:
                kind = Place.NONE
            rows.append((token, kind, offset))
        end = span[1]
    return Places(*np.array(rows, dtype=int).reshape(-1, 3).T)


def _kind(text: str, start: int, end: int) -> Place:
    """Of the gap between two words."""
    gap = text[start:end]
    is_in_number = len(gap) == 1 and text[start - 1].isdigit() and text[end].isdigit()
    if _PAUSE.search(gap) and not is_in_number:
        return Place.PAUSE
    return Place.SPACE if gap.isspace() else Place.NONE


def _with_opening_signs(text: str, start: int, end: int) -> int:
    """The first bracket or quotation mark in a gap that opens something, or else the gap's end."""
    for at in range(start, end):
        sign, before, after = text[at], text[at - 1].isspace(), text[at + 1].isspace()
        opens = before
        if before == after:
            # French puts spaces on both sides of its quotation marks, and Chinese on neither.
            opens = sign == "«" if before else sign in "«“‘" and at == end - 1
        if unicodedata.category(sign) == "Ps" or sign in "¿¡" or (sign in _QUOTES and opens):
            return at
    return end
