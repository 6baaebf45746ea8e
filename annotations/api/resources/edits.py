"""Changing a layer. Segments are named by number, which holds at the revision that is named."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.comparing import CHANGES
from annotations.api.fields import (
    LARGEST_ID,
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
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify, EditRemark
from annotations.layers.commands.linking import AcceptAbove, Ends, Link, Mark, Reject, Unlink
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.edit_path import Anchor, Command, Edit, edit_layer
from annotations.layers.overlay import MARKS
from annotations.models import Decision, Layer, Pair, Role
from annotations.refusals import Stale
from annotations.texts.segments import segments_of

_SERIALIZERS: dict[str, type[Input]] = {}
_COMMANDS: dict[str, type[Command]] = {}


def _action(command: type[Command], text: str, /, **fields: Any) -> None:
    """The fields have the names of the command's own."""
    body = {
        "__doc__": text,
        "action": Choice([command.action]),
        "revision": serializers.CharField(max_length=40, help_text="The layer's, as you read it."),
        "key": words(64, help_text="Your name for this edit. A repeat of it changes nothing."),
    }
    _SERIALIZERS[command.action] = type(f"{command.__name__}Edit", (Input,), body | fields)
    _COMMANDS[command.action] = command


def _links(**options: Any) -> Any:
    return serializers.ListField(child=EndsSerializer(), max_length=MOST_ITEMS, **options)


def _segments() -> Any:
    return serializers.ListField(child=PlaceSerializer(), min_length=1, max_length=MOST_ITEMS)


def _origin() -> Choice:
    return Choice(
        [Decision.Origin.SINGLE, Decision.Origin.SCREEN],
        required=False,
        help_text="`screen` if they were decided in bulk. The default is `single`.",
    )


def _remark() -> dict[str, Any]:
    return {
        "change": Choice(CHANGES, required=False, help_text="Left out, Crossline finds it."),
        "labels": serializers.ListField(
            child=serializers.RegexField("^[^;]+$", max_length=200), max_length=50, required=False
        ),
        "note": words(100_000),
    }


def split_of(pair: Pair, segment: Anchor, before: str = "", offset: int | None = None) -> Split:
    side, (start, end) = segment
    if bool(before) == (offset is not None):
        raise serializers.ValidationError(_("Give either “before” or “offset”."))
    text = segments_of(pair.segmentation(side)).text
    at = start + offset if offset else only_place(before, text, (start + 1, end))
    # An offset past the segment must not split the next one.
    return Split((side, (at if at < end else start, end)))


_action(
    Link,
    "Confirm links, proposed or not.",
    links=_links(min_length=1),
    replacing=_links(required=False, help_text="Links to reject in the same step."),
    origin=_origin(),
)
_action(Reject, "Reject links. No later run brings them back.", links=_links(min_length=1))
_action(
    AcceptAbove,
    "Accept all proposals from this score up. That counts for neither submission, kappa nor gold.",
    score=serializers.FloatField(min_value=0, max_value=1),
)
_action(
    Mark,
    "Say that segments have no counterpart, or face a lacuna.",
    segments=_segments(),
    state=Choice(MARKS),
    origin=_origin(),
)
_action(MarkRest, "Say that every segment without a decision has no counterpart.")
_action(Unlink, "Take back the links, rejections and marks of segments.", segments=_segments())
_action(
    Classify,
    "Confirm links, and replace their kind of change, labels and note.",
    links=_links(min_length=1),
    **_remark(),
)
_action(
    EditRemark,
    "Replace a remark's kind of change, labels and note, and change no link. Empty ones delete it.",
    remark=number(most=LARGEST_ID, help_text="Its `id` in the layer's list of remarks."),
    **_remark(),
)
_action(
    Note,
    "Replace a segment's note. An empty text removes it.",
    segment=PlaceSerializer(),
    text=serializers.CharField(max_length=100_000, allow_blank=True),
)
_action(
    Split,
    "Split a segment, for all pairs of its version. The segments after it get new numbers.",
    segment=PlaceSerializer(),
    before=words(2000, help_text="The words with which the new segment begins."),
    offset=number(required=False, help_text="Or where they begin, in the segment's code points."),
)
_action(Merge, "Join a segment and the next one.", segment=PlaceSerializer())
_action(Undo, "Take back the layer's last edit, also one from the workbench.")
_action(Redo, "Make the last edit that was undone again.")

_LINK, _SEGMENT = {"a": 1, "b": 3}, {"side": "a", "number": 2}
_EXAMPLES: dict[type[Command], dict[str, Any]] = {
    Link: {"links": [_LINK]},
    Reject: {"links": [_LINK]},
    AcceptAbove: {"score": 0.9},
    Mark: {"segments": [_SEGMENT], "state": "no-counterpart"},
    MarkRest: {},
    Unlink: {"segments": [_SEGMENT]},
    Classify: {"links": [_LINK], "change": "reworded", "labels": ["style"]},
    EditRemark: {"remark": 1, "note": "Cut by the censor."},
    Note: {"segment": _SEGMENT, "text": "Struck out in pencil."},
    Split: {"segment": _SEGMENT, "before": "und seine Tochter"},
    Merge: {"segment": _SEGMENT},
    Undo: {},
    Redo: {},
}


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
    takes=_SERIALIZERS,
    gives=EditedSerializer,
    current=get_layer,
    examples=[{"action": c.action, "revision": "0.1.1", **more} for c, more in _EXAMPLES.items()],
)
def edit(call: Call, layer: Layer) -> dict[str, Any]:
    """Make one edit, which is one undo step.

    If a split or merge changes the agreement or the gold of a finished study, `notice` says so.
    """
    given = dict(call.given)
    action, token, key = given.pop("action"), given.pop("revision"), given.pop("key", "")
    command = _command(layer.pair, action, given) if token == layer.token else _Outdated()
    outcome = edit_layer(
        layer=layer, actor=call.user, token=token, command=command, key=key, knowingly=True
    )
    now = get_layer(call, layer)
    return {"revision": outcome.change.token, "notice": outcome.notice, "layer": now}


def _command(pair: Pair, action: str, given: dict[str, Any]) -> Command:
    def anchor(side: str, number: int) -> Anchor:
        return side, span_numbered(segments_of(pair.segmentation(side)), number)

    def ends(links: list[dict[str, int]]) -> list[Ends]:
        return [(anchor("a", link["a"])[1], anchor("b", link["b"])[1]) for link in links]

    anchored: dict[str, Callable[[Any], Any]] = {
        "links": ends,
        "replacing": ends,
        "segment": lambda place: anchor(**place),
        "segments": lambda places: [anchor(**place) for place in places],
    }
    fields = {name: anchored[name](v) if name in anchored else v for name, v in given.items()}
    return split_of(pair, **fields) if action == Split.action else _COMMANDS[action](**fields)
