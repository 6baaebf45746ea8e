"""Handing in a pair, getting it back, and telling the lead about a bad boundary."""

from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from annotations import access
from annotations.history import record
from annotations.layers.overlay import Overlay, Place
from annotations.layers.progress import tally
from annotations.layers.segment_names import id_of
from annotations.models import Change, Layer, Membership, Pair, Role, User
from annotations.models.studies import Assignment, BoundaryReport
from annotations.refusals import Refused
from annotations.studies.figures import refresh_figures
from annotations.studies.gold_layer import annotators_changed
from annotations.studies.setting_up import start_study
from annotations.studies.shared_work import SharedWork
from annotations.texts.in_use import require_in_use
from annotations.texts.segments import sides_of


def submit(*, layer: Layer, actor: User) -> None:
    """Every segment needs a person's decision. Afterwards the layer cannot be changed."""
    if not access.may_edit(actor, layer):
        raise PermissionDenied
    project = layer.pair.work.project
    with transaction.atomic():
        # This takes the lock of an edit, and makes one that is under way stale.
        Layer.objects.filter(pk=layer.pk).update(revision=F("revision") + 1)
        layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
        own = Assignment.objects.open().filter(layer=layer)
        if not own.update(submitted_at=timezone.now(), recheck=None):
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
        counts = {"decided": layer.pair.segment_count, "counted_at": layer.pair.revisions}
        Layer.objects.filter(pk=layer.pk).update(accepted_by_score=0, **counts)
        annotators_changed([layer.pair_id], actor)
    refresh_figures(project)


def last_submitted(layer: Layer) -> datetime | None:
    """When the layer was last submitted, unless its decisions were changed afterwards."""
    history = Change.objects.filter(project=layer.pair.work.project_id, layer=None)
    last = history.filter(action="submit", details__layer=layer.pk).order_by("pk").last()
    has_decided = ~Q(added=[], removed=[]) | Q(details__has_key="words")
    if last is None or layer.changes.filter(has_decided, pk__gt=last.pk).exists():
        return None
    return last.created_at


def reopen(*, assignment: Assignment, actor: User) -> None:
    """If the annotator could see a colleague's layer or the gold meanwhile, that is recorded."""
    project = assignment.pair.work.project
    access.require(actor, project.pk, Role.LEAD)
    require_in_use(assignment.pair)
    if not still_annotates(assignment):
        raise Refused(_("The person who made this layer no longer annotates in this project."))
    with transaction.atomic():
        hand_back(assignment, actor)
    refresh_figures(project)


def still_annotates(assignment: Assignment) -> bool:
    members = Membership.objects.filter(project=assignment.pair.work.project_id)
    return (
        members.filter(user=assignment.layer.annotator_id or 0).exclude(role=Role.READER).exists()
    )


def hand_back(assignment: Assignment, actor: User) -> None:
    """The steps of `reopen`, for a caller that has made its checks."""
    pair, annotator_id = assignment.pair, assignment.layer.annotator_id
    project = pair.work.project
    start_study(project=project, actor=actor)
    saw = pair.layers.filter(kind=Layer.Kind.GOLD).exists() or pair.work.variant_decisions.exists()
    if project.memberships.filter(user=annotator_id or 0, role=Role.LEAD).exists():
        others = Layer.objects.filter(pair__work=pair.work_id, revision__gt=0)
        saw |= others.exclude(annotator=annotator_id).exclude(kind=Layer.Kind.SHARED).exists()
    saw |= SharedWork(project.pk).could_see_others(pair.work_id, annotator_id or 0)
    saw |= pair.work_id in access.published_works(project.pk)
    Assignment.objects.filter(pk=assignment.pk).update(
        submitted_at=None, could_see_others=saw or assignment.could_see_others
    )
    annotators_changed([pair.pk], actor)
    record(project_id=project.pk, actor=actor, action="reopen", layer=assignment.layer_id)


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


def close_report(*, report: BoundaryReport, actor: User) -> None:
    access.require(actor, report.pair.work.project_id, Role.LEAD)
    BoundaryReport.objects.filter(pk=report.pk).update(closed_at=timezone.now())
