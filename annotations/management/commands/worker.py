import argparse
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from annotations.installation.worker import work


class Command(BaseCommand):
    help = "Carry out background work. `serve` starts one of these by itself."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--attached", type=Path, help=argparse.SUPPRESS)

    def handle(self, *args: Any, attached: Path | None, **options: Any) -> None:
        work(attached=attached)
