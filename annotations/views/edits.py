"""Where the workbench's outbox delivers."""

import json
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.edits import EditSerializer
from annotations.models import Layer
from annotations.overlay import Overlay, partner
from annotations.panes import WINDOW, find_place, id_of, row_of
from annotations.progress import recount
from annotations.refusals import Refused, Stale
from annotations.services.editing import Outcome, edit_layer
from annotations.services.pairs import remember_focus
from annotations.views.request import Request


@require_POST
def edit(request: Request, pk: int) -> HttpResponse:
    """The answer holds the segments that look different now, or `null` for "any may"."""
    try:
        serializer = EditSerializer(data=json.loads(request.body))
    except (ValueError, RecursionError):
        serializer = EditSerializer(data={})
    if not serializer.is_valid():
        access.layer_for(request.user, pk)
        notice = _("That edit could not be understood.")
        return JsonResponse({"notice": notice, "errors": serializer.errors}, status=422)
    # The service loads the pair and checks the right to edit. Doing both here too would slow
    # every edit down, so `layer_for` only turns the refusal of a hidden layer into 404.
    layer = get_object_or_404(Layer, pk=pk)
    try:
        outcome = edit_layer(layer=layer, actor=request.user, **serializer.validated_data)
    except PermissionDenied:
        access.layer_for(request.user, pk)
        raise
    except Stale:
        return JsonResponse(_state(access.layer_for(request.user, pk)), status=409)
    except Refused as refusal:
        return JsonResponse({"notice": str(refusal)}, status=422)
    answer = _state(layer) | {
        # Not the layer's: a tab that repeats an old edit has not seen what came after it.
        "token": outcome.change.token,
        "notice": outcome.notice,
        "focus": outcome.focus and id_of(layer.pair, outcome.focus),
        "segments": _rendered(layer, outcome),
    }
    return JsonResponse(answer)


@require_POST
def focus(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk)
    if place := find_place(layer.pair, request.POST.get("at", "")):
        remember_focus(layer=layer, actor=request.user, segment=id_of(layer.pair, place))
    return HttpResponse(status=204)


def _state(layer: Layer) -> dict[str, Any]:
    recount(layer)
    progress = render_to_string("workbench/_progress.html", {"layer": layer})
    return {"token": layer.token, "progress": progress}


def _rendered(layer: Layer, outcome: Outcome) -> str | None:
    pair, run, touched = layer.pair, outcome.run, outcome.touched
    if touched is None or len(touched) > WINDOW:
        return None
    overlay = Overlay(pair, layer, run, touched)
    # A decision can overrule its segment's proposals, and so change their other ends.
    proposed = (
        partner(place, cell)
        for place in touched
        for cell in overlay.candidates(place)
        if overlay.proposals[cell].linked
    )
    places = touched.union(proposed)
    if places != touched:
        overlay = Overlay(pair, layer, run, places)
    rows = [(pair.segmentation(at[0]).version, row_of(overlay, at)) for at in sorted(places)]
    return render_to_string("workbench/_segments.html", {"rows": rows})


urlpatterns = [
    path("layers/<int:pk>/edits/", edit, name="edit"),
    path("layers/<int:pk>/focus/", focus, name="focus"),
]
