import signal
import webbrowser
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.servers.basehttp import get_internal_wsgi_application
from waitress import create_server

from annotations.models import Work
from annotations.services.accounts import owner
from annotations.services.sample import install_sample
from annotations.serving import DEFAULT_PORT, listen, migrate, sign_in_url, worker_process


class Command(BaseCommand):
    help = "Bring the database up to date, then run the web server and a background worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes a free one")
        parser.add_argument("--no-browser", action="store_true", help="only print the link")

    def handle(self, *args: Any, port: int, no_browser: bool, **options: Any) -> None:
        try:
            listener = listen(port)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Port {port} cannot be used ({error}). If Crossline is running already, open "
                f"http://127.0.0.1:{port}/. Otherwise choose another port with --port."
            ) from None
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            migrate()
            user = owner()
            if not Work.objects.exists():
                install_sample(actor=user)
            server = create_server(get_internal_wsgi_application(), sockets=[listener], threads=6)
            url = sign_in_url(user, listener.getsockname()[1])
            with worker_process():
                self.stdout.write(
                    f"Crossline is running. This link signs you in, once:\n\n    {url}\n\n"
                    f"Your work is kept in {settings.DATA_DIR}\nPress Ctrl+C to stop."
                )
                self.stdout.flush()
                if not no_browser:
                    # A terminal browser would not return before it is closed.
                    Thread(target=webbrowser.open, args=[url], daemon=True).start()
                server.run()
        except KeyboardInterrupt:
            pass
        self.stdout.write("Crossline has stopped.")
