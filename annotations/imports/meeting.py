"""Two layers of a pair: where they disagree, and how one takes in the other's decisions."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from alignment.edition import WordDecision
from alignment.word_links._matching import has_changed
from annotations.layers.commands.classifying import write_remark
from annotations.layers.commands.linking import withdraw
from annotations.layers.edit_path import Edit
from annotations.layers.overlay import MARKS, Overlay, Place, places_of
from annotations.layers.segment_names import segment_names
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.word_edits import store_word_decisions
from annotations.layers.words import decided_words, words_of
from annotations.models import Decision, Layer

_COPIED = ("kind", "origin", "flagged", "note", "change", "labels", "score", "cosine", "sumo")
_SPANS = ("a_start", "a_end", "b_start", "b_end")


def copy_of(row: Decision, layer: Layer, **changed: Any) -> Decision:
    fields = {name: getattr(row, name) for name in (*_COPIED, *_SPANS, "author_id")}
    return Decision(layer=layer, **fields | changed)


class Meeting:
    """A layer beside a `source`. `differing` has those rows of the source that disagree."""

    def __init__(self, own: Layer, source: Layer) -> None:
        self.source = source
        self.own, self.theirs = Overlay(own.pair, own, None), Overlay(own.pair, source, None)
        self.rows = list(source.decisions.filter(active=True).order_by("pk"))
        self.differing = {row.pk: row for row in self.rows if self._differs(row)}
        self.words = [one for one in word_decisions_of(source) if not has_changed(one)]
        self._own_words = decided_words(
            self.own.sides, word_decisions_of(own) if self.words else ()
        )
        self._decided = self._own_words.decided | self._own_words.dismissed

    def take(
        self,
        edit: Edit,
        *,
        winning: Collection[Decision],
        beside: Iterable[Decision],
        words: Sequence[WordDecision],
    ) -> int:
        """Copy these, and return how many. The `winning` rows replace what they contradict."""
        self._make_room(edit, winning)
        taken = sorted({*winning, *beside}, key=lambda row: row.pk)
        edit.added += (copy_of(r, edit.layer, author_id=self.source.annotator_id) for r in taken)
        count = store_word_decisions(edit, words)
        for stored in edit.words.added[len(edit.words.added) - count :]:
            stored.author_id = self.source.annotator_id
        edit.details["layer"] = self.source.pk
        return len(taken) + count

    def unsettled(self) -> list[Decision]:
        """The rows that say something new, and contradict no link or mark."""
        return [row for row in self.rows if not self._is_settled(row)]

    def open_words(self) -> list[WordDecision]:
        """The decisions on words about which the layer is silent."""
        sides = self.own.sides
        return [one for one in self.words if self._decided.isdisjoint(words_of(sides, one))]

    def disputed(self) -> str:
        places = {at for row in self.differing.values() for at in self.own.places_under(row)}
        return segment_names(self.own.pair, places | self.disputed_words())

    def disputed_words(self) -> set[Place]:
        sides = self.own.sides
        theirs = decided_words(sides, self.words)
        words = theirs.differing(self._own_words) & theirs.decided & self._own_words.decided
        return {(side, sides[side].at(start)) for side, (start, _end) in words}

    def _is_settled(self, row: Decision) -> bool:
        own = self.own
        places = list(own.places_under(row))
        if row.kind == Decision.Kind.NOTE:
            return row.note in own.note(places[0])
        if row.kind == Decision.Kind.REMARK:
            said = row.change, row.labels, row.note
            return any(said == (o.change, o.labels, o.note) for o in own.place_remarks[places[0]])
        if row.kind not in MARKS and any(cell in own.cells for cell in own.cells_under(row)):
            return True
        return row.kind != Decision.Kind.REJECTED and any(own.state(p) != "open" for p in places)

    def _differs(self, row: Decision) -> bool:
        own, theirs = self.own, self.theirs
        places = list(own.places_under(row))
        if row.kind == Decision.Kind.NOTE:
            return own.note(places[0]) not in ("", theirs.note(places[0]))
        if row.kind in MARKS:
            return any(own.state(place) not in ("open", row.kind) for place in places)
        cells = list(own.cells_under(row))
        if row.kind == Decision.Kind.REMARK:
            said = own.remark(cells)
            return any(said.values()) and said != theirs.remark(cells)
        if shared := [cell for cell in cells if cell in own.cells]:
            return any(own.cells[cell].state != theirs.cells[cell].state for cell in shared)
        return self._is_settled(row)

    def _make_room(self, edit: Edit, winning: Collection[Decision]) -> None:
        own, rows = self.own, [row for row in winning if row.kind not in Decision.WRITTEN]
        cells = {cell for row in rows if row.kind not in MARKS for cell in own.cells_under(row)}
        places: set[Place] = {
            at for row in rows if row.kind != Decision.Kind.REJECTED for at in own.places_under(row)
        }
        others = {cell for at in places for cell in own.links_at(at)} - set(self.theirs.cells)
        withdraw(edit, own, cells | others, places)
        for cell in sorted(others):  # Or it would come back as a proposal.
            edit.decide(Decision.Kind.REJECTED, places_of(cell))
        self._remove_written(edit, winning)

    def _remove_written(self, edit: Edit, rows: Collection[Decision]) -> None:
        own = self.own
        noted = {next(own.places_under(row)) for row in rows if row.kind == Decision.Kind.NOTE}
        notes = (row for at in noted for row in own.place_decisions[at])
        edit.removed.update(row.pk for row in notes if row.kind == Decision.Kind.NOTE)
        cells = {
            c for row in rows if row.kind == Decision.Kind.REMARK for c in own.cells_under(row)
        }
        for row in {row.pk: row for cell in cells for row in own.cell_remarks[cell]}.values():
            edit.removed.add(row.pk)
            # A remark from before a split stays on the other links that it lies under.
            for cell in sorted(set(own.cells_under(row)) - cells):
                write_remark(edit, cell, change=row.change, labels=row.labels or (), note=row.note)
