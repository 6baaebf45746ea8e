"""Asking, answering and resolving, and changing one's own comments."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment._files.storable import storable
from annotations import access
from annotations.comments.anchors import Topic
from annotations.history import record_on
from annotations.models import User, Version, Work
from annotations.models.comments import Comment, Thread
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use
from annotations.works.archiving import lock_work

LONGEST_COMMENT = 20_000
_KEY = re.compile(r"[\w.:-]{0,64}", re.ASCII)


def ask(*, topic: Topic, actor: User, text: str, key: str = "") -> Thread:
    """With a `key`, sending it twice stores it once."""
    with _changing(topic.work, actor):
        if sent := _sent_before(topic.work, actor, key, text):
            return sent.thread
        thread = topic.as_thread()
        require_in_use(*Version.objects.filter(pk__in=[span[0] for span in thread.spans]))
        thread.save()
        _add(thread, actor, text, key, is_question=True)
    return thread


def answer(*, thread: Thread, actor: User, text: str, key: str = "") -> Comment:
    """It opens a resolved thread again, since nobody would read it there."""
    with _changing(thread.work, actor):
        if sent := _sent_before(thread.work, actor, key, text, thread=thread):
            return sent
        set_resolved(thread=thread, actor=actor, resolved=False)
        return _add(thread, actor, text, key, is_question=False)


def set_resolved(*, thread: Thread, actor: User, resolved: bool) -> None:
    """Any editor may. A thread that is in that state already stays as it is."""
    with _changing(thread.work, actor):
        state = {"resolved_by": actor, "resolved_at": timezone.now()}
        rows = Thread.objects.filter(pk=thread.pk, resolved_at__isnull=resolved)
        if rows.update(**state if resolved else dict.fromkeys(state)):
            action = "resolve-thread" if resolved else "reopen-thread"
            record_on(thread.work, actor=actor, action=action, thread=thread.pk)


def change_comment(*, comment: Comment, actor: User, text: str) -> None:
    """Its author can go back to any earlier wording."""
    with _changing_own(comment, actor):
        if (text := _checked(text)) != comment.text:
            comment.earlier = [one for one in (*comment.earlier, comment.text) if one != text]
            comment.text, comment.changed_at = text, timezone.now()
            _store(comment, "change-comment")


def set_deleted(*, comment: Comment, actor: User, deleted: bool) -> None:
    """Only its author still sees a deleted comment, and can restore it."""
    with _changing_own(comment, actor):
        if deleted != bool(comment.deleted_at):
            comment.deleted_at = timezone.now() if deleted else None
            _store(comment, "delete-comment" if deleted else "restore-comment")


@contextmanager
def _changing(work: Work, actor: User) -> Iterator[None]:
    with transaction.atomic():
        access.require_commenting(actor, work)
        lock_work(work)
        require_in_use(work)
        yield


@contextmanager
def _changing_own(comment: Comment, actor: User) -> Iterator[None]:
    thread = access.comment_for(actor, comment.pk).thread
    with _changing(thread.work, actor):
        comment.refresh_from_db()
        yield


def _sent_before(work: Work, actor: User, key: str, text: str, **on: Thread) -> Comment | None:
    """Whoever got no answer may have written on, so the later wording counts."""
    if not _KEY.fullmatch(key):
        raise Refused(_("A key has at most 64 letters, digits and hyphens."))
    sent = Comment.objects.filter(author=actor, key=key) if key else Comment.objects.none()
    if comment := sent.filter(thread__work=work, **on).first():
        change_comment(comment=comment, actor=actor, text=text)
    elif sent.exists():
        raise Refused(_("This key belongs to another comment of yours."))
    return comment


def _add(thread: Thread, actor: User, text: str, key: str, *, is_question: bool) -> Comment:
    comment = Comment(thread=thread, author=actor, text=_checked(text), key=key)
    _store(comment, "comment", is_question=is_question)
    return comment


def _store(comment: Comment, action: str, **more: Any) -> None:
    """The history has none of its words, which their author may delete."""
    comment.save()
    said = {"thread": comment.thread_id, "comment": comment.pk, **more}
    record_on(comment.thread.work, actor=comment.author, action=action, **said)


def _checked(text: str) -> str:
    text = storable(re.sub(r"\r\n?", "\n", text)).strip()
    if not text:
        raise Refused(_("A comment cannot be empty."))
    if len(text) > LONGEST_COMMENT:
        cause = _("A comment has at most %(most)d characters, and this one has %(count)d.")
        raise Refused(cause % {"most": LONGEST_COMMENT, "count": len(text)})
    return text
