"""The commands with which an editor says what kind of change a passage shows, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from alignment.comparing import CHANGES
from annotations.layers.commands.linking import Ends, Link, cells_of
from annotations.layers.edit import Command, Edit
from annotations.layers.overlay import Cell, places_of
from annotations.models import Decision
from annotations.refusals import Refused
from annotations.texts.segments import SIDES


@dataclass(frozen=True)
class Classify(Command):
    """Set the kind of change, the labels and the note of links, and confirm those that are not.

    Whoever offers this must say that it confirms. An empty `change` leaves the kind to the machine.
    """

    action = "classify"
    links: Sequence[Ends]
    change: str = ""
    labels: Sequence[str] = ()
    note: str = ""

    def apply(self, edit: Edit) -> None:
        said = _checked(self.change, self.labels, self.note)
        if said["note"] and len(self.links) == 1:
            anchors = list(zip(SIDES, self.links[0], strict=True))
            stored = said | {"labels": list(said["labels"]) or None}
            if edit.keep_if_deleted(Decision.Kind.REMARK, anchors, **stored):
                return
        Link(self.links).apply(edit)
        cells = cells_of(edit, self.links)
        overlay = edit.overlay([place for cell in cells for place in places_of(cell)])
        changed = [cell for cell in cells if overlay.remark([cell]) != said]
        replaced = {row.pk: row for cell in changed for row in overlay.cell_remarks.get(cell, ())}
        edit.removed.update(replaced)
        for cell in changed:
            write_remark(edit, cell, **said)
        # A remark from before a split stays on the other links that it lies under.
        for row in replaced.values():
            others = [cell for cell in overlay.cells_under(row) if cell not in changed]
            links = edit.overlay(overlay.places_under(row)).links() if others else {}
            for cell in filter(links.__contains__, others):
                kept = {"change": row.change, "labels": row.labels or (), "note": row.note}
                write_remark(edit, cell, author_id=row.author_id, **kept)


@dataclass(frozen=True)
class EditRemark(Command):
    """Reword a remark or a note where it stands, linked or not. An empty one is deleted."""

    action = "edit-remark"
    remark: int
    change: str = ""
    labels: Sequence[str] = ()
    note: str = ""

    def apply(self, edit: Edit) -> None:
        said = _checked(self.change, self.labels, self.note)
        row = edit.layer.decisions.filter(
            pk=self.remark, active=True, kind__in=Decision.WRITTEN
        ).first()
        if row is None:
            raise Refused(_("That note has been changed or deleted meanwhile."))
        if row.kind == Decision.Kind.NOTE and (said["change"] or said["labels"]):
            raise Refused(_("A note on one segment takes no kind of change and no labels."))
        if (row.change, tuple(row.labels or ()), row.note) == tuple(said.values()):
            return
        edit.removed.add(row.pk)
        if any(said.values()):
            spans = {name: getattr(row, name) for name in ("a_start", "a_end", "b_start", "b_end")}
            stored = said | {"labels": list(said["labels"]) or None}
            edit.added.append(Decision(layer=edit.layer, kind=row.kind, **spans, **stored))


def write_remark(
    edit: Edit,
    cell: Cell,
    *,
    change: str,
    labels: Iterable[str],
    note: str,
    author_id: int | None = None,
) -> None:
    """Nothing is stored for an empty one."""
    if (labels := sorted(labels)) or change or note:
        said = {"change": change, "labels": labels or None, "note": note}
        edit.decide(Decision.Kind.REMARK, places_of(cell), author_id=author_id, **said)


def _checked(change: str, labels: Iterable[str], note: str) -> dict[str, Any]:
    if change and change not in CHANGES:
        raise Refused(_("There is no such kind of change."))
    kept = tuple(sorted({label.strip() for label in labels} - {""}))
    return {"change": change, "labels": kept, "note": note.strip()}
