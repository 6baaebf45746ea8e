"""A long export while it is written, and its file."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.exports.background import cancel_export, export_file, refusal_of
from annotations.models.exports import Export
from annotations.refusals import Refused
from annotations.views.downloads import download
from annotations.views.request import Request


@require_safe
def progress(request: Request, pk: int) -> HttpResponse:
    """The page asks again while the export runs, and the last answer starts the download."""
    export = access.export_for(request.user, pk)
    context = {"export": export, "refusal": refusal_of(request.user, export)}
    if request.htmx:
        return render(request, "synopsis/_export.html", context | {"was_awaited": True})
    return render(request, "synopsis/export.html", context | {"formats_url": _formats_url(export)})


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    return redirect(cancel_export(export=access.export_for(request.user, pk), actor=request.user))


@require_safe
def file(request: Request, pk: int) -> HttpResponse:
    export = access.export_for(request.user, pk)
    try:
        return download(export_file(request.user, export))
    except Refused:
        return redirect(export)


def _formats_url(export: Export) -> str:
    if export.pair_id:
        return reverse("choose-export", args=[export.pair_id])
    return reverse("choose-work-export", args=[export.work_id])


urlpatterns = [
    path("exports/<int:pk>/", progress, name="export-progress"),
    path("exports/<int:pk>/cancel/", cancel, name="cancel-export"),
    path("exports/<int:pk>/file/", file, name="export-file"),
]
