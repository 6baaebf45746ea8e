"""Carrying out a `Job` exactly once, whatever happens to the workers that try."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now
from django.utils.module_loading import import_string
from django.utils.translation import gettext_noop

from alignment._files.storable import storable
from alignment.aligning._limits import out_of_memory
from alignment.embedding._source import downloading_with
from alignment.messages import InputError, Progress
from annotations import disk, tasks
from annotations.jobs import downloads
from annotations.jobs.queues import queue
from annotations.models import Job
from annotations.refusals import Refused, Stale

MOST_FAILURES = 3

_log = logging.getLogger("crossline.jobs")
_SECONDS_A_TURN = 15.0
_SECONDS_A_REPORT = 0.4
_GAVE_UP = gettext_noop("The background process stopped several times, perhaps for lack of memory.")

# What this process is working on, and the lock under which it takes more.
_in_hand: set[Job] = set()
_taking = threading.Lock()


class _Lost(Exception):
    """The job was cancelled, or given to another worker."""


class _Later(Exception):
    """The job goes back into the queue. The embeddings that it stored are its bookmark."""


def enqueue(job: Job) -> None:
    transaction.on_commit(partial(_send, job))


def cancel(jobs: QuerySet[Any]) -> None:
    jobs.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING]).update(state=Job.State.CANCELLED)


def execute(
    kind: type[Job], pk: int, *, progress: Progress | None = None, patient: bool = True
) -> None:
    """Carry out the job if it is queued. Its work raises `Stale` to be begun again.

    A `patient` job lets those that wait behind it go first when it has embedded for a while, and
    for as long as its model is being downloaded.
    """
    with _taking, transaction.atomic():
        queued = kind._base_manager.filter(pk=pk, state=Job.State.QUEUED)
        # The database's clock, since those of several machines may differ.
        if not queued.update(state=Job.State.RUNNING, attempt=F("attempt") + 1, heartbeat=Now()):
            return
        job = kind._base_manager.get(pk=pk)
        _in_hand.add(job)
    began = time.monotonic()
    aside = downloading_with(partial(downloads.step_aside, job)) if patient else nullcontext()
    try:
        with _heartbeat(job), suppress(_Lost), aside:
            import_string(job.work_path)(job, _Reporter(job, progress, patient))
            _log.info("%s %s took %.1f s.", kind.__name__, pk, time.monotonic() - began)
    except downloads.ModelMissing as missing:
        downloads.wait_for(missing.model, job, then=_go_on)
    except (_Later, Stale):
        _queue_again(job)
    except (KeyboardInterrupt, SystemExit):
        _queue_again(job)
        raise
    except (InputError, Refused) as error:
        _record_failure(job, str(error), retry=False)
    except MemoryError:
        _record_failure(job, str(out_of_memory()), retry=False)
    except Exception as error:
        _log.exception("%s %s failed", kind.__name__, pk)
        if isinstance(error, Error) and not connection.in_atomic_block:
            connection.close()  # A restart of the database may have cut it.
        if not disk.is_cause_of(error):
            _record_failure(job, f"{type(error).__name__}: {error}")
        elif patient and disk.is_full():
            _await_room(job)
        else:
            _record_failure(job, disk.FULL)
    finally:
        _in_hand.discard(job)


@contextmanager
def holding(job: Job) -> Iterator[None]:
    """A transaction for a job's results. It ends the work if the job is no longer this worker's."""
    with transaction.atomic():
        if not _held(job).update(heartbeat=Now()):
            raise _Lost
        yield


def finish(job: Job, **results: Any) -> None:
    with holding(job):
        _held(job).update(state=Job.State.DONE, error="", **results)


def revive_abandoned() -> None:
    """A task whose worker was killed stays "running" for ever, so its job is queued again."""
    for jobs in _all_jobs():
        for job in _silent(jobs, Job.State.RUNNING):
            _record_failure(job, _GAVE_UP)


def enqueue_lost() -> None:
    """Give each queued job a task again if it has none.

    Redis may have lost the task, or a process may have died between its commit and the queue.
    """
    old = [job for jobs in _all_jobs() for job in _silent(jobs, Job.State.QUEUED)]
    waiting = queue().waiting(tasks.carry_out.module_path) if old else set()
    for job in old:
        if (job._meta.label, job.pk) in waiting:
            continue
        # Of several workers that notice it, one sends the task.
        same = type(job)._base_manager.filter(pk=job.pk)
        if _silent(same, Job.State.QUEUED).update(heartbeat=Now()):
            _log.warning("%s %s had no task, and is queued again.", type(job).__name__, job.pk)
            _send(job)


def hand_back() -> None:
    """For a process that is about to end: its jobs are queued again, and it takes no more."""
    _taking.acquire()
    for job in downloads.abandon():
        _go_on(job)
    for job in list(_in_hand):
        _queue_again(job)


def are_stalled() -> bool:
    """Whether jobs have waited for a while in which no worker showed a sign of life."""
    lately = Now() - 3 * settings.WORKER_TIMEOUT
    unfinished = {"state__in": [Job.State.QUEUED, Job.State.RUNNING], "heartbeat__lt": lately}
    return any(jobs.filter(**unfinished).exists() for jobs in _all_jobs()) and not any(
        jobs.filter(attempt__gt=0, heartbeat__gte=lately).exists() for jobs in _all_jobs()
    )


def _send(job: Job) -> None:
    try:
        tasks.carry_out.using(priority=job.priority).enqueue(job._meta.label, job.pk)
    except Exception as error:  # The job is stored, so `enqueue_lost` makes up for this.
        _log.warning("%s %s could not be queued yet: %s", type(job).__name__, job.pk, error)


def _all_jobs() -> list[QuerySet[Any]]:
    return [kind._base_manager.all() for kind in apps.get_models() if issubclass(kind, Job)]


def _silent(jobs: QuerySet[Any], state: str) -> QuerySet[Any]:
    return jobs.filter(state=state, heartbeat__lt=Now() - settings.WORKER_TIMEOUT)


def _held(job: Job) -> QuerySet[Any]:
    return type(job)._base_manager.filter(pk=job.pk, state=Job.State.RUNNING, attempt=job.attempt)


def _queue_again(job: Job) -> None:
    if _held(job).update(state=Job.State.QUEUED):
        enqueue(job)


def _go_on(job: Job) -> None:
    _held(job).update(stage="", steps_done=0, steps=0)
    _queue_again(job)


def _await_room(job: Job) -> None:
    """A full disk is not the job's fault, and no other job could be carried out meanwhile."""
    _log.warning("%s %s waits for room. %s", type(job).__name__, job.pk, disk.FULL)
    with _heartbeat(job):
        while disk.is_full():
            time.sleep(1)
    _queue_again(job)


def _record_failure(job: Job, error: str, *, retry: bool = True) -> None:
    again = retry and job.failures + 1 < MOST_FAILURES
    state = Job.State.QUEUED if again else Job.State.FAILED
    error = storable(error)
    if _held(job).update(state=state, failures=F("failures") + 1, error=error):
        _log.warning("%s %s is %s after this: %s", type(job).__name__, job.pk, state, error)
        if again:
            enqueue(job)


@contextmanager
def _heartbeat(job: Job) -> Iterator[None]:
    """From a thread, since loading a model reports no progress for a long time."""
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(settings.WORKER_TIMEOUT.total_seconds() / 5):
            with suppress(Error):
                _held(job).update(heartbeat=Now())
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
        self._turn = (0, 0.0)

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._also:
            self._also(stage, done, total)
        if stage == self._last[0] and now - self._last[1] < _SECONDS_A_REPORT:
            return
        if stage != self._last[0]:
            self._turn = done, now
        self._last = stage, now
        if not _held(self._job).update(stage=stage, steps_done=done, steps=total):
            raise _Lost
        if self._patient and self._turn[0] < done < total and self._has_had_its_turn(stage, now):
            pressing = (jobs for jobs in _all_jobs() if not jobs.model.can_wait)
            if any(jobs.filter(state=Job.State.QUEUED).exists() for jobs in pressing):
                raise _Later

    def _has_had_its_turn(self, stage: str, now: float) -> bool:
        is_long = stage == "embedding" and now - self._turn[1] > _SECONDS_A_TURN
        return is_long or self._job.can_wait
