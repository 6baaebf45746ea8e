"""A full disk without special rights: each write meets the database's own error for one."""

import errno
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from django.db.backends.utils import CursorWrapper

from annotations import disk

_execute = CursorWrapper._execute


def _without_room(cursor, sql, params, *more):
    if not sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE", "CREATE")):
        return _execute(cursor, sql, params, *more)
    if cursor.db.vendor == "postgresql":
        return _execute(cursor, "DO $$ BEGIN RAISE disk_full; END $$", None)
    try:
        _execute(cursor, "PRAGMA max_page_count = 1", None)
        return _execute(cursor, "CREATE TABLE filler AS SELECT zeroblob(100000000)", None)
    finally:
        _execute(cursor, "PRAGMA max_page_count = 1000000000", None)


def no_room(*given, **named):
    raise OSError(errno.EDQUOT, "Disk quota exceeded")


@contextmanager
def full_disk():
    """In all threads, so also for a live server."""
    with (
        patch.object(CursorWrapper, "_execute", _without_room),
        patch.object(disk, "tempfile", SimpleNamespace(TemporaryFile=no_room)),
        patch.object(disk, "_tried", disk._tried.__wrapped__),
    ):
        yield
