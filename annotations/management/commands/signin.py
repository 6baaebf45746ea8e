from typing import Any

from django.core.management.base import CommandError, CommandParser

from annotations.installation.server import DEFAULT_PORT, migrate, sign_in_url
from annotations.management.commands._database import DatabaseCommand
from annotations.models import User
from annotations.people.accounts import owner


class Command(DatabaseCommand):
    help = "Print a link that signs a user in once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", nargs="?", help="default: the first administrator")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT)

    def handle(self, *args: Any, username: str | None, port: int, **options: Any) -> None:
        migrate()
        user = User.objects.filter(username=username).first() if username else owner()
        if user is None:
            raise CommandError(f"There is no user “{username}”.")
        self.stdout.write(sign_in_url(user, port))
