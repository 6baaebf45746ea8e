from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from annotations.installation.backups import backup_path, check_backup, write_backup
from annotations.management.commands._database import DatabaseCommand


class Command(DatabaseCommand):
    help = "Write the whole installation into one file, and print its name. The server may run."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            type=Path,
            help="a new file, or a folder (default: backups/ in the data folder)",
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        path = backup_path(folder=target) if target is None or target.is_dir() else target
        if path.exists():
            raise CommandError(f"{path} exists already. Choose another name, or give a folder.")
        write_backup(path)
        check_backup(path)
        self.stdout.write(str(path))
