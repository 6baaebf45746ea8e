"""Where tasks wait: in the database, or in Redis if `REDIS_URL` is set.

The jobs' own rows are the record. A queue only wakes a worker, so it may lose or repeat a task.
"""

from importlib import import_module
from typing import Any, NoReturn, Protocol, cast

from django.conf import settings


class Queue(Protocol):
    def waiting(self, task_path: str) -> set[tuple[Any, ...]]:
        """The arguments of each task of this kind that no worker has taken yet."""

    def check(self) -> None:
        """Raise an error if the queue cannot be reached."""

    def work(self) -> NoReturn:
        """Carry out tasks, most urgent first, until something goes wrong."""


def queue() -> Queue:
    return cast(Queue, import_module(f"{__name__}.{'redis' if settings.REDIS_URL else 'database'}"))
