"""The queue of django-tasks-db."""

import time
from typing import Any, NoReturn
from uuid import uuid4

from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

_SECONDS_A_LOOK = 0.25


def waiting(task_path: str) -> set[tuple[Any, ...]]:
    tasks = DBTaskResult.objects.ready().filter(task_path=task_path)
    return {tuple(given["args"]) for given in tasks.values_list("args_kwargs", flat=True)}


def check() -> None:
    DBTaskResult.objects.exists()


def batch_worker() -> Worker:
    """Its `run` returns when the queue is empty."""
    return Worker(
        queue_names=["*"],
        excluded_queue_names=[],
        interval=0,
        batch=True,
        backend_name="default",
        startup_delay=False,
        max_tasks=None,
        worker_id=uuid4().hex,
    )


def work() -> NoReturn:
    worker = batch_worker()
    while True:
        # The worker's own look takes SQLite's write lock, for which people's edits would wait.
        if DBTaskResult.objects.ready().exists():
            worker.run()
        time.sleep(_SECONDS_A_LOOK)
