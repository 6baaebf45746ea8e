"""An imported layer's decisions as one's own, and where the two disagree."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from alignment.edition import WordDecision
from alignment.word_links._matching import has_changed
from annotations.layers.commands.classifying import write_remark
from annotations.layers.commands.linking import withdraw
from annotations.layers.edit_path import Command, Edit
from annotations.layers.overlay import MARKS, Overlay, Place, places_of
from annotations.layers.segment_names import segment_names
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.word_edits import store_word_decisions
from annotations.layers.words import decided_words, words_of
from annotations.models import Decision, Layer

_COPIED = ("kind", "origin", "flagged", "note", "change", "labels", "score", "cosine", "sumo")
_SPANS = ("a_start", "a_end", "b_start", "b_end")


@dataclass(frozen=True)
class TakeOver(Command):
    """Copy an imported layer's decisions. What was decided here stays, unless it is `replacing`.

    Even then, nothing changes where the imported layer is silent.
    """

    action = "take-over"
    source: Layer
    replacing: bool = False

    def apply(self, edit: Edit) -> None:
        both = Meeting(edit.layer, self.source)
        winning = both.differing if self.replacing else {}
        taken = [row for row in both.rows if row.pk in winning or not both.is_settled(row)]
        if self.replacing:
            both.make_room(edit)
        for row in taken:
            fields = {name: getattr(row, name) for name in (*_COPIED, *_SPANS)}
            edit.added.append(Decision(layer=edit.layer, **fields))
        words = [d for d in both.words if self.replacing or not both.has_decided(d)]
        count = len(taken) + store_word_decisions(edit, words)
        edit.details["layer"] = self.source.pk
        edit.notice = _(
            "Decisions taken into your own links: %(taken)d. Passed over, since you had decided "
            "there yourself: %(passed)d. One Undo in the workbench takes all of this back."
        ) % {"taken": count, "passed": len(both.rows) + len(both.words) - count}
        if disputed := both.disputed():
            said = (
                _("The file’s decisions replaced yours at %(segments)s.")
                if self.replacing
                else _("The file differs from your decisions at %(segments)s. Yours stay.")
            )
            edit.notice += " " + said % {"segments": disputed}


class Meeting:
    """A person's layer beside an imported one. `differing` has the imported rows that disagree."""

    def __init__(self, own: Layer, source: Layer) -> None:
        self.own, self.theirs = Overlay(own.pair, own, None), Overlay(own.pair, source, None)
        self.rows = list(source.decisions.filter(active=True).order_by("pk"))
        self.differing = {row.pk: row for row in self.rows if self._differs(row)}
        self.words = [one for one in word_decisions_of(source) if not has_changed(one)]
        self._own_words = decided_words(
            self.own.sides, word_decisions_of(own) if self.words else ()
        )
        self._decided = self._own_words.decided | self._own_words.dismissed

    def disputed(self) -> str:
        places = {at for row in self.differing.values() for at in self.own.places_under(row)}
        sides = self.own.sides
        theirs = decided_words(sides, self.words)
        words = theirs.differing(self._own_words) & theirs.decided & self._own_words.decided
        places |= {(side, sides[side].at(start)) for side, (start, _end) in words}
        return segment_names(self.own.pair, places)

    def has_decided(self, decision: WordDecision) -> bool:
        """Whether the person has a decision of their own on one of its words."""
        return not self._decided.isdisjoint(words_of(self.own.sides, decision))

    def is_settled(self, row: Decision) -> bool:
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
        return self.is_settled(row)

    def make_room(self, edit: Edit) -> None:
        """Take back the person's decisions that the differing rows contradict."""
        own, rows = (
            self.own,
            [row for row in self.differing.values() if row.kind not in Decision.WRITTEN],
        )
        cells = {cell for row in rows if row.kind not in MARKS for cell in own.cells_under(row)}
        places: set[Place] = {
            at for row in rows if row.kind != Decision.Kind.REJECTED for at in own.places_under(row)
        }
        others = {cell for at in places for cell in own.links_at(at)} - set(self.theirs.cells)
        withdraw(edit, own, cells | others, places)
        for cell in sorted(others):  # Or it would come back as a proposal.
            edit.decide(Decision.Kind.REJECTED, places_of(cell))
        self._remove_written(edit)

    def _remove_written(self, edit: Edit) -> None:
        own, rows = self.own, self.differing.values()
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
