"""The processes that `serve` keeps running beside itself, and that end with it."""

import logging
import os
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Event, Thread

from django.conf import settings

from annotations.installation import lifeline

_log = logging.getLogger("crossline.server")
_SECONDS_TO_STOP = 5


def worker_process() -> AbstractContextManager[None]:
    """It has its own process, so that the web server never loads torch."""
    return _kept_running(["worker"], 1)


def web_processes(listener: socket.socket, count: int) -> AbstractContextManager[None]:
    """More of `serve`, which take requests from the same socket. Windows cannot hand one down."""
    arguments = ["serve", "--socket", str(listener.fileno())]
    return _kept_running(arguments, count, [listener.fileno()]) if count else nullcontext()


@contextmanager
def _kept_running(arguments: list[str], count: int, files: Sequence[int] = ()) -> Iterator[None]:
    stopping, keepers = Event(), []
    try:
        with lifeline.holding(settings.DATA_DIR) as held:
            attached = [*arguments, "--attached", str(held)]
            try:
                for _ in range(count):
                    keeper = Thread(target=_keep, args=[attached, files, stopping])
                    keeper.start()
                    keepers.append(keeper)
                yield
            finally:
                stopping.set()
    finally:
        for keeper in keepers:
            keeper.join()


def _keep(arguments: list[str], files: Sequence[int], stopping: Event) -> None:
    # -P: a file in the current folder must not stand in for one of the program's modules.
    command = [sys.executable, "-P", "-m", "aligner_site", *arguments]
    paths = [str(Path(__file__).resolve().parents[2]), os.environ.get("PYTHONPATH", "")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    while not stopping.is_set():
        # Ctrl+C does not reach a session of its own, and Linux can give that its own priority.
        try:
            child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
                pass_fds=files,
            )
        except OSError as error:
            _log.warning("`%s` could not be started, and is tried again. %s", arguments[0], error)
            stopping.wait(_SECONDS_TO_STOP)
            continue
        while not stopping.wait(0.5) and child.poll() is None:
            pass
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_STOP)
        child.kill()
        child.wait()
        stopping.wait(1)
