"""Telling a full disk from other faults, and seeing one coming."""

import errno
import shutil
import sqlite3
import tempfile
import time
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.db import Error, connection, transaction
from django.utils.translation import gettext_noop

FULL = gettext_noop(
    "The disk is full, so nothing can be saved. What was saved before is safe. Make room on the "
    "computer where Crossline runs, or tell its administrator. Then try again."
)

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_POSTGRESQL_DISK_FULL = "53100"
_LOW = 500 * 10**6
_TRIAL = 2**20
_SECONDS_A_TRIAL = 3


def is_cause_of(error: BaseException | None) -> bool:
    """Whether a full disk or a used-up quota lies behind the error, however that was wrapped."""
    if error is None:
        return False
    # SQLite names a plain write that found no room. A quota or a new file gives a vaguer code.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_vague = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    state = getattr(error, "sqlstate", None)
    return (
        (isinstance(error, OSError) and error.errno in _NO_ROOM)
        or code == sqlite3.SQLITE_FULL
        or (is_vague and _refuses_a_write())
        or state == _POSTGRESQL_DISK_FULL
        # PostgreSQL has no code for a quota.
        or (state == "XX000" and "quota" in str(error))
        or is_cause_of(error.__cause__ or error.__context__)
    )


def is_full() -> bool:
    """Whether the database's disk takes no more. A trial tells, since free space hides a quota."""
    return _tried(int(time.monotonic() // _SECONDS_A_TRIAL))


def megabytes_left() -> int | None:
    """On the disk of SQLite's file or else of the data folder, once they are few."""
    free = shutil.disk_usage(_folder()).free
    return free // 10**6 if free < _LOW else None


@lru_cache(maxsize=1)
def _tried(_period: int) -> bool:
    return _refuses_a_write()


def _refuses_a_write() -> bool:
    try:
        if connection.vendor == "sqlite":
            with tempfile.TemporaryFile(dir=_folder()) as file:
                file.write(bytes(_TRIAL))
        else:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("CREATE TEMPORARY TABLE trial AS SELECT generate_series(1, 5000)")
                transaction.set_rollback(True)
    except OSError as error:
        return error.errno in _NO_ROOM
    except Error as error:
        return is_cause_of(error)
    return False


def _folder() -> Path:
    is_file = connection.vendor == "sqlite"
    return Path(connection.settings_dict["NAME"]).parent if is_file else Path(settings.DATA_DIR)
