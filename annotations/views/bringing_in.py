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
from annotations.layers.segment_names import find_place, id_of, segment_name
from annotations.models import Layer, Role
from annotations.refusals import Refused
from annotations.texts.segments import SIDES, sides_of
from annotations.views.request import Request
from annotations.views.studies._pages import study_page

_A_PAGE = 25


@require_http_methods(["GET", "HEAD", "POST"])
def own_layers(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.ANNOTATOR)
    if request.method == "POST":
        count = len(bringing_in.bring_in_all(project=project, actor=request.user))
        said = ngettext(
            "%(count)d layer was brought in. Open it to see where it disagrees.",
            "%(count)d layers were brought in. Open each to see where it disagrees.",
            count,
        )
        messages.success(request, said % {"count": count})
        return redirect("own-layers", pk)
    layers = bringing_in.layers_apart(request.user, project)
    waiting = layers.filter(Layer.has_own_work(), assignment=None).count()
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
    context = {
        "layer": layer,
        "shared": shared,
        "pair": layer.pair,
        "is_waiting": Layer.objects.with_own_work().filter(pk=pk).exists(),
        "page": page,
        "cases": [_case(both, one) for one in page],
    }
    return study_page(request, layer.pair.work.project, "bring_in", context)


def _carry_out(request: Request, layer: Layer) -> str:
    if "at" not in request.POST:
        return bringing_in.bring_in(layer=layer, actor=request.user)
    place = find_place(layer.pair, request.POST["at"])
    if place is None or id_of(layer.pair, place) != request.POST["at"]:
        raise Refused(_("The text has changed meanwhile. Reload the page and try again."))
    token = request.POST.get("token", "")
    return bringing_in.take_side(layer=layer, actor=request.user, token=token, place=place)


def _case(both: Meeting, one: Disagreement) -> dict[str, Any]:
    pair = both.own.pair

    def passage(side: str) -> dict[str, Any]:
        segments, places = sides_of(pair)[side], [at for at in one.places if at[0] == side]
        texts = [(segment_name(pair, at), segments.quoted(at[1])) for at in places]
        return {"version": pair.segmentation(side).version, "segments": texts}

    return {
        "at": id_of(pair, one.places[0]),
        "passages": list(map(passage, SIDES)),
        "shared": list(said_in(both.own, one)),
        "own": list(said_in(both.theirs, one)),
        "on_words": one.on_words,
    }


urlpatterns = [
    path("projects/<int:pk>/own-layers/", own_layers, name="own-layers"),
    path("layers/<int:pk>/bring-in/", bring_in, name="bring-in"),
]
