"""How a process learns that the one which started it has ended, in whatever way.

The parent locks a file, and the system lifts the lock when the parent ends. Reading from a pipe
would be simpler, but on Windows a thread that waits on standard input makes importing SciPy hang.
The parent's number is no help there either: it is that of the virtual environment's launcher.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.files import locks

_SECONDS_A_LOOK = 0.2


@contextmanager
def holding(folder: Path) -> Iterator[Path]:
    """The file that a child is given to watch."""
    for earlier in folder.glob("running-*.lock"):
        with suppress(OSError):
            with earlier.open("rb") as file:
                is_free = locks.lock(file, locks.LOCK_SH | locks.LOCK_NB)
            if is_free:
                earlier.unlink()
    path = folder / f"running-{secrets.token_hex(4)}.lock"
    try:
        with path.open("wb") as file:
            locks.lock(file, locks.LOCK_EX)
            yield path
    finally:
        with suppress(OSError):  # Windows keeps it while a child has it open.
            path.unlink()


def await_release(path: Path) -> None:
    """Return once the parent has left `holding`, or has died."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        while not locks.lock(file, locks.LOCK_SH | locks.LOCK_NB):
            time.sleep(_SECONDS_A_LOOK)
