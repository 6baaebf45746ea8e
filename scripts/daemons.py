"""A PostgreSQL and a Redis of one's own, on free loopback ports, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

import psycopg
from redis import Redis, RedisError

_PATIENCE = 60


class Daemon:
    """A server that can be stopped, and started again on its port and its files."""

    def __init__(
        self,
        command: Sequence[str],
        url: str,
        ask: Callable[[], object],
        stop_signal: int = signal.SIGTERM,
        **options: Any,
    ) -> None:
        self.url = url
        self._command, self._ask, self._signal, self._options = command, ask, stop_signal, options

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(self._command, stdout=quiet, stderr=quiet, **self._options)
        deadline = time.monotonic() + _PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, psycopg.OperationalError, RedisError):
                self._ask()
                return
            time.sleep(0.05)
        self._process.kill()
        raise RuntimeError(f"This did not start: {' '.join(self._command)}")

    def stop(self) -> None:
        self._process.send_signal(self._signal)
        self._process.wait()

    @contextmanager
    def running(self) -> Iterator["Daemon"]:
        self.start()
        try:
            yield self
        finally:
            self.stop()


@contextmanager
def postgresql(*, durable: bool = True) -> Iterator[Daemon]:
    """One that is not `durable` is faster, and loses data only if the machine itself stops."""
    with tempfile.TemporaryDirectory(prefix="crossline-postgresql-") as folder:
        options: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            options["user"] = "postgres"
            shutil.chown(folder, "postgres")
        setup = ["-D", folder, "-U", "crossline", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run([find("initdb"), *setup], check=True, capture_output=True, **options)
        port = free_port()
        url = f"postgresql://crossline@127.0.0.1:{port}/postgres"
        command = [find("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += [] if durable else ["-F"]
        # SIGQUIT ends it as a crash would, so the next start recovers from the log.
        daemon = Daemon(
            command, url, lambda: psycopg.connect(url).close(), signal.SIGQUIT, **options
        )
        with daemon.running():
            yield daemon


def new_database(url: str, *, like: str = "") -> str:
    """The address of a new database on that server, empty or a copy of the one at `like`."""
    name = f"crossline_{uuid4().hex[:12]}"
    template = like.rpartition("/")[2] or "template0"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{url.rpartition('/')[0]}/{name}"


@contextmanager
def redis() -> Iterator[Daemon]:
    """It saves nothing, so a restart loses every task."""
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = [find("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with (
        tempfile.TemporaryDirectory(prefix="crossline-redis-") as folder,
        Daemon(command, url, lambda: Redis.from_url(url).ping(), cwd=folder).running() as daemon,
    ):
        yield daemon


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def find(program: str) -> str:
    """Debian keeps the servers' programs off an ordinary user's PATH."""
    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), "/usr/sbin"]
    found = shutil.which(program) or shutil.which(program, path=os.pathsep.join(folders[::-1]))
    if found is None:
        raise RuntimeError(f"{program} is missing. Install postgresql, redis-server and nginx.")
    return found
