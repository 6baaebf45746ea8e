"""The file that `--output` names, and how a plot in it is coloured."""

import os
from pathlib import Path

from django.core.management.base import CommandParser

from alignment.messages import InputError
from alignment.plots import COLOURINGS


def add_colour_option(parser: CommandParser) -> None:
    parser.add_argument(
        "--colour",
        choices=tuple(COLOURINGS),
        default="distance",
        help="what darkens a line of the crossing plot",
    )


def check_output(path: str, inputs: list[str]) -> None:
    """Fails before the work is done, not after it."""
    target = Path(path)
    if target.exists() and any(Path(name).exists() and target.samefile(name) for name in inputs):
        raise InputError("The output would overwrite this input. Choose another name.", file=path)
    if target.is_dir() or not os.access(target.parent, os.W_OK):
        raise InputError("No file can be written here. Check the folder.", file=path)


def save(path: str, content: bytes) -> None:
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        cause = error.strerror or ""
        raise InputError("It cannot be written: %(cause)s.", file=path, cause=cause) from None
