"""A study's statistics, its agreement, and its releases."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_safe

from annotations import access
from annotations.exports import studies as exported
from annotations.forms.studies import ReleaseForm
from annotations.models import Job, Level, Role
from annotations.models.studies import Release
from annotations.refusals import Refused
from annotations.studies import figures
from annotations.studies.releasing import start_release
from annotations.studies.stages import standings
from annotations.views.downloads import download
from annotations.views.request import Request
from annotations.views.studies._pages import posted, study_page


def agreement(request: Request, pk: int) -> HttpResponse:
    """Shows only what is stored. A POST tries again after a failure."""
    project = access.project_for(request.user, pk, Role.LEAD)
    if access.results_would_unblind(request.user, pk):
        return study_page(request, project, "blind", {}, status=403)
    if request.method == "POST":
        figures.request_retry(project=project, actor=request.user)
        return redirect("agreement", pk)
    job, stored = figures.refresh_figures(project), figures.stored_figures(project)
    levels = stored.result["levels"] if stored else []
    context = {
        "job": job,
        "stored": stored,
        "corpus": stored and stored.result["corpus"],
        "levels": [level | {"label": Level(level["level"]).label} for level in levels],
    }
    return study_page(request, project, "agreement", context)


@require_safe
def item_table(request: Request, pk: int, level: str) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    return download(exported.item_table(request.user, project, level))


def releases(request: Request, pk: int) -> HttpResponse:
    given = posted(request)
    project = access.project_for(request.user, pk, Role.READER if given is None else Role.LEAD)
    if access.results_would_unblind(request.user, pk):
        return study_page(request, project, "blind", {}, status=403)
    access.require_results(request.user, project, Role.READER)
    made = list(Release.objects.filter(project=project).defer("content").order_by("-pk"))
    last = {key: getattr(made[0], key) for key in ("licence", "description")} if made else {}
    form = ReleaseForm(given, initial=last)
    if form.is_valid():
        said = dict(form.cleaned_data)
        said["with_texts"] = not said.pop("offsets_only")
        try:
            start_release(project=project, actor=request.user, **said)
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            return redirect("releases", pk)
    pairs = standings(project, figures.stored_figures(project))
    waiting = [one for one in pairs if one.stage != "ready"]
    context = {
        "form": form,
        "releases": [one for one in made if one.state != Job.State.FAILED or one == made[0]],
        "is_waiting": any(one.is_unfinished for one in made),
        "ready": len(pairs) - len(waiting),
        "total": len(pairs),
        "waiting": waiting,
    }
    return study_page(request, project, "releases", context)


@require_safe
def release_file(request: Request, pk: int) -> HttpResponse:
    release = access.release_for(request.user, pk)
    return download(exported.release_file(request.user, release))


urlpatterns = [
    path("projects/<int:pk>/study/agreement/", agreement, name="agreement"),
    path("projects/<int:pk>/study/agreement/<slug:level>.csv", item_table, name="item-table"),
    path("projects/<int:pk>/releases/", releases, name="releases"),
    path("releases/<int:pk>/", release_file, name="release-file"),
]
