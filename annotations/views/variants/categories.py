"""A project's categories of variants."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from annotations import access
from annotations.models import Project, Role
from annotations.refusals import Refused
from annotations.variants.categories import (
    LONGEST,
    category_named,
    rename_category,
    set_category_active,
)
from annotations.views.request import Request
from annotations.views.variants._way_back import way_back


def categories(request: Request, pk: int) -> HttpResponse:
    if request.method != "POST":
        return _page(request, access.project_for(request.user, pk))
    project = access.project_for(request.user, pk, Role.ANNOTATOR)
    try:
        category_named(project=project, actor=request.user, name=request.POST.get("name", ""))
    except Refused as refusal:
        return _page(request, project, str(refusal))
    return redirect("categories", pk)


@require_POST
def change(request: Request, pk: int) -> HttpResponse:
    category, sent = access.category_for(request.user, pk, Role.ANNOTATOR), request.POST
    try:
        if "active" in sent:
            set_category_active(category=category, actor=request.user, active=bool(sent["active"]))
        else:
            rename_category(category=category, actor=request.user, name=sent.get("name", ""))
    except Refused as refusal:
        return _page(request, category.project, str(refusal))
    return redirect("categories", category.project_id)


def _page(request: Request, project: Project, error: str = "") -> HttpResponse:
    context = {
        "project": project,
        "way_back": way_back(request, project),
        "categories": project.categories.all(),
        "may_edit": access.require(request.user, project.pk) != Role.READER,
        "longest": LONGEST,
        "error": error,
    }
    return render(request, "variants/categories.html", context, status=422 if error else 200)


urlpatterns = [
    path("projects/<int:pk>/categories/", categories, name="categories"),
    path("categories/<int:pk>/", change, name="change-category"),
]
