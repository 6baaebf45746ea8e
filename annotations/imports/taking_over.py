"""An imported layer's decisions as one's own."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from annotations.imports.meeting import Meeting
from annotations.layers.anchored_rows import DecisionRow
from annotations.layers.commands.classifying import write_remark
from annotations.layers.edit_path import Command, Edit
from annotations.models import Decision, Layer, Membership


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
        winning = list(filter(both.differs, both.rows)) if self.replacing else []
        others = (row for row in both.rows if not (self.replacing and both.differs(row)))
        _remove_written(edit, both, winning)
        count = both.take(
            edit,
            [*winning, *both.unsettled(others), *both.unsettled_dormant()],
            both.words if self.replacing else list(both.open_words()),
            both.claimed(winning),
        )
        passed = len(both.rows) + len(both.dormant) + len(both.words) - count
        taken, replaced, kept = _notices(edit.layer)
        edit.notice = taken % {"taken": count, "passed": passed}
        if disputed := both.disputed():
            edit.notice += " " + (replaced if self.replacing else kept) % {"segments": disputed}


def _remove_written(edit: Edit, both: Meeting, rows: list[DecisionRow]) -> None:
    """The notes and remarks in whose place these come."""
    own = both.own
    noted = {next(own.places_under(row)) for row in rows if row.kind == Decision.Kind.NOTE}
    notes = (row for at in noted for row in own.place_decisions[at])
    edit.removed.update(row.pk for row in notes if row.kind == Decision.Kind.NOTE)
    cells = {cell for row in rows if row.kind == Decision.Kind.REMARK for cell in both.cells(row)}
    for row in {row.pk: row for cell in cells for row in own.cell_remarks[cell]}.values():
        edit.removed.add(row.pk)
        # A remark from before a split stays on the other links that it lies under.
        kept = {"change": row.change, "labels": row.labels or (), "note": row.note}
        for cell in sorted(set(own.cells_under(row)) - cells):
            write_remark(edit, cell, author_id=row.author_id, **kept)


def _notices(layer: Layer) -> tuple[str, str, str]:
    """In a team's shared layer, the decisions that the file meets may be anybody's."""
    if layer.is_shared and Membership.objects.filter(project=layer.pair.work.project_id)[1:]:
        return (
            _(
                "Decisions taken into the shared layer: %(taken)d. Passed over, since somebody had "
                "decided there: %(passed)d. One Undo in the workbench takes all of this back."
            ),
            _("The file’s decisions replaced those of the shared layer at %(segments)s."),
            _("The file differs from the shared layer at %(segments)s. Nothing was replaced."),
        )
    return (
        _(
            "Decisions taken into your own links: %(taken)d. Passed over, since you had decided "
            "there yourself: %(passed)d. One Undo in the workbench takes all of this back."
        ),
        _("The file’s decisions replaced yours at %(segments)s."),
        _("The file differs from your decisions at %(segments)s. Yours stay."),
    )
