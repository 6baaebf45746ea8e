"""An imported layer's decisions as one's own."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from annotations.imports.meeting import Meeting
from annotations.layers.edit_path import Command, Edit
from annotations.models import Layer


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
        count = both.take(
            edit,
            winning=list(both.differing.values()) if self.replacing else [],
            beside=both.unsettled(),
            words=both.words if self.replacing else both.open_words(),
        )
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
