"""The command with which an annotator finishes a pair."""

from annotations.layers.commands.linking import withdraw
from annotations.layers.edit import Command, Edit
from annotations.layers.overlay import Overlay
from annotations.models import Decision


class MarkRest(Command):
    """Say that every segment without a decision has no counterpart, whatever is proposed for it.

    Links that were accepted for their score, or are flagged, stay and still need a review.
    """

    action = "mark-rest"

    def apply(self, edit: Edit) -> None:
        overlay = Overlay(edit.layer.pair, edit.layer, None)
        rest = [place for place in overlay.places() if overlay.state(place) == "open"]
        rest = edit.spare(rest, lambda place: [place])
        withdraw(edit, overlay, [], rest)
        for place in rest:
            edit.decide(Decision.Kind.NO_COUNTERPART, [place], origin=Decision.Origin.SCREEN)
