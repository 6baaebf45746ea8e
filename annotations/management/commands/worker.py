import argparse
import logging
import os
import sys
import time
from threading import Thread
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.db import DatabaseError, connection

from annotations.services.jobs import SILENCE, revive_abandoned

_log = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Carry out background work. `serve` starts one of these by itself."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--attached", action="store_true", help=argparse.SUPPRESS)

    def handle(self, *args: Any, attached: bool, **options: Any) -> None:
        if hasattr(os, "nice"):
            os.nice(10)  # People's edits go before a book's embeddings.
        if attached:
            Thread(target=_end_with_parent, daemon=True).start()
        Thread(target=_watch_jobs, daemon=True).start()
        call_command("db_worker", interval=0.25, startup_delay=False, reload=False, verbosity=0)


def _end_with_parent() -> None:
    """The pipe closes however the parent ends, even if it is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _watch_jobs() -> None:
    while True:
        try:
            revive_abandoned()
        except DatabaseError:
            _log.exception("Looking for abandoned jobs failed")
        connection.close()
        time.sleep(SILENCE.total_seconds() / 4)
