"""A project's questions, and one of them by itself."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from annotations import access
from annotations.views.request import Request


@require_safe
def questions(request: Request, pk: int) -> HttpResponse:
    return render(
        request, "comments/questions.html", {"project": access.project_for(request.user, pk)}
    )


@require_safe
def thread(request: Request, pk: int) -> HttpResponse:
    return render(
        request, "comments/questions.html", {"thread": access.thread_for(request.user, pk)}
    )


urlpatterns = [
    path("projects/<int:pk>/questions/", questions, name="questions"),
    path("threads/<int:pk>/", thread, name="thread"),
]
