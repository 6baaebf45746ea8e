"""Finding the texts that a release withholds, among the uploads and in the project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from alignment import exchange
from alignment._corpus import holds_lines, pairs_in_lines
from alignment.messages import InputError, Progress
from alignment.reading import ReadingOptions, read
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
    included = (one.text for _content, contents in releases for one in contents.versions)
    found = {checksum(text.encode()): text for text in included if text}
    wanted = set(found).union(*(withheld_checksums(content) for content, _contents in releases))
    used = set()

    def take(texts: Iterable[str]) -> bool:
        fitting = {key: text for text in texts if (key := checksum(text.encode())) in wanted}
        found.update(fitting)
        return bool(fitting)

    def search(texts_in: Callable[[str, bytes], Iterable[str]]) -> None:
        for number, (path, content) in enumerate(files):
            report("reading", number, len(files))
            if take(texts_in(path, content)):
                used.add(path)

    search(_usual_texts)
    if len(found) < len(wanted):
        stored = Text.objects.filter(version__work__project=project).checksums("pk")
        keys = [pk for pk, key in stored if key in wanted]
        take(Text.objects.get(pk=pk).content for pk in keys)
    if len(found) < len(wanted):
        search(_other_texts)
    filled = [
        (content, contents if contents.with_texts else read_release(content, texts=found.values()))
        for content, contents in releases
    ]
    return filled, used


def _usual_texts(path: str, content: bytes) -> Iterator[str]:
    """The file as a bulk import reads it, and as it is."""
    if holds_lines(path):
        for _number, edition in pairs_in_lines(content):
            if not isinstance(edition, InputError):
                yield from (version.text for version in edition.versions)
        return
    with suppress(UnicodeDecodeError):
        yield content.decode()
    with suppress(InputError), explained(path):
        yield read(content, PurePosixPath(path).name).text


def _other_texts(path: str, content: bytes) -> Iterator[str]:
    """Its other witnesses and readings, and the texts in another tool's alignment."""
    name = PurePosixPath(path).name
    with suppress(InputError), explained(path):
        for offer in read(content, name).offers:
            for value in () if offer.option == "encoding" else set(offer.values) - {offer.taken}:
                choice: dict[str, Any] = {offer.option: value}
                with suppress(InputError):
                    yield read(content, name, ReadingOptions(**choice)).text
    with suppress(InputError), explained(path):
        for edition in exchange.read([(name, content)]).editions:
            yield from (version.text for version in edition.versions)
