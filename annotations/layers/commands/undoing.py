"""Undo and redo. Each appends the inverse of a change, and takes nothing out of history.

In a shared layer they pass over the passages that somebody has worked on since.
"""

from typing import Any

from django.utils.translation import gettext as _

from annotations.layers import storing_rulings
from annotations.layers.edit import Command, Edit, has_effect
from annotations.layers.overlay import Overlay
from annotations.layers.segment_names import segment_names
from annotations.layers.since import names_of
from annotations.layers.study_results import results_on
from annotations.layers.taking_back import Held, held_boundary, held_decisions
from annotations.models import Change, Decision, Layer, User
from annotations.refusals import Refused
from annotations.texts.places import carry_since
from annotations.texts.segments import segments_of


class Undo(Command):
    action = "undo"
    decides = False
    inverts = True

    def apply(self, edit: Edit) -> None:
        if edit.layer.undoable is None:
            raise Refused(_("There is nothing to undo."))
        _invert(edit, edit.layer.undoable)

    def stack(self, layer: Layer, change: Change) -> None:
        assert layer.undoable
        layer.undoable = layer.undoable.below
        if has_effect(change) or not layer.is_shared:
            change.below_id, layer.redoable = layer.redoable_id, change


class Redo(Command):
    action = "redo"
    decides = False
    inverts = True

    def apply(self, edit: Edit) -> None:
        if edit.layer.redoable is None:
            raise Refused(_("There is nothing to redo."))
        _invert(edit, edit.layer.redoable)

    def stack(self, layer: Layer, change: Change) -> None:
        assert layer.redoable
        layer.redoable = layer.redoable.below
        if has_effect(change) or not layer.is_shared:
            change.below_id, layer.undoable = layer.undoable_id, change


def _invert(edit: Edit, change: Change) -> None:
    held = Held()
    if edit.layer.is_shared:
        held = (held_boundary if change.boundary else held_decisions)(edit, change)
    added, removed = (_without(keys, held.rows) for keys in (change.added, change.removed))
    edit.removed.update(added)
    edit.restored.update(removed)
    edit.details["inverts"] = change.pk
    if "rulings" in change.details:
        edit.details["rulings"] = storing_rulings.invert(change.details["rulings"])
    if "words" in change.details:
        words = change.details["words"]
        edit.words.invert(edit.layer, {name: _without(words[name], held.words) for name in words})
        edit.focus = min(edit.words.places, default=None)
    if "brought_in" in change.details and (added or removed or edit.words or not held.users):
        _invert_bringing_in(edit, change.details["brought_in"])
    if change.boundary and not held.users:
        _invert_boundary(edit, change.boundary)
    elif first := next(iter(added or removed), None):
        places = Overlay(edit.layer.pair, None, None).places_under(Decision.objects.get(pk=first))
        edit.focus = next(places)
    if held.users:
        _tell_of(edit, held)


def _without(keys: list[int], held: set[int]) -> list[int]:
    return [pk for pk in keys if pk not in held]


def _tell_of(edit: Edit, held: Held) -> None:
    if edit.removed or edit.restored or edit.words:
        notice = _("Done, except where %(people)s worked since: %(segments)s.")
    else:
        notice = _("That step stays, because of later work by %(people)s at %(segments)s.")
        edit.focus = min(held.places)
    people = names_of(User.objects.filter(pk__in=held.users).order_by("username"))
    edit.notice = notice % {
        "people": people,
        "segments": segment_names(edit.layer.pair, held.places),
    }


def _invert_bringing_in(edit: Edit, brought: dict[str, Any]) -> None:
    """Not if somebody has brought in more of that layer since."""
    source = Layer.objects.filter(pk=brought["layer"], brought_in=brought["after"])
    if source.update(brought_in=brought["before"]):
        swapped = {"before": brought["after"], "after": brought["before"]}
        edit.details["brought_in"] = brought | swapped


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
