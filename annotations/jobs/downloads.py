"""Downloading a model beside the worker's other work, while the jobs that need it stand aside.

Those jobs stay "running" in this process's name, so the usual rules cover its end.
"""

import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any

from django.conf import settings
from django.db import Error, connection
from django.db.models.functions import Now

from alignment.embedding._download import DOWNLOADING, Download, in_lines
from alignment.embedding._unavailable import ModelUnavailable, cannot_load
from annotations.models import Job

_log = logging.getLogger("crossline.downloads")
_SECONDS_A_REPORT = 1.0

_lock = Lock()
_under_way: dict[str, "_Awaited"] = {}
# A job that comes back after a failed download gets that error. A new job tries again.
_failures: dict[tuple[Any, ...], ModelUnavailable] = {}


class ModelMissing(BaseException):
    """Ends a job's turn. It is no `Exception`, so that no work takes it for a fault of its own."""

    def __init__(self, model: str) -> None:
        self.model = model


class _Unwanted(Exception):
    """Every job that waited for the model was cancelled."""


def step_aside(job: Job, model: str) -> None:
    """What a job does in place of downloading."""
    if failure := _failures.get(_need(job, model)):
        raise failure.with_traceback(None)
    raise ModelMissing(model)


def wait_for(model: str, job: Job, then: Callable[[Job], None]) -> None:
    """Returns at once. `then` is called when the download has ended, well or badly."""
    with _lock:
        if model not in _under_way:
            _under_way[model] = _Awaited(model, then)
            Thread(target=_under_way[model].see_through, daemon=True).start()
        _under_way[model].jobs.append(job)


def abandon() -> list[Job]:
    """For a process that is about to end: remove its half files, and name the jobs that waited."""
    with _lock:
        for awaited in _under_way.values():
            awaited.download.abandon()
        return [job for awaited in _under_way.values() for job in awaited.jobs]


def _need(job: Job, model: str) -> tuple[Any, ...]:
    return type(job), job.pk, job.created_at, model


class _Awaited:
    def __init__(self, model: str, then: Callable[[Job], None]) -> None:
        self.download, self.jobs = Download(model), list[Job]()
        self._model, self._then = model, then
        self._megabytes, self._idle_seconds = (0, 0), 0.0
        self._failure: ModelUnavailable | None = None
        self._say = in_lines(model, _log.info)

    def see_through(self) -> None:
        fetching = Thread(target=self._fetch, daemon=True)
        fetching.start()
        while fetching.is_alive():
            with suppress(Error):
                self._idle_seconds = 0 if self._show() else self._idle_seconds + _SECONDS_A_REPORT
            connection.close()
            fetching.join(_SECONDS_A_REPORT)
        with _lock:
            del _under_way[self._model]
        for job in self.jobs:
            if self._failure:
                _failures[_need(job, self._model)] = self._failure
            with suppress(Error):  # Then its silence will show.
                self._then(job)
        connection.close()

    def _fetch(self) -> None:
        try:
            with suppress(_Unwanted):
                self.download.run(self._note)
        except ModelUnavailable as error:
            self._failure = error
            _log.warning("%s", error)
        except Exception as error:
            self._failure = cannot_load(self._model, error)
            _log.exception("The download of the model %s failed", self._model)

    def _note(self, stage: str, done: int, total: int) -> None:
        # Not at once, since "Align again" cancels one run just before it queues the next.
        if self._idle_seconds > settings.WORKER_TIMEOUT.total_seconds() and done < total:
            _log.info("The download of the model %s is cancelled.", self._model)
            raise _Unwanted
        self._megabytes = done, total
        self._say(stage, done, total)

    def _show(self) -> int:
        """Store the progress and a heartbeat, and count the jobs that still wait.

        They are updated together, since an import can bring hundreds.
        """
        alike = defaultdict(list)
        with _lock:
            for job in self.jobs:
                alike[type(job), job.attempt].append(job.pk)
        done, total = self._megabytes
        return sum(
            kind._base_manager.filter(pk__in=pks, state=Job.State.RUNNING, attempt=attempt).update(
                stage=DOWNLOADING, steps_done=done, steps=total, heartbeat=Now()
            )
            for (kind, attempt), pks in alike.items()
        )
