"""The user's projects, and a study's rules."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.forms.studies import ProjectForm, SetUpForm
from annotations.layers.shapes import shapes_of
from annotations.models import Role
from annotations.people.accounts import create_project
from annotations.studies import setting_up
from annotations.templatetags.project_tabs import has_study
from annotations.views.request import Request
from annotations.views.studies._pages import posted, study_page


def studies(request: Request) -> HttpResponse:
    form = ProjectForm(posted(request))
    if form.is_valid():
        project = create_project(actor=request.user, name=form.cleaned_data["name"])
        if "edition" in request.POST:
            return redirect("people", project.pk)
        setting_up.start_study(project=project, actor=request.user)
        return redirect("study", project.pk)
    memberships = request.user.memberships.select_related("project__study").order_by("project")
    return render(request, "studies/studies.html", {"memberships": memberships, "form": form})


@require_safe
def enter(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk)
    return redirect("study" if has_study(project) else "news", pk)


def set_up(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    initial = {
        "name": project.name,
        "shapes": shapes_of(project),
        "guidelines": setting_up.guidelines_of(project),
    }
    form = SetUpForm(posted(request), initial=initial)
    if form.is_valid():
        setting_up.set_up(project=project, actor=request.user, **form.cleaned_data)
        messages.success(request, _("The rules are saved."))
        return redirect("study-set-up", pk)
    return study_page(request, project, "set_up", {"form": form})


@require_POST
def set_running(request: Request, pk: int, running: bool) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    change = setting_up.start_study if running else setting_up.end_study
    change(project=project, actor=request.user)
    return redirect("study-set-up", pk)


urlpatterns = [
    path("studies/", studies, name="studies"),
    path("projects/<int:pk>/", enter, name="project"),
    path("projects/<int:pk>/study/rules/", set_up, name="study-set-up"),
    path("projects/<int:pk>/study/start/", set_running, {"running": True}, name="start-study"),
    path("projects/<int:pk>/study/end/", set_running, {"running": False}, name="end-study"),
]
