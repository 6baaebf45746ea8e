"""Undo and redo. Each appends the inverse of a change, and takes nothing out of history."""

from typing import Any

from django.utils.translation import gettext as _

from annotations.layers import storing_rulings
from annotations.layers.edit_path import Command, Edit
from annotations.layers.overlay import Overlay
from annotations.layers.study_results import results_on
from annotations.models import Change, Decision, Layer
from annotations.refusals import Refused
from annotations.texts.places import carry_since
from annotations.texts.segments import segments_of


class Undo(Command):
    action = "undo"
    decides = False

    def apply(self, edit: Edit) -> None:
        if edit.layer.undoable is None:
            raise Refused(_("There is nothing to undo."))
        _invert(edit, edit.layer.undoable)

    def stack(self, layer: Layer, change: Change) -> None:
        assert layer.undoable
        change.below_id = layer.redoable_id
        layer.undoable, layer.redoable = layer.undoable.below, change


class Redo(Command):
    action = "redo"
    decides = False

    def apply(self, edit: Edit) -> None:
        if edit.layer.redoable is None:
            raise Refused(_("There is nothing to redo."))
        _invert(edit, edit.layer.redoable)

    def stack(self, layer: Layer, change: Change) -> None:
        assert layer.redoable
        change.below_id = layer.undoable_id
        layer.undoable, layer.redoable = change, layer.redoable.below


def _invert(edit: Edit, change: Change) -> None:
    edit.removed.update(change.added)
    edit.restored.update(change.removed)
    edit.details["inverts"] = change.pk
    if "rulings" in change.details:
        edit.details["rulings"] = storing_rulings.invert(change.details["rulings"])
    if "words" in change.details:
        edit.words.invert(edit.layer, change.details["words"])
        edit.focus = min(edit.words.places)
    if change.boundary:
        _invert_boundary(edit, change.boundary)
    elif first := next(iter(change.added or change.removed), None):
        places = Overlay(edit.layer.pair, None, None).places_under(Decision.objects.get(pk=first))
        edit.focus = next(places)


def _invert_boundary(edit: Edit, boundary: dict[str, Any]) -> None:
    """Where that is no longer possible it says so, and does not block the steps before it."""
    side, offset = boundary["side"], boundary["offset"]
    segmentation = edit.layer.pair.segmentation(side)
    segments = segments_of(segmentation)
    offset, end = carry_since(segments.revision, boundary["text"], (offset, offset + 1))
    is_held = segmentation.frozen or (not edit.knowingly and results_on(segmentation))
    note = segments.runs.marked.note_at(offset)
    is_fixed = offset <= segments.starts[0] or (note and note.start == offset)
    if is_held or offset == end or is_fixed:
        edit.notice = _("That split or merge can no longer be taken back, and was passed over.")
    else:
        edit.set_boundary(side, offset, present=not boundary["present"])
