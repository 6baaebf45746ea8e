"""A person's own layer beside the shared one."""

from typing import Any

from rest_framework import serializers

from annotations.api.fields import Input, PlaceSerializer, from_one, integers, strings
from annotations.api.resources.edits import EditedSerializer
from annotations.api.resources.layers import LayerSerializer, get_layer, place_in
from annotations.api.routing import Call, Listing, Routes
from annotations.imports import bringing_in
from annotations.imports.disagreements import Disagreement, disagreements_in, said_in
from annotations.imports.meeting import Meeting
from annotations.models import Layer, Project, Role
from annotations.refusals import Stale
from annotations.texts.segments import SIDES

route = Routes("Layers")


class LayerApartSerializer(LayerSerializer):
    is_waiting = serializers.BooleanField(help_text="It has edits that were not brought in.")


class LayerDisagreementSerializer(serializers.Serializer):
    a = integers()
    b = integers()
    shared = strings(help_text="What the shared layer says there, in words.")
    own = strings()


class BringInSerializer(Input):
    again = serializers.BooleanField(
        default=False, help_text="Also what was brought in before, and has been removed since."
    )


class TakeSideSerializer(PlaceSerializer):
    """Any segment of the passage."""

    revision = serializers.CharField(max_length=40, help_text="That of the shared layer.")


@route("GET projects/{project}/own-layers/", Role.ANNOTATOR, gives=[LayerApartSerializer])
def list_own_layers(call: Call, project: Project) -> Any:
    """The layers that you may bring into the shared ones."""
    return bringing_in.layers_apart(call.user, project)


@route(
    "POST layers/{layer}/bring-in/", Role.ANNOTATOR, takes=BringInSerializer, gives=EditedSerializer
)
def bring_in(call: Call, layer: Layer) -> dict[str, Any]:
    """Copy into the shared layer all that contradicts nobody there, as one undo step."""
    return _edited(call, layer, bringing_in.bring_in(layer=layer, actor=call.user, **call.given))


@route("GET layers/{layer}/disagreements/", Role.ANNOTATOR, gives=[LayerDisagreementSerializer])
def list_disagreements(call: Call, layer: Layer) -> Listing:
    """The passages on which this layer and the shared one disagree."""
    both = Meeting(bringing_in.shared_beside(layer, call.user), layer)

    def shape(one: Disagreement) -> dict[str, Any]:
        ends = {side: from_one(n for own, n in one.places if own == side) for side in SIDES}
        shared, own = said_in(both, one)
        return ends | {"shared": shared, "own": own}

    return Listing(disagreements_in(both), lambda page: map(shape, page))


@route(
    "POST layers/{layer}/disagreements/",
    Role.ANNOTATOR,
    takes=TakeSideSerializer,
    gives=EditedSerializer,
)
def take_side(call: Call, layer: Layer) -> dict[str, Any]:
    """Make the shared layer follow this one on one of those passages."""
    token = call.given["revision"]
    # After a split, the number may mean another segment.
    if token != bringing_in.shared_beside(layer, call.user).token:
        raise Stale
    place = place_in(layer.pair, call.given["side"], call.given["number"])
    notice = bringing_in.take_side(layer=layer, actor=call.user, token=token, place=place)
    return _edited(call, layer, notice)


def _edited(call: Call, layer: Layer, notice: str) -> dict[str, Any]:
    shared = bringing_in.shared_beside(layer, call.user)
    return {"revision": shared.token, "notice": notice, "layer": get_layer(call, shared)}
