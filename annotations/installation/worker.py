"""A worker process. It outlasts restarts of the database and of Redis, and mends what they lost."""

import logging
import os
import signal
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from threading import Event, Thread
from typing import NoReturn

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from alignment.embedding._download import discard_orphans
from annotations import jobs
from annotations.exports.background import discard_old_exports
from annotations.installation import lifeline, schema
from annotations.jobs.queues import queue
from annotations.models.jobs import EmbeddingChunk
from annotations.publishing.snapshots import discard_old_snapshots

_log = logging.getLogger("crossline.worker")
_PAUSE = 2.0
_SECONDS_TO_HAND_BACK = 3.0
_SECONDS_A_TIDYING = 3600
_TRIES_TO_GIVE_WAY = 20
_KEPT = timedelta(days=1)


def work(*, attached: Path | None) -> NoReturn:
    """A worker that is `attached` to a lifeline ends with its parent, also if that is killed."""
    _give_way()
    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    Thread(target=_end_at, args=[stopping], daemon=True).start()
    if attached:
        Thread(target=_await_parents_end, args=[attached, stopping], daemon=True).start()
    watcher, said = Thread(target=_watch, daemon=True), ""
    while True:
        try:
            if not attached:
                schema.require_current()
            queue().check()
            if not watcher.is_alive():
                watcher.start()
            _log.info("The worker is ready.")
            said = ""
            queue().work()
        except Exception as error:
            if (reason := _first_line(error)) != said:
                _log.warning("The worker waits and tries again. %s", reason)
            said = reason
        connection.close()
        time.sleep(_PAUSE)


def _give_way() -> None:
    """People's edits go before a book's embeddings."""
    if not hasattr(os, "nice"):
        return
    niceness = os.nice(10)
    # Linux may share the processor by sessions, and each process of PostgreSQL is one.
    if os.getsid(0) != os.getpid():
        return
    with suppress(OSError):
        for _ in range(_TRIES_TO_GIVE_WAY):
            try:
                Path("/proc/self/autogroup").write_text(str(niceness))
                return
            except BlockingIOError:  # It takes ten such writes a second from the whole machine.
                time.sleep(0.1)


def _await_parents_end(attached: Path, stopping: Event) -> None:
    lifeline.await_release(attached)
    stopping.set()


def _end_at(stopping: Event) -> None:
    """At once. What a job has embedded is stored, and the next worker goes on from there."""
    stopping.wait()
    handing = Thread(target=_hand_back, daemon=True)
    handing.start()
    handing.join(_SECONDS_TO_HAND_BACK)
    os._exit(0)


def _hand_back() -> None:
    with suppress(Exception):  # Then its silence will show.
        jobs.hand_back()


def _watch() -> None:
    """Silence means death only if the database could be heard all that time.

    So nobody is given up right after an outage, or when a laptop wakes.
    """
    timeout = settings.WORKER_TIMEOUT.total_seconds()
    looked = tidied = 0.0
    while True:
        now = time.time()
        if now - looked > timeout:
            listening_since = now
        try:
            connection.ensure_connection()
            if now - listening_since > timeout / 2:
                jobs.revive_abandoned()
            looked = now
            jobs.enqueue_lost()
            if now - tidied > _SECONDS_A_TIDYING:
                _tidy()
                tidied = now
        except Exception as error:
            _log.warning("Looking for lost work failed. %s", _first_line(error))
            if looked != now:
                looked = 0.0
        connection.close()
        time.sleep(timeout / 4)


def _tidy() -> None:
    now = timezone.now()
    DBTaskResult.objects.filter(started_at__lt=now - _KEPT).delete()
    EmbeddingChunk.objects.filter(created_at__lt=now - _KEPT).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    discard_old_exports()
    discard_old_snapshots()
    for model in set(settings.EMBEDDING_MODELS) - {"none"}:
        discard_orphans(model)


def _first_line(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".splitlines()[0]
