"""Edits as browsers and programs send them, turned into commands."""

import re
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import AcceptAbove, Ends, Link, Mark, Reject, Unlink
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.edit_path import Anchor, Command
from annotations.layers.overlay import MARKS

_ID = re.compile(r"([ab])-(\d{1,9})-(\d{1,9})", re.ASCII)
_MOST_ITEMS = 2000

# For each action: the fields that it needs, and how they make its command.
_COMMANDS: dict[str, tuple[tuple[str, ...], Callable[[dict[str, Any]], Command]]] = {
    "link": (("links",), lambda e: Link(e["links"], e.get("replacing", ()), e["origin"])),
    "reject": (("links",), lambda e: Reject(e["links"])),
    "accept-above": (("score",), lambda e: AcceptAbove(e["score"])),
    "mark": (("segments", "state"), lambda e: Mark(e["segments"], e["state"], e["origin"])),
    "mark-rest": ((), lambda e: MarkRest()),
    "unlink": (("segments",), lambda e: Unlink(e["segments"])),
    "note": (("segment", "text"), lambda e: Note(e["segment"], e["text"])),
    "split": (("segment",), lambda e: Split(e["segment"])),
    "merge": (("segment",), lambda e: Merge(e["segment"])),
    "undo": ((), lambda e: Undo()),
    "redo": ((), lambda e: Redo()),
}


class SegmentField(serializers.CharField):
    """A side and a span in code points, as in "a-120-188"."""

    def to_internal_value(self, data: Any) -> Any:
        return _anchor(data)


class LinkField(serializers.ListField):
    """One segment of each side, in either order."""

    child = SegmentField()

    def to_internal_value(self, data: Any) -> Any:
        anchors = sorted(super().to_internal_value(data))
        if [side for side, _span in anchors] != ["a", "b"]:
            raise serializers.ValidationError(_("A link joins one segment of each version."))
        ends: Ends = anchors[0][1], anchors[1][1]
        return ends


class EditSerializer(serializers.Serializer[None]):
    action = serializers.ChoiceField(list(_COMMANDS))
    token = serializers.CharField(max_length=40)
    key = serializers.CharField(max_length=64, default="")
    texts = serializers.DictField(child=serializers.IntegerField(min_value=1), required=False)
    links = serializers.ListField(child=LinkField(), required=False, max_length=_MOST_ITEMS)
    replacing = serializers.ListField(child=LinkField(), required=False, max_length=_MOST_ITEMS)
    origin = serializers.ChoiceField(["single", "screen"], default="single")
    segments = serializers.ListField(child=SegmentField(), required=False, max_length=_MOST_ITEMS)
    segment = SegmentField(required=False)
    state = serializers.ChoiceField([mark.value for mark in MARKS], required=False)
    text = serializers.CharField(required=False, allow_blank=True, max_length=100_000)
    score = serializers.FloatField(required=False, min_value=0, max_value=1)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        needed, make = _COMMANDS[attrs["action"]]
        if missing := [name for name in needed if name not in attrs]:
            raise serializers.ValidationError(dict.fromkeys(missing, _("This field is required.")))
        return {
            "command": make(attrs),
            "token": attrs["token"],
            "key": attrs["key"],
            "texts": attrs.get("texts"),
        }


def _anchor(name: object) -> Anchor:
    match = _ID.fullmatch(name) if isinstance(name, str) else None
    if not match:
        raise serializers.ValidationError(_("A segment is named like “a-120-188”."))
    return match[1], (int(match[2]), int(match[3]))
