"""What colleagues did in a project."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from annotations import access
from annotations.news.entries import News
from annotations.news.visits import note_visit
from annotations.views.request import Request
from annotations.views.studies._pages import study_page

_ENTRIES_A_PAGE = 30


@require_safe
def news(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk)
    since = note_visit(project=project, actor=request.user)
    told = News(request.user, project, since)
    page = Paginator(told.heads, _ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "entries": told.entries(list(page)), "since": since}
    return study_page(request, project, "news", context)


urlpatterns = [path("projects/<int:pk>/news/", news, name="news")]
