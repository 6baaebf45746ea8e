"""Edits as the workbench sends them, turned into commands."""

import re
from collections.abc import Callable
from copy import deepcopy
from itertools import chain
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from annotations.layers.commands.linking import Ends
from annotations.layers.commands.offered import Sender, offered_edits
from annotations.layers.edit_path import Anchor

_ID = re.compile(r"([ab])-(\d{1,9})-(\d{1,9})", re.ASCII)
_MOST_ITEMS = 2000


class SegmentField(serializers.CharField):
    """A side and a span in code points, as in "a-120-188"."""

    def to_internal_value(self, data: Any) -> Any:
        return _anchor(data)


class WordField(serializers.CharField):
    """Named like a segment, and of this side."""

    def __init__(self, side: str) -> None:
        super().__init__()
        self.side = side

    def to_internal_value(self, data: Any) -> Any:
        side, span = _anchor(data)
        if side != self.side:
            raise serializers.ValidationError(_("That word is in the other version."))
        return span


class LinkField(serializers.ListField):
    """One segment of each side, in either order."""

    child = SegmentField()

    def to_internal_value(self, data: Any) -> Any:
        anchors = sorted(super().to_internal_value(data))
        if [side for side, _span in anchors] != ["a", "b"]:
            raise serializers.ValidationError(_("A link joins one segment of each version."))
        ends: Ends = anchors[0][1], anchors[1][1]
        return ends


def _list_of(item: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *of, **options: serializers.ListField(
        child=item(*of), max_length=_MOST_ITEMS, **options
    )


_BY_SPAN = Sender(
    segment=SegmentField,
    segments=_list_of(SegmentField),
    links=_list_of(LinkField),
    choice=serializers.ChoiceField,
    words=_list_of(WordField),
    word_links=_list_of(LinkField),
    stretches=_list_of(SegmentField),
)
_OFFERS = {offer.command.action: offer for offer in offered_edits(_BY_SPAN)}


class EditSerializer(serializers.Serializer[None]):
    """What every edit has, and the fields of the action that was sent."""

    action = serializers.ChoiceField(list(_OFFERS))
    token = serializers.CharField(max_length=40)
    key = serializers.CharField(max_length=64, default="")
    texts = serializers.DictField(child=serializers.IntegerField(min_value=1), default=None)

    def get_fields(self) -> dict[str, Any]:
        sent = self.initial_data if isinstance(self.initial_data, dict) else {}
        offer = _OFFERS.get(str(sent.get("action")))
        return super().get_fields() | deepcopy(offer.fields if offer else {})

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        common = {name: attrs.pop(name) for name in ("token", "key", "texts")}
        return common | {"command": _OFFERS[attrs.pop("action")].command(**attrs)}

    def segment_ids(self) -> list[str]:
        """Those that a valid edit names."""
        sent = {name: value for name, value in self.initial_data.items() if name in self.fields}
        return [*chain(*sent.get("links", ())), *sent.get("segments", ()), sent.get("segment", "")]


def _anchor(name: object) -> Anchor:
    match = _ID.fullmatch(name) if isinstance(name, str) else None
    if not match:
        raise serializers.ValidationError(_("A segment is named like “a-120-188”."))
    return match[1], (int(match[2]), int(match[3]))
