"""Settings for what `DATABASE_URL`, `REDIS_URL` and `CROSSLINE_URL` name."""

import os
import re
import sys
from pathlib import Path
from typing import Any

import dj_database_url

from aligner_site._environment import variable

_ADDRESS = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?", re.ASCII)
_USUAL_PORT = {"http": "80", "https": "443"}


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if url.startswith("sqlite:///"):
        return _sqlite(folder / url.removeprefix("sqlite:///"))
    return postgresql(url) if url else _sqlite(folder / "crossline.sqlite3")


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        sys.exit("REDIS_URL must look like redis://:password@host:6379/0.")
    return url


def redis_queues(url: str) -> dict[str, dict[str, Any]]:
    """Most urgent first. Jobs have heartbeats instead of a time limit."""
    queue = {"URL": url, "DEFAULT_TIMEOUT": -1, "SERIALIZER": "json"}
    return dict.fromkeys(("urgent", "default", "later", "last"), queue)


def public_url() -> str:
    """As browsers write an origin: in lower case, with no slash and no needless port."""
    if not variable("URL"):
        return ""
    match = _ADDRESS.fullmatch(variable("URL").lower())
    if not match:
        sys.exit("CROSSLINE_URL must look like https://crossline.example.org, without a path.")
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORT[scheme]) else f":{port}")


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that starts to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # FULL: an edit that was shown as saved survives a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    # The message leaves the value out, since it may hold a password.
    advice = "DATABASE_URL must look like postgresql://user:password@host:5432/name."
    if not url.startswith(("postgres://", "postgresql://")):
        sys.exit(advice)
    try:
        # The health check replaces connections that a restart of the database has cut.
        parsed = dict[str, Any](dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        sys.exit(advice)
    if not parsed["NAME"]:
        sys.exit(advice)
    options = {"connect_timeout": 10, "prepare_threshold": 2, **parsed.get("OPTIONS", {})}
    return parsed | {"CONN_MAX_AGE": None, "OPTIONS": options}
