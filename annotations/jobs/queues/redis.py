"""The queues of django-tasks-rq. RQ knows no priorities, so each rank has a queue of its own."""

import signal
from types import FrameType
from typing import Any, NoReturn

import django_rq
from django.conf import settings
from django.db import close_old_connections
from django_tasks.base import Task, TaskResult
from django_tasks_rq import Job, RQBackend
from rq import Queue, SimpleWorker

_LONGEST_PAUSE = 2.0


class RankedBackend(RQBackend):
    supports_priority = True

    def __init__(self, alias: str, params: dict[str, Any]) -> None:
        super().__init__(alias, params | {"QUEUES": list(settings.RQ_QUEUES)})

    def enqueue(self, task: Task[Any, Any], args: Any, kwargs: Any) -> TaskResult[Any]:
        rank = sum(task.priority <= most for most in (0, -1, -20))
        return super().enqueue(task.using(queue_name=list(settings.RQ_QUEUES)[rank]), args, kwargs)


class _Worker(SimpleWorker):
    """Does not fork for each task, so that a model is loaded once."""

    max_connection_wait_time = _LONGEST_PAUSE

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._stop = signal.getsignal(signal.SIGTERM)

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """RQ would finish the task first, which for a book takes longer than systemd waits."""
        if callable(self._stop):
            self._stop(signum, frame)

    def execute_job(self, job: Any, queue: Queue) -> None:
        close_old_connections()
        super().execute_job(job, queue)


def waiting(task_path: str) -> set[tuple[Any, ...]]:
    found: set[tuple[Any, ...]] = set()
    for queue in _queues():
        tasks = Job.fetch_many(queue.get_job_ids(), queue.connection, queue.serializer)
        found.update(tuple(task.args) for task in tasks if task and task.func_name == task_path)
    return found


def check() -> None:
    django_rq.get_connection().ping()


def work() -> NoReturn:
    queues = _queues()
    first = queues[0]
    worker = _Worker(
        queues, connection=first.connection, job_class=Job, serializer=first.serializer
    )
    worker.work(logging_level="WARNING")
    raise ConnectionError("Redis stopped answering.")


def _queues() -> list[Queue]:
    connection = django_rq.get_connection()
    return [
        django_rq.get_queue(name, connection=connection, job_class=Job)
        for name in settings.RQ_QUEUES
    ]
