"""What the commands that run an installation share."""

from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from annotations.management.commands._base import FileCommand


class DatabaseCommand(FileCommand):
    """Says in one sentence when the database cannot be used."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except DatabaseError as error:
            if options.get("traceback"):
                raise
            is_file = connection.vendor == "sqlite"
            where = f"in {settings.DATA_DIR}" if is_file else "that DATABASE_URL names"
            cause = str(error).strip().partition("\n")[0]
            raise CommandError(f"The database {where} cannot be used: {cause}") from None
