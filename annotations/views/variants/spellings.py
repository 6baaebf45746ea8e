"""A project's list of spellings: reading it, changing it, and taking it to another project."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment._words import searchable
from alignment.exchange import read_equivalences
from alignment.messages import InputError
from annotations import access
from annotations.exports.spellings import spellings_file
from annotations.models import Project, Role
from annotations.refusals import Refused, Stale, reason_of
from annotations.variants import spellings as listing
from annotations.views.downloads import download
from annotations.views.request import Request
from annotations.views.synopsis._comparison import key_of
from annotations.views.variants._way_back import way_back

_A_PAGE = 100


def spellings(request: Request, pk: int) -> HttpResponse:
    """The suggestions of a work send their choices here too, and name themselves as `next`."""
    is_sent = request.method == "POST"
    project = access.project_for(request.user, pk, Role.ANNOTATOR if is_sent else Role.READER)
    if not is_sent:
        return render(request, "variants/spellings.html", _context(request, project))
    try:
        _change(request, project)
    except (Refused, Stale, InputError) as error:
        context = _context(request, project) | {"error": reason_of(error), "typed": request.POST}
        return render(request, "variants/spellings.html", context, status=422)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back) if is_ours else redirect("spellings", pk)


@require_safe
def export(request: Request, pk: int) -> HttpResponse:
    return download(spellings_file(access.project_for(request.user, pk)))


def _change(request: Request, project: Project) -> None:
    sent, actor = request.POST, request.user
    if keys := _keys(sent.getlist("take_back")):
        listing.take_back_change(project=project, actor=actor, key=keys[0])
        return
    entries = [tuple(one.split("=")) for one in sent.getlist("spellings")]
    if "one" in sent:
        entries = [(sent["one"], sent.get("other", ""))]
    elif file := request.FILES.get("file"):
        entries = list(read_equivalences(file.read(), file.name or ""))
    declines, removed = "decline" in sent, _keys(sent.getlist("remove"))
    if not entries and not removed:
        messages.warning(request, _("Nothing was ticked or chosen."))
    elif not listing.change_equivalences(
        project=project,
        actor=actor,
        add=() if declines else entries,
        decline=entries if declines else (),
        remove=removed,
    ):
        messages.info(request, _("The list has this already. Case needs no entry."))


def _context(request: Request, project: Project) -> dict[str, Any]:
    shows_declined, words = "declined" in request.GET, request.GET.get("q", "")
    rows, wanted = listing.equivalences_of(project, declined=shows_declined), searchable(words)
    found = [row for row in rows if wanted in searchable(f"{row.one} {row.other}")]
    edited = _keys(request.POST.getlist("remove") or request.GET.getlist("edit"))
    return {
        "project": project,
        "way_back": way_back(request, project),
        "may_edit": access.require(request.user, project.pk) != Role.READER,
        "change": listing.last_change(project, request.user),
        "page": Paginator(found, _A_PAGE).get_page(request.GET.get("page")),
        "words": words,
        "shows_declined": shows_declined,
        "listed": listing.equivalences_of(project).count(),
        "declined": listing.equivalences_of(project, declined=True).count(),
        "typed": next((row for row in found if row.pk in edited), None),
        "replaced": edited[0] if edited else None,
    }


def _keys(given: list[str]) -> list[int]:
    return list(filter(None, map(key_of, given)))


urlpatterns = [
    path("projects/<int:pk>/spellings/", spellings, name="spellings"),
    path("projects/<int:pk>/spellings/export/", export, name="export-spellings"),
]
