"""From the annotators' layers to the gold."""

from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.agreement import Dispute
from alignment.release import Decisions
from annotations import access
from annotations.api.fields import (
    Choice,
    EndsSerializer,
    Input,
    PlaceSerializer,
    from_one,
    integers,
    key,
    number,
    strings,
    words,
)
from annotations.api.routing import Call, Listing, Routes
from annotations.layers.overlay import Place
from annotations.layers.rulings import touching
from annotations.models import Pair, Role
from annotations.refusals import Refused
from annotations.studies import adjudicating
from annotations.studies.adjudicating import NEITHER, NEW
from annotations.studies.gold import Gold, disputes_between, places_in
from annotations.studies.submissions import decisions_of

route = Routes("Adjudication")
_CHOICES = ("layer", NEITHER, NEW)


class AdjudicationSerializer(serializers.Serializer):
    gold = serializers.IntegerField(help_text="The gold's layer, which can be edited like any.")
    revision = serializers.CharField(help_text="What the next ruling must name.")
    disputes = serializers.IntegerField()
    settled = serializers.IntegerField()
    undecided = serializers.IntegerField(help_text="How many segments have no decision.")
    complete = serializers.BooleanField()
    doubts = strings(help_text="Why it is not complete.")


class DecisionsSerializer(serializers.Serializer):
    links = EndsSerializer(many=True)
    no_counterpart = PlaceSerializer(many=True)
    lacunae = PlaceSerializer(many=True)


class OpinionSerializer(DecisionsSerializer):
    layer = serializers.IntegerField()
    annotator = serializers.CharField()


class RulingSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    choice = Choice(_CHOICES)
    layer = serializers.IntegerField(allow_null=True, source="chosen_id")
    reason = serializers.CharField()


class _GroupSerializer(serializers.Serializer):
    a = integers(help_text="The segments of the first version that it is about.")
    b = integers()
    gold = DecisionsSerializer()


class DisputeSerializer(_GroupSerializer):
    number = serializers.IntegerField()
    opinions = OpinionSerializer(many=True)
    settled = serializers.BooleanField()
    ruling = RulingSerializer(allow_null=True)


class DifferenceSerializer(_GroupSerializer):
    own = DecisionsSerializer()
    reasons = strings(help_text="What the lead gave for the ruling.")


class NewRulingSerializer(Input):
    revision = serializers.CharField(max_length=40, help_text="The adjudication's.")
    choice = Choice(
        _CHOICES,
        help_text="One annotator's reading, no link at all, or new links between `a` and `b`.",
    )
    layer = key(required=False, help_text="For `layer`: that of one of the opinions.")
    a = serializers.ListField(child=number(), max_length=200, required=False)
    b = serializers.ListField(child=number(), max_length=200, required=False)
    adding = serializers.BooleanField(default=False, help_text="For `new`: keep the gold's links.")
    reason = words(2000)


@route("GET pairs/{pair}/adjudication/", Role.LEAD, gives=AdjudicationSerializer)
def get_adjudication(call: Call, pair: Pair) -> dict[str, Any]:
    """How far a submitted pair's gold is.

    The first look merges all that the annotators agree on into the gold.
    """
    adjudication, gold = adjudicating.open_adjudication(pair=pair, actor=call.user)
    return {
        "gold": gold.pk,
        "revision": gold.token,
        "disputes": len(adjudication.disputes),
        "settled": len(adjudication.disputes) - len(adjudication.open_disputes),
        "undecided": len(adjudication.undecided),
        "complete": not adjudication.doubts,
        "doubts": adjudication.doubts,
    }


@route("GET pairs/{pair}/disputes/", Role.LEAD, gives=[DisputeSerializer])
def list_disputes(call: Call, pair: Pair) -> Listing:
    """Where a submitted pair's annotators differ."""
    adjudication, _layer = adjudicating.open_adjudication(pair=pair, actor=call.user)

    def shown(n: int) -> dict[str, Any]:
        places = places_in(adjudication.disputes[n])
        rulings = adjudication.rulings_at(places)
        return _group(adjudication.disputes[n], adjudication.decisions) | {
            "number": n + 1,
            "opinions": [
                decisions_at(reading, places) | {"layer": one.pk, "annotator": one.author}
                for one, reading in zip(adjudication.layers, adjudication.readings, strict=True)
            ],
            "settled": n not in adjudication.open_disputes,
            "ruling": rulings[-1].ruling if rulings else None,
        }

    return Listing(range(len(adjudication.disputes)), lambda page: map(shown, page))


@route(
    "POST pairs/{pair}/disputes/{number}/ruling/",
    Role.LEAD,
    takes=NewRulingSerializer,
    gives=AdjudicationSerializer,
    current=get_adjudication,
)
def rule(call: Call, pair: Pair, number: int) -> dict[str, Any]:
    """Settle a dispute, which changes only the gold.

    The dispute's segments that the ruling leaves without a link have no counterpart.
    """
    adjudication, gold = adjudicating.open_adjudication(pair=pair, actor=call.user)
    given, layers = call.given, [layer.pk for layer in adjudication.layers]
    if given["revision"] == gold.token and not 1 <= number <= len(adjudication.disputes):
        raise Http404
    if given["choice"] == "layer" and given.get("layer") not in layers:
        cause = _("Choose one of these: %(names)s.") % {"names": ", ".join(map(str, layers))}
        raise serializers.ValidationError({"layer": [cause]})
    adjudicating.rule(
        pair=pair,
        actor=call.user,
        token=given["revision"],
        dispute=number - 1,
        choice=layers.index(given["layer"]) if given["choice"] == "layer" else given["choice"],
        reason=given.get("reason", ""),
        a=[n - 1 for n in given.get("a", ())],
        b=[n - 1 for n in given.get("b", ())],
        adding=given["adding"],
    )
    return get_adjudication(call, pair)


@route("GET pairs/{pair}/differences/", Role.ANNOTATOR, gives=[DifferenceSerializer])
def list_differences(call: Call, pair: Pair) -> Listing:
    """Where the finished gold differs from what you submitted."""
    own = decisions_of(pair, access.finished_layer(call.user, pair))
    gold = Gold(pair)
    if gold.layer is None or gold.complete is None:
        raise Refused(_("The gold of this pair is not finished yet."))

    def shown(group: Dispute) -> dict[str, Any]:
        places = places_in(group)
        said = {"own": decisions_at(own, places), "reasons": gold.reasons_at(places)}
        return _group(group, gold.decisions) | said

    return Listing(disputes_between(pair, [own, gold.decisions]), lambda page: map(shown, page))


def _group(dispute: Dispute, gold: Decisions) -> dict[str, Any]:
    in_gold = decisions_at(gold, places_in(dispute))
    return {"a": from_one(dispute.a), "b": from_one(dispute.b), "gold": in_gold}


def decisions_at(decisions: Decisions, places: frozenset[Place]) -> dict[str, Any]:
    def named(marked: frozenset[Place]) -> list[dict[str, Any]]:
        return [{"side": side, "number": n + 1} for side, n in sorted(marked & places)]

    links = sorted(touching(decisions, places).links)
    return {
        "links": [{"a": i + 1, "b": j + 1} for i, j in links],
        "no_counterpart": named(decisions.no_counterpart),
        "lacunae": named(decisions.lacunae),
    }
