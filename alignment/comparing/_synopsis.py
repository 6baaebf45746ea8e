"""The versions of a work side by side."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from alignment._words import searchable
from alignment.comparing._chapters import chapter_starts
from alignment.comparing._compared_pair import ComparedPair, Earlier, altered_segments
from alignment.comparing._groups import ComparedGroup, passage, shared_language, surviving
from alignment.comparing._layout import lay_out, spanning_pairs
from alignment.comparing._rows import Row, Rows
from alignment.comparing._word_diff import NOTHING, Ignore, changed_spans
from alignment.edition import Edition, Pair, Version
from alignment.spans import Span


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of a segment. It is `added` if the version before lacks it, `dropped` if a later
    one does, and can be both. `page` is set where a new page starts with it."""

    text: str
    added: bool = False
    dropped: bool = False
    page: str = ""


@dataclass(frozen=True)
class Chapter:
    """`title` is empty for what comes before the first heading."""

    title: str
    rows: range


class Synopsis:
    """Rows with a cell for each version, in the order of the `leading` one.

    It shows the edition's pairs as they are; `as_chain` and `against_base` choose others.
    Nothing in it changes once it is built, so one can be kept and shared between requests.
    With an `earlier` one the result is the same, and comes sooner the less the editions differ.
    """

    def __init__(
        self, edition: Edition, leading: int = 0, *, earlier: "Synopsis | None" = None
    ) -> None:
        self.edition, self.leading = edition, leading
        self.pairs = tuple(spanning_pairs(edition))
        self._comparisons: list[ComparedPair]
        self._rows: Rows
        if earlier and earlier._shape == self._shape:
            self._follow(earlier)
        else:
            self._comparisons = [ComparedPair(edition, pair) for pair in self.pairs]
            self._rows = Rows(edition, self._comparisons, lay_out(edition, self.pairs, leading))
        self.rows = self._rows.with_remarks(edition)

    @property
    def _shape(self) -> tuple[object, ...]:
        return len(self.edition.versions), self.leading, [(p.a, p.b) for p in self.pairs]

    def _follow(self, earlier: "Synopsis") -> None:
        edition = self.edition
        versions = list(zip(earlier.edition.versions, edition.versions, strict=True))
        altered = [altered_segments(*two) for two in versions]
        self._comparisons = [
            ComparedPair(edition, pair, Earlier(before, altered[pair.a], altered[pair.b]))
            for pair, before in zip(self.pairs, earlier._comparisons, strict=True)
        ]
        is_same_layout = all(old.segments == new.segments for old, new in versions)
        for before, now in zip(earlier._comparisons, self._comparisons, strict=True):
            is_same_layout &= before.ends == now.ends
            altered[now.pair.a] |= now.differing(before, "a")
            altered[now.pair.b] |= now.differing(before, "b")
        slots = (
            earlier._rows.slots if is_same_layout else lay_out(edition, self.pairs, self.leading)
        )
        self._rows = Rows(edition, self._comparisons, slots, earlier._rows, altered)

    def row_of(self, version: int, segment: int) -> int:
        """The number of the row that shows a segment."""
        return self._rows.shown_in[version][segment]

    def groups(self, pair: Pair) -> list[ComparedGroup]:
        """What `compare` gives for one of `pairs`, without the work."""
        return next(one.groups for one in self._comparisons if one.pair is pair)

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        """By the leading version's headings. Together they hold every row."""
        starts = chapter_starts(self.edition.versions[self.leading])
        titles = {0: ""} | {self.row_of(self.leading, n): title for n, title in starts}
        ranges = pairwise([*titles, len(self.rows)])
        return tuple(Chapter(titles[at], range(at, end)) for at, end in ranges if at < end)

    def find(
        self, query: str = "", *, changes: Collection[str] = (), reviews: Collection[str] = ()
    ) -> list[int]:
        """The rows that meet every condition given: any of `changes`, any of `reviews`, and
        `query` in a text, label or note, whatever its case and letter forms."""
        wanted = searchable(query)
        return [
            row.number
            for row in self.rows
            if (not changes or not row.changes.isdisjoint(changes))
            and (not reviews or any(cell.review in reviews for cell in row.cells))
            and (not wanted or wanted in self._searchable[row.number])
        ]

    def wording(self, row: Row, ignore: Ignore = NOTHING) -> list[list[list[Stretch]]]:
        """For each cell and each of its segments, stretches that join to exactly its text.

        Only linked segments of one language have word differences.
        """
        added: dict[tuple[int, int], list[Span]] = {}
        dropped: dict[tuple[int, int], list[Span]] = {}
        for one in self._comparisons:
            a, b = one.pair.a, one.pair.b
            old, new = self.edition.versions[a], self.edition.versions[b]
            language = shared_language(old, new)
            linked = [one.of_a.get(n) for n in row.cells[a].segments]
            linked += [one.of_b.get(n) for n in row.cells[b].segments]
            for group in {group.a: group for group in linked if group}.values():
                if language is not None:
                    gone, come = changed_spans(*surviving(old, new, group), ignore, language)
                    for n, span in _in_version(old, group.a, gone):
                        dropped.setdefault((a, n), []).append(span)
                    for n, span in _in_version(new, group.b, come):
                        added.setdefault((b, n), []).append(span)
        return [
            [
                _stretches(version, n, added.get((at, n), []), dropped.get((at, n), []))
                for n in row.cells[at].segments
            ]
            for at, version in enumerate(self.edition.versions)
        ]

    @cached_property
    def _searchable(self) -> list[str]:
        def parts(row: Row) -> Iterator[str]:
            for version, cell in zip(self.edition.versions, row.cells, strict=True):
                yield from (passage(version, cell.segments), *cell.labels, *cell.notes)

        return [searchable(" \0 ".join(parts(row))) for row in self.rows]


def _in_version(
    version: Version, segments: Sequence[int], spans: list[Span]
) -> Iterator[tuple[int, Span]]:
    """From offsets in the segments' `passage` to offsets in the version's text."""
    at = 0
    for n in segments:
        start, end = version.segments[n]
        for left, right in spans:
            left, right = max(left - at + start, start), min(right - at + start, end)
            if left < right:
                yield n, (left, right)
        at += end - start + 1


def _stretches(version: Version, n: int, added: list[Span], dropped: list[Span]) -> list[Stretch]:
    start, end = version.segments[n]
    previous_end = version.segments[n - 1][1] if n else 0
    pages = {max(at, start): page for at, page in version.pages if previous_end <= at < end}
    edges = sorted({start, end, *pages, *(edge for span in added + dropped for edge in span)})
    come, gone = ({at for span in spans for at in range(*span)} for spans in (added, dropped))
    return [
        Stretch(version.text[left:right], left in come, left in gone, pages.get(left, ""))
        for left, right in pairwise(edges)
    ]
