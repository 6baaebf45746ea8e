"""Running a study: who annotates what, how far they are, and what they report."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from annotations import access
from annotations.api.fields import Choice, Input, PlaceSerializer, key, number, strings, words
from annotations.api.lookups import members_named
from annotations.api.resources.layers import LayerDetailSerializer, get_layer
from annotations.api.resources.projects import ProjectDetailSerializer, get_project
from annotations.api.resources.texts import span_numbered
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.models import Layer, Level, Pair, Project, Role
from annotations.models.studies import Assignment, AssignmentQuerySet, BoundaryReport
from annotations.studies import assigning, figures, setting_up, submitting
from annotations.studies.gold import DOUBTS
from annotations.studies.gold_layer import catch_up
from annotations.studies.mending import places_to_recheck
from annotations.studies.stages import STAGES, PairStanding, standings, workloads
from annotations.texts.segments import segments_of

route = Routes("Studies")


class WorkloadSerializer(serializers.Serializer):
    annotator = serializers.CharField(source="name")
    pairs = serializers.IntegerField()
    submitted = serializers.IntegerField()
    segments = serializers.IntegerField()
    decided = serializers.IntegerField()


class StudySerializer(serializers.Serializer):
    stages = serializers.DictField(
        child=serializers.IntegerField(), help_text="How many pairs are at each stage."
    )
    workloads = WorkloadSerializer(many=True)


class StageSerializer(serializers.Serializer):
    pair = serializers.IntegerField(source="pair.pk")
    work = serializers.IntegerField(source="pair.work_id")
    title = serializers.CharField(source="pair.work.title")
    stage = Choice(STAGES, help_text="A submitted pair is `disputed` until it has been measured.")
    doubts = serializers.ListField(
        child=Choice(DOUBTS), help_text="What keeps its gold from being complete, if it has one."
    )


class StageQuery(PageQuery):
    stage = Choice(STAGES, required=False)


class AssignmentSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    pair = serializers.IntegerField(source="pair_id")
    layer = serializers.IntegerField(source="layer_id")
    annotator = serializers.CharField()
    shows_proposals = serializers.BooleanField()
    submitted_at = serializers.DateTimeField(allow_null=True)
    decided = serializers.IntegerField(
        allow_null=True, help_text="In segments. Null for a colleague's while you are blind."
    )
    recheck = PlaceSerializer(many=True, help_text="To check again, since a boundary was mended.")


class AssignmentQuery(PageQuery):
    pair = key(required=False)
    annotator = words(150)
    submitted = serializers.BooleanField(required=False)


class AssignmentChangeSerializer(Input):
    shows_proposals = serializers.BooleanField()


class NewAssignmentSerializer(Input):
    annotator = serializers.CharField(max_length=150, help_text="A member's username.")
    shows_proposals = serializers.BooleanField(default=False)


class PlanSerializer(Input):
    annotators = strings(min_length=1, max_length=1000, help_text="Members' usernames.")
    share = number(
        0, 100, default=assigning.Plan.share, help_text="The percentage that several annotate."
    )
    overlap = number(2, 9, default=assigning.Plan.overlap, help_text="How many those are.")
    main = words(150, help_text="An annotator who gets every pair.")
    shows_proposals = serializers.BooleanField(default=False)
    seed = number(0, default=assigning.Plan.seed)
    level = Choice(Level.values, required=False, help_text="Assign only pairs of this level.")
    most = number(required=False, help_text="Assign only a random sample of this many pairs.")


class AssignedSerializer(serializers.Serializer):
    pairs = serializers.IntegerField(help_text="How many were assigned.")


class BoundaryReportSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    pair = serializers.IntegerField(source="pair_id")
    reporter = serializers.CharField(source="reporter.username")
    text = serializers.CharField(source="wording", help_text="The segment as it was then.")
    remark = serializers.CharField()
    created_at = serializers.DateTimeField()


class NewBoundaryReportSerializer(Input):
    segment = PlaceSerializer()
    remark = words(2000)


@route("GET projects/{project}/study/", Role.LEAD, gives=StudySerializer)
def get_study(call: Call, project: Project) -> dict[str, Any]:
    """How far a study is."""
    pairs = _standings(call, project)
    counts = Counter(one.stage for one in pairs)
    return {"stages": {stage: counts[stage] for stage in STAGES}, "workloads": workloads(pairs)}


@route("GET projects/{project}/study/pairs/", Role.LEAD, takes=StageQuery, gives=[StageSerializer])
def list_stages(call: Call, project: Project) -> list[PairStanding]:
    """The stage at which each pair is."""
    pairs = _standings(call, project)
    return [one for one in pairs if one.stage == call.given.get("stage", one.stage)]


@route("POST projects/{project}/study/start/", Role.LEAD, gives=ProjectDetailSerializer)
def start_study(call: Call, project: Project) -> dict[str, Any]:
    """Start a study, as the first assignment also does.

    Annotators then see proposals only where they are assigned with them.
    """
    setting_up.start_study(project=project, actor=call.user)
    return get_project(call, project)


@route("POST projects/{project}/study/end/", Role.LEAD, gives=ProjectDetailSerializer)
def end_study(call: Call, project: Project) -> dict[str, Any]:
    """End a study, so that texts and segments can be corrected again."""
    setting_up.end_study(project=project, actor=call.user)
    return get_project(call, project)


@route(
    "GET projects/{project}/assignments/",
    Role.ANNOTATOR,
    takes=AssignmentQuery,
    gives=[AssignmentSerializer],
)
def list_assignments(call: Call, project: Project) -> Listing:
    """An annotator's queue, or for a lead everybody's."""
    rows, given = _detailed(access.visible_assignments(call.user, project.pk)), call.given
    paths = {"pair": "pair", "annotator": "layer__annotator__username"}
    rows = rows.filter(**{path: given[name] for name, path in paths.items() if name in given})
    if "submitted" in given:
        rows = rows.filter(submitted_at__isnull=not given["submitted"])
    return Listing(rows, lambda page: _listed(call, page))


@route(
    "POST projects/{project}/assignments/",
    Role.LEAD,
    takes=PlanSerializer,
    gives=AssignedSerializer,
)
def assign_pairs(call: Call, project: Project) -> dict[str, int]:
    """Spread the pairs that nobody has yet among annotators."""
    said = dict(call.given)
    which = {name: said.pop(name) for name in ("level", "most") if name in said}
    said["annotators"] = members_named(project.pk, said["annotators"])
    said["main"] = members_named(project.pk, [said["main"]])[0] if said.get("main") else None
    plan = assigning.Plan(**said)
    return {"pairs": assigning.assign_pairs(project=project, actor=call.user, plan=plan, **which)}


@route(
    "POST pairs/{pair}/assignments/",
    Role.LEAD,
    takes=NewAssignmentSerializer,
    gives=AssignmentSerializer,
    status=201,
)
def assign_pair(call: Call, pair: Pair) -> dict[str, Any]:
    """Give a pair to one annotator."""
    (user,) = members_named(pair.work.project_id, [call.given["annotator"]])
    said: dict[str, Any] = {**call.given, "annotator": user}
    return _one(call, assigning.assign_pair(pair=pair, actor=call.user, **said))


@route(
    "PATCH assignments/{assignment}/",
    Role.LEAD,
    takes=AssignmentChangeSerializer,
    gives=AssignmentSerializer,
)
def change_assignment(call: Call, assignment: Assignment) -> dict[str, Any]:
    """Show or hide the proposals. That they were shown stays on record."""
    shown = call.given["shows_proposals"]
    assigning.show_proposals(assignment=assignment, actor=call.user, shown=shown)
    return _one(call, assignment)


@route("DELETE assignments/{assignment}/", Role.LEAD)
def withdraw_assignment(call: Call, assignment: Assignment) -> None:
    """Withdraw an assignment, whose layer stays but no longer counts.

    `GET assignments/{assignment}/consequences/` says beforehand what that touches.
    """
    assigning.withdraw(assignment=assignment, actor=call.user)


@route("POST assignments/{assignment}/reopen/", Role.LEAD, gives=AssignmentSerializer)
def reopen_assignment(call: Call, assignment: Assignment) -> dict[str, Any]:
    """Hand a submitted pair back to its annotator."""
    submitting.reopen(assignment=assignment, actor=call.user)
    return _one(call, assignment)


@route("POST layers/{layer}/submit/", Role.ANNOTATOR, gives=LayerDetailSerializer)
def submit(call: Call, layer: Layer) -> dict[str, Any]:
    """Hand in your layer, in which every segment needs your decision."""
    submitting.submit(layer=layer, actor=call.user)
    return get_layer(call, access.layer_for(call.user, layer.pk))


@route(
    "POST layers/{layer}/boundary-reports/",
    Role.ANNOTATOR,
    takes=NewBoundaryReportSerializer,
    gives=BoundaryReportSerializer,
    status=201,
)
def report_boundary(call: Call, layer: Layer) -> BoundaryReport:
    """Tell the lead that a segment begins or ends in the wrong place."""
    side, numbered = call.given["segment"]["side"], call.given["segment"]["number"]
    span_numbered(segments_of(layer.pair.segmentation(side)), numbered)
    place, remark = (side, numbered - 1), call.given.get("remark", "")
    return submitting.report_boundary(layer=layer, actor=call.user, place=place, remark=remark)


@route("GET projects/{project}/boundary-reports/", Role.LEAD, gives=[BoundaryReportSerializer])
def list_boundary_reports(call: Call, project: Project) -> QuerySet[BoundaryReport]:
    """The reports on boundaries that are still open."""
    return access.visible_reports(call.user, project.pk).order_by("pk")


@route("POST boundary-reports/{report}/close/", Role.LEAD)
def close_boundary_report(call: Call, report: BoundaryReport) -> None:
    """Close a report on a boundary."""
    submitting.close_report(report=report, actor=call.user)


def _standings(call: Call, project: Project) -> list[PairStanding]:
    catch_up(project=project, actor=call.user)
    has_sight = not access.results_would_unblind(call.user, project.pk)
    pairs = standings(project, figures.stored_figures(project) if has_sight else None)
    blind_on = access.blind_works(call.user)
    return [replace(one, doubts=[]) if one.pair.work_id in blind_on else one for one in pairs]


def _detailed(rows: AssignmentQuerySet) -> AssignmentQuerySet:
    return rows.select_related("layer__annotator", "pair")


def _one(call: Call, assignment: Assignment) -> dict[str, Any]:
    """Unlike a list's, its pair may rest in the archive, which `blind_works` passes over."""
    one = _detailed(Assignment.objects.all()).get(pk=assignment.pk)
    return _shown(call, one, is_blind=access.is_blind(call.user, one.pair))


def _listed(call: Call, assignments: Iterable[Assignment]) -> list[dict[str, Any]]:
    blind_on = access.blind_works(call.user)
    return [_shown(call, one, is_blind=one.pair.work_id in blind_on) for one in assignments]


def _shown(call: Call, one: Assignment, *, is_blind: bool) -> dict[str, Any]:
    is_hidden = is_blind and one.layer.annotator_id != call.user.pk
    return vars(one) | {
        "annotator": one.layer.author,
        "shows_proposals": one.layer.shows_proposals,
        "decided": None if is_hidden else one.layer.decided,
        "recheck": [{"side": side, "number": n + 1} for side, n in places_to_recheck(one)],
    }
