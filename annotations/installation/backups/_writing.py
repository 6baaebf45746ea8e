"""Making a backup of one moment, while others go on writing."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, models, transaction
from django.utils import timezone

from alignment import __version__
from alignment.messages import InputError
from annotations.installation.backups import _tables
from annotations.installation.schema import Schema


def backup_path(occasion: str = "crossline", folder: Path | None = None) -> Path:
    if folder is None:
        folder = settings.DATA_DIR / "backups"
        folder.mkdir(exist_ok=True)
    stem = f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}"
    taken = len(list(folder.glob(f"{stem}*")))
    return folder / (f"{stem}-{taken + 1}.zip" if taken else f"{stem}.zip")


def write_backup(path: Path) -> dict[str, Any]:
    """The manifest of the new file. It gets its name only when it is whole, and on the disk."""
    try:
        # Only its owner can read such a file. It will hold texts and password hashes.
        handle, draft = tempfile.mkstemp(".part", path.name, path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive, _snapshot():
                    manifest = _write(archive)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            "The backup cannot be written: %(cause)s.", file=str(path), cause=error.strerror or ""
        ) from None
    return manifest


def _write(archive: ZipFile) -> dict[str, Any]:
    schema = Schema()
    schema.refuse_if_newer()
    if not schema.has_users():
        raise InputError(
            "There is nothing to back up. Check CROSSLINE_DATA_DIR and DATABASE_URL, which say "
            "where your work is."
        )
    tables = sorted(_tables.tables_of(schema.apps()).items())
    manifest = {
        "format": _tables.FORMAT,
        "format_version": _tables.FORMAT_VERSION,
        "program_version": __version__,
        "made_at": timezone.now().isoformat(timespec="seconds"),
        "migrations": [key for key in schema.latest() if key[0] not in _tables.PASSING_APPS],
        "tables": {label: _write_table(archive, label, model) for label, model in tables},
    }
    archive.writestr(_tables.MANIFEST, json.dumps(manifest, indent=1))
    return manifest


def _write_table(archive: ZipFile, label: str, model: type[models.Model]) -> dict[str, Any]:
    columns, checksum = _tables.columns_of(model), _tables.Checksum()
    with archive.open(_tables.member_name(label), "w", force_zip64=True) as member:
        for line in _tables.read_lines(model, columns):
            member.write(line)
            checksum.add(line)
    return {"columns": columns, **checksum.summary()}


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction in which nothing changes, and which holds up no writer."""
    connection.ensure_connection()
    database: Any = connection
    if connection.vendor == "sqlite":
        mode, database.transaction_mode = database.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            database.transaction_mode = mode
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
