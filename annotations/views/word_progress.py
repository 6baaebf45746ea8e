"""How far the words of a comparison are linked, and trying again where that failed."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from annotations import access
from annotations.models import Role
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, routes
from annotations.word_links.asking import try_again


@require_safe
def progress(request: Request, pk: int, of: str) -> HttpResponse:
    """Polled while words are linked. A page that is being read is not reloaded unasked."""
    comparison = ComparisonPage(request, of, pk)
    words = comparison.word_progress
    has_news = not (words.is_under_way or words.notice)
    context = {"comparison": comparison, "has_word_news": has_news}
    response = render(request, "word_links/_status.html", context)
    return response if words.is_under_way else trigger_client_event(response, "word-links-changed")


@require_POST
def retry(request: Request, pk: int) -> HttpResponse:
    try_again(work=access.work_for(request.user, pk, Role.ANNOTATOR), actor=request.user)
    return HttpResponseClientRefresh()


urlpatterns = [
    *routes("word-links/progress/", progress, "word-progress"),
    path("works/<int:pk>/word-links/retry/", retry, name="retry-word-links"),
]
