"""An annotator's queue, and what a study adds to the workbench."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.forms.studies import ReportForm
from annotations.layers.segment_names import find_place, segment_names
from annotations.models import Layer, Role
from annotations.models.studies import Assignment, Study, Withdrawal
from annotations.refusals import Refused
from annotations.studies import submitting
from annotations.studies.figures import golds_of
from annotations.studies.mending import places_to_recheck
from annotations.studies.stages import is_complete
from annotations.views.request import Request
from annotations.views.studies._pages import guidelines_html, study_page
from annotations.works.pairs import shared_layer

_PAIRS_A_PAGE = 50


def study_context(request: Request, layer: Layer) -> dict[str, Any]:
    """Empty outside a study, so that a lone editor's workbench shows nothing of one."""
    project = layer.pair.work.project
    assignment = Assignment.objects.filter(layer=layer).first()
    is_gold = layer.kind == Layer.Kind.GOLD
    is_taken_out = Withdrawal.objects.filter(layer=layer).exclude(submitted_at=None).exists()
    mends = layer.pair.assignments.exists()
    running = Study.objects.filter(project=project, is_running=True)
    if not (mends or is_gold or is_taken_out or running):
        return {}
    study = {
        "assignment": assignment,
        "is_gold": is_gold,
        "is_taken_out": is_taken_out,
        "mends": mends or is_gold,
        "recheck": assignment and segment_names(layer.pair, places_to_recheck(assignment)),
        "offers_shared": not layer.is_shared and access.may_share(request.user, layer.pair),
        "is_own": layer.annotator_id == request.user.pk,
        "guidelines": guidelines_html(project),
    }
    return {"study": study}


@require_safe
def open_shared_layer(request: Request, pk: int) -> HttpResponse:
    """For whoever is shown the gold or their submission in its place."""
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    return redirect(shared_layer(pair=pair, actor=request.user))


@require_safe
def queue(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.ANNOTATOR)
    own = Assignment.objects.of(request.user).within(pk).with_names()
    assignments = list(own.order_by(F("submitted_at").desc(nulls_first=True), "pk"))
    waiting = [one for one in assignments if one.submitted_at is None]
    blind_on, golds = access.blind_works(request.user), golds_of(pk)
    rows = [
        (
            one,
            one.pair.work_id not in blind_on and is_complete(one.pair, golds.get(one.pair_id)),
            segment_names(one.pair, places_to_recheck(one)),
        )
        for one in assignments
    ]
    context = {
        "page": Paginator(rows, _PAIRS_A_PAGE).get_page(request.GET.get("page")),
        "next": waiting[0] if waiting else None,
        "total": len(assignments),
        "submitted": len(assignments) - len(waiting),
        "decided": sum(one.layer.decided for one in assignments),
        "segments": sum(one.pair.segment_count for one in assignments),
        "guidelines": guidelines_html(project),
    }
    return study_page(request, project, "queue", context)


@require_POST
def submit(request: Request, pk: int) -> HttpResponse:
    """Answers with the page to go on to."""
    layer = access.layer_for(request.user, pk)
    submitting.submit(layer=layer, actor=request.user)
    messages.success(request, _("“%(title)s” is submitted.") % {"title": layer.pair.work.title})
    return JsonResponse({"next": reverse("queue", args=[layer.pair.work.project_id])})


@require_POST
def report_boundary(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk, Role.ANNOTATOR)
    form = ReportForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Choose a segment, and describe the mistake in up to 2,000 characters."))
    place = find_place(layer.pair, form.cleaned_data["at"])
    if place is None:
        raise Http404
    remark = form.cleaned_data["remark"]
    submitting.report_boundary(layer=layer, actor=request.user, place=place, remark=remark)
    return HttpResponse(status=204)


urlpatterns = [
    path("pairs/<int:pk>/shared-layer/", open_shared_layer, name="open-shared-layer"),
    path("projects/<int:pk>/queue/", queue, name="queue"),
    path("layers/<int:pk>/submit/", submit, name="submit"),
    path("layers/<int:pk>/boundary-reports/", report_boundary, name="report-boundary"),
]
