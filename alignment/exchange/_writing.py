"""From an edition to a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from alignment.edition import Edition
from alignment.exchange._formats import FORMATS
from alignment.exchange._imprint import Imprint
from alignment.exchange._losses import applies
from alignment.exchange._remarks import remarks_as_notes
from alignment.exchange._view import View
from alignment.messages import InputError, Message

# A format is written by `write` in the module of its name, unless it is listed here. Modules are
# imported on demand: a spreadsheet or picture library should not slow down every command.
_WRITERS = {
    "csv": ("_csv", "write_commas"),
    "csv-semicolon": ("_csv", "write_semicolons"),
    "tsv": ("_csv", "write_tabs"),
    "latex-parallel": ("_latex_parallel", "write"),
    "docx-apparatus": ("_docx_apparatus", "write"),
    "tei-parallel": ("_tei_parallel", "write"),
    "tei-sources": ("_tei_sources", "write"),
    "collatex-input": ("_collatex", "write_whole"),
    "intertext-zip": ("_intertext", "write_with_texts"),
    "pharaoh-zip": ("_pharaoh", "write"),
    "vecalign-zip": ("_vecalign", "write_with_texts"),
}
_SHOW_REMARKS = ("html", "docx")


@dataclass(frozen=True)
class Export:
    """`left_out` names what this edition has and the file does not."""

    content: bytes
    left_out: tuple[Message, ...]


def left_out_of(edition: Edition, view: View | None = None) -> dict[str, tuple[Message, ...]]:
    """For each format, what `write` would say that it leaves out.

    A format that `needs_sources` may say more, once it has read the files.
    """
    losses = {loss for format in FORMATS.values() for loss in format.left_out}
    present = {loss for loss in losses if applies(loss, edition, view or View())}
    return {
        name: tuple(loss for loss in format.left_out if loss in present)
        for name, format in FORMATS.items()
    }


def write(edition: Edition, format: str, view: View | None = None) -> Export:
    """The edition in one of the `FORMATS`."""
    if format not in FORMATS:
        raise InputError(
            "There is no format “%(format)s”. Choose one of %(formats)s.",
            format=format,
            formats=", ".join(FORMATS),
        )
    if not edition.pairs:
        raise InputError("There is nothing to export yet. Align two versions first.")
    module, function = _WRITERS.get(format, (f"_{format}", "write"))
    writer = getattr(import_module(f"alignment.exchange.{module}"), function)
    view = view or View()
    left_out = tuple(loss for loss in FORMATS[format].left_out if applies(loss, edition, view))
    if format not in _SHOW_REMARKS:
        edition = remarks_as_notes(edition)
    if FORMATS[format].needs_sources:
        content, caveats = writer(edition, view)
        return Export(content, left_out + caveats)
    return Export(writer(edition, view), left_out)


def write_site(
    works: Sequence[tuple[Edition, View]], imprint: Imprint, *, keys: Sequence[str] | None = None
) -> bytes:
    """The web edition of several works as a ZIP file. A work may have a single version.

    Each work lies in a folder that is named after its key, or else after its title. Citations
    hold that name, so give keys that outlast a change of title. One work without a key is the
    whole site. The works are taken one at a time, and the site speaks the first one's language.
    """
    site = import_module("alignment.exchange._site")
    return site.write_site(works, imprint, keys=keys)
