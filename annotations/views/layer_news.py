"""How an open workbench catches up with what was changed elsewhere."""

import re
from functools import partial
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_safe

from annotations.layers.anchored_rows import KnownRows
from annotations.layers.opening import Opened, open_layer
from annotations.layers.overlay import Overlay, Place, partner
from annotations.layers.progress import recount
from annotations.layers.segment_names import id_of
from annotations.layers.since import Since, since, word_keys
from annotations.models import Layer, User
from annotations.views.request import Request
from annotations.views.workbench import window_html
from annotations.workbench.news import places_today, texts_of, told_of
from annotations.workbench.panes import WINDOW, proposed_links, rows_of

_ID = re.compile(r"([ab])-(\d{1,9})(?:-(\d{1,9}))?", re.ASCII)
_TEXTS = re.compile(r"([1-9]\d{0,8})\.([1-9]\d{0,8})", re.ASCII)
_MOST_IDS = 400


@require_safe
def news(request: Request, pk: int) -> HttpResponse:
    """What has happened since the `token`. Without any news, the answer only names the run."""
    opened = open_layer(request.user, pk)
    answer: dict[str, Any] = {"run": str(opened.run.pk) if opened.run else ""}
    if missed := since(opened.layer, request.GET.get("token", opened.layer.token)):
        answer |= state_of(opened.layer) | news_of(request.user, opened, missed)
    return JsonResponse(answer)


@require_safe
def corrected(request: Request, pk: int) -> HttpResponse:
    """For a page of earlier `texts`: today's ids `of` segments, and windows at the first two."""
    opened = open_layer(request.user, pk)
    pair, names = opened.layer.pair, request.GET.get("of", "").split(",")[:_MOST_IDS]
    texts = _TEXTS.fullmatch(request.GET.get("texts", ""))
    ids = [match for match in map(_ID.fullmatch, names) if match and pair.is_segmented]
    anchors = [(one[1], (int(one[2]), max(int(one[3] or 0), int(one[2])))) for one in ids]
    places = places_today(pair, {"a": int(texts[1]), "b": int(texts[2])} if texts else {}, anchors)
    answer = {
        "texts": texts_of(pair),
        "ids": {one[0]: id_of(pair, place) for one, place in zip(ids, places, strict=True)},
        "windows": [window_html(opened, place) for place in places[:2]],
    }
    return JsonResponse(answer)


def state_of(layer: Layer) -> dict[str, Any]:
    recount(layer)
    progress = render_to_string("workbench/_progress.html", {"layer": layer})
    return {"token": layer.token, "progress": progress}


def news_of(user: User, opened: Opened, missed: Since) -> dict[str, Any]:
    """`own` says that the user's undo has moved on, since they have edited in another tab."""
    layer = opened.layer
    places = None if missed.anywhere or missed.recut else missed.places
    return {
        "token": layer.token,
        "segments": segments_html(opened, places),
        "words": any(word_keys(change) for change, _places in missed.touches),
        "own": missed.has_edit_by(user, layer),
        "told": told_of(layer.pair, missed, user) if layer.is_shared else "",
    }


def segments_html(
    opened: Opened, touched: set[Place] | None, known: KnownRows | None = None
) -> str | None:
    """Those that look different after these were touched, or `None` for "any may"."""
    if touched is None or len(touched) > WINDOW:
        return None
    pair = opened.layer.pair
    around = partial(Overlay, pair, opened.layer, opened.run, known=known)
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
    path("layers/<int:pk>/news/", news, name="layer-news"),
    path("layers/<int:pk>/corrected/", corrected, name="layer-corrected"),
]
