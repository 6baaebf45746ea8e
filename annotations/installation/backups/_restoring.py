"""Reading a backup back: all of it, or nothing."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from alignment.messages import InputError
from annotations.installation.backups import _tables
from annotations.installation.backups._writing import backup_path, write_backup
from annotations.installation.schema import Schema

_DAMAGE = (BadZipFile, EOFError, KeyError, NotImplementedError, TypeError, ValueError, zlib.error)


def check_backup(path: Path) -> dict[str, Any]:
    """The manifest, once every row has been found to match it. Needs no database."""
    with _opened(path) as archive:
        manifest: dict[str, Any] = json.loads(archive.read(_tables.MANIFEST))
        if manifest["format"] != _tables.FORMAT:
            raise ValueError
        if manifest["format_version"] > _tables.FORMAT_VERSION:
            raise _too_new(path)
        for label, table in manifest["tables"].items():
            with _lines(archive, label) as lines:
                if not _tables.summary_of(lines).items() <= table.items():
                    raise ValueError
        manifest["migrations"] = [(app, name) for app, name in manifest["migrations"]]
    return manifest


def restore_backup(path: Path, *, replace: bool = False) -> tuple[dict[str, Any], Path | None]:
    """The backup's manifest, and the new backup of what it replaced.

    The tables are made as they were when the backup was written, and then migrated.
    """
    manifest, schema = check_backup(path), Schema()
    if not all(map(schema.knows, manifest["migrations"])):
        raise _too_new(path)
    schema.refuse_if_newer()
    replaced = None
    if schema.has_users():
        if not replace:
            raise InputError(
                "This installation is not empty. Add --replace to put the backup in its place; "
                "what is there now is then backed up first.",
                file=str(path),
            )
        write_backup(replaced := backup_path("before-restore"))
    # Both databases can undo changes to tables. SQLite makes them only with its checks off.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables(schema)
        MigrationExecutor(connection, _settle).migrate(manifest["migrations"])
        _load(path, manifest["tables"])
        onward = MigrationExecutor(connection, _settle)
        onward.migrate(onward.loader.graph.leaf_nodes())
        # Nothing is left to migrate, but new models get their permissions.
        ContentType.objects.clear_cache()
        call_command("migrate", verbosity=0, skip_checks=True)
    return manifest, replaced


def _settle(*progress: Any) -> None:
    """PostgreSQL alters no table while checks are due on it. This runs them."""
    if connection.vendor == "postgresql":
        connection.check_constraints()


def _drop_tables(schema: Schema) -> None:
    """Crossline's own, since a database may be shared with another program."""
    own = {model._meta.db_table for model in schema.apps().get_models(include_auto_created=True)}
    with connection.cursor() as cursor:
        for table in {*own, "django_migrations"} & set(connection.introspection.table_names()):
            cascade = "" if connection.vendor == "sqlite" else " CASCADE"
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")


def _load(path: Path, tables: dict[str, Any]) -> None:
    models = _tables.tables_of(Schema().apps())
    with _opened(path) as archive, connection.cursor() as cursor:
        if set(models) != set(tables):
            raise ValueError
        try:
            for label, model in models.items():
                # A migration may have put rows there, which the backup has too.
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
                with _lines(archive, label) as lines:
                    _tables.insert_lines(model, tables[label]["columns"], lines)
            connection.check_constraints()
        except (DataError, IntegrityError) as error:
            raise InputError(
                "The database refuses a row, so nothing was restored: %(cause)s",
                file=str(path),
                cause=str(error).splitlines()[0],
            ) from None
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    for label, model in models.items():
        stored = _tables.summary_of(_tables.read_lines(model, tables[label]["columns"]))
        if not stored.items() <= tables[label].items():
            raise InputError(
                "The table %(table)s came out unlike the backup's, so nothing was restored.",
                table=label,
                file=str(path),
            )


def _lines(archive: ZipFile, label: str) -> BufferedReader:
    """A ZIP member by itself reads a long line 512 bytes at a time."""
    member: Any = archive.open(_tables.member_name(label))
    return BufferedReader(member, 2**20)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except InputError:
        raise
    except OSError as error:
        raise InputError(
            "The file cannot be read: %(cause)s.", file=str(path), cause=error.strerror or ""
        ) from None
    except _DAMAGE:
        raise InputError(
            "The file is damaged, or is not a backup of Crossline. Nothing has changed.",
            file=str(path),
        ) from None


def _too_new(path: Path) -> InputError:
    return InputError(
        "The backup was written by a newer Crossline. Upgrade, and then restore it.", file=str(path)
    )
