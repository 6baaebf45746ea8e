"""The command that writes a note on a segment."""

from dataclasses import dataclass

from annotations.layers.edit import Anchor, Command, Edit
from annotations.models import Decision


@dataclass(frozen=True)
class Note(Command):
    """Replace the segment's note. An empty text removes it."""

    action = "note"
    segment: Anchor
    text: str

    def apply(self, edit: Edit) -> None:
        note = self.text.strip()
        if note and edit.keep_if_deleted(Decision.Kind.NOTE, [self.segment], note=note):
            return
        place = edit.places(self.segment)[0]
        overlay = edit.overlay([place])
        if overlay.note(place) == note:
            return
        rows = overlay.place_decisions.get(place, ())
        edit.removed.update(row.pk for row in rows if row.kind == Decision.Kind.NOTE)
        if note:
            edit.decide(Decision.Kind.NOTE, [place], note=note)
