"""Putting passages into the queue for word links, and seeing to it that a job takes them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import Error, OperationalError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment.messages import Message
from annotations import access, disk, jobs
from annotations.models import Job, Role, Run, User, Work
from annotations.models.parts import ROWS_A_WRITE, in_parts
from annotations.models.word_proposals import WantedWords, WordJob, WordLinking, WordProposal
from annotations.texts.in_use import require_in_use
from annotations.word_links.proposals import Source, Texts, among

_JOBS = (WantedWords, WordLinking)


@dataclass(frozen=True)
class WordProgress:
    """Of `total` passages, `done` have their proposals. More are coming while it `is_under_way`.

    The `notice` says why some will not come. If linking `has_failed`, it can be tried again for
    the `work`.
    """

    done: int = 0
    total: int = 0
    is_under_way: bool = False
    notice: str = ""
    has_failed: bool = False
    work: int = 0


def ask(source: Source, passages: Sequence[Texts], *, are_wanted: bool) -> bool:
    """Say whether their proposals will come. Passages that `are_wanted` go first."""
    if not (passages and will_link(source)):
        return False
    # Most of a draft's links may be gone when its run is done, which then asks by itself.
    if not are_wanted and Run.objects.filter(pair__in=source.drafts).unfinished().exists():
        return True
    with if_writable():
        add(source, passages, are_wanted=are_wanted)
        start(WantedWords if are_wanted else WordLinking, source.work, source.model)
        return True
    return False


@contextmanager
def if_writable() -> Iterator[None]:
    """For what is written on the way while somebody reads, who can go on without it.

    The disk may be full, or the database locked for longer than a writer waits.
    """
    try:
        yield
    except Error as error:
        if not (isinstance(error, OperationalError) or disk.is_cause_of(error)):
            raise


def will_link(source: Source) -> bool:
    in_use = Work.objects.filter(pk=source.work, archived_at=None)
    return source.can_link and in_use.exists() and not _failed(source)


def start(kind: type[WordJob], work: int, model: str) -> None:
    own = kind._base_manager.filter(work=work, model=model)
    ended = [Job.State.DONE, Job.State.CANCELLED]
    if own.exclude(state__in=ended).exists():
        return
    with transaction.atomic():
        own.filter(state__in=ended).delete()
        job, is_new = own.get_or_create(work_id=work, model=model)
        if is_new:
            jobs.enqueue(job)


def hindrance(source: Source) -> WordProgress:
    """Why a translation's passages get no proposals, if there is a reason to tell."""
    if source.is_hidden:
        return WordProgress()
    if not source.model:
        notice = _(
            "Words are linked across languages only with a language model, and this installation "
            "has none. So nothing is marked as added or dropped within translated sentences."
        )
        return WordProgress(notice=notice)
    if job := _failed(source):
        cause = Message.from_json(job.notice).translated(_) if job.notice else _(job.error)
        notice = " ".join([_("The words could not be linked."), cause])
        return WordProgress(notice=notice, has_failed=True, work=source.work)
    return WordProgress()


def try_again(*, work: Work, actor: User) -> None:
    """Go on where linking failed."""
    access.require(actor, work.project_id, Role.ANNOTATOR)
    require_in_use(work)
    for model in forget_failures(work.pk):
        start(WordLinking, work.pk, model)


def forget_failures(work: int, **only: str) -> set[str]:
    """Name the models that had failed."""
    models = set()
    for kind in _JOBS:
        failed = kind.objects.filter(work=work, state=Job.State.FAILED, **only)
        if found := set(failed.values_list("model", flat=True)):
            failed.delete()
            models |= found
    return models


def stop_linking(work: Work) -> None:
    """What is linked stays. Readers ask again for what they still need."""
    for kind in _JOBS:
        jobs.cancel(kind.objects.filter(work=work))
    work.word_proposals.waiting().delete()


def _failed(source: Source) -> WordJob | None:
    own = {"work": source.work, "model": source.model, "state": Job.State.FAILED}
    return next((job for kind in _JOBS for job in kind.objects.filter(**own)), None)


def add(source: Source, passages: Sequence[Texts], *, are_wanted: bool) -> None:
    """Let them wait, without starting a job."""
    rows = WordProposal.objects.filter(work=source.work, model=source.model)
    new = {one.digest: one for one in passages}
    known = set(among(rows.values_list("digest", flat=True), "digest", new))
    now = timezone.now() if are_wanted else None
    made = {"work_id": source.work, "model": source.model, "wanted_at": now}
    for digests in in_parts((one for one in new if one not in known), ROWS_A_WRITE):
        # In one order, so that two readers of the same passages cannot deadlock.
        added = [WordProposal(digest=d, texts=new[d].ordered, **made) for d in sorted(digests)]
        WordProposal.objects.bulk_create(added, ignore_conflicts=True)
    for digests in in_parts(known if are_wanted else (), ROWS_A_WRITE):
        with transaction.atomic():
            free = rows.waiting().filter(digest__in=digests).select_for_update(skip_locked=True)
            rows.filter(pk__in=list(free.values_list("pk", flat=True))).update(wanted_at=now)
