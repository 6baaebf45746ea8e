"""A pair as a file."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from alignment.exchange import FORMATS, write
from annotations import access
from annotations.editions import edition_of
from annotations.views.downloads import download
from annotations.views.pairs import pair_context
from annotations.views.request import Request


@require_safe
def choose(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    context = pair_context(request, pair, access.shown_layer(request.user, pair))
    return render(request, "pairs/export.html", context | {"formats": dict(FORMATS)})


@require_safe
def export(request: Request, pk: int, format: str) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    if format not in FORMATS or not pair.is_segmented:
        raise Http404
    written = write(edition_of([(pair, access.shown_layer(request.user, pair))]), format)
    sigla = f"{pair.a.version.siglum}-{pair.b.version.siglum}"
    name = f"{pair.work.title[:60]} {sigla}.{FORMATS[format].extension}"
    return download(written.content, name, FORMATS[format].media_type)


urlpatterns = [
    path("pairs/<int:pk>/export/", choose, name="choose-export"),
    path("pairs/<int:pk>/export/<slug:format>/", export, name="export"),
]
