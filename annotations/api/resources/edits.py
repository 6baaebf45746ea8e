"""Changing a layer. Segments are named by number, which holds at the revision that is named."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from annotations.api.fields import (
    MOST_ITEMS,
    Choice,
    EndsSerializer,
    Input,
    PlaceSerializer,
    number,
    words,
)
from annotations.api.resources.layers import LayerDetailSerializer, get_layer, route
from annotations.api.resources.texts import only_place, span_numbered
from annotations.api.routing import Call
from annotations.layers.commands.boundaries import Split
from annotations.layers.commands.offered import Offer, Sender, offered_edits
from annotations.layers.edit_path import Anchor, Command, Edit, edit_layer
from annotations.layers.since import since
from annotations.models import Layer, Pair, Role
from annotations.refusals import Stale
from annotations.texts.segments import SIDES, segments_of, text_numbers


@extend_schema_field({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2})
class SpanField(serializers.ListField):
    """A start and an end in a version's text, in code points."""

    child = number(0)

    def to_internal_value(self, data: Any) -> Any:
        span = tuple(super().to_internal_value(data))
        if len(span) != 2 or span[0] >= span[1]:
            raise serializers.ValidationError(_("Give a start and a later end, like [120, 125]."))
        return span


class WordEndsSerializer(Input):
    """A word or a sign of each version, as `[start, end]` in the code points of its text."""

    a = SpanField()
    b = SpanField()


class StretchSerializer(Input):
    """Some words of the pair's first or second version."""

    side = Choice(SIDES)
    span = SpanField()


def _list_of(item: Callable[[], Any], **options: Any) -> Any:
    return serializers.ListField(child=item(), max_length=MOST_ITEMS, **options)


def _words(side: str, **options: Any) -> Any:
    what = f"Words or signs of `{side}`, each as `[start, end]` in the code points of its text."
    return _list_of(SpanField, help_text=what, **options)


def _links(*, required: bool = True, **options: Any) -> Any:
    least = {"min_length": 1} if required else {"required": False}
    return _list_of(EndsSerializer, **least, **options)


def _segments(**options: Any) -> Any:
    return _list_of(PlaceSerializer, min_length=1, **options)


def _serializer(offer: Offer) -> type[Input]:
    # A number names only whole segments, so a split needs more to say where.
    where = _split_fields() if offer.command is Split else {}
    body = {
        "__doc__": offer.summary,
        "action": Choice([offer.command.action]),
        "revision": serializers.CharField(max_length=40, help_text="The layer's, as you read it."),
        "key": words(64, help_text="Your name for this edit. A repeat of it changes nothing."),
    }
    return type(f"{offer.command.__name__}Edit", (Input,), body | offer.fields | where)


def _split_fields() -> dict[str, Any]:
    return {
        "before": words(2000, help_text="The words with which the new segment begins."),
        "offset": number(
            required=False, help_text="Or where they begin, in the segment's code points."
        ),
    }


_BY_NUMBER = Sender(
    segment=PlaceSerializer,
    segments=_segments,
    links=_links,
    choice=Choice,
    words=_words,
    word_links=partial(_list_of, WordEndsSerializer),
    stretches=partial(_list_of, StretchSerializer),
)
_OFFERS = {offer.command.action: offer for offer in offered_edits(_BY_NUMBER)}


def split_of(pair: Pair, part: Anchor, before: str = "", offset: int | None = None) -> Split:
    side, (start, end) = part
    if bool(before) == (offset is not None):
        raise serializers.ValidationError(_("Give either “before” or “offset”."))
    text = segments_of(pair.segmentation(side)).text
    at = start + offset if offset else only_place(before, text, (start + 1, end))
    # An offset past the segment must not split the next one.
    return Split((side, (at if at < end else start, end)))


class EditedSerializer(serializers.Serializer):
    revision = serializers.CharField(help_text="Right after this edit, also if it was a repeat.")
    notice = serializers.CharField()
    layer = LayerDetailSerializer()


class _Outdated(Command):
    """Its numbers may mean other segments by now. Its key may still show it to be a repeat."""

    def apply(self, edit: Edit) -> None:
        raise Stale


@route(
    "POST layers/{layer}/edits/",
    Role.ANNOTATOR,
    takes={action: _serializer(offer) for action, offer in _OFFERS.items()},
    gives=EditedSerializer,
    current=get_layer,
    examples=[
        {"action": action, "revision": "0.1.1", **offer.example}
        for action, offer in _OFFERS.items()
    ],
)
def edit(call: Call, layer: Layer) -> dict[str, Any]:
    """Make one edit, which is one undo step.

    If a split or merge changes the agreement or the gold of a finished study, `notice` says so.
    In a shared layer an older `revision` will do, unless somebody has since changed the same
    passage, or a text or its segments.
    """
    given = dict(call.given)
    action, token, key = given.pop("action"), given.pop("revision"), given.pop("key", "")
    holds = not since(layer, token).has_cuts if layer.is_shared else token == layer.token
    outcome = edit_layer(
        layer=layer,
        actor=call.user,
        token=token,
        command=_command(layer.pair, action, given) if holds else _Outdated(),
        key=key,
        texts=text_numbers(layer.pair),
        knowingly=True,
    )
    now = get_layer(call, layer)
    return {"revision": outcome.change.token, "notice": outcome.notice, "layer": now}


def _command(pair: Pair, action: str, given: dict[str, Any]) -> Command:
    def anchor(side: str, number: int) -> Anchor:
        return side, span_numbered(segments_of(pair.segmentation(side)), number)

    def anchored(value: Any) -> Any:
        match value:
            case list():
                return list(map(anchored, value))
            case {"side": side, "number": number}:
                return anchor(side, number)
            case {"side": side, "span": span}:
                return side, span
            case {"a": tuple() as a, "b": b}:
                return a, b
            case {"a": a, "b": b}:
                return anchor("a", a)[1], anchor("b", b)[1]
        return value

    fields = {name: anchored(value) for name, value in given.items()}
    return split_of(pair, **fields) if action == Split.action else _OFFERS[action].command(**fields)
