"""Where the workbench's outbox delivers."""

import json

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.layers.edit_path import edit_layer, has_effect
from annotations.layers.opening import remember_focus
from annotations.layers.segment_names import find_place, id_of, segment_names
from annotations.layers.since import Conflict
from annotations.models import Layer, Pair
from annotations.refusals import Refused, Stale
from annotations.views.layer_news import news_of, segments_html, state_of
from annotations.views.request import Request
from annotations.views.workbench import details_panel
from annotations.workbench.news import contested_in, note_met
from annotations.workbench.sent_edits import EditSerializer
from annotations.workbench.unsent import unsent_edits


@require_POST
def edit(request: Request, pk: int) -> HttpResponse:
    """The answer holds the segments that look different now, or `null` for "any may".

    It also brings the panel for the segment that `details_at` names, which saves a request,
    and the `news` of a shared layer if the edit has overtaken any.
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
    except Stale as stale:
        current = access.layer_for(request.user, pk)
        state = state_of(current)
        if isinstance(stale, Conflict):
            contested = contested_in(current, stale)
            state["conflict"] = render_to_string("workbench/_conflict.html", contested)
            state["note"] = note_met(current, serializer.validated_data)
        return JsonResponse(state, status=409)
    except Refused as refusal:
        notice = _named(refusal, pk, serializer.segment_ids())
        return JsonResponse({"notice": notice}, status=422)
    change, layer, opened = outcome.change, outcome.change.layer, outcome.opened
    assert layer
    layer.take_stacks_of(request.user)
    touched = None if outcome.missed.recut else outcome.touched
    answer = state_of(layer) | {
        # Not the layer's: a tab that repeats an old edit has not seen what came after it.
        "token": change.token,
        "undoable": change.pk == layer.undoable_id,
        "idle": layer.is_shared and not has_effect(change),
        "words": "words" in change.details,
        "notice": outcome.notice,
        "focus": outcome.focus and id_of(layer.pair, outcome.focus),
        "segments": opened and segments_html(opened, touched, outcome.known),
    }
    if opened and outcome.missed:
        answer["news"] = news_of(request.user, opened, outcome.missed)
    place = find_place(layer.pair, str(serializer.initial_data.get("details_at", "")))
    if place and opened and answer["segments"] is not None:
        answer["details"] = details_panel(request, opened, place, outcome.known)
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


urlpatterns = [
    path("layers/<int:pk>/edits/", edit, name="edit"),
    path("layers/<int:pk>/focus/", focus, name="focus"),
    path("layers/unsent/", unsent, name="unsent-edits"),
]
