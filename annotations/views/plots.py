"""What the crossing-line plots are drawn from."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from alignment.edition import Edition
from alignment.plots import crossing_figure
from annotations import access
from annotations.layers.as_edition import edition_of
from annotations.layers.overlay import Overlay, shown_run
from annotations.layers.segment_names import find_place
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Pair
from annotations.templatetags.charts import colouring_of
from annotations.terms import with_local_numbers
from annotations.views.request import Request

LONGEST_TIP = 420


def plot_of_edition(
    request: Request, edition: Edition, urls: Sequence[tuple[str, str]]
) -> dict[str, Any]:
    """The figure, and what `plot.js` needs to tell which link is under the pointer.

    `urls` are for each pair where a line's texts come from, and where a click on it leads.
    """
    by_number, colour = request.GET.get("axes") == "numbers", colouring_of(request)
    figure = crossing_figure(edition, by_number=by_number, translate=gettext, colour=colour)
    return {
        "figure": with_local_numbers(figure),
        "counts": [len(version.segments) for version in edition.versions],
        "pairs": [
            {
                "a": drawn.a,
                "b": drawn.b,
                "links": [(link.a, link.b, link.confirmed) for link in drawn.links],
                "tip": tip_url,
                "open": open_url,
            }
            for drawn, (tip_url, open_url) in zip(edition.pairs, urls, strict=True)
        ],
    }


def outline_of(pair: Pair, layer: Layer | None) -> JsonResponse:
    """The least that `outline.js` needs to sketch a pair."""
    links = Overlay(pair, layer, shown_run(pair, layer)).links() if pair.is_segmented else {}
    drawn = [(*cell, int(standing.state == "confirmed")) for cell, standing in links.items()]
    return JsonResponse({"counts": [pair.a.count, pair.b.count], "links": drawn})


@require_safe
def plot(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    if not pair.is_segmented:
        return HttpResponse(status=204)
    edition = edition_of([(pair, layer_to_show(pair=pair, actor=request.user))])
    urls = reverse("plot-tip", args=[pk]), reverse("open-workbench", args=[pk])
    return JsonResponse(plot_of_edition(request, edition, [urls]))


@require_safe
def outline(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    return outline_of(pair, layer_to_show(pair=pair, actor=request.user))


@require_safe
def tip(request: Request, pk: int) -> HttpResponse:
    """The texts and scores of the link under the pointer, or the text of a segment without one."""
    pair = access.pair_for(request.user, pk)
    places = [place for name in request.GET.getlist("at")[:2] if (place := find_place(pair, name))]
    if not places:
        raise Http404
    layer = layer_to_show(pair=pair, actor=request.user)
    overlay = Overlay(pair, layer, shown_run(pair, layer), places)
    standing = overlay.cells.get((places[0][1], places[-1][1])) if len(places) == 2 else None
    context = {
        "ends": [
            (pair.segmentation(side).version, n + 1, overlay.sides[side].quoted(n, LONGEST_TIP))
            for side, n in places
        ],
        "state": standing.state if standing else overlay.state(places[0]),
        "scores": standing and standing.row,
    }
    return render(request, "pairs/_tip.html", context)


urlpatterns = [
    path("pairs/<int:pk>/plot/", plot, name="plot"),
    path("pairs/<int:pk>/plot/tip/", tip, name="plot-tip"),
    path("pairs/<int:pk>/outline/", outline, name="outline"),
]
