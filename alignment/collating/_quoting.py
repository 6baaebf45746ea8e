"""Which words of a version an entry of the apparatus quotes."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from alignment._words import word_spans
from alignment.edition import Version
from alignment.spans import Span, span_at, trimmed

_REACH = 400
"""The characters within which a neighbouring word is looked for."""
_LONGEST_LEMMA, _WORDS_AT_AN_END = 6, 2
_BREAK = re.compile(r"\n\s*")


def _words(text: str, start: int, end: int) -> list[Span]:
    return [(start + first, start + stop) for first, stop in word_spans(text[start:end])]


def _part(version: Version, offset: int) -> Span:
    """The running text, or the note that holds the offset."""
    note = version.note_at(offset)
    return (note.start, note.end) if note else (0, version.notes_start)


def words_before(version: Version, offset: int, count: int = 1) -> list[Span]:
    """The last that end at the offset or earlier, within the same note or the running text."""
    start = max(_part(version, offset)[0], offset - _REACH)
    return _words(version.text, start, offset)[-count:]


def words_after(version: Version, offset: int, count: int = 1) -> list[Span]:
    end = min(_part(version, offset)[1], offset + _REACH)
    return _words(version.text, offset, end)[:count]


def context(version: Version, span: Span, count: int = 5) -> tuple[str, str]:
    """So many words on either side, with all between them and the span, in single spaces."""
    before, after = words_before(version, span[0], count), words_after(version, span[1], count)
    start, end = before[0][0] if before else span[0], after[-1][1] if after else span[1]
    sides = version.text[start : span[0]], version.text[span[1] : end]
    return re.sub(r"\s+", " ", sides[0]), re.sub(r"\s+", " ", sides[1])


def shortened(text: str, span: Span) -> list[Span]:
    """The span, or the two ends of a long one.

    Each end grows until its words do not recur in the lemma, so that it cannot be mistaken.
    """
    found = _words(text, *span)
    if len(found) <= _LONGEST_LEMMA:
        return [span]
    words = [text[start:end] for start, end in found]
    first, last = _telling(words), _telling(words[::-1])
    if first + last >= len(words) - 1:
        return [span]
    return [(span[0], found[first - 1][1]), (found[-last][0], span[1])]


def _telling(words: list[str]) -> int:
    for count in range(_WORDS_AT_AN_END, _LONGEST_LEMMA):
        if all(words[n : n + count] != words[:count] for n in range(1, len(words))):
            return count
    return _LONGEST_LEMMA


def with_its_signs(version: Version, span: Span) -> Span:
    """Whole segments are quoted with their opening and closing signs."""
    start = version.segments[span_at(version.segments, span[0])][0]
    end = version.segments[span_at(version.segments, span[1] - 1)][1]
    around = version.text[start : span[0]] + version.text[span[1] : end]
    return span if any(map(str.isalnum, around)) else (min(start, span[0]), max(end, span[1]))


def lines_of(version: Version, span: Span) -> Iterator[tuple[str, Span]]:
    """The span in parts, each after its sign: "/" for a new verse and "¶" for a paragraph."""
    text, sign = version.text, ""
    if not text[span[0] : span[1]].strip():
        return
    start, end = trimmed(text, span)
    for found in _BREAK.finditer(text, start, end):
        opens_verse = _opens_a_verse(version, found.end())
        if opens_verse or found[0].count("\n") > 1:
            yield sign, trimmed(text, (start, found.start()))
            sign, start = "/" if opens_verse else "¶", found.end()
    yield sign, (start, end)


def _opens_a_verse(version: Version, offset: int) -> bool:
    first, stop = (
        bisect_left(version.markup, at, key=lambda one: one.start) for at in (offset, offset + 1)
    )
    return any(one.kind == "line" for one in version.markup[first:stop])
