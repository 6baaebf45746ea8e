"""Comments, which would give links away to whoever has a pair to submit or may yet get one."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from annotations.access._roles import require
from annotations.access._variants import blinding_layers, in_study_of
from annotations.access._works import visible_works
from annotations.models import Pair, Role, User, Work
from annotations.models.comments import Comment, Thread, ThreadQuerySet
from annotations.models.studies import Assignment


def works_with_comments(user: User) -> QuerySet[Work]:
    """Those, of all projects, whose comments the user may see."""
    return visible_works(user).exclude(_is_blind_on(user, "pk"))


def visible_threads(user: User) -> ThreadQuerySet:
    """Of all projects, also on works in the archive."""
    return _in_sight(user).standing()


def threads_to_show(user: User) -> ThreadQuerySet:
    """With those of which nothing is left but a comment that the user could restore."""
    shown = Comment.objects.filter(Q(deleted_at=None) | Q(author=user))
    return _in_sight(user).filter(pk__in=shown.values("thread"))


def thread_for(user: User, pk: int, least: Role = Role.READER) -> Thread:
    thread = get_object_or_404(threads_to_show(user).select_related("work__project"), pk=pk)
    require(user, thread.work.project_id, least)
    return thread


def comment_for(user: User, pk: int, least: Role = Role.ANNOTATOR) -> Comment:
    """To change it, which only its author may."""
    comment = get_object_or_404(Comment.objects.filter(Q(deleted_at=None) | Q(author=user)), pk=pk)
    comment.thread = thread_for(user, comment.thread_id, least)
    if comment.author_id != user.pk:
        raise PermissionDenied
    return comment


def sees_comments(user: User, work: Work) -> bool:
    return works_with_comments(user).filter(pk=work.pk).exists()


def require_commenting(user: User, work: Work) -> None:
    require(user, work.project_id, Role.ANNOTATOR)
    if not sees_comments(user, work):
        raise PermissionDenied


def _in_sight(user: User) -> ThreadQuerySet:
    """A pair that rests in the archive blinds only on what was asked in it."""
    threads = Thread.objects.filter(work__project__in=user.memberships.values("project"))
    in_blinding_pair = Q(pair__in=blinding_layers(user).values("pair"))
    return threads.exclude(_is_blind_on(user, "work") | in_blinding_pair)


def _is_blind_on(user: User, work: str) -> Q:
    """On the work at that path. It is kept flat, since SQLite refuses deeply nested queries."""
    submitted = Assignment.objects.submitted().of(user).values("pair")
    to_come = Pair.objects.listed().filter(in_study_of(user, "work")).exclude(pk__in=submitted)
    listed = {f"pair__{side}__version__archived_at": None for side in "ab"}
    begun = blinding_layers(user).filter(**listed).values("pair__work")
    return Q(**{f"{work}__in": to_come.values("work")}) | Q(**{f"{work}__in": begun})
