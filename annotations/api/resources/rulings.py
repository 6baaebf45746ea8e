"""A gold's rulings, and the doubts about it, at any stage of its pair."""

from typing import Any

from rest_framework import serializers

from annotations.api.fields import Choice, Input, from_one, integers, strings, words
from annotations.api.resources.adjudication import (
    DecisionsSerializer,
    RulingSerializer,
    decisions_at,
)
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.layers.rulings import Placed, placed_rulings
from annotations.models import Pair, Role
from annotations.models.gold import Ruling
from annotations.studies import adjudicating

route = Routes("Adjudication")


class GoldSerializer(serializers.Serializer):
    layer = serializers.IntegerField(allow_null=True, help_text="Null until it is adjudicated.")
    revision = serializers.CharField(allow_null=True)
    complete = serializers.BooleanField(help_text="Whether the next release would take it.")
    doubts = strings(help_text="Why it is not complete.")


class PlacedRulingSerializer(RulingSerializer):
    a = integers(help_text="The segments of the first version that it is about, as they are now.")
    b = integers()
    decided = DecisionsSerializer()
    stands = serializers.BooleanField(source="active")
    fits = serializers.BooleanField(help_text="False once its words or boundaries have changed.")
    origin = Choice(Ruling.Origin.values)
    actor = serializers.CharField()
    annotator = serializers.CharField(allow_null=True, help_text="Whose reading was chosen.")
    made_at = serializers.DateTimeField()


class RulingQuery(PageQuery):
    ended = serializers.BooleanField(
        default=False, help_text="List those that were changed or taken back."
    )


class TakingBackSerializer(Input):
    revision = serializers.CharField(max_length=40, help_text="The gold's.")


class ConfirmingSerializer(TakingBackSerializer):
    reason = words(2000, help_text="Left out, the ruling keeps its own.")


@route("GET pairs/{pair}/gold/", Role.LEAD, gives=GoldSerializer)
def get_gold(call: Call, pair: Pair) -> dict[str, Any]:
    """Whether a pair's gold is complete, and if not, why."""
    gold = adjudicating.look_at_gold(pair=pair, actor=call.user)
    return {
        "layer": gold.layer and gold.layer.pk,
        "revision": gold.layer and gold.layer.token,
        "complete": not gold.doubts,
        "doubts": gold.doubts,
    }


@route("GET pairs/{pair}/rulings/", Role.LEAD, takes=RulingQuery, gives=[PlacedRulingSerializer])
def list_rulings(call: Call, pair: Pair) -> Listing:
    """A gold's rulings, also those that no dispute of today matches."""
    layer = adjudicating.look_at_gold(pair=pair, actor=call.user).layer
    found = placed_rulings(pair, layer, active=not call.given["ended"]) if layer else []
    return Listing(found, lambda page: map(_shown, page))


@route(
    "POST rulings/{ruling}/confirm/", Role.LEAD, takes=ConfirmingSerializer, gives=GoldSerializer
)
def confirm_ruling(call: Call, ruling: Ruling) -> dict[str, Any]:
    """Let a ruling stand on today's segments, under a new id.

    This confirms one that no longer fits, puts back one that was ended, or changes a reason.
    """
    token, reason = call.given["revision"], call.given.get("reason")
    adjudicating.confirm_ruling(ruling=ruling, actor=call.user, token=token, reason=reason)
    return get_gold(call, ruling.gold.pair)


@route(
    "POST rulings/{ruling}/take-back/", Role.LEAD, takes=TakingBackSerializer, gives=GoldSerializer
)
def take_back_ruling(call: Call, ruling: Ruling) -> dict[str, Any]:
    """Take a ruling back, so that its segments follow the annotators again."""
    adjudicating.take_back_ruling(ruling=ruling, actor=call.user, token=call.given["revision"])
    return get_gold(call, ruling.gold.pair)


def _shown(one: Placed) -> dict[str, Any]:
    return vars(one.ruling) | {
        **{side: from_one(one.numbers(side)) for side in "ab"},
        "decided": decisions_at(one.meant, one.places),
        "fits": one.fits,
        "actor": one.ruling.actor.username,
        "annotator": one.ruling.chosen and one.ruling.chosen.author,
    }
