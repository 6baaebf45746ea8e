"""The command with which an editor says what kind of change a link shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from alignment.comparing import CHANGES
from annotations.models import Decision
from annotations.overlay import places_of
from annotations.refusals import Refused
from annotations.services.editing import Command, Edit
from annotations.services.linking import Ends, Link, withdraw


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
        if self.change and self.change not in CHANGES:
            raise Refused(_("There is no such kind of change."))
        labels = sorted({label.strip() for label in self.labels} - {""}) or None
        said = {"change": self.change, "labels": labels, "note": self.note.strip()}
        Link(self.links).apply(edit)
        for decision in edit.added:
            # Flagged ones are what is left, on other segments, of a link from before a split.
            if decision.kind == Decision.Kind.LINK and not decision.flagged:
                for name, value in said.items():
                    setattr(decision, name, value)
        cells = {(edit.places(("a", a))[0][1], edit.places(("b", b))[0][1]) for a, b in self.links}
        overlay = edit.overlay([place for cell in cells for place in places_of(cell)])
        for cell in sorted(cells & overlay.cells.keys()):
            row = overlay.cells[cell].row
            if overlay.cells[cell].state != "confirmed":
                continue
            if any(getattr(row, name) != value for name, value in said.items()):
                withdraw(edit, overlay, [cell], [])
                kept = {name: getattr(row, name) for name in ("origin", "score", "cosine", "sumo")}
                edit.decide(Decision.Kind.LINK, places_of(cell), **kept, **said)
