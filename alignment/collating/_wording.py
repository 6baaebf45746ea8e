"""A version as numbered words with gaps between them, and when two words count as the same."""

import unicodedata
from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from functools import cached_property
from weakref import WeakValueDictionary

from alignment._connected import connected
from alignment._differing.notes import anchor_segment
from alignment._differing.spelling import spelling_key
from alignment._differing.word_diff import Ignore, one_word, same_form
from alignment._runs import Runs
from alignment._words import HYPHENS, word_spans, written_words
from alignment.edition import Version
from alignment.spans import Span, paragraph_spans, trimmed

_ONLY_CASE = Ignore(case=True)
TIES = frozenset(HYPHENS)
"""What stands between the parts of a compound."""
_NO_PAUSE = TIES | {" ", ""}
_STOPS = frozenset(";:!?")
"""A full stop may only mark an abbreviation, so it counts where a segment ends."""


def visible(signs: str) -> str:
    """Without white space and marks of direction, and in one of Unicode's equivalent forms."""
    found = "".join(signs.split())
    if found.isascii():
        return found
    return "".join(
        s for s in unicodedata.normalize("NFC", found) if unicodedata.category(s) != "Cf"
    )


class _Spans(list[Span]):
    """Unlike a plain list, it can be referred to weakly."""

    @cached_property
    def found(self) -> dict[int, int]:
        """Answers of `Words.index`, which each new collation asks for each segment again."""
        return {}


_in_use: WeakValueDictionary[tuple[str, int], _Spans] = WeakValueDictionary()


def _spans_of(text: str, divide: int) -> _Spans:
    """Shared by all collations of a text, so that a new link does not have a book read again."""
    if (spans := _in_use.get((text, divide))) is None:
        spans = _Spans(word_spans(text))
        insort(spans, (divide, divide))
        _in_use[text, divide] = spans
    return spans


class Words:
    """Gap `n` lies before word `n`.

    An empty word, the `divide`, stands between the running text and the notes. It keeps the end of
    the one apart from the start of the other, also in a version without notes.
    """

    def __init__(self, version: Version) -> None:
        self.version, self.text, self.runs = version, version.text, Runs(version)
        self.spans = _spans_of(self.text, version.notes_start)
        self.divide = self.index(version.notes_start)
        self.breaks = {self.index(offset): omitted for offset, omitted in version.lacunae}

    def index(self, offset: int) -> int:
        """The first word that starts at the offset or after it."""
        if (n := self.spans.found.get(offset)) is None:
            n = self.spans.found[offset] = bisect_left(self.spans, (offset,))
        return n

    def within(self, span: Span) -> range:
        first = self.index(span[0])
        first += span[0] >= self.version.notes_start and first == self.divide
        return range(first, max(first, self.index(span[1])))

    def of_segments(self, first: int, last: int) -> range:
        return self.within((self.version.segments[first][0], self.version.segments[last][1]))

    def calling(self, first: int, end: int) -> list[range]:
        """For words of notes, those of each segment that has the sign of one of these notes."""
        notes = {self.version.note_at(start) for start, _ in self.spans[first:end]}
        segments = (anchor_segment(self.version, note.anchor) for note in notes if note)
        return [self.of_segments(n, n) for n in segments]

    def written(self, first: int, end: int) -> list[str]:
        text = self.text
        return [text[start:stop] for start, stop in self.spans[first:end]]

    def span(self, first: int, end: int) -> Span:
        """Without words, it is empty and stands after the word before."""
        if first < end:
            return self.spans[first][0], self.spans[end - 1][1]
        return (self.gap(first)[0],) * 2

    def shown(self, span: Span) -> str:
        return " ".join(self.text[span[0] : span[1]].split())

    def gap(self, n: int) -> Span:
        end = self.spans[n][0] if n < len(self.spans) else len(self.text)
        return min(self.spans[n - 1][1], end) if n else 0, end

    def between(self, n: int) -> str:
        spans = self.spans
        if 0 < n < len(spans):
            return self.text[spans[n - 1][1] : spans[n][0]]
        start, end = self.gap(n)
        return self.text[start:end]

    def signs(self, n: int) -> str:
        return visible(self.between(n))

    def span_of_signs(self, n: int) -> Span:
        return trimmed(self.text, self.gap(n)) if self.signs(n) else self.span(n, n)

    def pauses(self, n: int) -> bool:
        """Whether a gap has a sign or a new line, or is at an end of the text."""
        return self.between(n) not in _NO_PAUSE or n in (0, self.divide, len(self.spans))

    def stops(self, n: int) -> bool:
        """Whether a sentence ends at a gap, or a clause that could be one."""
        if n in (0, self.divide, self.divide + 1, len(self.spans)):
            return True
        if not self.pauses(n):
            return False
        (start, end), segments = self.gap(n), self.version.segments
        following = bisect_left(segments, (start,))
        is_edge = following < len(segments) and segments[following][0] <= end
        return is_edge or not _STOPS.isdisjoint(self.between(n))

    @cached_property
    def paragraph_starts(self) -> list[int]:
        """A blank line within a segment, as after a speaker's name, begins none."""
        opening = {start for start, _ in self.version.segments}
        return [self.within(one).start for one in paragraph_spans(self.text) if one[0] in opening]


class Spelling(dict[str, str]):
    """The key of each written word, by the rules of a language and an editor's equivalences."""

    def __init__(self, language: str, equivalences: Iterable[Sequence[str]], ignore: Ignore):
        self.language, self.ignore = language, ignore
        listed = ([self._joined(written_words(one)) for one in same] for same in equivalences)
        groups = connected(filter(None, same) for same in listed)
        self._listed = {key: min(same) for same in groups for key in same}

    def __missing__(self, word: str) -> str:
        key = spelling_key(word, self.language)
        key = self[word] = self._listed.get(key, key)
        return key

    def _joined(self, words: Sequence[str]) -> str:
        return one_word(words, self.language)

    def is_respelled(self, a: Sequence[str], b: Sequence[str]) -> bool:
        """Whether they are the same words, however those are spelled and divided."""
        if [self[word] for word in a] == [self[word] for word in b]:
            return True
        one, other = self._joined(a), self._joined(b)
        if len(a) == len(b) and one not in self._listed:
            return False
        return self._listed.get(one, one) == self._listed.get(other, other)

    def accidental(self, a: Sequence[str], b: Sequence[str]) -> str:
        """For respelled words: "spelling", "case", or "" if they differ in nothing that counts."""
        if len(a) != len(b):
            if not self.ignore.spelling:
                return "spelling"
            a, b = a[:1], b[:1]
        unequal = [two for two in zip(a, b, strict=True) if not same_form(*two, self.ignore)]
        if not unequal:
            return ""
        only_case = self.ignore.spelling or all(same_form(*two, _ONLY_CASE) for two in unequal)
        return "case" if only_case else "spelling"

    def agree(self, a: Sequence[str], b: Sequence[str]) -> bool:
        return a == b or (bool(a and b) and self.is_respelled(a, b) and not self.accidental(a, b))
