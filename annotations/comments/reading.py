"""Threads as one user reads them, with their comments and today's passages."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Max, Prefetch, Q, QuerySet, prefetch_related_objects

from annotations import access
from annotations.comments.passages import Passage, passages_of
from annotations.models import Project, User, Work
from annotations.models.comments import COMMENT_ACTIONS, Comment, Thread, ThreadQuerySet

STATES = ("open", "resolved", "deleted")


@dataclass(frozen=True)
class ReadThread:
    """Of the deleted `comments`, only the reader's own have their words."""

    thread: Thread
    passages: list[Passage]
    comments: list[Comment]

    @property
    def first(self) -> Comment:
        return next((one for one in self.comments if not one.deleted_at), self.comments[0])

    @property
    def state(self) -> str:
        if all(comment.deleted_at for comment in self.comments):
            return "deleted"
        return "resolved" if self.thread.resolved_at else "open"


def read_threads(user: User, threads: Iterable[Thread]) -> list[ReadThread]:
    listed = list(threads)
    signed = Prefetch("comments", Comment.objects.select_related("author"))
    prefetch_related_objects(listed, signed)
    for comment in (one for thread in listed for one in thread.comments.all()):
        if comment.author_id != user.pk:
            comment.earlier, comment.text = [], "" if comment.deleted_at else comment.text
    return [
        ReadThread(thread, passages, list(thread.comments.all()))
        for thread, passages in zip(listed, passages_of(listed), strict=True)
    ]


def threads_on(user: User, subject: Work | Project) -> ThreadQuerySet:
    """In the order in which they were asked. A project leaves out its archived works."""
    threads = access.threads_to_show(user).order_by("pk")
    threads = threads.select_related("work", "resolved_by", "pair__a__version", "pair__b__version")
    threads = threads.defer(
        *(f"pair__{s}__{name}" for s in "ab" for name in ("starts", "automatic"))
    )
    if isinstance(subject, Work):
        return threads.filter(work=subject)
    return threads.filter(work__project=subject, work__archived_at=None)


def in_state(threads: QuerySet[Thread], state: str) -> QuerySet[Thread]:
    """Those that had a comment last come first."""
    standing = Q(pk__in=Comment.objects.standing().values("thread"))
    which = {"open": standing & Q(resolved_at=None), "resolved": standing & ~Q(resolved_at=None)}
    latest = threads.filter(which.get(state, ~standing)).alias(last=Max("comments"))
    return latest.order_by("-last")


def stamp_of(user: User, project: Project) -> str:
    """It changes with any thread of the project that the user sees."""
    changes = project.changes.filter(work__in=access.works_with_comments(user).values("pk"))
    return str(changes.filter(action__in=COMMENT_ACTIONS).count())
