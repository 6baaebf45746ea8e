"""Archiving and restoring works and versions, and deleting a work for good."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from annotations import access
from annotations.models import Role
from annotations.views.request import Request
from annotations.works import archiving, deleting


@require_POST
def archive_work(request: Request, pk: int, archived: bool) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    archiving.set_archived(work=work, actor=request.user, archived=archived)
    if archived:
        messages.success(request, _("The work is in the archive. You can restore it from there."))
    return redirect("home" if archived else work)


@require_http_methods(["GET", "POST"])
def archive_version(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    if request.method == "GET":
        consequences = archiving.consequences_of_archiving(request.user, version)
        context = {"version": version, "consequences": consequences}
        return render(request, "works/archive_version.html", context)
    archiving.archive_version(version=version, actor=request.user)
    said = _("“%(siglum)s” is in the archive. You can restore it under “Versions”.")
    messages.success(request, said % {"siglum": version.siglum})
    return redirect(version.work)


@require_POST
def restore_version(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    before = version.siglum
    archiving.restore_version(version=version, actor=request.user)
    said = _("“%(siglum)s” is back, with its pairs, links and notes.")
    if version.siglum != before:
        said = _("The version is back as “%(siglum)s”, since another one is “%(before)s” now.")
    messages.success(request, said % {"siglum": version.siglum, "before": before})
    return redirect(version.work)


@require_http_methods(["GET", "POST"])
def delete_work(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    if "understood" not in request.POST:
        context = {"work": work, "loss": deleting.loss_on_deleting(request.user, work)}
        return render(request, "works/delete.html", context)
    deleting.delete_work(work=work, actor=request.user)
    messages.success(request, _("“%(title)s” was deleted for good.") % {"title": work.title})
    return redirect("home")


urlpatterns = [
    path("works/<int:pk>/archive/", archive_work, {"archived": True}, name="archive-work"),
    path("works/<int:pk>/restore/", archive_work, {"archived": False}, name="restore-work"),
    path("works/<int:pk>/delete/", delete_work, name="delete-work"),
    path("versions/<int:pk>/archive/", archive_version, name="archive-version"),
    path("versions/<int:pk>/restore/", restore_version, name="restore-version"),
]
