"""What a query finds in a text. The synopsis and the table of variants both ask here."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import compress, count

import regex

from alignment._connected import connected
from alignment._differing.spelling import spelling_key
from alignment._words import HYPHENS, JOINERS, UNSPACED, fold, part_spans, parts, token_spans
from alignment.spans import Span

WITHIN = ("added", "cut")
_LONGEST_COMPOUND, _LONGEST_WORD = 4, 40
_NO_HYPHENS = str.maketrans("", "", HYPHENS)
# A character of these scripts is a word, and so has no ending that a star could stand for.
_IDLE_STARS = regex.compile(rf"\*++(?={UNSPACED})|(?<={UNSPACED}\p{{M}}*)\*++", regex.V1)

_Fits = Callable[[str], bool]
_Step = tuple[int, tuple[_Fits, ...]]
"""Words of a text that can stand for those of the query up to a number."""


@dataclass(frozen=True)
class Search:
    """Whole words in a row, whatever their case, their letter forms and the signs between them.

    A star stands for any letters. An apostrophe or a hyphen ends a word, so "amour" finds
    "l'amour". A query without a word finds its signs. With `spelling`, a word also finds its other
    spellings, by the rules of the text's language and by the `equivalences`. `within` asks those
    who know what changed for only the "added" or the "cut" words.
    """

    query: str
    within: str = field(default="", kw_only=True)
    spelling: bool = field(default=False, kw_only=True)
    equivalences: Sequence[Sequence[str]] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if self.within not in ("", *WITHIN):
            raise ValueError(f"A search is within one of {WITHIN}, not {self.within!r}.")

    def __bool__(self) -> bool:
        return bool(self.query.strip())

    def spans(self, text: str, language: str = "") -> list[Span]:
        """The hits, in order and apart from one another."""
        if not self.terms:
            return list(self._signs_in(text))
        hits = list(self._phrase(language).hits(parts(text)))
        spans = part_spans(text) if hits else []
        edges = ((spans[first][0], spans[end - 1][1]) for first, end in hits)
        return [(start + (text[start] in JOINERS + "ʼ"), end) for start, end in edges]

    def spans_at(self, text: str, span: Span, language: str = "") -> list[Span]:
        """The hits in a long text that lie in the span, or reach into it."""
        start, end = span
        if self.terms and not self._phrase(language).concerns(parts(text[start:end])):
            return []
        reach = _LONGEST_WORD * max(len(self.terms), 1)
        at = max(start - reach, 0)
        found = ((at + a, at + b) for a, b in self.spans(text[at : end + reach], language))
        return [hit for hit in found if max(hit[0], start) < min(hit[1], end)]

    def finds(self, text: str, language: str = "", known: Sequence[str] | None = None) -> bool:
        """`known` are the text's `parts`, for a caller that keeps them between searches."""
        if not self.terms:
            return any(self._signs_in(text))
        return any(self._phrase(language).hits(parts(text) if known is None else known))

    def widened(self) -> "Search | None":
        """The same query as a part of words, unless it is that already."""
        query = f"*{self.query.strip().strip('*')}*"
        wider = replace(self, query=query)
        return wider if self.terms and wider.terms != self.terms else None

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """The query's words with their stars."""
        query = _IDLE_STARS.sub("", re.sub(r"\*+", "*", self.query)).replace("ʼ", "'")
        found = (query[start:end] for start, end in part_spans(query.replace("*", "x")))
        return tuple(found) if parts(query) else ()

    @cached_property
    def _phrase(self) -> "Callable[[str], _Phrase]":
        terms, spelling, listed = self.terms, self.spelling, self.equivalences
        return cache(lambda code: _Phrase(terms, code[:2].lower() if spelling else None, listed))

    def _signs_in(self, text: str) -> Iterator[Span]:
        wanted = fold("".join(self.query.split()))
        spans = token_spans(text) if wanted and wanted[0] in fold(text) else []
        first = 0
        while first < len(spans):
            end, found = first, ""
            while end < len(spans) and found != wanted and wanted.startswith(found):
                found, end = found + fold(text[slice(*spans[end])]), end + 1
            if found == wanted:
                yield spans[first][0], spans[end - 1][1]
            first = end if found == wanted else first + 1


class _Phrase:
    """A query's words for one language. Where that is `None`, spelling counts."""

    def __init__(
        self, terms: Sequence[str], language: str | None, equivalences: Sequence[Sequence[str]]
    ) -> None:
        self._terms, self._language = terms, language
        self._listed = [] if language is None else self._classes(equivalences)
        self._steps = [list(self._steps_from(n)) for n in range(len(terms))]
        self._may_start = self._may_be([wanted[0] for _, wanted in self._steps[0]])
        every = [fits for steps in self._steps for _, wanted in steps for fits in wanted]
        self._may_occur = self._may_be(every)

    def concerns(self, words: Sequence[str]) -> bool:
        """Whether any of these may be part of a hit."""
        return any(map(self._may_occur, words))

    def _may_be(self, wanted: Sequence[_Fits]) -> _Fits:
        joiners = "" if self._language is None else JOINERS
        return cache(lambda part: part[0] in joiners or any(fits(part) for fits in wanted))

    def hits(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        reached = 0
        for at in compress(count(), map(self._may_start, words)):
            # The first part of "to-day" is no spelling of "today", so the second one leads to it.
            is_tied = self._language is not None and words[at][0] in JOINERS
            for first in range(max(at - is_tied, reached), at + 1):
                if first >= reached and (end := self._end(words, first)):
                    yield first, (reached := end)

    def _end(self, words: Sequence[str], first: int) -> int:
        """Where the longest hit that starts here ends, or zero."""
        reached: defaultdict[int, set[int]] = defaultdict(set, {0: {first}})
        for n, steps in enumerate(self._steps):
            if not reached:
                return 0
            starts = reached.pop(n, set())
            for goal, wanted in steps:
                places = starts
                for fits in wanted:
                    places = {end for at in places for end in self._ends(words, at, fits)}
                if places:
                    reached[goal] |= places
        return max(reached[len(self._steps)], default=0)

    def _ends(self, words: Sequence[str], at: int, fits: _Fits) -> Iterator[int]:
        most = 1 if self._language is None else _LONGEST_COMPOUND
        for end in range(at + 1, min(at + most, len(words)) + 1):
            if end > at + 1 and words[end - 1][0] not in JOINERS:
                return
            if fits("".join(words[at:end])):
                yield end

    def _steps_from(self, first: int) -> Iterator[_Step]:
        most = 1 if self._language is None else _LONGEST_COMPOUND
        for end in range(first + 1, min(first + most, len(self._terms)) + 1):
            terms = self._terms[first:end]
            if end > first + 1 and any("*" in term for term in terms):
                return
            fits = self._fitting("".join(terms))
            if all(term[0] in JOINERS for term in terms[1:]):
                yield end, (fits,)
            for same in self._listed:
                if any(fits("".join(one)) for one in same):
                    yield from ((end, tuple(map(self._fitting, one))) for one in same)

    def _classes(self, equivalences: Sequence[Sequence[str]]) -> list[list[tuple[str, ...]]]:
        """The spellings of each word, also those that only a chain of entries connects."""
        written = defaultdict(set)
        for one in filter(None, (parts(one) for same in equivalences for one in same)):
            written[self._key("".join(one))].add(one)
        keys = ([self._key("".join(parts(one))) for one in same] for same in equivalences)
        return [[one for key in same for one in written[key]] for same in connected(keys)]

    def _key(self, word: str) -> str:
        word = word.lstrip(JOINERS)
        if self._language is None:
            return fold(word)
        return spelling_key(word.translate(_NO_HYPHENS), self._language)

    def _fitting(self, term: str) -> _Fits:
        if "*" not in term:
            key = self._key(term)
            return cache(lambda word: self._key(word) == key)
        pieces = term.lstrip(JOINERS).split("*")
        plain, keyed = ("*".join(map(form, pieces)) for form in (fold, self._key))

        def fits(word: str) -> bool:
            word = word.lstrip(JOINERS)
            if any(sign in word for sign in JOINERS):
                return False
            return fnmatchcase(fold(word), plain) or fnmatchcase(self._key(word), keyed)

        return cache(fits)
