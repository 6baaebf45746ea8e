"""From an edition to a file."""

from dataclasses import dataclass
from importlib import import_module

from alignment.edition import Edition
from alignment.exchange._formats import FORMATS, losses
from alignment.exchange._view import View
from alignment.messages import InputError, Message

# Imported on demand: a spreadsheet or picture library should not slow down every command.
_WRITERS = {
    "jsonl": ("_jsonl", "write"),
    "csv": ("_csv", "write_commas"),
    "tsv": ("_csv", "write_tabs"),
}


@dataclass(frozen=True)
class Export:
    """`left_out` names what this edition has and the file does not."""

    content: bytes
    left_out: tuple[Message, ...]


def write(edition: Edition, format: str, view: View | None = None) -> Export:
    """The edition in one of the `FORMATS`."""
    if format not in FORMATS:
        raise InputError(
            "There is no format “%(format)s”. Choose one of %(formats)s.",
            format=format,
            formats=", ".join(FORMATS),
        )
    module, function = _WRITERS[format]
    writer = getattr(import_module(f"alignment.exchange.{module}"), function)
    return Export(writer(edition, view or View()), losses(edition, FORMATS[format]))
