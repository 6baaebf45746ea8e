"""The versions of a work side by side."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise
from weakref import proxy

from alignment._differing.chapters import chapter_starts
from alignment._differing.groups import ComparedGroup
from alignment._differing.notes import NOTES, anchor_segment, segments_of_note
from alignment._differing.word_diff import NOTHING, Ignore
from alignment._runs import Runs
from alignment.comparing._compared_pair import ComparedPair, Earlier, altered_segments
from alignment.comparing._finding import RowSearch
from alignment.comparing._layout import Slot, lay_out, spanning_pairs
from alignment.comparing._note_changes import note_differs
from alignment.comparing._rows import Row, Rows
from alignment.comparing._stretches import Differences, Sign, Stretch, stretches
from alignment.comparing._translated import findings_by_row, with_findings
from alignment.edition import Edition, Pair, WordFinding
from alignment.marked_text import Note


@dataclass(frozen=True)
class Chapter:
    """`title` is empty for what comes before the first heading.

    The author's notes are a last chapter, which `is_notes` and has an English title.
    """

    title: str
    rows: range
    is_notes: bool = False


class Synopsis:
    """Rows with a cell for each version, in the order of the `leading` one.

    It shows the edition's pairs as they are; `as_chain` and `against_base` choose others.
    Nothing in it changes once it is built, so one can be kept and shared between requests.
    With an `earlier` one the result is the same, and comes sooner the less the editions differ.
    Of `ignore`, only emphasis changes the rows: a link that differs in nothing else is identical.
    """

    def __init__(
        self,
        edition: Edition,
        leading: int = 0,
        *,
        earlier: "Synopsis | None" = None,
        ignore: Ignore = NOTHING,
    ) -> None:
        self.edition, self.leading = edition, leading
        self.pairs = tuple(spanning_pairs(edition))
        self._with_emphasis = not ignore.emphasis
        self._runs = [Runs(version) for version in edition.versions]
        self._comparisons: list[ComparedPair]
        self._rows: Rows
        if earlier and earlier._shape == self._shape:
            self._follow(earlier)
        else:
            self._comparisons = [self._compared(pair) for pair in self.pairs]
            self._rows = Rows(edition, self._comparisons, self._laid_out())
        remarks = [(at, one) for at, own in enumerate(edition.versions) for one in own.remarks]
        remarks += [remark for one in self._comparisons for remark in one.remarks()]
        self._findings = {
            (pair.a, pair.b): findings_by_row(edition, pair, self.row_of) for pair in self.pairs
        }
        self.rows = with_findings(self._rows.with_remarks(remarks), self._findings)

    @property
    def _shape(self) -> tuple[object, ...]:
        ends = [(pair.a, pair.b) for pair in self.pairs]
        return len(self.edition.versions), self.leading, self._with_emphasis, ends

    def _compared(self, pair: Pair, earlier: Earlier | None = None) -> ComparedPair:
        return ComparedPair(self.edition, pair, earlier, with_emphasis=self._with_emphasis)

    def _laid_out(self) -> list[Slot]:
        moved = [(one.pair.a, n) for one in self._comparisons for n, _ in one.moved]
        pairs = [replace(one.pair, links=(*one.pair.links, *one.ties)) for one in self._comparisons]
        return lay_out(self.edition, pairs, self.leading, moved)

    def _follow(self, earlier: "Synopsis") -> None:
        edition = self.edition
        versions = list(zip(earlier.edition.versions, edition.versions, strict=True))
        altered = [altered_segments(*two) for two in versions]
        self._comparisons = [
            self._compared(pair, Earlier(before, altered[pair.a], altered[pair.b]))
            for pair, before in zip(self.pairs, earlier._comparisons, strict=True)
        ]
        is_same_layout = all(
            (old.segments, old.notes) == (new.segments, new.notes) for old, new in versions
        )
        for before, now in zip(earlier._comparisons, self._comparisons, strict=True):
            is_same_layout &= (before.ends, before.ties) == (now.ends, now.ties)
            altered[now.pair.a] |= now.differing(before, "a")
            altered[now.pair.b] |= now.differing(before, "b")
        slots = earlier._rows.slots if is_same_layout else self._laid_out()
        self._rows = Rows(edition, self._comparisons, slots, earlier._rows, altered)

    def row_of(self, version: int, segment: int) -> int:
        """The number of the row that shows a segment."""
        return self._rows.shown_in[version][segment]

    def groups(self, pair: Pair) -> list[ComparedGroup]:
        """What `compare` gives for one of `pairs`, except that words which crossed a sentence
        boundary, listed spellings and dismissed variants change no word."""
        return self._compared_as(pair).groups

    def findings(self, pair: Pair) -> Mapping[int, Sequence[WordFinding]]:
        """By row, the `word_findings` of one of `pairs`, but for those dismissed as variants."""
        return self._findings[pair.a, pair.b]

    def _compared_as(self, pair: Pair) -> ComparedPair:
        return next(one for one in self._comparisons if one.pair is pair)

    @cached_property
    def notes_start(self) -> int:
        """The number of the first row of the author's notes, or that of all rows."""
        return bisect_left(self.rows, True, key=lambda row: row.in_notes)

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        """By the leading version's headings. Together they hold every row."""
        starts = chapter_starts(self.edition.versions[self.leading])
        titles = {0: ""} | {self.row_of(self.leading, n): title for n, title in starts}
        ranges = pairwise([*titles, self.notes_start])
        found = [Chapter(titles[at], range(at, end)) for at, end in ranges]
        found.append(Chapter(str(NOTES), range(self.notes_start, len(self.rows)), is_notes=True))
        return tuple(chapter for chapter in found if chapter.rows)

    def find(
        self,
        query: str = "",
        *,
        changes: Collection[str] = (),
        reviews: Collection[str] = (),
        findings: Collection[str] = (),
    ) -> list[int]:
        """The rows that meet every condition given: any of `changes` or `findings`, any of
        `reviews`, and `query` in a text, a label, a note, an aside or struck-out words, whatever
        its case and letter forms."""
        found = self._finder.rows_with(query, NOTHING) if query else None
        return [
            row.number
            for row in self.rows
            if (
                not (changes or findings)
                or not row.changes.isdisjoint(changes)
                or bool(findings and not row.findings.isdisjoint(findings))
            )
            and (not reviews or any(cell.review in reviews for cell in row.cells))
            and (found is None or row.number in found)
        ]

    def wording(self, row: Row, ignore: Ignore = NOTHING) -> list[list[list[Stretch]]]:
        """For each cell and each of its segments, stretches that join to exactly its text.

        Their marks are the variants that a `Collation` of each pair finds, with the edition's
        equivalences and decisions. Only linked passages of one language have any.
        """
        return [
            [
                stretches(
                    version,
                    runs,
                    n,
                    self._differences(at, n, ignore),
                    partial(self._sign, at, ignore),
                )
                for n in row.cells[at].segments
            ]
            for at, (version, runs) in enumerate(
                zip(self.edition.versions, self._runs, strict=True)
            )
        ]

    def _differences(self, at: int, segment: int, ignore: Ignore) -> Differences:
        found = Differences()
        for one in self._comparisons:
            if at in (one.pair.a, one.pair.b):
                one.add_differences(found, "a" if at == one.pair.a else "b", segment, ignore)
        return found

    def _sign(self, at: int, ignore: Ignore, kind: str, note: Note) -> Sign:
        version = self.edition.versions[at]
        text = self._runs[at].call_of(note).value
        if kind == "label":
            return Sign(kind, text, note, self.row_of(at, anchor_segment(version, note.anchor)))
        own = segments_of_note(version, note)
        if not own:
            return Sign(kind, text, note)
        differs = any(note_differs(self.edition, one, at, own, ignore) for one in self._comparisons)
        return Sign(kind, text, note, self.row_of(at, own[0]), differs)

    @cached_property
    def _finder(self) -> RowSearch:
        # Without a circle of references, an old synopsis is let go at once.
        wording = partial(Synopsis.wording, proxy(self))
        return RowSearch(self.edition, self._runs, self.rows, self.pairs, wording, self._findings)
