"""People's own layers beside the shared ones: the list, and where one of them disagrees."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from annotations import access
from annotations.imports import bringing_in
from annotations.imports.disagreements import Disagreement, disagreements_in, said_in
from annotations.imports.meeting import Meeting
from annotations.layers.overlay import Place
from annotations.layers.segment_names import find_place, id_of, segment_name, segment_names
from annotations.models import Layer, Role, Version
from annotations.refusals import Refused
from annotations.views.request import Request
from annotations.views.studies._pages import study_page

_A_PAGE = 25


@require_http_methods(["GET", "HEAD", "POST"])
def own_layers(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.ANNOTATOR)
    if request.method == "POST":
        count = len(bringing_in.bring_in_all(project=project, actor=request.user))
        said = ngettext(
            "%(count)d layer was brought in.", "%(count)d layers were brought in.", count
        )
        messages.success(request, said % {"count": count})
        return redirect("own-layers", pk)
    layers = bringing_in.layers_apart(request.user, project)
    waiting = layers.filter(bringing_in.WAITING).count()
    return study_page(request, project, "own_layers", {"layers": layers, "waiting": waiting})


@require_http_methods(["GET", "HEAD", "POST"])
def bring_in(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk, Role.ANNOTATOR)
    if request.method == "POST":
        messages.success(request, _carry_out(request, layer))
        return redirect(request.get_full_path())
    shared = bringing_in.shared_beside(layer, request.user)
    both = Meeting(shared, layer)
    page = Paginator(disagreements_in(both), _A_PAGE).get_page(request.GET.get("page"))
    is_waiting = Layer.objects.with_own_work().filter(pk=pk).exists()
    context = {
        "layer": layer,
        "shared": shared,
        "pair": layer.pair,
        "is_waiting": is_waiting,
        "lacking": ""
        if is_waiting
        else segment_names(layer.pair, bringing_in.places_lacking(both)),
        "page": page,
        "cases": [_case(both, one) for one in page],
    }
    return study_page(request, layer.pair.work.project, "bring_in", context)


def _carry_out(request: Request, layer: Layer) -> str:
    if "at" not in request.POST:
        return bringing_in.bring_in(layer=layer, actor=request.user, again="again" in request.POST)
    place = find_place(layer.pair, request.POST["at"])
    if place is None or id_of(layer.pair, place) != request.POST["at"]:
        raise Refused(_("The text has changed meanwhile. Reload the page and try again."))
    token = request.POST.get("token", "")
    return bringing_in.take_side(layer=layer, actor=request.user, token=token, place=place)


def _case(both: Meeting, one: Disagreement) -> dict[str, Any]:
    pair, (shared, own) = both.own.pair, said_in(both, one)

    def segment(place: Place) -> tuple[str, str, Version]:
        side, number = place
        text = both.own.sides[side].quoted(number)
        return segment_name(pair, place), text, pair.segmentation(side).version

    return {
        "at": id_of(pair, one.places[0]),
        "segments": list(map(segment, one.places)),
        "shared": shared,
        "own": own,
    }


urlpatterns = [
    path("projects/<int:pk>/own-layers/", own_layers, name="own-layers"),
    path("layers/<int:pk>/bring-in/", bring_in, name="bring-in"),
]
