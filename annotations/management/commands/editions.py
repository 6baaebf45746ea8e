from typing import Any

from django.core.management.base import CommandError, CommandParser

from annotations.management.commands._database import DatabaseCommand
from annotations.publishing.public import public_editions, take_down


class Command(DatabaseCommand):
    help = "List the web editions that are public on this server, or withdraw one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--withdraw", metavar="ADDRESS", help="the part after /editions/")

    def handle(self, *args: Any, withdraw: str | None, **options: Any) -> None:
        if withdraw is None:
            lines = [f"{one.public_url}  {one} ({one.project})" for one in public_editions()]
            self.stdout.write("\n".join(lines) or "No edition is public.")
        elif any(map(take_down, public_editions().filter(address=withdraw))):
            self.stdout.write(f"“{withdraw}” is withdrawn. Its leads can publish it again.")
        else:
            raise CommandError(f"No edition is public at “{withdraw}”.")
