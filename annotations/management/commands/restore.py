from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from annotations.installation.backups import check_backup, restore_backup
from annotations.management.commands._database import DatabaseCommand
from annotations.publishing.public import public_editions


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
        manifest, replaced = (
            (check_backup(file), None) if check else restore_backup(file, replace=replace)
        )
        rows = sum(table["rows"] for table in manifest["tables"].values())
        done = "is whole" if check else "is restored and checked"
        self.stdout.write(f"{file} {done}: {rows:,} rows, as they were at {manifest['made_at']}.")
        if replaced:
            self.stdout.write(f"What was there before is in {replaced}")
        for edition in () if check else public_editions():
            self.stdout.write(f"Public, as it was then: {edition.public_url}")
