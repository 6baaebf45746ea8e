"""A word's occurrences in some translations, counted by rendering."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from weakref import WeakKeyDictionary

from alignment._differing.searching import Search
from alignment._words import fold, parts
from alignment.collating import Place
from alignment.segmenting._language import primary_language
from alignment.spans import Span
from alignment.word_links import _concordance as counting
from alignment.word_links._concordance import WITHOUT_RENDERING, Occurrence, Rendering
from alignment.word_links._renderings import key_of
from annotations.concordance.translations import Direction
from annotations.models import Version
from annotations.texts.segments import Segments

MOST_OCCURRENCES, LONGEST_QUERY = 5000, 200
ONLY = ("rare", *WITHOUT_RENDERING)

_parts: WeakKeyDictionary[Segments, list[tuple[str, ...]]] = WeakKeyDictionary()
"""Each segment's words, for as long as its text is in memory."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """The `words` in versions of the language `source`, or of any, but for the forms `without`.

    The other fields choose among the passages, and change no count. `table` names a `Table`,
    and `only` is one of `ONLY`.
    """

    words: str
    source: str = ""
    without: Collection[str] = ()
    table: str = ""
    rendering: str = ""
    only: str = ""


@dataclass(frozen=True, kw_only=True)
class Table:
    """The renderings from one version in another, or for a project between two languages."""

    name: str
    direction: Direction
    by_language: bool
    found: list[tuple[Direction, Occurrence]]

    @cached_property
    def renderings(self) -> list[Rendering]:
        return counting.renderings(one for _, one in self.found)

    def is_chosen(self, rendering: Rendering, question: Question) -> bool:
        if question.table not in ("", self.name):
            return False
        if question.rendering:
            key = key_of(question.rendering, self.direction.target.language)
            return rendering.state == "rendered" and rendering.key == key
        return question.only in ("", "rare" if rendering.is_rare else rendering.state)


@dataclass(frozen=True)
class Entry:
    """An occurrence with where it stands and where it is counted."""

    direction: Direction
    occurrence: Occurrence
    table: Table
    rendering: Rendering

    @property
    def segment(self) -> int:
        return self.direction.own.at(self.occurrence.span[0])

    @property
    def place(self) -> Place:
        segments, span = self.direction.own, self.occurrence.span
        note = segments.note_of(self.segment)
        return Place(
            segment=self.segment,
            chapter=segments.chapter_of(self.segment),
            page=segments.runs.page_at(span[0]),
            line=segments.runs.line_numbers(span),
            note=segments.runs.call_of(note).value if note else "",
        )

    @property
    def passage(self) -> tuple[list[Span], list[Span]]:
        """The segments of both sides."""
        own, other = self.occurrence.own, self.occurrence.other
        return (
            [self.direction.own.span(n) for n in (own.segments if own else [self.segment])],
            [self.direction.other.span(n) for n in (other.segments if other else ())],
        )


class Concordance:
    """Only the passages that hold the words are read."""

    def __init__(
        self, directions: Sequence[Direction], question: Question, *, by_language: bool = False
    ) -> None:
        self.directions, self.question, self.by_language = directions, question, by_language
        listed = directions[0].comparison.equivalences if directions else ()
        self.search = Search(question.words, spelling=True, equivalences=listed)

    @cached_property
    def _hits(self) -> dict[Version, list[tuple[Span, str]]]:
        wanted = self.question.source and primary_language(self.question.source)
        texts = {one.source: one for one in self.directions}
        return {
            version: list(islice(self._hits_in(one), MOST_OCCURRENCES + 1))
            for version, one in texts.items()
            if self.search.terms and wanted in ("", primary_language(version.language))
        }

    def _hits_in(self, direction: Direction) -> Iterator[tuple[Span, str]]:
        segments, language = direction.own, direction.source.language
        if segments not in _parts:
            _parts[segments] = [parts(text) for text in segments.texts()]
        for n, known in enumerate(_parts[segments]):
            if self.search.finds("", language, known):
                start, text = segments.starts[n], segments.text_of(n)
                for first, last in self.search.spans(text, language):
                    yield (start + first, start + last), counting.form_at(text, (first, last))

    @cached_property
    def forms(self) -> list[tuple[str, int]]:
        """All that the words find, also those that the question leaves out."""
        return counting.counted(form for hits in self._hits.values() for _, form in hits)

    @cached_property
    def _wanted(self) -> list[tuple[Direction, Span]]:
        without = set(map(fold, self.question.without))
        return [
            (direction, span)
            for direction in self.directions
            for span, form in self._hits.get(direction.source, ())
            if not without or fold(form) not in without
        ]

    @property
    def is_cut_short(self) -> bool:
        return max([len(self._wanted), *map(len, self._hits.values())]) > MOST_OCCURRENCES

    @cached_property
    def tables(self) -> list[Table]:
        """The largest first."""
        hits = defaultdict(list)
        found: defaultdict[str, list[tuple[Direction, Occurrence]]] = defaultdict(list)
        for direction, span in self._wanted[:MOST_OCCURRENCES]:
            hits[direction].append(span)
        for direction, spans in hits.items():
            ends = direction.source, direction.target
            names = (primary_language(v.language) if self.by_language else str(v.pk) for v in ends)
            found["-".join(names)] += ((direction, one) for one in occurrences_at(direction, spans))
        return [
            Table(name=name, direction=own[0][0], by_language=self.by_language, found=own)
            for name, own in sorted(found.items(), key=lambda one: -len(one[1]))
        ]

    @cached_property
    def entries(self) -> list[Entry]:
        """Those that the question chooses, in the order of the texts."""
        listed: list[Entry] = []
        for table in self.tables:
            chosen = {
                (one.state, one.key): one
                for one in table.renderings
                if table.is_chosen(one, self.question)
            }
            listed += (
                Entry(direction, one, table, chosen[one.state, one.key])
                for direction, one in table.found
                if (one.state, one.key) in chosen
            )
        return listed

    @property
    def awaited(self) -> int:
        return sum(one.state == "awaited" for table in self.tables for _, one in table.found)


def occurrences_at(direction: Direction, spans: Sequence[Span]) -> Iterator[Occurrence]:
    passages, reverse = direction.passages({direction.own.at(start) for start, _ in spans})
    texts = direction.own.text, direction.other.text
    return counting.occurrences(spans, passages, texts, direction.target.language, reverse=reverse)
