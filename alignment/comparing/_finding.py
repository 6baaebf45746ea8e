"""Searching the rows of a synopsis."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from alignment._differing.groups import language_of, passage
from alignment._differing.searching import Search
from alignment._differing.word_diff import Ignore
from alignment._runs import Runs
from alignment._words import parts, searchable
from alignment.comparing._rows import Row
from alignment.comparing._stretches import Stretch
from alignment.comparing._translated import Findings
from alignment.edition import Edition, Pair
from alignment.marked_text import Aside
from alignment.spans import Span

_SEARCHES_KEPT = 4
"""A page asks again for each block of rows that it loads."""

_Wording = Callable[[Row, Ignore], list[list[list[Stretch]]]]


class Hit(NamedTuple):
    """The `span` in a `text` of one version's cell: its passage, or a label, note or aside."""

    version: int
    text: str
    span: Span


class RowSearch:
    def __init__(
        self,
        edition: Edition,
        runs: Sequence[Runs],
        rows: Sequence[Row],
        pairs: Sequence[Pair],
        wording: _Wording,
        findings: Findings,
    ) -> None:
        self._versions, self._runs, self._rows = edition.versions, runs, rows
        self._pairs, self._wording, self._findings = pairs, wording, findings
        self.rows_with = lru_cache(_SEARCHES_KEPT)(self._rows_with)

    def _rows_with(self, query: str | Search, ignore: Ignore) -> frozenset[int]:
        """A plain string is found anywhere, also inside words."""
        if isinstance(query, str):
            wanted = searchable(query)
            return frozenset(n for n, text in enumerate(self._folded) if wanted in text)
        found = (
            row
            for row, texts in zip(self._rows, self._parted, strict=True)
            if any(query.finds(text, self._languages[at], known) for at, text, known in texts)
        )
        return frozenset(r.number for r in found if not query.within or self.hits(r, query, ignore))

    def hits(self, row: Row, search: Search, ignore: Ignore) -> list[Hit]:
        if not search.within:
            return [
                Hit(at, text, span)
                for at, text in self._texts(row)
                for span in search.spans(text, self._languages[at])
            ]
        found = []
        for at, wording in enumerate(self._wording(row, ignore)):
            text = passage(self._versions[at], row.cells[at].segments)
            changed = {*self._changed(row, at, wording, search.within)}
            for start, end in sorted(changed.union(self._found(row, at, search.within))):
                spans = search.spans(text[start:end], self._languages[at])
                found += [Hit(at, text, (start + a, start + b)) for a, b in spans]
        return found

    def _changed(
        self, row: Row, at: int, wording: list[list[Stretch]], within: str
    ) -> Iterator[Span]:
        """The runs of added or cut words in a cell's passage. Kept signs do not part them."""
        marked: list[tuple[bool, Span]] = []
        offset = 0
        for n, stretches in zip(row.cells[at].segments, wording, strict=True):
            own = [one.added if within == "added" else one.dropped for one in stretches]
            is_whole = not any(own) and self._is_alone(row, at, n, within)
            for is_marked, one in zip(own, stretches, strict=True):
                if is_whole or is_marked or any(map(str.isalnum, one.text)):
                    marked.append((is_whole or is_marked, (offset, offset + len(one.text))))
                offset += len(one.text)
            offset += 1
        for is_marked, run in groupby(marked, key=lambda one: one[0]):
            spans = [span for _, span in run]
            if is_marked:
                yield spans[0][0], spans[-1][1]

    def _found(self, row: Row, at: int, within: str) -> Iterator[Span]:
        """The same in a translated passage."""
        side, kind = (1, "added") if within == "added" else (0, "dropped")
        own = (
            rows.get(row.number, ()) for ends, rows in self._findings.items() if ends[side] == at
        )
        spans = [(one.a, one.b)[side] for found in own for one in found if one.kind == kind]
        offset = 0
        for first, last in (self._versions[at].segments[n] for n in row.cells[at].segments):
            by = offset - first
            yield from ((start + by, end + by) for start, end in spans if first <= start < last)
            offset += last - first + 1

    def _is_alone(self, row: Row, at: int, segment: int, within: str) -> bool:
        """Whether the whole segment was added or cut."""
        side = within == "added"
        return any(
            (pair.a, pair.b)[side] == at
            and within in row.cells[pair.b].changes
            and segment not in linked[side]
            for pair, linked in zip(self._pairs, self._linked, strict=True)
        )

    @cached_property
    def _linked(self) -> list[tuple[set[int], set[int]]]:
        return [({k.a for k in one.links}, {k.b for k in one.links}) for one in self._pairs]

    @cached_property
    def _languages(self) -> list[str]:
        return [language_of(one, *self._versions) for one in self._versions]

    @cached_property
    def _folded(self) -> list[str]:
        rows = (" \0 ".join(text for _, text in self._texts(row)) for row in self._rows)
        return list(map(searchable, rows))

    @cached_property
    def _parted(self) -> list[list[tuple[int, str, tuple[str, ...]]]]:
        """A passage that several versions of one language share is listed once."""

        def distinct(row: Row) -> Iterator[tuple[int, str, tuple[str, ...]]]:
            texts = {(self._languages[at], text): at for at, text in self._texts(row) if text}
            return ((at, text, parts(text)) for (_, text), at in texts.items())

        return [list(distinct(row)) for row in self._rows]

    def _texts(self, row: Row) -> Iterator[tuple[int, str]]:
        for at, cell in enumerate(row.cells):
            version, runs = self._versions[at], self._runs[at]
            for text in (passage(version, cell.segments), *cell.labels, *cell.notes):
                yield at, text
            for n in cell.segments if version.asides or version.markup else ():
                for point in runs.points_in(version.segments[n]):
                    if isinstance(point.source, Aside):
                        yield at, point.source.text
                    elif point.kind == "struck":
                        yield at, point.value
