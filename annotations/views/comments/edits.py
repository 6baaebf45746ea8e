"""What the dialog and the list send about a thread or a comment."""

from django.db import transaction
from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

from annotations import access
from annotations.comments import writing
from annotations.models import Role
from annotations.views.request import Request


@require_POST
def edit_thread(request: Request, pk: int) -> HttpResponse:
    """An answer, a new state, or both."""
    thread, sent = access.thread_for(request.user, pk, Role.ANNOTATOR), request.POST
    with transaction.atomic():
        if "text" in sent:
            key = sent.get("key", "")
            writing.answer(thread=thread, actor=request.user, text=sent["text"], key=key)
        if "resolved" in sent:
            writing.set_resolved(thread=thread, actor=request.user, resolved=bool(sent["resolved"]))
    return JsonResponse({"thread": pk})


@require_POST
def edit_comment(request: Request, pk: int) -> HttpResponse:
    comment, sent = access.comment_for(request.user, pk), request.POST
    if "text" in sent:
        writing.change_comment(comment=comment, actor=request.user, text=sent["text"])
    elif "deleted" in sent:
        writing.set_deleted(comment=comment, actor=request.user, deleted=bool(sent["deleted"]))
    return JsonResponse({"thread": comment.thread_id})


urlpatterns = [
    path("threads/<int:pk>/edit/", edit_thread, name="edit-thread"),
    path("comments/<int:pk>/", edit_comment, name="edit-comment"),
]
