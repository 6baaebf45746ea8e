"""Starting a search for reuse, and the list of earlier ones."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.forms import model_to_dict
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.forms.reuse import SearchForm
from annotations.models import Project, Role, Version
from annotations.refusals import Refused
from annotations.reuse import searching
from annotations.views.request import Request

_SEARCHES_A_PAGE = 8


@require_safe
def entry(request: Request) -> HttpResponse:
    """The first of the user's projects that has a work."""
    projects = _projects_of(request)
    if not projects:
        return render(request, "reuse/start.html")
    return redirect("reuse-project", projects[0].pk)


def start(request: Request, pk: int) -> HttpResponse:
    posted = request.method == "POST"
    project = access.project_for(request.user, pk, Role.ANNOTATOR if posted else Role.READER)
    form = SearchForm(
        request.POST if posted else None,
        initial=_earlier_settings(request),
        versions=access.searchable_versions(request.user, project),
    )
    if form.is_valid():
        try:
            return redirect(
                searching.start_search(project=project, actor=request.user, **form.settings())
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
    role = access.require(request.user, pk)
    context = {
        "project": project,
        "projects": _projects_of(request),
        "form": form,
        "may_start": role != Role.READER,
        "is_lead": role == Role.LEAD,
    }
    return render(request, "reuse/start.html", context | _earlier_searches(request, project))


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    search = access.search_for(request.user, pk)
    searching.cancel_search(search=search, actor=request.user)
    return redirect(search)


@require_POST
def archive(request: Request, pk: int, archived: bool) -> HttpResponse:
    search = access.search_for(request.user, pk)
    searching.set_archived(search=search, actor=request.user, archived=archived)
    if not archived:
        return redirect(search)
    messages.success(request, _("The search is in the archive. You can restore it from there."))
    return redirect("reuse-project", search.project_id)


def _projects_of(request: Request) -> list[Project]:
    own = Project.objects.filter(memberships__user=request.user, works__isnull=False)
    return list(own.distinct().order_by("pk"))


def _earlier_settings(request: Request) -> dict[str, Any]:
    if "like" not in request.GET:
        return {}
    like = request.GET["like"]
    if not (like.isdecimal() and len(like) < 10):
        raise Http404
    search = access.search_for(request.user, int(like))
    versions = set(search.versions.values_list("pk", flat=True))
    whole = access.searchable_versions(request.user, search.project).values_list("pk", flat=True)
    settings = model_to_dict(search, ["between", "min_words", "threshold", "copies"])
    return settings | {
        "scope": "project" if versions == set(whole) else "chosen",
        "versions": list(versions),
    }


def _earlier_searches(request: Request, project: Project) -> dict[str, Any]:
    blind = project.works.filter(pk__in=access.unaided_works(request.user))
    visible = access.visible_searches(request.user, project)
    in_archive = "archive" in request.GET
    listed = visible.filter(archived_at__isnull=not in_archive).order_by("-pk")
    versions = Prefetch("versions", Version.objects.select_related("work").order_by("work", "pk"))
    pages = Paginator(listed.prefetch_related(versions), _SEARCHES_A_PAGE)
    return {
        "page": pages.get_page(request.GET.get("page")),
        "in_archive": in_archive,
        "has_archive": visible.exclude(archived_at=None).exists(),
        "works_blind": blind.exists(),
    }


urlpatterns = [
    path("reuse/", entry, name="reuse"),
    path("projects/<int:pk>/reuse/", start, name="reuse-project"),
    path("reuse/<int:pk>/cancel/", cancel, name="reuse-cancel"),
    path("reuse/<int:pk>/archive/", archive, {"archived": True}, name="reuse-archive"),
    path("reuse/<int:pk>/restore/", archive, {"archived": False}, name="reuse-restore"),
]
