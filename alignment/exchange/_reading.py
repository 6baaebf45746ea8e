"""From files to editions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from alignment._importing.checking import checked, well_shaped
from alignment.edition import Edition, Version
from alignment.exchange._choices import GO_BY, ImportChoices
from alignment.messages import InputError, Message

if TYPE_CHECKING:
    from alignment.exchange._source import Source

# For each kind of file its format, and the module and function that read it. Those whose links
# point into other files come first.
_READERS = {
    "intertext": ("intertext", "_intertext", "read"),
    "vecalign": ("vecalign", "_vecalign", "read"),
    "own-links": ("tei-sources", "_tei_sources_reading", "read"),
    "linked-tei": ("tei", "_tei_foreign", "read_linked"),
    "own-tei": ("tei", "_tei", "read"),
    "own-parallel": ("tei-parallel", "_tei_parallel", "read"),
    "apparatus": ("tei-parallel", "_tei_foreign", "read_apparatus"),
    "jsonl": ("jsonl", "_jsonl", "read"),
    "tmx": ("tmx", "_tmx", "read"),
    "collatex": ("collatex", "_collatex", "read"),
    "collation": ("collatex", "_collatex_results", "read_xml"),
    "xlsx": ("xlsx", "_xlsx", "read"),
    "table": ("csv", "_csv", "read"),
}
_WITH_OTHERS = ("own-links", "intertext", "vecalign", "linked-tei")


@dataclass(frozen=True, kw_only=True)
class Imported:
    """`format` is that of the first edition; any delimited table counts as "csv"."""

    editions: tuple[Edition, ...]
    format: str
    notices: tuple[Message, ...]


def read(
    files: Iterable[tuple[str, bytes]],
    *,
    versions: Sequence[Version] = (),
    confirmed: bool = False,
    choices: ImportChoices | None = None,
) -> Imported:
    """The alignments in files, given by name and content. A ZIP stands for the files in it.

    A file that holds only numbers is read against the texts that come with it, or else against
    the two `versions`. `confirmed` applies to links of which the file does not say.
    """
    from alignment.exchange._archive import unpacked
    from alignment.exchange._detecting import kind_of
    from alignment.exchange._source import Source

    choices = choices or ImportChoices()
    if choices.go_by not in ("", *GO_BY):
        raise InputError(
            "“%(value)s” is no value of the option %(option)s. Choose one of %(known)s.",
            value=choices.go_by,
            option="go_by",
            known=", ".join(GO_BY),
        )
    kinds = {}
    for name, content in files:
        with _about(name):
            for file in unpacked(name, content):
                with _about(file.name):
                    kinds[file] = kind_of(file)
    if not kinds:
        raise InputError("There is no file to read. Choose one.")
    if numbered := next((file for file in kinds if kinds[file] == "pharaoh"), None):
        raise InputError(
            "Word links of the form 0-0 1-2 cannot be imported. Take the JSONL or the stand-off "
            "TEI export, which has them with their texts.",
            file=numbered.name,
        )
    leaders = [file for kind in _WITH_OTHERS for file in kinds if kinds[file] == kind][:1]
    notices: list[Message] = []
    editions: list[Edition] = []
    for file in leaders or kinds:
        source = Source(
            file=file,
            others=tuple(other for other in kinds if leaders and other != file),
            versions=tuple(versions),
            origin="imported" if confirmed else "proposal",
            choices=choices,
            notices=notices,
        )
        with _about(file.name):
            editions += _editions(kinds[file], source)
    format = _READERS[kinds[next(iter(leaders or kinds))]][0]
    return Imported(editions=tuple(editions), format=format, notices=tuple(dict.fromkeys(notices)))


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.file = error.file or name
        raise


def _editions(kind: str, source: "Source") -> list[Edition]:
    from alignment.exchange._word_fitting import checked_words

    if kind not in _READERS:
        raise InputError(
            "The file holds a text but no links. Add the file with the links, too, or add this "
            "one as a version.",
        )
    _, module, function = _READERS[kind]
    reader = getattr(import_module(f"alignment.exchange.{module}"), function)
    with well_shaped(_READERS[kind][0]):
        sound = (checked(edition, source.notices) for edition in reader(source))
        return [checked_words(edition, source.notices) for edition in sound]
