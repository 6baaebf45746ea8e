"""The rows of a synopsis, and what each cell says about its version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from alignment._differing.emphasis import Restyling
from alignment._differing.groups import CHANGES, ComparedGroup
from alignment._differing.notes import note_of
from alignment._runs import Runs
from alignment.comparing._compared_pair import ComparedPair
from alignment.comparing._layout import Slot
from alignment.edition import Edition, Link, Remark, WordFinding
from alignment.marked_text import Note
from alignment.messages import Message

STATES = {
    **CHANGES,
    "added": Message("added"),
    "cut": Message("cut"),
    "lacuna": Message("lacuna"),
    "absent": Message("not in this version"),
    "moved": Message("moved"),
    "shifted": Message("shifted boundary"),
    "into-note": Message("moved into a note"),
    "out-of-note": Message("moved out of a note"),
    "joined": Message("part of another passage"),
}
"""Every value of `Cell.state` and `Cell.changes`, with its name on screen."""

REVIEWS = {
    "confirmed": Message("confirmed"),
    "proposal": Message("proposal"),
    "derived": Message("derived"),
    "unreviewed": Message("not reviewed"),
    "flagged": Message("check again"),
}
"""Every value of `Cell.review`. A link accepted for its score alone is still a proposal."""

_LEAST_SURE_FIRST = ("flagged", "unreviewed", "proposal", "derived", "confirmed")
_TELLING = ("merged", "split", "added", "reworded", "shortened", "expanded", "translated", "cut")
_SLIGHT = ("shifted", "spelling", "emphasis", "identical", "lacuna")
_RANK = {state: n for n, state in enumerate((*_TELLING, *_SLIGHT))}


@dataclass(slots=True, frozen=True)
class Cell:
    """One version in one row, described against the version that it is compared with.

    `segments` are shown here, beside their counterparts. `standing` are those that come here in
    the version's own order. The two differ at both ends of a move, and `other_end` is then the
    row to jump to.

    With segments, `state` is the most telling of `changes`, or "" in the first version or base
    text. Without, it is "cut", "lacuna", "absent", "moved" (the text is shown at `other_end`) or
    "joined" (the counterpart is part of the passage at `other_end`). A cell is "shifted" where
    one version has words of the row in a neighbouring passage. Those are neither cut nor added.

    `page` is the page on which the cell starts. `notes` and `labels` include those of `remarks`.
    `lines` are the numbers of its lines of verse, and `note` is the author's note that it ends in.
    A note that stands elsewhere only because its passage moved is not `moved`. `restylings` say
    how its emphasis differs, and `findings` what word links show in a translation: their `b` is
    in this version, and their `a` in the one that it is compared with.
    """

    segments: tuple[int, ...]
    standing: tuple[int, ...]
    state: str
    changes: frozenset[str]
    review: str
    other_end: int | None
    page: str
    links: tuple[Link, ...]
    notes: tuple[str, ...]
    remarks: tuple[Remark, ...] = ()
    lines: tuple[str, ...] = ()
    note: Note | None = None
    restylings: tuple[Restyling, ...] = ()
    findings: tuple[WordFinding, ...] = ()

    @property
    def moved(self) -> bool:
        return "moved" in self.changes

    @property
    def labels(self) -> tuple[str, ...]:
        given = [link.labels for link in self.links] + [one.labels for one in self.remarks]
        return tuple(dict.fromkeys(label for labels in given for label in labels))


@dataclass(slots=True, frozen=True)
class Row:
    """`cells` follow the edition's versions, whichever of them leads.

    The rows that are `in_notes`, the section of the author's notes, come last.
    """

    number: int
    cells: tuple[Cell, ...]
    in_notes: bool = False

    @property
    def changes(self) -> frozenset[str]:
        return frozenset().union(*(cell.changes for cell in self.cells))

    @property
    def findings(self) -> frozenset[str]:
        """Their kinds."""
        return frozenset(one.kind for cell in self.cells for one in cell.findings)

    @property
    def place(self) -> tuple[int, int]:
        """A version and a segment by which `Synopsis.row_of` finds this passage in any order."""
        shown = ((n, cell.segments[0]) for n, cell in enumerate(self.cells) if cell.segments)
        standing = ((n, cell.standing[0]) for n, cell in enumerate(self.cells) if cell.standing)
        return next(shown, None) or next(standing)


class Rows:
    """`plain` are the rows without remarks, and `shown_in` the row of each version's segments.

    The cells of `earlier` rows are taken over where none of their segments is among the `altered`
    of its version.
    """

    def __init__(
        self,
        edition: Edition,
        comparisons: Sequence[ComparedPair],
        slots: Sequence[Slot],
        earlier: "Rows | None" = None,
        altered: Sequence[set[int]] = (),
    ) -> None:
        self.slots = slots
        numbers = {slot: number for number, slot in enumerate(slots)}
        is_same_layout = earlier is not None and earlier.slots is slots
        self.shown_in: list[list[int]] = (
            earlier.shown_in if earlier and is_same_layout else _shown_in(edition, slots)
        )
        count = len(edition.versions)
        columns = [_Column(edition, n, comparisons, numbers, self.shown_in) for n in range(count)]
        known = earlier._still_holding(altered, self) if earlier else {}
        self.plain: list[Row] = []
        for slot, n in numbers.items():
            row = known.get(n) or Row(n, tuple([column.cell(slot) for column in columns]))
            is_in_place = row.number == n and row.in_notes == slot.in_notes
            self.plain.append(row if is_in_place else Row(n, row.cells, slot.in_notes))

    def with_remarks(self, remarks: Iterable[tuple[int, Remark]]) -> tuple[Row, ...]:
        """Each comes with the position of its version."""
        rows = list(self.plain)
        # A remark whose two ends share a row is shown once, in the later column.
        columns_of = {
            (self.shown_in[at][remark.segment], remark): at
            for at, remark in sorted(remarks, key=lambda one: one[0])
        }
        for (number, remark), at in columns_of.items():
            rows[number] = _with_remark(rows[number], at, remark)
        return tuple(rows)

    def _still_holding(self, altered: Sequence[set[int]], later: "Rows") -> dict[int, Row]:
        """By their later numbers. A row that points to another is always made anew."""
        touched = {
            rows[n]
            for rows, own in zip(self.shown_in, altered, strict=True)
            for n in own
            if n < len(rows)
        }
        holding = {}
        for row, slot in zip(self.plain, self.slots, strict=True):
            if row.number in touched or any(cell.other_end is not None for cell in row.cells):
                continue
            if later.slots is self.slots:
                holding[row.number] = row
            elif slot.shown:
                version, segments = next(iter(slot.shown.items()))
                now = later.slots[number := later.shown_in[version][segments[0]]]
                if not now.other_end and (now.shown, now.standing) == (slot.shown, slot.standing):
                    holding[number] = row
        return holding


def _shown_in(edition: Edition, slots: Sequence[Slot]) -> list[list[int]]:
    shown_in = [[0] * len(version.segments) for version in edition.versions]
    for number, slot in enumerate(slots):
        for version, segments in slot.shown.items():
            for segment in segments:
                shown_in[version][segment] = number
    return shown_in


def _with_remark(row: Row, column: int, remark: Remark) -> Row:
    cells = list(row.cells)
    notes = cells[column].notes + ((f"{remark.about}: {remark.note}",) if remark.note else ())
    cells[column] = replace(cells[column], notes=notes, remarks=(*cells[column].remarks, remark))
    return replace(row, cells=tuple(cells))


class _Column:
    def __init__(
        self,
        edition: Edition,
        version: int,
        comparisons: Sequence[ComparedPair],
        numbers: dict[Slot, int],
        shown_in: list[list[int]],
    ) -> None:
        self.number, self.version = version, edition.versions[version]
        self.earlier = [one for one in comparisons if one.pair.b == version]
        self.later = [one for one in comparisons if one.pair.a == version]
        self.numbers, self.shown_in = numbers, shown_in
        self.runs = Runs(self.version)
        self.running = [one.running_count for one in edition.versions]
        self.has_notes = any(one.notes for one in edition.versions)
        self.notes: dict[int, list[str]] = {}
        for side, ones in (("a", self.later), ("b", self.earlier)):
            for mark in (mark for one in ones for mark in one.pair.marks):
                if mark.note and mark.side == side:
                    self.notes.setdefault(mark.segment, []).append(mark.note)

    def cell(self, slot: Slot) -> Cell:
        segments = tuple(slot.shown.get(self.number, ()))
        standing = tuple(slot.standing.get(self.number, ()))
        changes, reviews, links = self._against_earlier(slot, segments)
        end = slot.other_end.get(self.number)
        moved = end is not None and not slot.follows
        other_end = self.numbers[end] if end else None
        if apart := None if moved else self._apart(slot):
            other_end, moved = apart
        if segments:
            state = min(changes, key=lambda one: _RANK.get(one, -1), default="")
            if self._is_broken(segments):
                changes = changes - {"identical"} | {"lacuna"}
                state = "lacuna" if state in ("", "identical") else state
        else:
            state = "moved" if standing else "joined" if apart else self._gap(slot, changes)
            changes |= {state} & {"lacuna"}
        first = segments or standing
        if self.has_notes:
            changes |= self._moves_of_notes(segments)
        own_notes = self.running[self.number]
        notes = [link.note for link in links if link.note]
        notes += [note for n in segments for note in self.notes.get(n, ())]
        return Cell(
            segments,
            standing,
            state,
            frozenset(changes | {"moved"} if moved else changes),
            next((review for review in _LEAST_SURE_FIRST if review in reviews), ""),
            other_end,
            self.version.page_at(self.version.segments[first[0]][0]) if first else "",
            tuple(links),
            tuple(dict.fromkeys(notes)),
            (),
            self._lines(first) if self.version.markup else (),
            note_of(self.version, first[-1]) if first and first[-1] >= own_notes else None,
            self._restylings(segments) if "emphasis" in changes else (),
        )

    def _restylings(self, segments: tuple[int, ...]) -> tuple[Restyling, ...]:
        groups = (one.of_b[n] for one in self.earlier for n in segments if n in one.of_b)
        return tuple(dict.fromkeys(how for group in groups for how in group.restylings))

    def _lines(self, segments: tuple[int, ...]) -> tuple[str, ...]:
        spans = (self.version.segments[n] for n in segments)
        return tuple(
            dict.fromkeys(line.value for span in spans for line in self.runs.lines_in(span))
        )

    def _moves_of_notes(self, segments: tuple[int, ...]) -> set[str]:
        """A note that hangs on another passage has moved, even if it keeps its row."""
        found = set()
        for one in self.earlier:
            for n in segments:
                for link in one.of_b[n].moved_links if n in one.of_b else ():
                    was, is_ = link.a >= self.running[one.pair.a], n >= self.running[self.number]
                    if link.b == n and was != is_:
                        found.add("into-note" if is_ else "out-of-note")
                    elif link.b == n and is_:
                        found.add("moved")
        return found

    def _against_earlier(
        self, slot: Slot, segments: tuple[int, ...]
    ) -> tuple[set[str], set[str], list[Link]]:
        changes: set[str] = set()
        reviews: set[str] = set()
        links: list[Link] = []
        for one in self.earlier:
            for n in segments:
                if group := one.of_b.get(n):
                    changes.add(group.change)
                    if group.emphasis:
                        changes.add("emphasis")
                    links += [link for link in group.links if link.b == n]
                else:
                    state = one.state("b", n)
                    # Text that faces a lacuna may always have been there.
                    if state != "lacuna" and not one.is_absorbed("b", n):
                        changes.add("added")
                    reviews.add(one.review("b", n))
                if one.is_shifted("b", n):
                    changes.add("shifted")
            for n in slot.shown.get(one.pair.a, ()):
                if n not in one.of_a:
                    state = one.state("a", n)
                    if not one.is_absorbed("a", n):
                        changes.add("lacuna" if state == "lacuna" else "cut")
                    reviews.add(one.review("a", n))
                if one.is_shifted("a", n):
                    changes.add("shifted")
        if "shifted" in changes:
            changes.discard("identical")
        return changes, reviews | {_review(link) for link in links}, links

    def _is_broken(self, segments: tuple[int, ...]) -> bool:
        sides = [("b", one.of_b) for one in self.earlier] + [("a", one.of_a) for one in self.later]
        return bool(self.version.lacunae) and any(
            side in groups[n].broken for side, groups in sides for n in segments if n in groups
        )

    def _gap(self, slot: Slot, changes: set[str]) -> str:
        damaged = (
            one.state("b", n) == "lacuna"
            for one in self.later
            for n in slot.shown.get(one.pair.b, ())
        )
        if "lacuna" in changes or any(damaged):
            return "lacuna"
        return next((state for state in ("cut", "shifted") if state in changes), "absent")

    def _apart(self, slot: Slot) -> tuple[int, bool] | None:
        """The other row of a group that lies in several, and whether that is for a move."""
        here, shown_in = self.numbers[slot], self.shown_in
        for one in (*self.earlier, *self.later):
            earlier = one.pair.b == self.number
            other, groups = (one.pair.a, one.of_a) if earlier else (one.pair.b, one.of_b)
            for n in slot.shown.get(other, ()):
                group = groups.get(n)
                if group is None:
                    continue
                own, theirs = (group.b, group.a) if earlier else (group.a, group.b)
                rows = [shown_in[self.number][m] for m in own]
                if here not in rows:
                    return rows[0], group.moved
                if _spread(group) and (far := [m for m in theirs if shown_in[other][m] != here]):
                    return shown_in[other][far[0]], group.moved
        return None


def _spread(group: ComparedGroup) -> bool:
    return len(group.links) > 1 and group.moved


def _review(link: Link) -> str:
    if link.confirmed:
        return "confirmed"
    return link.origin if link.origin in ("derived", "flagged") else "proposal"
