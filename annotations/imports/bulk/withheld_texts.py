"""Finding the texts that a release withholds, among the uploads and in the project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from alignment import exchange
from alignment._corpus import holds_lines, pairs_in_lines
from alignment._importing.marked import markup_and_notes
from alignment.edition import Edition
from alignment.marked_text import MarkedText
from alignment.messages import InputError, Progress
from alignment.reading import Reading, ReadingOptions, marked_text, read
from alignment.release import Contents, read_release
from alignment.release._contents import checksum
from alignment.release._reading import withheld_checksums
from annotations.imports.bulk.import_report import explained
from annotations.models import Project, Text

_File = tuple[str, bytes]
Opened = tuple[bytes, Contents]
"""A release's file, and what it holds."""


def with_their_texts(
    project: Project, releases: Sequence[Opened], files: Sequence[_File], report: Progress
) -> tuple[list[Opened], set[str]]:
    """The releases with every text that can be found, and the paths of files that hold one.

    The other releases count, and so does every revision in the project, also in the archive.
    """
    if not releases:
        return [], set()
    found: dict[str, MarkedText] = {
        checksum(one.text.encode()): one
        for _content, contents in releases
        for one in contents.versions
        if one.text
    }
    wanted = set(found).union(*(withheld_checksums(content) for content, _contents in releases))
    used = set()

    def take(texts: Iterable[MarkedText]) -> bool:
        fitting = [(key, one) for one in texts if (key := checksum(one.text.encode())) in wanted]
        found.update((key, one) for key, one in fitting if not _is_marked(found.get(key)))
        return bool(fitting)

    def search(texts_in: Callable[[str, bytes], Iterable[MarkedText]]) -> None:
        for number, (path, content) in enumerate(files):
            report("reading", number, len(files))
            if take(texts_in(path, content)):
                used.add(path)

    search(_usual_texts)
    if not all(contents.with_texts for _content, contents in releases):
        stored = Text.objects.filter(version__work__project=project).checksums("pk")
        latest = {key: pk for pk, key in sorted(stored) if key in wanted}
        keys = [pk for key, pk in latest.items() if not _is_marked(found.get(key))]
        take(Text.objects.get(pk=pk).marked for pk in keys)
    if len(found) < len(wanted):
        search(_other_texts)
    filled = [
        (content, contents if contents.with_texts else _filled(content, found.values()))
        for content, contents in releases
    ]
    return filled, used


def _is_marked(text: MarkedText | None) -> bool:
    return text is not None and bool(text.markup or text.notes or text.asides)


def _filled(content: bytes, texts: Iterable[MarkedText]) -> Contents:
    """The words beside a text, such as its notes' labels, are withheld too, and come with it."""
    known = {one.text: one for one in texts}
    contents = read_release(content, texts=known)
    versions = (
        replace(one, **markup_and_notes(known[one.text]))
        if _is_marked(known.get(one.text))
        else one
        for one in contents.versions
    )
    return replace(contents, versions=tuple(versions))


def _usual_texts(path: str, content: bytes) -> Iterator[MarkedText]:
    """The file as a bulk import reads it, and as it is."""
    if holds_lines(path):
        for _number, edition in pairs_in_lines(content):
            if not isinstance(edition, InputError):
                yield from _texts_of(edition)
        return
    with suppress(UnicodeDecodeError):
        yield MarkedText(text=content.decode())
    with suppress(InputError), explained(path):
        yield from _both_forms(read(content, PurePosixPath(path).name))


def _other_texts(path: str, content: bytes) -> Iterator[MarkedText]:
    """Its other witnesses and readings, and the texts in another tool's alignment."""
    name = PurePosixPath(path).name
    with suppress(InputError), explained(path):
        for offer in read(content, name).offers:
            for value in () if offer.option == "encoding" else set(offer.values) - {offer.taken}:
                choice: dict[str, Any] = {offer.option: value}
                with suppress(InputError):
                    yield from _both_forms(read(content, name, ReadingOptions(**choice)))
    with suppress(InputError), explained(path):
        for edition in exchange.read([(name, content)]).editions:
            yield from _texts_of(edition)


def _both_forms(reading: Reading) -> tuple[MarkedText, MarkedText]:
    """Texts that Crossline 0.1.0 stored lack the author's notes."""
    return marked_text(reading), MarkedText(text=reading.text)


def _texts_of(edition: Edition) -> Iterator[MarkedText]:
    for version in edition.versions:
        yield from (version, MarkedText(text=version.running_text))
