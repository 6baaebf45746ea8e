"""A long export while it is written, and its file.

The addresses carry the comparison's choices along, for the way back to the formats.
"""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.exports.background import cancel_export, export_file, refusal_of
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
    route = "choose-export" if export.pair_id else "choose-work-export"
    formats_url = reverse(route, args=[export.pair_id or export.work_id], query=request.GET)
    return render(request, "synopsis/export.html", context | {"formats_url": formats_url})


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    cancel_export(export=access.export_for(request.user, pk), actor=request.user)
    return redirect(reverse("export-progress", args=[pk], query=request.GET))


@require_safe
def file(request: Request, pk: int) -> HttpResponse:
    export = access.export_for(request.user, pk)
    try:
        return download(export_file(request.user, export))
    except Refused:
        return redirect(export)


urlpatterns = [
    path("exports/<int:pk>/", progress, name="export-progress"),
    path("exports/<int:pk>/cancel/", cancel, name="cancel-export"),
    path("exports/<int:pk>/file/", file, name="export-file"),
]
