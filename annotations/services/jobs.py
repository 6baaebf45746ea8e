"""Carrying out a `Job` exactly once, whatever happens to the workers that try."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.apps import apps
from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext_noop

from alignment.messages import InputError, Progress
from annotations import tasks
from annotations.models import Job
from annotations.refusals import Refused, Stale

MOST_FAILURES = 3
SILENCE = timedelta(seconds=20)
"""A worker whose job has had no heartbeat for this long counts as dead."""

_log = logging.getLogger(__name__)
_SECONDS_A_TURN = 15.0
_SECONDS_A_REPORT = 0.4
_GAVE_UP = gettext_noop("The background process stopped several times, perhaps for lack of memory.")


class _Lost(Exception):
    """The job was cancelled, or given to another worker."""


class _Later(Exception):
    """The job goes back into the queue. The embeddings that it stored are its bookmark."""


def enqueue(job: Job) -> None:
    task = tasks.carry_out.using(priority=job.priority)
    transaction.on_commit(partial(task.enqueue, job._meta.label, job.pk))


def cancel(jobs: QuerySet[Any]) -> None:
    jobs.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING]).update(state=Job.State.CANCELLED)


def execute(
    kind: type[Job], pk: int, *, progress: Progress | None = None, patient: bool = True
) -> None:
    """Carry out the job if it is queued. Its work raises `Stale` to be begun again.

    A `patient` job that has embedded for a while lets those that wait behind it go first.
    """
    with transaction.atomic():
        queued = kind._base_manager.filter(pk=pk, state=Job.State.QUEUED)
        taken = {"attempt": F("attempt") + 1, "heartbeat": timezone.now()}
        if not queued.update(state=Job.State.RUNNING, **taken):
            return
        job = kind._base_manager.get(pk=pk)
    try:
        with _heartbeat(job), suppress(_Lost):
            import_string(job.work_path)(job, _Reporter(job, progress, patient))
    except (_Later, Stale):
        _queue_again(job)
    except (KeyboardInterrupt, SystemExit):
        _queue_again(job)
        raise
    except (InputError, Refused) as error:
        _record_failure(job, str(error), retry=False)
    except Exception as error:
        _log.exception("%s %s failed", kind.__name__, pk)
        _record_failure(job, f"{type(error).__name__}: {error}")


@contextmanager
def holding(job: Job) -> Iterator[None]:
    """A transaction for a job's results. It ends the work if the job is no longer this worker's."""
    with transaction.atomic():
        if not _held(job).update(heartbeat=timezone.now()):
            raise _Lost
        yield


def finish(job: Job, **results: Any) -> None:
    with holding(job):
        _held(job).update(state=Job.State.DONE, error="", **results)


def revive_abandoned() -> None:
    """A task whose worker was killed stays "running" for ever, so its job is queued again."""
    for jobs in _all_jobs():
        for job in jobs.filter(state=Job.State.RUNNING, heartbeat__lt=timezone.now() - SILENCE):
            _record_failure(job, _GAVE_UP)


def _all_jobs() -> list[QuerySet[Any]]:
    return [kind._base_manager.all() for kind in apps.get_models() if issubclass(kind, Job)]


def _held(job: Job) -> QuerySet[Any]:
    return type(job)._base_manager.filter(pk=job.pk, state=Job.State.RUNNING, attempt=job.attempt)


def _queue_again(job: Job) -> None:
    if _held(job).update(state=Job.State.QUEUED):
        enqueue(job)


def _record_failure(job: Job, error: str, *, retry: bool = True) -> None:
    again = retry and job.failures + 1 < MOST_FAILURES
    state = Job.State.QUEUED if again else Job.State.FAILED
    if _held(job).update(state=state, failures=F("failures") + 1, error=error) and again:
        enqueue(job)


@contextmanager
def _heartbeat(job: Job) -> Iterator[None]:
    """From a thread, since loading or downloading a model reports no progress for a long time."""
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(SILENCE.total_seconds() / 5):
            with suppress(DatabaseError):
                _held(job).update(heartbeat=timezone.now())
            connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


class _Reporter:
    """Stores a job's progress, and stops its work when that should not go on."""

    def __init__(self, job: Job, also: Progress | None, patient: bool) -> None:
        self._job, self._also, self._patient = job, also, patient
        self._last = ("", 0.0)
        self._turn: tuple[int, float] | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._also:
            self._also(stage, done, total)
        if stage == self._last[0] and now - self._last[1] < _SECONDS_A_REPORT:
            return
        self._last = stage, now
        if not _held(self._job).update(stage=stage, steps_done=done, steps=total):
            raise _Lost
        if self._patient and stage == "embedding":
            self._turn = self._turn or (done, now)
            had_turn = self._turn[0] < done < total and now - self._turn[1] > _SECONDS_A_TURN
            if had_turn and any(j.filter(state=Job.State.QUEUED).exists() for j in _all_jobs()):
                raise _Later
