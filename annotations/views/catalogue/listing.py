"""The list of works, as thumbnails or as a table."""

from typing import Any, NamedTuple

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from annotations import access
from annotations.catalogue.facts import Entry
from annotations.catalogue.selecting import select, shelf_of
from annotations.catalogue.tags import tags_among
from annotations.forms.catalogue import COLUMN_NAMES, Filters
from annotations.models import Project, Role, Work
from annotations.texts.in_use import with_listed_parts
from annotations.views.catalogue.tagging import last_tagging
from annotations.views.request import Request

_WORKS_A_PAGE = {"thumbnails": 12, "table": 100}
_FEW = 6
"""So many works need no filters."""
_MOST_PROJECTS = 3
_COOKIE = "crossline_list"
_FALLING = ("progress", "questions", "changed")


class Column(NamedTuple):
    """`direction` is empty unless the table is sorted by it."""

    name: str
    label: str
    url: str
    direction: str


@require_safe
def home(request: Request) -> HttpResponse:
    filters = Filters(request.user, request.GET)
    total, chosen = filters.shelf.count(), request.GET.get("form", "")
    usual = "table" if total > _WORKS_A_PAGE["thumbnails"] else "thumbnails"
    form = next(
        one for one in (chosen, request.COOKIES.get(_COOKIE), usual) if one in _WORKS_A_PAGE
    )
    works, facts = select(request.user, filters.selection)
    page = Paginator(works, _WORKS_A_PAGE[form]).get_page(request.GET.get("page"))
    has_tools = total > _FEW or form == "table" or filters.narrows
    context: dict[str, Any] = {
        "page": page,
        "total": total,
        "form": form,
        "filters": filters,
        "menus": filters.menus() if has_tools else [],
        "address": filters.address("home"),
        "in_archive": filters.selection.archived,
        "has_archive": shelf_of(request.user, archived=True).exists(),
        "adding": _adding(request, filters.selection.project),
        "teams": _teams(request, filters),
        "tagged": last_tagging(request),
    }
    if form == "table":
        context |= _table(request, filters, facts.entries(list(page)))
    else:
        context["works"] = _with_thumbnails(list(page))
    response = render(request, "works/home.html", context)
    if chosen == form:
        age, secure = settings.LANGUAGE_COOKIE_AGE, request.is_secure()
        response.set_cookie(_COOKIE, form, age, secure=secure, httponly=True, samesite="Lax")
    return response


def _adding(request: Request, project_id: int | None) -> dict[str, str]:
    """New works go into the project that is listed, if the user may add to it."""
    led = request.user.memberships.filter(role=Role.LEAD)
    args = [project_id] if project_id and led.filter(project=project_id).exists() else []
    return {name: reverse(f"new-{name}", args=args) for name in ("texts", "comparison")}


def _with_thumbnails(works: list[Work]) -> list[Work]:
    rows = with_listed_parts(Work.objects.prefetch_related("tags"))
    loaded = rows.in_bulk([work.pk for work in works])
    return [loaded[work.pk] for work in works if work.pk in loaded]


def _table(request: Request, filters: Filters, entries: list[Entry]) -> dict[str, Any]:
    """A column that would say the same in every row is left out."""
    projects, sort = {entry.work.project_id for entry in entries}, filters.selection.sort
    edited = request.user.memberships.exclude(role=Role.READER).values_list("project", flat=True)
    taggable = set(edited) & projects
    is_needed = {
        "newest": False,
        "project": len(projects) > 1,
        "tag": any(entry.tags for entry in entries),
        "questions": any(entry.open_questions for entry in entries),
        "editor": any(set(entry.editors) - {request.user.username} for entry in entries),
    }

    def column(name: str) -> Column:
        falls = (name in _FALLING) != sort.startswith("-")
        direction = ("descending" if falls else "ascending") if sort.lstrip("-") == name else ""
        url = filters.address("home", sort=f"-{name}" if sort == name else name)
        return Column(name, str(COLUMN_NAMES[name]), url, direction)

    return {
        "entries": entries,
        "columns": {name: column(name) for name in COLUMN_NAMES if is_needed.get(name, True)},
        "taggable": taggable,
        "suggestions": tags_among(Work.objects.filter(project__in=taggable)),
    }


def _teams(request: Request, filters: Filters) -> list[tuple[Project, int]]:
    """The projects that have colleagues, with their open questions. Of many, one must be chosen."""
    projects = filters.projects.annotate(members=Count("memberships")).filter(members__gt=1)
    if filters.selection.project:
        projects = projects.filter(pk=filters.selection.project)
    if filters.selection.archived or not 0 < len(projects) <= _MOST_PROJECTS:
        return []
    threads = access.visible_threads(request.user).open().filter(work__archived_at=None)
    counts = dict(threads.order_by().values_list("work__project").annotate(Count("pk")))
    return [(project, counts.get(project.pk, 0)) for project in projects]


urlpatterns = [path("", home, name="home")]
