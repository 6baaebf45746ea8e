"""Real `serve` and `worker` processes, for tests, benchmarks and screenshots."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MANAGE = (sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py"))
_SETTINGS = "aligner_site.settings"
_LINK = re.compile(r"(http://127\.0\.0\.1:\d+)\S*")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    url: str
    sign_in_link: str


@contextmanager
def serving(
    folder: Path,
    *arguments: str,
    program: Sequence[str] = MANAGE,
    port: int = 0,
    **variables: str,
) -> Iterator[Server]:
    """`folder` is the data folder, and `variables` join the environment.

    With `CROSSLINE_URL` no link is printed, so `sign_in_link` is then only the address.
    """
    environment = _environment(folder, variables)
    command = [*program, "serve", "--port", str(port), "--no-browser", *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=folder
    ) as process:
        try:
            links = (_LINK.search(line) for line in process.stdout or ())
            link = next(filter(None, links), None)
            if link is None:
                raise RuntimeError("The server ended without printing a link.")
            yield Server(process, link[1], link[0])
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def working(
    folder: Path, *, as_service: bool = False, **variables: str
) -> Iterator[subprocess.Popen[bytes]]:
    """A worker. With `DATABASE_URL`, its `folder` need not be the server's.

    `as_service` gives it a session of its own, as systemd does. It then outlives a killed caller.
    """
    command, environment = [*MANAGE, "worker"], _environment(folder, variables)
    with subprocess.Popen(command, env=environment, start_new_session=as_service) as process:
        try:
            yield process
        finally:
            process.kill()


def run_command(
    folder: Path, *arguments: str, **variables: str
) -> subprocess.CompletedProcess[str]:
    environment = _environment(folder, variables)
    return subprocess.run([*MANAGE, *arguments], env=environment, capture_output=True, text=True)


def open_installation(folder: Path, **variables: str) -> None:
    """Set Django up in this process, on a database that is up to date."""
    import django

    os.environ.update(_environment(folder, variables), DJANGO_SETTINGS_MODULE=_SETTINGS)
    django.setup()
    from annotations.installation.server import migrate

    migrate()


def _environment(folder: Path, variables: dict[str, str]) -> dict[str, str]:
    """An installation that the caller's own variables name is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    elsewhere = dict.fromkeys(["DATABASE_URL", "REDIS_URL", "CROSSLINE_URL"], "")
    return {**os.environ, **elsewhere, "CROSSLINE_DATA_DIR": str(folder), **variables}
