"""What a study's pages share."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from annotations import access
from annotations.models import Project, Role
from annotations.models.studies import Study
from annotations.studies.consequences import Consequence
from annotations.studies.setting_up import guidelines_of
from annotations.views.request import Request


def study_page(
    request: Request, project: Project, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """A page under the project's heading and tabs."""
    role = access.require(request.user, project.pk)
    frame = {
        "project": project,
        "role": role,
        "is_lead": role == Role.LEAD,
        "is_running": Study.objects.filter(project=project, is_running=True).exists(),
    }
    return render(request, f"studies/{name}.html", frame | context, status=status)


def asked_first(
    request: Request,
    action: str,
    touched: Sequence[Consequence],
    *,
    project: Project,
    way_back: str,
    **more: object,
) -> HttpResponse | None:
    """A page that names what an action touches and sends its form again, unless that was done."""
    if not touched or request.POST.get("confirmed"):
        return None
    sent = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"action": action, "consequences": touched, "sent": sent, "way_back": way_back}
    return study_page(request, project, "confirm", context | more)


def posted(request: Request) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def guidelines_html(project: Project) -> SafeString:
    """Any HTML in them stays text."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return mark_safe(markdown.render(guidelines_of(project)))
