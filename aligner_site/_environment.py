"""The `CROSSLINE_*` variables and the data folder."""

import os
import secrets
import sys
from difflib import get_close_matches
from pathlib import Path

from platformdirs import user_data_path

_KNOWN = (
    "DATA_DIR",
    "DEBUG",
    "DEVICE",
    "EDU_MODEL",
    "LOG",
    "MODELS",
    "PRECISION",
    "SECRET_KEY",
    "UPLOAD_MB",
    "URL",
    "WORKER_TIMEOUT",
)
_LOG_LEVELS = ("info", "warning", "error")


def reject_typos() -> None:
    """A misspelt `CROSSLINE_DATA_DIR` would silently show an empty installation."""
    known = [f"CROSSLINE_{name}" for name in _KNOWN]
    for name in os.environ:
        if name.startswith("CROSSLINE_") and name not in known:
            guess = get_close_matches(name, known, n=1, cutoff=0)[0]
            sys.exit(f"{name} is not a setting of Crossline. Did you mean {guess}?")


def variable(name: str) -> str:
    return os.environ.get(f"CROSSLINE_{name}", "").strip()


def number(name: str, default: int) -> int:
    given = variable(name) or str(default)
    if not given.isdecimal() or not int(given):
        sys.exit(f"CROSSLINE_{name} must be a whole number above 0, not “{given}”.")
    return int(given)


def log_level(default: str) -> str:
    given = variable("LOG").lower() or default
    if given not in _LOG_LEVELS:
        sys.exit(f"CROSSLINE_LOG must be one of {', '.join(_LOG_LEVELS)}, not “{given}”.")
    return given.upper()


def data_folder() -> Path:
    folder = Path(variable("DATA_DIR") or user_data_path("Crossline", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"The data folder {folder} cannot be made: {error.strerror}.")
    return folder


def secret_key(folder: Path) -> str:
    """The configured key, or one that is generated once and kept in the data folder."""
    if variable("SECRET_KEY"):
        return variable("SECRET_KEY")
    path = folder / "secret-key"
    if not path.exists() or not path.stat().st_size:
        # Written aside and renamed, so that a second process never reads half a key.
        draft = folder / f"secret-key.{os.getpid()}"
        try:
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50), encoding="ascii")
            draft.replace(path)
        except OSError as error:
            sys.exit(f"The data folder {folder} cannot be written to: {error.strerror}.")
    return path.read_text(encoding="ascii").strip()
