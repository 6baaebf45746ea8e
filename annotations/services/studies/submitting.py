"""Handing in a pair, getting it back, and telling the lead about a bad boundary."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from annotations import access
from annotations.models import Layer, Membership, Pair, Role, User
from annotations.models.studies import Assignment, BoundaryReport
from annotations.overlay import Overlay, Place
from annotations.panes import id_of
from annotations.progress import tally
from annotations.refusals import Refused
from annotations.segments import sides_of
from annotations.services.history import record
from annotations.services.studies.figures import refresh_figures
from annotations.services.studies.setting_up import start_study


def submit(*, layer: Layer, actor: User) -> None:
    """Every segment needs a person's decision. Afterwards the layer cannot be changed."""
    if not access.may_edit(actor, layer):
        raise PermissionDenied
    project = layer.pair.work.project
    with transaction.atomic():
        # This takes the lock of an edit, and makes one that is under way stale.
        Layer.objects.filter(pk=layer.pk).update(revision=F("revision") + 1)
        if not Assignment.objects.open().filter(layer=layer).update(submitted_at=timezone.now()):
            raise Refused(_("This pair is not assigned to you."))
        overlay = Overlay(layer.pair, layer, None)
        if waiting := layer.pair.segment_count - tally(overlay, overlay.places())[0]:
            raise Refused(
                ngettext(
                    "%(count)d segment still needs your decision. “Next undecided” finds it.",
                    "%(count)d segments still need your decision. “Next undecided” finds them.",
                    waiting,
                )
                % {"count": waiting}
            )
        if any(standing.state != "confirmed" for standing in overlay.links().values()):
            raise Refused(_("A link was accepted only for its score. Accept or reject it."))
        record(project_id=project.pk, actor=actor, action="submit", layer=layer.pk)
    refresh_figures(project)


def finished_layer(user: User, pair: Pair) -> Layer:
    """The user's assigned layer, once they may compare it with the gold."""
    own = pair.assignments.of(user).select_related("layer").first()
    if own is None or access.is_blind(user, pair):
        raise PermissionDenied
    return own.layer


def reopen(*, assignment: Assignment, actor: User) -> None:
    """If the annotator could see a colleague's layer or the gold meanwhile, that is recorded."""
    pair, annotator_id = assignment.pair, assignment.layer.annotator_id
    project = pair.work.project
    access.require(actor, project.pk, Role.LEAD)
    member = Membership.objects.filter(project=project, user=annotator_id or 0).first()
    if member is None or member.role == Role.READER:
        raise Refused(_("The person who made this layer no longer annotates in this project."))
    with transaction.atomic():
        start_study(project=project, actor=actor)
        saw = bool(pair.layers.filter(kind=Layer.Kind.GOLD).update(awaits_merge=True))
        if member.role == Role.LEAD:
            others = Layer.objects.filter(pair__work=pair.work_id, revision__gt=0)
            saw |= others.exclude(annotator=annotator_id).exists()
        Assignment.objects.filter(pk=assignment.pk).update(
            submitted_at=None, could_see_others=saw or assignment.could_see_others
        )
        record(project_id=project.pk, actor=actor, action="reopen", layer=assignment.layer_id)
    refresh_figures(project)


def report_boundary(*, layer: Layer, actor: User, place: Place, remark: str) -> BoundaryReport:
    access.require(actor, layer.pair.work.project_id, Role.ANNOTATOR)
    if layer.annotator_id != actor.pk:
        raise PermissionDenied
    return BoundaryReport.objects.create(
        pair=layer.pair,
        reporter=actor,
        segment=id_of(layer.pair, place),
        wording=sides_of(layer.pair)[place[0]].text_of(place[1]),
        remark=remark,
    )


def open_reports(lead: User, project_id: int) -> QuerySet[BoundaryReport]:
    """Without those on a work in which the lead is blind."""
    blind_on = Assignment.objects.open().of(lead).within(project_id).values("pair__work")
    reports = BoundaryReport.objects.filter(pair__work__project=project_id, closed_at=None)
    return reports.exclude(pair__work__in=blind_on).select_related("pair__work", "reporter")


def close_report(*, report: BoundaryReport, actor: User) -> None:
    access.require(actor, report.pair.work.project_id, Role.LEAD)
    BoundaryReport.objects.filter(pk=report.pk).update(closed_at=timezone.now())
