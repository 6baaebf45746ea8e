"""Noticing that files which were given as a text hold an alignment."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from alignment.exchange._archive import unpacked
from alignment.exchange._detecting import kind_of
from alignment.messages import InputError
from annotations.works.storing import Files

_NO_TEXT = ("tmx", "intertext", "vecalign", "own-links", "collation")
_ALSO_TEXT = ("own-tei", "own-parallel", "linked-tei")
_WEB_PAGES = (".html", ".htm", ".xhtml")  # Their `link` names a style sheet.
# Whatever is not recognised counts as a table, and every ZIP as a workbook. Pages may come with
# JSON or a workbook beside them.
_BY_NAME = {
    "xlsx": (".xlsx",),
    "table": (".csv", ".tsv"),
    "jsonl": (".jsonl", ".json", ".ndjson"),
    "collatex": (".json",),
}


class AlignmentFile(NamedTuple):
    """One that `is_also_text` can be read as a version too, without its links."""

    name: str
    is_also_text: bool


def alignment_among(files: Files) -> AlignmentFile | None:
    return min(_alignments(files), key=lambda one: one.is_also_text, default=None)


def _alignments(files: Files) -> Iterator[AlignmentFile]:
    for name, content in files:
        # What is wrong with a file, the reader of texts says.
        with suppress(InputError):
            members = unpacked(name, content)
            for member in members:
                if (suffix := PurePath(member.name).suffix.lower()) in _WEB_PAGES:
                    continue
                kind = kind_of(member)
                if kind in _NO_TEXT or kind in _ALSO_TEXT:
                    yield AlignmentFile(name, kind in _ALSO_TEXT)
                elif suffix in _BY_NAME.get(kind, ()) and len(members) == 1:
                    yield AlignmentFile(name, kind == "table" or len(files) > 1)
