"""Where the workbench's outbox delivers."""

import json
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.layers.edit_path import Outcome, edit_layer
from annotations.layers.opening import remember_focus
from annotations.layers.overlay import Overlay, partner
from annotations.layers.progress import recount
from annotations.layers.segment_names import find_place, id_of, segment_names
from annotations.models import Layer, Pair
from annotations.refusals import Refused, Stale
from annotations.views.request import Request
from annotations.views.workbench import details_panel
from annotations.workbench.panes import WINDOW, proposed_links, rows_of
from annotations.workbench.sent_edits import EditSerializer
from annotations.workbench.unsent import unsent_edits


@require_POST
def edit(request: Request, pk: int) -> HttpResponse:
    """The answer holds the segments that look different now, or `null` for "any may".

    It also brings the panel for the segment that `details_at` names, which saves a request.
    """
    try:
        serializer = EditSerializer(data=json.loads(request.body))
    except (ValueError, RecursionError):
        serializer = EditSerializer(data={})
    if not serializer.is_valid():
        access.layer_for(request.user, pk)
        notice = _("That edit could not be understood.")
        return JsonResponse({"notice": notice, "errors": serializer.errors}, status=422)
    # `edit_layer` loads the layer and checks the right to edit. Doing both here too would slow
    # every edit down, so `layer_for` only turns the refusal of a hidden layer into 404.
    try:
        outcome = edit_layer(layer=Layer(pk=pk), actor=request.user, **serializer.validated_data)
    except PermissionDenied:
        access.layer_for(request.user, pk)
        raise
    except Stale:
        return JsonResponse(_state(access.layer_for(request.user, pk)), status=409)
    except Refused as refusal:
        notice = _named(refusal, pk, serializer.segment_ids())
        return JsonResponse({"notice": notice}, status=422)
    change, layer = outcome.change, outcome.change.layer
    assert layer
    answer = _state(layer) | {
        # Not the layer's: a tab that repeats an old edit has not seen what came after it.
        "token": change.token,
        "undoable": change.pk == layer.undoable_id,
        "words": "words" in change.details,
        "notice": outcome.notice,
        "focus": outcome.focus and id_of(layer.pair, outcome.focus),
        "segments": _rendered(layer, outcome),
    }
    place = find_place(layer.pair, str(serializer.initial_data.get("details_at", "")))
    if place and outcome.opened and answer["segments"] is not None:
        answer["details"] = details_panel(request, outcome.opened, place, outcome.known)
    return JsonResponse(answer)


@require_POST
def focus(request: Request, pk: int) -> HttpResponse:
    remember_focus(layer_id=pk, actor=request.user, name=request.POST.get("at", ""))
    return HttpResponse(status=204)


@require_safe
def unsent(request: Request) -> HttpResponse:
    """The notice about the edits that this browser still holds, for any page."""
    rows = unsent_edits(request.user, request.GET.getlist("layer"))
    return render(request, "workbench/_unsent.html", {"rows": rows})


def _named(refusal: Refused, layer_id: int, ids: list[str]) -> str:
    """The refusal with the segments that it is about, since the user may be far from them."""
    pair = Pair.objects.with_versions().get(layers=layer_id)
    places = {place for name in ids if (place := find_place(pair, name))}
    if not places:
        return str(refusal)
    names = segment_names(pair, places)
    return _("Not saved at %(segments)s: %(reason)s") % {"segments": names, "reason": refusal}


def _state(layer: Layer) -> dict[str, Any]:
    recount(layer)
    progress = render_to_string("workbench/_progress.html", {"layer": layer})
    return {"token": layer.token, "progress": progress}


def _rendered(layer: Layer, outcome: Outcome) -> str | None:
    pair, touched = layer.pair, outcome.touched
    if touched is None or outcome.opened is None or len(touched) > WINDOW:
        return None
    around = partial(Overlay, pair, layer, outcome.opened.run, known=outcome.known)
    overlay = around(touched)
    # A decision can overrule its segment's proposals, and so change their other ends.
    proposed = proposed_links(overlay)
    places = touched.union(partner(place, cell) for place in touched for cell in proposed[place])
    if places != touched:
        overlay = around(places)
    versions = [pair.segmentation(side).version for side, _number in sorted(places)]
    rows = zip(versions, rows_of(overlay, sorted(places)), strict=True)
    return render_to_string("workbench/_segments.html", {"rows": rows})


urlpatterns = [
    path("layers/<int:pk>/edits/", edit, name="edit"),
    path("layers/<int:pk>/focus/", focus, name="focus"),
    path("layers/unsent/", unsent, name="unsent-edits"),
]
