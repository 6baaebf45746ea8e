"""The page on which a lead has the aligner learn from the project's checked links."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from alignment.aligning import FEWEST_CHECKED_LINKS
from annotations import access, terms
from annotations.learning import realigning, requesting
from annotations.learning.checked import Stock
from annotations.learning.standing import Result, Standing
from annotations.models import Level, Project, Role
from annotations.views.request import Request

_STAGES = terms.STAGES | {
    "collecting": _("Collecting the checked links"),
    "learning": _("Learning, and testing what was learned"),
}


@require_safe
def learning_page(request: Request, pk: int) -> HttpResponse:
    standing = Standing(request.user, _project(request, pk))
    context = _status(standing) | {
        "fewest": FEWEST_CHECKED_LINKS,
        "stocks": [(_name(one), one) for one in standing.stocks],
        "results": [(_name(one), one) for one in standing.results],
        "names_models": len({one.lesson.model for one in standing.results}) > 1,
    }
    return render(request, "learning/learning.html", context)


@require_safe
def status(request: Request, pk: int) -> HttpResponse:
    """Polled while it learns, and with `pairs` while pairs are aligned."""
    context = _status(Standing(request.user, _project(request, pk)))
    part = "pairs" if "pairs" in request.GET else "job"
    if not (context["standing"].pairs_being_aligned if part == "pairs" else context["active"]):
        return HttpResponseClientRefresh()
    return render(request, f"learning/learning.html#{part}", context)


@require_POST
def start(request: Request, pk: int) -> HttpResponse:
    requesting.start_learning(project=_project(request, pk), actor=request.user)
    return redirect("learning", pk)


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    requesting.cancel_learning(project=_project(request, pk), actor=request.user)
    return redirect("learning", pk)


@require_POST
def switch(request: Request, pk: int, on: bool) -> HttpResponse:
    requesting.switch_lessons(project=_project(request, pk), actor=request.user, on=on)
    return redirect("learning", pk)


@require_POST
def align_pairs(request: Request, pk: int) -> HttpResponse:
    if count := realigning.align_pairs_behind(project=_project(request, pk), actor=request.user):
        said = ngettext(
            "%(count)d pair gets new proposals.", "%(count)d pairs get new proposals.", count
        )
        messages.success(request, said % {"count": count})
    return redirect("learning", pk)


def _project(request: Request, pk: int) -> Project:
    return access.project_for(request.user, pk, Role.LEAD)


def _status(standing: Standing) -> dict[str, Any]:
    active = standing.job if standing.job and standing.job.is_unfinished else None
    stage = _STAGES.get(active.stage) if active else ""
    return {"project": standing.project, "standing": standing, "active": active, "stage": stage}


def _name(kind: Stock | Result) -> str:
    languages = " ↔ ".join(map(terms.language_name, kind.languages.split()))
    return f"{languages} · {Level(kind.level).label}"


urlpatterns = [
    path("projects/<int:pk>/learning/", learning_page, name="learning"),
    path("projects/<int:pk>/learning/status/", status, name="learning-status"),
    path("projects/<int:pk>/learning/start/", start, name="start-learning"),
    path("projects/<int:pk>/learning/cancel/", cancel, name="cancel-learning"),
    path("projects/<int:pk>/learning/on/", switch, {"on": True}, name="use-lessons"),
    path("projects/<int:pk>/learning/off/", switch, {"on": False}, name="stop-lessons"),
    path("projects/<int:pk>/learning/align/", align_pairs, name="align-pairs"),
]
