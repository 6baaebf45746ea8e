"""A project's questions, and one of them by itself."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from annotations import access
from annotations.comments.reading import STATES, in_state, stamp_of, threads_on
from annotations.models import Project, Role, Work
from annotations.views.comments._shown import kept_threads, shown_threads
from annotations.views.request import Request
from annotations.views.synopsis._comparison import key_of

_A_PAGE = 20


@require_safe
@ensure_csrf_cookie
def questions(request: Request, pk: int) -> HttpResponse:
    project, work = access.project_for(request.user, pk), None
    if asked := request.GET.get("work"):
        work = access.work_for(request.user, key_of(asked))
        if work.project_id != pk:
            raise Http404
    threads = threads_on(request.user, work or project)
    state = given if (given := request.GET.get("state")) in STATES else "open"
    page = Paginator(in_state(threads, state), _A_PAGE).get_page(request.GET.get("page"))
    names = _("Open questions"), pgettext("threads", "Resolved"), pgettext("threads", "Deleted")
    counts = [in_state(threads, one).count() for one in STATES]
    everywhere = threads_on(request.user, project).order_by()
    works = project.works.filter(Q(pk__in=everywhere.values("work")) | Q(pk=work.pk if work else 0))
    opened = Count("threads", filter=Q(threads__in=everywhere.open().values("pk")))
    context = _frame(request, project, work) | {
        "threads": shown_threads(request, pk, [*page, *kept_threads(request, threads)]),
        "page": page,
        "state": state,
        "states": list(zip(STATES, names, counts, strict=True)),
        "works": works.annotate(open=opened).order_by("title"),
        "is_blind": _is_blind(request, project, work),
    }
    return render(request, "comments/questions.html", context)


@require_safe
@ensure_csrf_cookie
def thread(request: Request, pk: int) -> HttpResponse:
    found = access.thread_for(request.user, pk)
    shown = shown_threads(request, found.work.project_id, [found])
    context = _frame(request, found.work.project, found.work) | {"threads": shown}
    return render(request, "comments/questions.html", context)


@require_safe
def pulse(request: Request, pk: int) -> HttpResponse:
    """What `live.js` asks on this page, which is about all of a project's works."""
    return JsonResponse({"comments": stamp_of(request.user, access.project_for(request.user, pk))})


def _frame(request: Request, project: Project, work: Work | None) -> dict[str, Any]:
    return {
        "frame": "works/base.html" if work else "studies/base.html",
        "project": project,
        "work": work,
        "is_list": True,
        "may_write": access.require(request.user, project.pk) != Role.READER,
        "has_colleagues": access.has_colleagues(request.user, project.pk),
    }


def _is_blind(request: Request, project: Project, work: Work | None) -> bool:
    works = project.works.filter(pk=work.pk) if work else project.works.filter(archived_at=None)
    return works.exclude(pk__in=access.works_with_comments(request.user).values("pk")).exists()


urlpatterns = [
    path("projects/<int:pk>/questions/", questions, name="questions"),
    path("projects/<int:pk>/questions/pulse/", pulse, name="questions-pulse"),
    path("threads/<int:pk>/", thread, name="thread"),
]
