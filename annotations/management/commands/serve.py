import argparse
import os
import signal
import socket
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from alignment.embedding._libraries import missing_libraries
from annotations.installation import lifeline
from annotations.installation.children import web_processes, worker_process
from annotations.installation.sample_work import install_sample
from annotations.installation.server import (
    DEFAULT_PORT,
    listen,
    migrate,
    sign_in_url,
    web_server,
)
from annotations.management.commands._database import DatabaseCommand
from annotations.models import Change, User, Work
from annotations.people.accounts import owner


class Command(DatabaseCommand):
    help = "Bring the database up to date, then run the web server and a background worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes a free one")
        parser.add_argument("--no-browser", action="store_true", help="only print the link")
        parser.add_argument(
            "--no-worker", action="store_true", help="leave background work to `crossline worker`"
        )
        parser.add_argument(
            "--processes", type=int, default=1, help="of the web server, for a large team"
        )
        parser.add_argument("--socket", type=int, help=argparse.SUPPRESS)
        parser.add_argument("--attached", type=Path, help=argparse.SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["attached"]:
            _serve_beside(socket.socket(fileno=options["socket"]), options["attached"])
        else:
            self._serve(**options)

    def _serve(
        self, *, port: int, no_browser: bool, no_worker: bool, processes: int, **options: Any
    ) -> None:
        if processes < 1:
            raise CommandError("--processes must be 1 or more.")
        if processes > 1 and os.name != "posix":
            raise CommandError("On Windows the web server has one process. Leave out --processes.")
        try:
            listener = listen(port)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Port {port} cannot be used ({error}). If Crossline is running already, open "
                f"http://127.0.0.1:{port}/. Otherwise choose another port with --port."
            ) from None
        port = listener.getsockname()[1]
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            if backup := migrate():
                self.stdout.write(f"The database was upgraded. Its earlier state is in {backup}")
            # A server's output goes to a log, where a link that signs its reader in must not.
            link = None if settings.PUBLIC_URL else _own_link(port)
            greeting = _own_greeting(link) if link else _team_greeting(port)
            embeds = not no_worker and settings.EMBEDDING_MODELS != ["none"]
            if embeds and (missing := missing_libraries()):
                self.stdout.write(f"{missing}\nUntil then, texts are aligned by their wording.\n\n")
            server = web_server(listener)
            worker = nullcontext() if no_worker else worker_process()
            with worker, web_processes(listener, processes - 1):
                self.stdout.write(greeting)
                self.stdout.flush()
                if link and not no_browser:
                    # A terminal browser would not return before it is closed.
                    Thread(target=webbrowser.open, args=[link], daemon=True).start()
                server.run()
        except KeyboardInterrupt:
            pass
        with suppress(BrokenPipeError):  # Whoever read the output may be gone already.
            self.stdout.write("Crossline has stopped.")


def _serve_beside(listener: socket.socket, attached: Path) -> None:
    def end_with_parent() -> None:
        lifeline.await_release(attached)
        signal.raise_signal(signal.SIGTERM)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Thread(target=end_with_parent, daemon=True).start()
        web_server(listener).run()


def _own_link(port: int) -> str:
    user = owner()
    if not (Work.objects.exists() or Change.objects.filter(action="delete-work").exists()):
        install_sample(actor=user)
    return sign_in_url(user, port)


def _own_greeting(link: str) -> str:
    place = settings.DATA_DIR if connection.vendor == "sqlite" else "PostgreSQL."
    return (
        f"Crossline is running. This link signs you in, once:\n\n    {link}\n\n"
        f"Your work is kept in {place}\nPress Ctrl+C to stop."
    )


def _team_greeting(port: int) -> str:
    greeting = f"Crossline is running at http://127.0.0.1:{port} for {settings.PUBLIC_URL}"
    if not User.objects.exists():
        greeting += "\nThere is no account yet. `crossline signin` makes the administrator's."
    return greeting
