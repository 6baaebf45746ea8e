"""Two layers of a pair: where they disagree, and how one takes in the other's decisions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from alignment.edition import WordDecision
from alignment.release._decided_words import Word
from alignment.word_links._matching import has_changed
from annotations.layers.anchored_rows import DecisionRow, decisions_of
from annotations.layers.commands.linking import withdraw
from annotations.layers.edit_path import Edit
from annotations.layers.overlay import MARKS, Cell, Overlay, Place, places_of
from annotations.layers.segment_names import segment_names
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.word_edits import store_word_decisions
from annotations.layers.words import decided_words, decision_on, words_of
from annotations.models import Decision, Layer
from annotations.texts.segments import SIDES, span_of


def copy_of(row: DecisionRow, layer: Layer, **changed: Any) -> Decision:
    return Decision(layer=layer, **row._asdict() | {"id": None} | changed)


class Meeting:
    """A layer beside a `source`, on today's segments.

    `rows` are the source's decisions. One from before a split comes in pieces where the layer has
    decided on a part of it. `dormant` ones show nowhere, as after a merge or a deletion.
    """

    def __init__(self, own: Layer, source: Layer) -> None:
        self.layer, self.source = own, source
        self.own, self.theirs = Overlay(own.pair, own, None), Overlay(own.pair, source, None)
        self.rows: list[DecisionRow] = []
        self.dormant: list[DecisionRow] = []
        for row in sorted(decisions_of(source, None), key=lambda row: row.pk):
            for piece in self._pieces(row):
                (self.rows if self._shows(piece) else self.dormant).append(piece)
        self.words = [one for one in word_decisions_of(source) if not has_changed(one)]
        self._said = decided_words(self.own.sides, word_decisions_of(own) if self.words else ())

    def take(
        self,
        edit: Edit,
        rows: Sequence[DecisionRow],
        words: Sequence[WordDecision],
        following: Collection[Place] = (),
    ) -> int:
        """Copy these over what stands on their cells, and return how many.

        The segments that are `following` the source lose the links and marks that it lacks.
        """
        own, theirs, author = self.own, self.theirs, self.source.annotator_id
        cells = {c for row in rows if row.kind not in Decision.WRITTEN for c in self.cells(row)}
        others = {cell for at in following for cell in own.links_at(at)} - theirs.cells.keys()
        marks = (at for at in following if not own.mark(at) or own.mark(at) != theirs.mark(at))
        withdraw(edit, own, cells | others, marks)
        for cell in sorted(others):  # Or it would come back as a proposal.
            edit.decide(Decision.Kind.REJECTED, places_of(cell))
        edit.added += (copy_of(row, edit.layer, author_id=author) for row in rows)
        count = store_word_decisions(edit, words)
        for stored in edit.words.added[len(edit.words.added) - count :]:
            stored.author_id = author
        edit.details["layer"] = self.source.pk
        return len(rows) + count

    def cells(self, row: DecisionRow) -> list[Cell]:
        return [] if row.kind in (*MARKS, Decision.Kind.NOTE) else list(self.own.cells_under(row))

    def places(self, rows: Iterable[DecisionRow]) -> set[Place]:
        return {place for row in rows for place in self.own.places_under(row)}

    def claimed(self, rows: Iterable[DecisionRow]) -> set[Place]:
        """The segments that these link or mark."""
        return self.places(row for row in rows if row.kind in (Decision.Kind.LINK, *MARKS))

    def unsettled(self, rows: Iterable[DecisionRow]) -> Iterator[DecisionRow]:
        """What these say that is new, and contradicts nothing. Notes stand beside each other."""
        own = self.own
        for row in rows:
            if row.kind == Decision.Kind.NOTE:
                if not _has_lines(own.note(next(own.places_under(row))), row.note):
                    yield row
            elif row.kind == Decision.Kind.REMARK:
                yield from self._new_in_remark(row)
            elif not self._is_decided(row):
                yield row

    def unsettled_dormant(self) -> list[DecisionRow]:
        """They show again once the merge or the deletion is taken back."""
        known = set(map(_gist, decisions_of(self.layer, None))) if self.dormant else set()
        return [
            row
            for row in self.dormant
            if _gist(row) not in known
            and not any(self.own.cells_at(at) or self.own.mark(at) for at in self.places([row]))
        ]

    def differs(self, row: DecisionRow) -> bool:
        own, theirs, cells = self.own, self.theirs, self.cells(row)
        if row.kind == Decision.Kind.NOTE:
            place = next(own.places_under(row))
            return own.note(place) not in ("", theirs.note(place))
        if row.kind in MARKS:
            return any(own.state(at) not in ("open", row.kind) for at in own.places_under(row))
        if row.kind == Decision.Kind.REMARK:
            said = own.remark(cells)
            return any(said.values()) and said != theirs.remark(cells)
        if shared := [cell for cell in cells if cell in own.cells]:
            return any(own.cells[cell].state != theirs.cells[cell].state for cell in shared)
        return self._is_decided(row)

    def open_words(self) -> Iterator[WordDecision]:
        """What the source says of words about which the layer is silent. A link comes whole."""
        said, decided = self._said, self._said.decided
        closed = {
            "no-counterpart": decided | said.dismissed,
            "dismissed": said.no_counterpart | said.dismissed,
        }
        for one in self.words:
            words = words_of(self.own.sides, one)
            free = [word for word in words if word not in closed.get(one.kind, decided)]
            if free == words:
                yield one
            elif free and one.kind != "link":
                yield replace(decision_on(one.kind, free), origin=one.origin, key=one.key)

    @cached_property
    def disputed_words(self) -> set[Word]:
        """A dismissed finding contradicts only that its word has no counterpart."""
        own, theirs = self._said, decided_words(self.own.sides, self.words)
        differing = replace(theirs, dismissed=own.dismissed).differing(own)
        findings = (own.dismissed & theirs.no_counterpart) | (own.no_counterpart & theirs.dismissed)
        return (differing & theirs.decided & own.decided) | findings

    def place_of(self, word: Word) -> Place:
        side, (start, _end) = word
        return side, self.own.sides[side].at(start)

    def disputed(self) -> str:
        places = self.places(filter(self.differs, self.rows))
        return segment_names(self.own.pair, places.union(map(self.place_of, self.disputed_words)))

    def _is_decided(self, row: DecisionRow) -> bool:
        own = self.own
        if any(cell in own.cells for cell in self.cells(row)):
            return True
        is_taken = (own.state(place) != "open" for place in own.places_under(row))
        return row.kind != Decision.Kind.REJECTED and any(is_taken)

    def _new_in_remark(self, row: DecisionRow) -> Iterator[DecisionRow]:
        """Of two kinds of change only one could show, so the layer keeps its own."""
        if cells := self.cells(row):
            said = self.own.remark(cells)
            row = row._replace(
                change="" if said["change"] else row.change,
                labels=sorted(set(row.labels or ()) - set(said["labels"])) or None,
                note="" if _has_lines(said["note"], row.note) else row.note,
            )
        elif _gist(row) in map(_gist, self.own.place_remarks[next(self.own.places_under(row))]):
            return
        if row.change or row.labels or row.note:
            yield row

    def _pieces(self, row: DecisionRow) -> list[DecisionRow]:
        own, places, cells = self.own, self.places([row]), self.cells(row)
        if row.kind in MARKS and len(places) > 1:
            is_met = any(own.state(place) != "open" for place in places)
            parts = [[place] for place in sorted(places) if is_met]
        elif len(cells) < 2:
            parts = []
        elif row.kind == Decision.Kind.REMARK:
            is_met = any(own.cell_remarks.get(cell) for cell in cells)
            linked = (cell for cell in cells if cell in self.theirs.links_at(("a", cell[0])))
            parts = [list(places_of(cell)) for cell in linked if is_met]
        else:
            is_met = any(own.cells_at(place) or own.mark(place) for place in places)
            parts = [list(places_of(cell)) for cell in cells if is_met]
        return [self._cut(row, part) for part in parts] or [row]

    def _cut(self, row: DecisionRow, places: Iterable[Place]) -> DecisionRow:
        fields: dict[str, Any] = {"flagged": row.kind == Decision.Kind.LINK}
        for side, number in places:
            (start, end), (first, last) = self.own.sides[side].span(number), span_of(row, side)
            fields |= {f"{side}_start": max(start, first), f"{side}_end": min(end, last)}
        return row._replace(**fields)

    def _shows(self, row: DecisionRow) -> bool:
        theirs = self.theirs
        if row.kind in Decision.WRITTEN:
            return True
        if row.kind in MARKS:
            return any(theirs.mark(place) == row.kind for place in theirs.places_under(row))
        is_rejection = row.kind == Decision.Kind.REJECTED
        return any((theirs.cells[c].state == "rejected") == is_rejection for c in self.cells(row))


def _has_lines(text: str, lines: str) -> bool:
    return not lines or f"\n{lines}\n" in f"\n{text}\n"


def _gist(row: Any) -> tuple[Any, ...]:
    spans = (span_of(row, side) for side in SIDES)
    return row.kind, *spans, row.change, tuple(row.labels or ()), row.note
