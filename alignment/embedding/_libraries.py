"""Whether PyTorch and the libraries around it can be used here. Crossline runs without them."""

import hashlib
import logging
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from alignment.embedding._unavailable import ModelUnavailable, cause_of
from alignment.messages import Message

_log = logging.getLogger("crossline.embedding")
_TRIAL = "import sys; sys.path[:] = sys.argv[1:]; import torch"


def missing_libraries() -> Message | None:
    """Why no model can be used, as far as that shows without importing anything."""
    if _first_file("torch") and _first_file("sentence_transformers"):
        return None
    return Message(
        "No language model can be used, because PyTorch or sentence-transformers is not "
        "installed. They need Python 3.11 to 3.14, on Linux, on Windows, or on a Mac with an Apple "
        "processor and macOS 14 or newer. There, “python scripts/run.py --install-again” gets them."
    )


def require_libraries() -> None:
    """Import torch, or raise `ModelUnavailable` with the reason and the remedy."""
    if reason := missing_libraries() or _failure_to_start():
        raise ModelUnavailable(reason.template, **dict[str, Any](reason.values))


@contextmanager
def importing() -> Iterator[None]:
    """Around the imports of the other libraries, any of which a damaged installation can lack."""
    try:
        yield
    except Exception as error:
        raise ModelUnavailable(
            "No language model can be used, because a library does not start (%(cause)s). To "
            "install it anew, delete the folder “.venv” and start Crossline again. Your work is "
            "kept elsewhere.",
            cause=cause_of(error)[:300].rstrip("."),
        ) from error


@cache
def _failure_to_start() -> Message | None:
    cause = None if "torch" in sys.modules else _failure_on_trial()
    if cause is None:
        try:
            import_module("torch")
        except Exception as error:  # A missing DLL is an OSError.
            cause = _last_line(str(error))
        else:
            return None
    reason = _with_remedy(cause)
    _log.warning("%s", reason)
    return reason


def _with_remedy(cause: str) -> Message:
    if sys.platform == "win32":
        return Message(
            "No language model can be used, because PyTorch does not start (%(cause)s). Install "
            "Microsoft's Visual C++ Redistributable, and start Crossline again.",
            cause=cause,
        )
    return Message(
        "No language model can be used, because PyTorch does not start (%(cause)s). To install it "
        "anew, delete the folder “.venv” and start Crossline again. Your work is kept elsewhere.",
        cause=cause,
    )


def _failure_on_trial() -> str | None:
    """A torch that does not suit the processor kills its process, so another one goes first.

    That takes seconds, so a success is remembered for this computer and this copy of torch.
    """
    passed = _note_of_success()
    with suppress(OSError):
        if passed.exists():
            return None
    trial = subprocess.run(
        [sys.executable, "-c", _TRIAL, *map(str, sys.path)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if trial.returncode:
        return _last_line(trial.stderr) or f"exit status {trial.returncode}"
    with suppress(OSError):
        passed.parent.mkdir(parents=True, exist_ok=True)
        passed.touch()
    return None


def _note_of_success() -> Path:
    origin = Path(_first_file("torch"))
    copy = (platform.node(), sys.version, str(origin), origin.stat().st_mtime_ns)
    name = hashlib.blake2b(ascii(copy).encode(), digest_size=8).hexdigest()
    return user_cache_path("crossline", appauthor=False) / f"torch-starts-{name}"


def _first_file(package: str) -> str:
    """Empty also for the bare folder that a removed package can leave behind."""
    spec = find_spec(package)
    return (spec and spec.origin) or ""


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2][:300].rstrip(".")
