"""Loading a model in a second process, while the first reads its files and compares the wording.

A thread would gain little: importing torch and parsing a tokenizer both hold the interpreter's
lock. A process can also be ended at any moment, if the cache turns out to hold everything.
"""

import gc
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, cast

import numpy as np

from alignment.embedding._cache import EmbeddingCache
from alignment.embedding._encoder import Encoder, loaded_here, standing_in
from alignment.embedding._libraries import missing_libraries
from alignment.embedding._source import LocalModel, on_this_computer
from alignment.embedding._unavailable import ModelUnavailable

_DONE = "#done"
_START = (
    "import gc, sys; gc.disable(); sys.path[:] = sys.argv[1:]; "
    "from alignment.embedding._ahead import serve; serve()"
)


@contextmanager
def loading_ahead(model: str | None, cache: EmbeddingCache, task: str) -> Iterator[None]:
    """For a process that needs the model once. Nothing is downloaded, and nothing is raised.

    The cache notes each `task` that got to its end. For a repetition, which it can probably
    answer alone, nothing is started.
    """
    local = remote = None
    if model and _can_gain():
        with suppress(ModelUnavailable, OSError):
            local = on_this_computer(model)
            if local and not cache.get(local.key + _DONE, [task]):
                remote = RemoteEncoder(local)
    if not local or not remote:
        yield
        return
    try:
        with standing_in(local, cast(Encoder, remote)):
            yield
    finally:
        remote.close()
    cache.put(local.key + _DONE, {task: np.ones(1, np.float32)})


class RemoteEncoder:
    """Passes on what an `Encoder` is asked.

    After any failure of the other process, this one loads the model itself. So errors are raised
    and worded where they always are.
    """

    def __init__(self, model: LocalModel) -> None:
        self._model, self._limit = model, 0
        self._process: subprocess.Popen[bytes] | None = subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            self._send(model)
        except OSError:
            self.close()

    @property
    def limit(self) -> int:
        self._limit = self._limit or self._ask("limit")
        return self._limit

    def __getattr__(self, name: str) -> Any:
        return partial(self._ask, name)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _ask(self, name: str, *arguments: Any) -> Any:
        if self._process and self._process.stdout:
            try:
                self._send((name, arguments))
                found, warnings = pickle.load(self._process.stdout)
            except (OSError, EOFError, pickle.PickleError):
                self.close()
            else:
                for warning in warnings:
                    if (logger := logging.getLogger(warning.name)).isEnabledFor(warning.levelno):
                        logger.handle(warning)
                return found
        return _answer(loaded_here(self._model), name, arguments)

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin:
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()


def serve() -> None:
    """The second process. It ends at the first error, and when its parent is gone."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the answers.
    warnings: SimpleQueue[logging.LogRecord] = SimpleQueue()
    for name in ("", "transformers"):  # That one keeps its warnings from the root.
        logging.getLogger(name).addHandler(QueueHandler(warnings))
    model = pickle.load(sys.stdin.buffer)
    import_module("torch")  # This process may die of it, so it needs no other to go first.
    encoder = loaded_here(model)
    gc.freeze()
    gc.enable()
    while True:
        found = _answer(encoder, *pickle.load(sys.stdin.buffer))
        pickle.dump((found, [warnings.get() for _ in range(warnings.qsize())]), answers)
        answers.flush()


def _answer(encoder: Encoder, name: str, arguments: tuple[Any, ...]) -> Any:
    member = getattr(encoder, name)
    return member(*arguments) if callable(member) else member


def _can_gain() -> bool:
    usable = getattr(os, "sched_getaffinity", None)
    processors = len(usable(0)) if usable else os.cpu_count() or 1
    return processors > 1 and "torch" not in sys.modules and not missing_libraries()
