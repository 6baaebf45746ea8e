"""The list of works."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from alignment._files.storable import storable
from annotations import access
from annotations.texts.in_use import with_listed_parts
from annotations.views.request import Request
from annotations.works.finding import with_title

_WORKS_A_PAGE = 12


@require_safe
def home(request: Request) -> HttpResponse:
    visible = access.visible_works(request.user).order_by("-pk")
    in_archive, query = "archive" in request.GET, storable(request.GET.get("q", ""))
    listed = with_title(visible.filter(archived_at__isnull=not in_archive), query)
    pages = Paginator(with_listed_parts(listed), _WORKS_A_PAGE)
    context = {
        "page": pages.get_page(request.GET.get("page")),
        "query": query,
        "in_archive": in_archive,
        "has_archive": visible.exclude(archived_at=None).exists(),
    }
    return render(request, "works/home.html", context)


urlpatterns = [path("", home, name="home")]
