"""What a study's pages share."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from annotations import access
from annotations.models import Project, Role
from annotations.models.studies import Assignment, Study
from annotations.services.studies.setting_up import guidelines_of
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
        "has_queue": Assignment.objects.of(request.user).within(project.pk).exists(),
    }
    return render(request, f"studies/{name}.html", frame | context, status=status)


def posted(request: Request) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def guidelines_html(project: Project) -> SafeString:
    """Any HTML in them stays text."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return mark_safe(markdown.render(guidelines_of(project)))
