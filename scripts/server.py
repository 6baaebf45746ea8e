"""A real `serve` process on a free port, for tests, benchmarks and screenshots."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MANAGE = (sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py"))


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    url: str
    sign_in_link: str


@contextmanager
def serving(
    folder: Path, *, program: Sequence[str] = MANAGE, port: int = 0, **variables: str
) -> Iterator[Server]:
    """`folder` is the data folder, and `variables` join the environment."""
    environment = os.environ | {"CROSSLINE_DATA_DIR": str(folder)} | variables
    command = [*program, "serve", "--port", str(port), "--no-browser"]
    folder.mkdir(parents=True, exist_ok=True)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=folder
    ) as process:
        try:
            links = (re.search(r"(http://\S+?)/sign-in/\S+", line) for line in process.stdout or ())
            link = next(filter(None, links), None)
            if link is None:
                raise RuntimeError("The server ended without printing a link.")
            yield Server(process, link[1], link[0])
        finally:
            process.terminate()
