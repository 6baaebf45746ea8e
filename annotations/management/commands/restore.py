from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import connection

from annotations.installation.backups import check_backup, restore_backup
from annotations.management.commands._database import DatabaseCommand
from annotations.models.publications import Publication
from annotations.publishing.public import public_editions, take_down


class Command(DatabaseCommand):
    help = "Read a backup into an empty installation, on SQLite or PostgreSQL, and check it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        either = parser.add_mutually_exclusive_group()
        either.add_argument("--check", action="store_true", help="only check that it is whole")
        either.add_argument(
            "--replace",
            action="store_true",
            help="back up and replace an installation that is not empty; stop its server first",
        )

    def handle(self, *args: Any, file: Path, check: bool, replace: bool, **options: Any) -> None:
        was_public = _public_snapshots() if replace else set()
        manifest, replaced = (
            (check_backup(file), None) if check else restore_backup(file, replace=replace)
        )
        rows = sum(table["rows"] for table in manifest["tables"].values())
        done = "is whole" if check else "is restored and checked"
        self.stdout.write(f"{file} {done}: {rows:,} rows, as they were at {manifest['made_at']}.")
        if replaced:
            self.stdout.write(f"What was there before is in {replaced}")
        for edition in () if check else public_editions():
            address = edition.public_url
            if replaced and not _public_snapshots(pk=edition.pk) <= was_public:
                take_down(edition)
                self.stdout.write(
                    f"Not public until a lead publishes it again, since it was withdrawn or "
                    f"replaced after the backup: {address}"
                )
            else:
                self.stdout.write(f"Public: {address}")


def _public_snapshots(**which: int) -> set[tuple[Any, ...]]:
    """By key and time, since another installation has the same keys."""
    if Publication._meta.db_table not in connection.introspection.table_names():
        return set()
    return set(public_editions().filter(**which).values_list("public", "public__created_at"))
