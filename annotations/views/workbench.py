"""The workbench's page, and the fragments that it asks for."""

from django.db.models import Q
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from alignment._differing.groups import are_two_languages
from alignment._pairing import is_too_long
from annotations import access, terms
from annotations.layers import progress
from annotations.layers.anchored_rows import KnownRows
from annotations.layers.opening import Opened, focus_of, open_layer
from annotations.layers.overlay import Overlay, Place, partner, shown_run
from annotations.layers.remarks import remarks_elsewhere
from annotations.layers.segment_names import find_place, id_of
from annotations.models import Change, Layer, User
from annotations.refusals import Refused
from annotations.texts.segments import other, sides_of
from annotations.variants.layer_findings import passages_for
from annotations.views.pairs import pair_context, run_context
from annotations.views.plots import outline_of
from annotations.views.request import Request
from annotations.views.studies.annotating import study_context
from annotations.views.word_links.stepping import columns_of, finding_after
from annotations.word_links.lighting import asked_ids, lighting_for
from annotations.word_links.passages import layer_hindrance
from annotations.workbench import details
from annotations.workbench.news import texts_of
from annotations.workbench.panes import window_of, window_places
from annotations.workbench.search import lines_numbered, search
from annotations.workbench.split_places import split_parts
from annotations.works.pairs import layer_to_open


@require_safe
def open_workbench(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    if not pair.is_segmented:
        return redirect(pair)
    layer = layer_to_open(pair=pair, actor=request.user)
    if layer is None:
        raise Refused(_("Nobody has begun to review this pair yet."))
    query = f"?{urlencode({'at': request.GET['at']})}" if "at" in request.GET else ""
    return redirect(reverse("workbench", args=[layer.pk]) + query)


@require_safe
@ensure_csrf_cookie
def workbench(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk)
    pair = layer.pair
    context = pair_context(request, pair, layer) | run_context(request, pair, layer)
    focus = find_place(pair, request.GET.get("at") or focus_of(request.user, layer))
    focus = focus or progress.first_place(pair, context["shown_run"])
    middles = sorted([focus, _facing(layer, focus)])
    places = [place for middle in middles for place in window_places(pair, middle)]
    overlay = Overlay(pair, layer, context["shown_run"], places)
    progress.recount(layer)
    sides = sides_of(pair).values()
    context |= {
        "has_notes": any(segments.runs.marked.notes for segments in sides),
        "has_lines": any(segments.runs.lines for segments in sides),
        "has_struck_words": any(segments.landmarks.has_struck_words for segments in sides),
        "windows": [window_of(overlay, middle) for middle in middles],
        "focus": id_of(pair, focus),
        "texts": texts_of(layer.pair),
        "may_edit": access.may_edit(request.user, layer),
        "states": terms.STATES,
        "is_frozen": pair.a.frozen or pair.b.frozen,
        **study_context(request, layer),
    }
    if "study" not in context and _is_one_of_several(request.user, layer):
        apart = access.bringable_layers(request.user).filter(Layer.has_own_work(), pair=pair)
        apart = apart.filter(Q(assignment=None, withdrawal=None) | Q(pk=layer.pk))
        context |= {"names_layer": True, "apart": apart.order_by("pk")}
    if are_two_languages(pair.a.version.language, pair.b.version.language):
        context |= {"is_translation": True, "word_notice": layer_hindrance(pair, layer).notice}
    return render(request, "workbench/workbench.html", context)


@require_safe
def window(request: Request, pk: int) -> HttpResponse:
    opened = open_layer(request.user, pk)
    return HttpResponse(window_html(opened, _place(request, opened.layer)))


def window_html(opened: Opened, middle: Place) -> str:
    layer = opened.layer
    overlay = Overlay(layer.pair, layer, opened.run, window_places(layer.pair, middle))
    context = {"window": window_of(overlay, middle), "layer": layer, "texts": texts_of(layer.pair)}
    return render_to_string("workbench/_window.html", context)


@require_safe
def segment_details(request: Request, pk: int) -> HttpResponse:
    opened = open_layer(request.user, pk)
    return HttpResponse(details_panel(request, opened, _place(request, opened.layer)))


def details_panel(
    request: Request, opened: Opened, place: Place, known: KnownRows | None = None
) -> str:
    layer = opened.layer
    found = details.details_of(layer, opened.run, place, known)
    remarks = found.remarks
    if opened.wrote_elsewhere:
        remarks = [*remarks, *remarks_elsewhere(layer, request.user.pk, found.places)]
    context = {
        "details": found,
        "remarks": remarks,
        "signed": details.signed(found, request.user, opened.has_colleagues),
        "texts": texts_of(layer.pair),
        "layer": layer,
        "may_edit": opened.rights.may_edit,
        "may_correct": opened.rights.may_correct(place[0]),
    }
    return render_to_string("workbench/_details.html", context, request)


@require_safe
def split_places(request: Request, pk: int) -> HttpResponse:
    layer, place = _layer_and_place(request, pk)
    version = layer.pair.segmentation(place[0]).version
    context = {
        "parts": split_parts(layer.pair, place),
        "version": version,
        "texts": texts_of(layer.pair),
        "pair": layer.pair,
        "is_too_long": is_too_long(sides_of(layer.pair)[place[0]].text_of(place[1])),
    }
    return render(request, "workbench/_split.html", context)


@require_safe
def next_segment(request: Request, pk: int) -> HttpResponse:
    order = request.GET.get("order")
    if order == "doubt":
        layer = access.layer_for(request.user, pk)
        found = progress.next_doubtful(layer, find_place(layer.pair, request.GET.get("at", "")))
    else:
        layer, place = _layer_and_place(request, pk)
        found = progress.next_undecided(layer, place, unreviewed_first=order == "unreviewed")
    return JsonResponse({"segment": found and id_of(layer.pair, found)})


@require_safe
def counterparts(request: Request, pk: int) -> HttpResponse:
    layer = open_layer(request.user, pk).layer
    columns, ids = columns_of(layer), asked_ids(request.GET.get("of", ""))
    places = [(side, n) for side, column in columns.items() for n in column.numbers_in(ids)]
    passages = passages_for(request.user, layer)(places) if places else []
    asked = ((columns[side], n) for side, n in places)
    return JsonResponse(lighting_for(asked, [(columns["a"], columns["b"], passages)]))


@require_safe
def next_finding(request: Request, pk: int) -> HttpResponse:
    layer, place = _layer_and_place(request, pk)
    _side, first = place if place[0] == "a" else _facing(layer, place)
    word, backwards = request.GET.get("word", ""), request.GET.get("direction") == "-1"
    return JsonResponse(finding_after(request.user, layer, first, word, backwards=backwards))


@require_safe
def search_pair(request: Request, pk: int) -> HttpResponse:
    query = request.GET.get("q", "")[:200]
    pair = access.layer_for(request.user, pk).pair
    hits, total = search(pair, query)
    lines = lines_numbered(pair, query, find_place(pair, request.GET.get("at", "")) or ("a", 0))
    context = {"query": query.strip(), "lines": lines, "hits": hits, "total": total}
    return render(request, "workbench/_hits.html", context)


@require_safe
def layer_outline(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk)
    return outline_of(layer.pair, layer)


def _layer_and_place(request: Request, pk: int) -> tuple[Layer, Place]:
    layer = access.layer_for(request.user, pk)
    return layer, _place(request, layer)


def _place(request: Request, layer: Layer) -> Place:
    place = find_place(layer.pair, request.GET.get("at", ""))
    if place is None:
        raise Http404
    return place


def _is_one_of_several(user: User, layer: Layer) -> bool:
    """Somebody who works alone hears of layers only if their own one hides shared work."""
    if access.has_colleagues(user, layer.pair.work.project_id):
        return True
    shared = Change.objects.filter(layer__pair=layer.pair_id, layer__kind=Layer.Kind.SHARED)
    return layer.annotator_id == user.pk and shared.exists()


def _facing(layer: Layer, place: Place) -> Place:
    """The segment's first counterpart, or else what lies as far into the other version."""
    overlay = Overlay(layer.pair, layer, shown_run(layer.pair, layer), [place])
    side, number = place
    level = number * len(overlay.sides[other(side)]) // len(overlay.sides[side])
    return next((partner(place, cell) for cell in overlay.links_at(place)), (other(side), level))


urlpatterns = [
    path("pairs/<int:pk>/workbench/", open_workbench, name="open-workbench"),
    path("layers/<int:pk>/", workbench, name="workbench"),
    path("layers/<int:pk>/window/", window, name="window"),
    path("layers/<int:pk>/details/", segment_details, name="segment-details"),
    path("layers/<int:pk>/split/", split_places, name="split-places"),
    path("layers/<int:pk>/next/", next_segment, name="next-segment"),
    path("layers/<int:pk>/counterparts/", counterparts, name="counterparts"),
    path("layers/<int:pk>/next-finding/", next_finding, name="next-finding"),
    path("layers/<int:pk>/search/", search_pair, name="search"),
    path("layers/<int:pk>/outline/", layer_outline, name="layer-outline"),
]
