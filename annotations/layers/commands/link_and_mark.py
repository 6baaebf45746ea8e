"""The command that confirms a whole screen as it stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from annotations.layers.commands.linking import Ends, Link, Mark, cells_of
from annotations.layers.edit import Anchor, Command, Edit
from annotations.layers.overlay import places_of
from annotations.layers.segment_names import segment_names
from annotations.models import Decision
from annotations.refusals import Refused


@dataclass(frozen=True)
class LinkAndMark(Command):
    """Confirm links, and say that other segments have no counterpart. Both count as bulk edits.

    Unlike `Mark`, it takes no link away: each half works from the decisions before the edit.
    """

    action = "link-and-mark"
    links: Sequence[Ends]
    segments: Sequence[Anchor]

    def apply(self, edit: Edit) -> None:
        named = (place for anchor in self.segments for place in edit.places(anchor))
        marked = set(edit.spare(named, lambda place: [place]))
        cells = [*cells_of(edit, self.links), *edit.decided(marked).links()]
        linked = {place for cell in cells for place in places_of(cell)}
        if both := linked & marked:
            cause = _("A segment cannot both be linked and have no counterpart: %(segments)s.")
            raise Refused(cause % {"segments": segment_names(edit.layer.pair, both)})
        Link(self.links, origin=Decision.Origin.SCREEN).apply(edit)
        Mark(self.segments, Decision.Kind.NO_COUNTERPART, Decision.Origin.SCREEN).apply(edit)
