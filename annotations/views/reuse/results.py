"""What a search found: on pages, as files, and in the workbench."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from annotations import access
from annotations.exports.findings import MEDIA_TYPES, findings_file
from annotations.layers.segment_names import find_place
from annotations.models import Level, Pair, Text
from annotations.models.reuse import Finding, Grouping, ReuseSearch
from annotations.reuse.findings import FILTERS, findings_of, shown
from annotations.reuse.similar import similar_passages
from annotations.texts.places import carry_since
from annotations.texts.segments import SIDES, segments_of
from annotations.views.downloads import download
from annotations.views.request import Request

_FINDINGS_A_PAGE = 20
_MEMBERS_LISTED = 6
_MEMBERS_A_PAGE = 50
_MOST_OFFSET = 900_000_000
_STAGES = {
    "reading": _("Reading the texts"),
    "comparing": _("Comparing the wording"),
    "clustering": _("Forming clusters"),
    "storing": _("Saving the results"),
}


def search_context(request: Request, search: ReuseSearch) -> dict[str, Any]:
    """What the heading of all of a search's pages needs."""
    return {
        "search": search,
        "versions": search.versions.select_related("work").order_by("work", "pk"),
        "tabs": [(name, label, search.counts.get(name, 0)) for name, label in Grouping.choices],
        "may_manage": access.may_manage_search(request.user, search),
        "role": access.require(request.user, search.project_id),
    }


@require_safe
def results(request: Request, pk: int) -> HttpResponse:
    search = access.search_for(request.user, pk)
    context = search_context(request, search)
    if search.state != ReuseSearch.State.DONE:
        return render(request, "reuse/waiting.html", context | {"stage": _STAGES.get(search.stage)})
    grouping, only = _chosen(request)
    findings = findings_of(search, grouping, only)
    page = Paginator(findings, _FINDINGS_A_PAGE).get_page(request.GET.get("page"))
    context |= {
        "grouping": grouping,
        "only": only,
        "page": page,
        "findings": shown(search, page, slice(_MEMBERS_LISTED)),
        "is_outdated": search.texts.filter(version__texts__number__gt=F("number")).exists(),
    }
    return render(request, "reuse/results.html", context)


@require_safe
def status(request: Request, pk: int) -> HttpResponse:
    search = access.search_for(request.user, pk)
    if not search.is_unfinished:
        return HttpResponseClientRefresh()
    context = {"search": search, "stage": _STAGES.get(search.stage)}
    return render(request, "reuse/waiting.html#status", context)


@require_safe
def finding_page(request: Request, pk: int) -> HttpResponse:
    finding = get_object_or_404(Finding, pk=pk)
    search = access.search_for(request.user, finding.search_id, done=True)
    page = Paginator(finding.members, _MEMBERS_A_PAGE).get_page(request.GET.get("page"))
    (item,) = shown(search, [finding], slice(page.start_index() - 1, page.end_index()))
    context = {"item": item, "page": page, "grouping": finding.grouping}
    return render(request, "reuse/finding.html", search_context(request, search) | context)


@require_safe
def export(request: Request, pk: int, format: str) -> HttpResponse:
    search = access.search_for(request.user, pk, done=True)
    if format not in MEDIA_TYPES:
        raise Http404
    grouping, only = _chosen(request)
    return download(findings_file(search, grouping, only, format))


@require_safe
def open_place(request: Request, pk: int, offset: int) -> HttpResponse:
    """To where an offset of a revision is now: in the workbench of `?pair`, or else in the text."""
    text = get_object_or_404(Text.objects.only("version", "number"), pk=pk)
    version = access.version_for(request.user, text.version_id)
    offset = min(offset, _MOST_OFFSET)
    at, _end = carry_since(version.current_text(), text.number, (offset, offset + 1))
    for pair in Pair.objects.with_versions().filter(work=version.work_id):
        for side in SIDES if str(pair.pk) == request.GET.get("pair") else ():
            if pair.segmentation(side).version_id == version.pk:
                return redirect(f"{reverse('open-workbench', args=[pair.pk])}?at={side}-{at}")
    segmentation = version.segmentations.defer("starts", "automatic").get(level=Level.SENTENCE)
    sentences = segments_of(segmentation)
    start, end = sentences.span(sentences.at(at))
    return redirect(f"{version.get_absolute_url()}?at={start}&to={end}#here")


@require_safe
def similar(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk)
    if not (place := find_place(layer.pair, request.GET.get("at", ""))):
        raise Http404
    context = {"elsewhere": similar_passages(request.user, layer, place), "pair": layer.pair}
    return render(request, "reuse/_similar.html", context)


def _chosen(request: Request) -> tuple[str, str]:
    grouping, only = request.GET.get("show", Grouping.PAIRS.value), request.GET.get("only", "")
    if grouping not in Grouping.values:
        raise Http404
    if grouping != Grouping.PAIRS or only not in FILTERS:
        only = ""
    return grouping, only


urlpatterns = [
    path("reuse/<int:pk>/", results, name="reuse-search"),
    path("reuse/<int:pk>/status/", status, name="reuse-status"),
    path("reuse/<int:pk>/export/<slug:format>/", export, name="reuse-export"),
    path("reuse/findings/<int:pk>/", finding_page, name="reuse-finding"),
    path("reuse/places/<int:pk>/<int:offset>/", open_place, name="reuse-place"),
    path("layers/<int:pk>/similar/", similar, name="similar-passages"),
]
