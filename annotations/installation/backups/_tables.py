"""Any model's rows as lines of JSON, and back."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.apps.registry import Apps
from django.db import connection, connections, models
from django.utils.duration import duration_iso_string

FORMAT = "crossline-backup"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
# Who is signed in, failed sign-ins and the queue. Jobs find their way back into it by themselves.
PASSING_APPS = ("sessions", "axes", "django_tasks_database", "django_rq")

_UNBOUNDED = (models.BinaryField, models.TextField, models.JSONField)
_BYTES_A_WRITE = 2**20


class Checksum:
    """Of rows in any order, and of JSON as either database gives it back."""

    def __init__(self) -> None:
        self.rows = self._sum = 0

    def add(self, line: bytes) -> None:
        # PostgreSQL reorders an object's keys, and turns 1e20 into an integer and -0.0 into 0.0.
        row = json.loads(line, parse_int=float, parse_float=lambda given: float(given) + 0.0)
        self._sum += int.from_bytes(sha256(json.dumps(row, sort_keys=True).encode()).digest())
        self.rows += 1

    def summary(self) -> dict[str, Any]:
        return {"rows": self.rows, "checksum": f"{self._sum % 2**256:064x}"}


def summary_of(lines: Iterable[bytes]) -> dict[str, Any]:
    checksum = Checksum()
    for line in lines:
        checksum.add(line)
    return checksum.summary()


def tables_of(apps: Apps) -> dict[str, type[models.Model]]:
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed
        and not model._meta.proxy
        and model._meta.app_label not in PASSING_APPS
    }


def member_name(label: str) -> str:
    return f"tables/{label}.jsonl"


def columns_of(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.local_concrete_fields if not field.generated]


def read_lines(model: type[models.Model], columns: list[str]) -> Iterator[bytes]:
    # A single row may hold a book.
    is_wide = any(isinstance(field, _UNBOUNDED) for field in model._meta.local_concrete_fields)
    rows = model._base_manager.order_by("pk").values_list(*columns)
    for row in rows.iterator(chunk_size=8 if is_wide else 1000):
        yield json.dumps(row, default=_plain, separators=(",", ":")).encode() + b"\n"


def insert_lines(model: type[models.Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """In plain SQL, since saving a model would stamp it with today's date."""
    fields: list[Any] = [model._meta.get_field(column) for column in columns]
    quoted = connection.ops.quote_name
    names, gaps = ", ".join(quoted(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quoted(model._meta.db_table)} ({names}) VALUES ({gaps})"
    database = connections["default"]
    batch, size = [], 0
    with database.cursor() as cursor:
        for line in lines:
            values = zip(fields, json.loads(line), strict=True)
            batch.append([f.get_db_prep_save(_typed(f, value), database) for f, value in values])
            size += len(line)
            if size > _BYTES_A_WRITE:
                cursor.executemany(insert, batch)
                batch, size = [], 0
        cursor.executemany(insert, batch)


def _plain(value: object) -> str:
    if isinstance(value, (bytes, memoryview)):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def _typed(field: Any, value: Any) -> Any:
    if value is None:
        return None
    return b64decode(value) if isinstance(field, models.BinaryField) else field.to_python(value)
