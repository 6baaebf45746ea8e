"""Who sees a study's assignments, reports, rulings and results."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from annotations.access._blindness import blind_works, is_blind, results_would_unblind
from annotations.access._layers import layer_for
from annotations.access._roles import is_lead, require
from annotations.access._works import pair_for
from annotations.models import Layer, Pair, Project, Role, User
from annotations.models.gold import Ruling
from annotations.models.studies import (
    Assignment,
    AssignmentQuerySet,
    BoundaryReport,
    Release,
    Withdrawal,
)


def visible_assignments(user: User, project_id: int) -> AssignmentQuerySet:
    """An annotator's own, and for a lead everybody's."""
    rows = Assignment.objects.within(project_id)
    return rows if require(user, project_id, Role.ANNOTATOR) == Role.LEAD else rows.of(user)


def assignment_for(user: User, pk: int, least: Role = Role.LEAD) -> Assignment:
    assignment = get_object_or_404(Assignment.objects.select_related("layer__annotator"), pk=pk)
    assignment.pair = pair_for(user, assignment.pair_id, least)
    return assignment


def withdrawal_for(user: User, pk: int, least: Role = Role.LEAD) -> Withdrawal:
    withdrawal = get_object_or_404(Withdrawal.objects.select_related("layer"), pk=pk)
    withdrawal.layer.pair = pair_for(user, withdrawal.layer.pair_id, least)
    return withdrawal


def layer_to_manage(user: User, pk: int) -> Layer:
    """For a lead who puts a layer back into a study, which needs no sight of its links."""
    layer = get_object_or_404(Layer, pk=pk)
    layer.pair = pair_for(user, layer.pair_id)
    return layer if is_lead(user, layer.pair.work.project_id) else layer_for(user, pk, Role.LEAD)


def ruling_for(user: User, pk: int, least: Role = Role.LEAD) -> Ruling:
    ruling = get_object_or_404(Ruling.objects.select_related("gold"), pk=pk)
    ruling.gold.pair = pair_for(user, ruling.gold.pair_id, least)
    return ruling


def finished_layer(user: User, pair: Pair) -> Layer:
    """The user's assigned layer, once they may compare it with the gold."""
    own = pair.assignments.of(user).select_related("layer").first()
    if own is None or is_blind(user, pair):
        raise PermissionDenied
    return own.layer


def visible_reports(lead: User, project_id: int) -> QuerySet[BoundaryReport]:
    """The open reports on boundaries, without those on a work in which the lead is blind."""
    pairs = Pair.objects.in_use().filter(work__project=project_id)
    reports = BoundaryReport.objects.filter(pair__in=pairs, closed_at=None)
    seen = reports.exclude(pair__work__in=blind_works(lead))
    return seen.select_related("pair__work", "reporter")


def report_for(user: User, pk: int, least: Role = Role.LEAD) -> BoundaryReport:
    report = get_object_or_404(BoundaryReport, pk=pk)
    report.pair = pair_for(user, report.pair_id, least)
    return report


def gets_results(role: Role) -> bool:
    """Figures and releases hold the annotators' work, so no annotator gets them."""
    return role != Role.ANNOTATOR


def require_results(user: User, project: Project, least: Role = Role.LEAD) -> None:
    role = require(user, project.pk, least)
    if not gets_results(role) or results_would_unblind(user, project.pk):
        raise PermissionDenied


def release_for(user: User, pk: int, least: Role = Role.READER) -> Release:
    release = get_object_or_404(Release.objects.defer("content"), pk=pk)
    require_results(user, release.project, least)
    return release
