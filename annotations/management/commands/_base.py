"""What the commands share: one sentence for bad input, and progress on standard error."""

import json
from argparse import ArgumentParser
from typing import TYPE_CHECKING, Any

from django.core.management.base import BaseCommand, CommandError

from alignment.aligning._limits import out_of_memory
from alignment.embedding import ModelUnavailable
from alignment.embedding._download import Download, in_lines
from alignment.embedding._source import downloading_with
from alignment.messages import InputError
from annotations import disk

if TYPE_CHECKING:
    from alignment.reading import Reading
    from alignment.segmenting import Segmented


def json_line(record: object) -> str:
    return json.dumps(record, ensure_ascii=False, allow_nan=False) + "\n"


class FileCommand(BaseCommand):
    """A command that works on files and needs no database."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        # Windows would otherwise write a pipe in its legacy code page.
        if hasattr(self.stdout, "reconfigure"):
            self.stdout.reconfigure(encoding="utf-8")
        self._failed_downloads: dict[str, ModelUnavailable] = {}
        try:
            with downloading_with(self._download):
                return super().execute(*args, **options)
        except (InputError, CommandError) as error:
            if disk.is_cause_of(error):
                raise CommandError(f"{error} {disk.FULL}") from None
            if isinstance(error, CommandError):
                raise
            raise CommandError(str(error)) from None
        except MemoryError:
            raise CommandError(str(out_of_memory())) from None
        except Exception as error:
            if disk.is_cause_of(error):
                raise CommandError(disk.FULL) from None
            raise

    def write_json(self, record: object) -> None:
        self.stdout.write(json_line(record))

    def warn(self, message: object) -> None:
        self.stderr.write(str(message), style_func=self.style.WARNING)

    def warn_of_reading(self, file: str, reading: "Reading", segmented: "Segmented") -> None:
        beside = (f"Not in the running text. {message}" for message in reading.left_out)
        for message in (*beside, *reading.notices, *segmented.notices):
            self.warn(f"{file}: {message}")

    def show_progress(self, stage: str, done: int, total: int) -> None:
        if self.stderr.isatty():
            ending = "\n" if done >= total else ""
            self.stderr.write(f"\r{stage}: {done} of {total}\033[K", style_func=str, ending=ending)

    def _download(self, model: str) -> None:
        """Tried once, however many pairs there are, and shown even without a terminal."""
        if model in self._failed_downloads:
            raise self._failed_downloads[model]
        try:
            Download(model).run(in_lines(model, lambda line: self.stderr.write(line, str)))
        except ModelUnavailable as error:
            self._failed_downloads[model] = error
            raise


def add_abbreviations(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--abbreviations",
        action="append",
        default=[],
        metavar="WORDS",
        help="more words whose full stop ends no sentence, with spaces between them",
    )
