"""The parts of `serve`: the socket, the database's schema, the link, and the worker beside it."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from django.core.management import call_command
from django.urls import reverse

from annotations.models import User
from annotations.services.accounts import issue_sign_in_token

DEFAULT_PORT = 8765


def listen(port: int) -> socket.socket:
    return socket.create_server(("127.0.0.1", port))


def migrate() -> None:
    call_command("migrate", verbosity=0)


def sign_in_url(user: User, port: int) -> str:
    path = reverse("sign-in-link", args=[issue_sign_in_token(user=user)])
    return f"http://127.0.0.1:{port}{path}"


@contextmanager
def worker_process() -> Iterator[None]:
    """Keep a worker running. It has its own process, so that the web server never loads torch."""
    stopping = Event()
    keeper = Thread(target=_keep_worker, args=[stopping])
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()


def _keep_worker(stopping: Event) -> None:
    # -P: a file in the current folder must not stand in for one of the program's modules.
    command = [sys.executable, "-P", "-m", "aligner_site", "worker", "--attached"]
    paths = [str(Path(__file__).resolve().parents[1]), os.environ.get("PYTHONPATH", "")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    while not stopping.is_set():
        # Leaving the block closes the pipe, at which the worker ends. Ctrl+C does not reach it.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, env=environment, start_new_session=True
        ) as worker:
            while not stopping.wait(0.5) and worker.poll() is None:
                pass
            worker.kill()
        stopping.wait(1)
