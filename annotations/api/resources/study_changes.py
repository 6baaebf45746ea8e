"""Changing a study under way: who counts, who takes over, and where a segment begins."""

from typing import Any

from rest_framework import serializers

from annotations.api.fields import Choice, Input, PlaceSerializer, key, number, words
from annotations.api.lookups import members_named
from annotations.api.resources.consequences import ConsequenceSerializer
from annotations.api.resources.edits import split_of
from annotations.api.resources.texts import span_numbered
from annotations.api.routing import Call, Routes
from annotations.layers.commands.boundaries import following_start, inner_offset
from annotations.models import Membership, Pair, Project, Role, User, Version
from annotations.models.studies import Assignment, Withdrawal
from annotations.studies import consequences, succession
from annotations.studies.consequences import Consequence
from annotations.studies.mending import Mending, mend_boundary
from annotations.texts.segments import segments_of

route = Routes("Studies")


class TouchedSerializer(serializers.Serializer):
    touched = ConsequenceSerializer(many=True)


class TrialSerializer(Input):
    dry_run = serializers.BooleanField(default=False, help_text="Only say what it would touch.")


class WithdrawalSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    pair = serializers.IntegerField(source="layer.pair_id")
    layer = serializers.IntegerField(source="layer_id")
    annotator = serializers.CharField(source="layer.author")
    submitted_at = serializers.DateTimeField(allow_null=True)
    successor = serializers.CharField(source="successor.username", allow_null=True)


class HandoverSerializer(TrialSerializer):
    annotator = serializers.CharField(max_length=150, help_text="Who may have left already.")
    successor = serializers.CharField(max_length=150, help_text="A member's username.")
    pairs = serializers.ListField(child=key(), max_length=10_000, required=False)


class MendingSerializer(TrialSerializer):
    action = Choice(("split", "merge"), help_text="A merge joins the segment and the next one.")
    segment = PlaceSerializer()
    before = words(2000, help_text="For `split`: the words with which the new segment begins.")
    offset = number(required=False, help_text="Or where they begin, in the segment's code points.")
    asking = serializers.BooleanField(
        default=True, help_text="Reopen submitted layers, so that their annotators check the place."
    )
    revisions = words(30, help_text="Those of an earlier answer. If they are outdated, 409.")


class MendedSerializer(TouchedSerializer):
    revisions = serializers.CharField(help_text="Of the pair's segments, afterwards.")


@route("GET assignments/{assignment}/consequences/", Role.LEAD, gives=[ConsequenceSerializer])
def list_consequences_of_withdrawing(call: Call, assignment: Assignment) -> list[Consequence]:
    """What it would touch to withdraw an assignment, or to take its submission out."""
    return consequences.of_removing([assignment])


@route("GET members/{member}/consequences/", Role.LEAD, gives=[ConsequenceSerializer])
def list_consequences_of_leaving(call: Call, member: Membership) -> list[Consequence]:
    """What it would touch to remove a member, or to make them a reader."""
    return consequences.of_leaving(member)


@route("GET versions/{version}/consequences/", Role.LEAD, gives=[ConsequenceSerializer])
def list_consequences_of_correcting(call: Call, version: Version) -> list[Consequence]:
    """The pairs whose kappa or gold a change of a version's text or segments would touch."""
    return consequences.of_correcting(version)


@route(
    "POST assignments/{assignment}/take-out/",
    Role.LEAD,
    takes=TrialSerializer,
    gives=TouchedSerializer,
)
def take_out_submission(call: Call, assignment: Assignment) -> dict[str, Any]:
    """Let a submission count no longer, also that of somebody who has left."""
    touched = consequences.of_removing([assignment])
    if not call.given["dry_run"]:
        succession.take_out(assignments=[assignment], actor=call.user)
    return {"touched": touched}


@route("GET projects/{project}/withdrawals/", Role.LEAD, gives=[WithdrawalSerializer])
def list_withdrawals(call: Call, project: Project) -> Any:
    """The assignments that were withdrawn, and the submissions that were taken out."""
    rows = Withdrawal.objects.filter(layer__in=succession.layers_in_study(project.pk))
    return rows.select_related("layer__annotator", "successor")


@route(
    "POST withdrawals/{withdrawal}/put-back/",
    Role.LEAD,
    takes=TrialSerializer,
    gives=TouchedSerializer,
)
def put_back_submission(call: Call, withdrawal: Withdrawal) -> dict[str, Any]:
    """Let a submission count again, if it is as it was submitted."""
    touched = consequences.of_putting_back([withdrawal.layer])
    if not call.given["dry_run"]:
        succession.put_back(layers=[withdrawal.layer], actor=call.user)
    return {"touched": touched}


@route(
    "POST projects/{project}/handovers/",
    Role.LEAD,
    takes=HandoverSerializer,
    gives=TouchedSerializer,
)
def hand_over_pairs(call: Call, project: Project) -> dict[str, Any]:
    """Give a successor the pairs that somebody has not submitted, or that were taken from them."""
    name = call.given["annotator"]
    layers = succession.layers_in_study(project.pk)
    person = User.objects.filter(username=name, layers__in=layers).first()
    handover = succession.Handover(
        project=project,
        person=person or members_named(project.pk, [name])[0],
        successor=members_named(project.pk, [call.given["successor"]])[0],
        pairs=call.given.get("pairs"),
    )
    touched = handover.consequences()
    if not call.given["dry_run"]:
        succession.hand_over(handover=handover, actor=call.user)
    return {"touched": touched}


@route("POST pairs/{pair}/mendings/", Role.LEAD, takes=MendingSerializer, gives=MendedSerializer)
def mend_a_boundary(call: Call, pair: Pair) -> dict[str, Any]:
    """Split or merge a segment during or after a study, without withdrawing anybody."""
    given, side = call.given, call.given["segment"]["side"]
    segments, numbered = segments_of(pair.segmentation(side)), given["segment"]["number"]
    span = span_numbered(segments, numbered)
    if given["action"] == "split":
        split = split_of(pair, (side, span), given.get("before", ""), given.get("offset"))
        offset = inner_offset(segments, split.part[1][0])
    else:
        offset = following_start(segments, numbered - 1)
    mending = Mending(pair=pair, side=side, offset=offset, asking=given["asking"])
    touched = mending.consequences(call.user)
    if not given["dry_run"]:
        mend_boundary(mending=mending, actor=call.user, revisions=given.get("revisions") or None)
    return {"touched": touched, "revisions": pair.revisions}
