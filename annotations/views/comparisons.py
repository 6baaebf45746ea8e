"""From two files to a pair, and further versions of a work."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from annotations import access
from annotations.forms.versions import SourceForm, WorkForm, title_from
from annotations.models import Role
from annotations.refusals import Refused
from annotations.services.accounts import home_project
from annotations.services.pairs import compare_versions, start_comparison
from annotations.services.works import add_version
from annotations.views.request import Request, go_to


def new_comparison(request: Request, project_id: int | None = None) -> HttpResponse:
    project = access.project_for(request.user, project_id, Role.LEAD) if project_id else None
    work_form = WorkForm(request.POST if request.method == "POST" else None)
    forms = [_source_form(request, prefix) for prefix in ("a", "b")]
    if all(form.is_valid() for form in (*forms, work_form)):
        sources = [form.source for form in forms]
        try:
            pair = start_comparison(
                project=project or home_project(actor=request.user),
                actor=request.user,
                title=work_form.cleaned_data["title"] or title_from(sources),
                sources=sources,
            )
        except Refused as refusal:
            forms[1].add_error(None, str(refusal))
        else:
            return go_to(request, pair.get_absolute_url())
    return _form_page(request, {"forms": forms, "work_form": work_form})


def new_version(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    form = _source_form(request, "a")
    if form.is_valid():
        latest = work.versions.latest("pk")
        try:
            version = add_version(work=work, actor=request.user, source=form.source)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            pair = compare_versions(a=latest, b=version, actor=request.user)
            return go_to(request, pair.get_absolute_url())
    return _form_page(request, {"forms": [form], "work": work})


def _source_form(request: Request, prefix: str) -> SourceForm:
    given = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    return SourceForm(*given, prefix=prefix)


def _form_page(request: Request, context: dict[str, object]) -> HttpResponse:
    # A browser cannot be handed its chosen files back, so only the messages are replaced.
    template = "works/_source_errors.html" if request.htmx else "works/new.html"
    return render(request, template, context)


urlpatterns = [
    path("new/", new_comparison, name="new-comparison"),
    path("projects/<int:project_id>/new/", new_comparison, name="new-comparison"),
    path("works/<int:pk>/versions/new/", new_version, name="new-version"),
]
