"""Aligning a pair, and what the machine proposes."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.aligning import DISTANCES, METHODS
from annotations import access
from annotations.api.fields import Choice, Input, JobSerializer, Notices, figure, number
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.models import Job, Layer, Pair, Role, Run, Work
from annotations.refusals import Refused
from annotations.runs import requesting
from annotations.texts.segments import sides_of
from annotations.works.cutting import cut_overlong_segments
from annotations.works.pairs import own_layer

route = Routes("Runs")


class CutSerializer(serializers.Serializer):
    boundaries = serializers.IntegerField(help_text="How many were added, at both levels.")


class SettingsSerializer(serializers.Serializer):
    """As they were asked for. The signature says what took effect."""

    method = Choice(METHODS)
    model = serializers.CharField(allow_null=True)
    threshold = figure()
    window = serializers.IntegerField(allow_null=True)
    distance = Choice(DISTANCES)
    multiple = serializers.BooleanField()


class RunSerializer(JobSerializer):
    pair = serializers.IntegerField(source="pair_id")
    settings = SettingsSerializer()
    signature = serializers.CharField()
    notices = Notices()
    is_draft = serializers.BooleanField(help_text="By wording alone, until the model has read.")
    guided_by = serializers.IntegerField(
        source="guided_by_id", allow_null=True, help_text="The layer whose decisions guided it."
    )
    lesson = serializers.CharField(help_text="The name of the project's lesson that it used.")
    imported_from = serializers.CharField(help_text="The file of another aligner's run.")
    only_scored = serializers.BooleanField(help_text="Imported, and nobody's proposals.")


class NewRunSerializer(Input):
    method = Choice(METHODS, required=False)
    model = serializers.CharField(
        max_length=500,
        required=False,
        allow_null=True,
        help_text="One of the account's `models`, or null for wording alone.",
    )
    threshold = figure(min_value=0, max_value=1, required=False)
    window = number(
        most=1_000_000, required=False, allow_null=True, help_text="For `context-window`."
    )
    distance = Choice(DISTANCES, required=False, help_text="For the methods of Frenzel and Stede.")
    multiple = serializers.BooleanField(required=False, help_text="Several links for a segment.")
    cuts = Choice(
        [Run.Cuts.ALIKE.value, Run.Cuts.OWN.value],
        required=False,
        help_text="First cut the clauses of two languages alike, or each by its own rules. "
        "For leads, in a run that is not guided.",
    )
    use_lesson = serializers.BooleanField(
        required=False, help_text="False leaves aside what the project has taught the aligner."
    )
    guided = serializers.BooleanField(
        required=False,
        help_text="Learn from your decisions, and show the result only to you. "
        "If you are shown the shared layer, it learns from that and shows there. "
        "An annotator's runs are always guided.",
    )


class ProposalSerializer(serializers.Serializer):
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    linked = serializers.BooleanField(help_text="A proposed link, and not only a candidate.")
    score = serializers.FloatField()
    cosine = figure()
    sumo = serializers.FloatField()


class ProposalQuery(PageQuery):
    candidates = serializers.BooleanField(
        default=False,
        help_text="Also list the runners-up, and the closest in meaning to a segment without a "
        "link. A score below 0.0001 only puts them in order.",
    )


def check_segmented(pair: Pair) -> None:
    if not pair.is_segmented:
        raise Refused(_("These versions are still being split into segments."))


@route("GET pairs/{pair}/runs/", gives=[RunSerializer])
def list_runs(call: Call, pair: Pair) -> QuerySet[Run]:
    """A pair's runs, the newest first.

    There are none for you where you annotate without proposals.
    """
    return access.visible_runs(call.user, pair)


@route(
    "POST pairs/{pair}/runs/",
    Role.ANNOTATOR,
    takes=NewRunSerializer,
    gives=RunSerializer,
    status=202,
)
def start_run(call: Call, pair: Pair) -> Run:
    """Align a pair again, in place of any run that is under way.

    No decision changes. A setting that is left out has its default.
    """
    chosen = dict(call.given)
    guided = chosen.pop("guided", not access.is_lead(call.user, pair.work.project_id))
    cuts, use_lesson = chosen.pop("cuts", ""), chosen.pop("use_lesson", True)
    if chosen.get("model") == "none":
        chosen["model"] = None
    return requesting.start_run(
        pair=pair,
        actor=call.user,
        settings=replace(requesting.default_settings(pair), **chosen),
        guided_by=_guide(call, pair) if guided else None,
        cuts=cuts,
        skips_lesson=not use_lesson,
    )


def _guide(call: Call, pair: Pair) -> Layer:
    shown = access.preferred_layer(call.user, pair)
    return shown if shown and shown.is_shared else own_layer(pair=pair, actor=call.user)


@route("POST works/{work}/cut-segments/", Role.LEAD, gives=CutSerializer)
def cut_segments(call: Call, work: Work) -> dict[str, int]:
    """Cut segments that are far longer than a sentence, and align their pairs again.

    No decision changes. A link of a segment that was cut is flagged.
    """
    return {"boundaries": cut_overlong_segments(work=work, actor=call.user)}


@route("GET runs/{run}/", gives=RunSerializer)
def get_run(call: Call, run: Run) -> Run:
    """A run and its progress."""
    return run


@route("POST runs/{run}/cancel/", Role.ANNOTATOR, gives=RunSerializer)
def cancel_run(call: Call, run: Run) -> Run:
    """Stop a run and its draft, and keep the earlier proposals."""
    if not (run.is_unfinished or run.stage == requesting.RESTING):
        raise Refused(_("This run has ended already."))
    requesting.cancel_runs(pair=run.pair, actor=call.user, guided_by=run.guided_by)
    return Run.objects.get(pk=run.pk)


@route("GET runs/{run}/proposals/", takes=ProposalQuery, gives=[ProposalSerializer])
def list_proposals(call: Call, run: Run) -> Any:
    """What a finished run proposed, whatever people have decided since.

    `a` and `b` are the segments in which its ends begin today.
    """
    if run.state != Job.State.DONE:
        return []
    a, b = sides_of(run.pair).values()
    rows = run.proposals.order_by("a_start", "b_start", "pk").values()

    def numbered(row: dict[str, Any]) -> dict[str, Any]:
        return row | {"a": a.at(row["a_start"]) + 1, "b": b.at(row["b_start"]) + 1}

    wanted = rows if call.given["candidates"] else rows.filter(linked=True)
    return Listing(wanted, lambda page: map(numbered, page))
