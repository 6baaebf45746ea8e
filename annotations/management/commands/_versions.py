"""From files to aligned versions, for `align` and `collate`."""

from collections.abc import Sequence
from typing import Any

from django.core.management.base import CommandParser

from alignment.aligning import Alignment, Settings, Side, align, side_of
from alignment.aligning._limits import check_size
from alignment.edition import Link, Pair, Version
from alignment.embedding import EmbeddingCache
from alignment.messages import InputError
from alignment.reading import Reading, ReadingOptions, marked_text, read_file, with_notes
from alignment.segmenting import Segmented, segment_reading
from annotations.management.commands._base import FileCommand, add_abbreviations
from annotations.management.commands._output import save

PER_FILE = ("language", "witness", "encoding", "state", "choice", "lines")


def add_reading_options(parser: CommandParser, help: str) -> None:
    for name in PER_FILE:
        parser.add_argument(f"--{name}", action="append", help=help)
    add_abbreviations(parser)


class VersionsCommand(FileCommand):
    def versions(self, options: dict[str, Any], sigla: Sequence[str]) -> list[tuple[Version, Side]]:
        """One for each of the files."""
        read = [_read(options, number) for number in range(len(sigla))]
        return [self._version(options, n, siglum, *read[n]) for n, siglum in enumerate(sigla)]

    def _version(
        self, options: dict[str, Any], number: int, siglum: str, reading: Reading, cut: Segmented
    ) -> tuple[Version, Side]:
        if options["level"] == "edu":
            cut = segment_reading(
                reading, "edu", cut.language, abbreviations=options["abbreviations"]
            )
        self.warn_of_reading(options["files"][number], reading, cut)
        version = Version(
            siglum=siglum,
            segments=cut.segments,
            title=reading.title,
            language=cut.language,
            **marked_text(reading).marked_fields(),
        )
        return version, side_of(version, cut.sentences if options["level"] == "edu" else None)

    def aligned(self, a: Side, b: Side, settings: Settings, cache: EmbeddingCache) -> Alignment:
        alignment = align(a, b, settings, cache=cache, progress=self.show_progress)
        for notice in alignment.notices:
            self.warn(notice)
        return alignment

    def put_out(self, content: bytes, output: str | None) -> None:
        if output:
            save(output, content)
        elif hasattr(self.stdout, "buffer"):
            self.stdout.buffer.write(content)
        else:
            self.stdout.write(content.decode(), ending="")


def pair_of(alignment: Alignment, a: int, b: int) -> Pair:
    links = tuple(Link(a=link.a, b=link.b, score=link.score) for link in alignment.links)
    return Pair(a=a, b=b, links=links, signature=alignment.signature)


def _read(options: dict[str, Any], number: int) -> tuple[Reading, Segmented]:
    """A file in sentences, so that one that is too long is refused before EDUs are looked for."""
    path = options["files"][number]
    choices: dict[str, Any] = {name: for_file(options, name, number) for name in PER_FILE}
    language = choices.pop("language")
    reading = with_notes(read_file(path, ReadingOptions(**choices)))
    check_size(characters=len(reading.text), name=path)
    cut = segment_reading(reading, "sentence", language, abbreviations=options["abbreviations"])
    check_size(sentences=len(cut.sentences), name=path)
    return reading, cut


def for_file(options: dict[str, Any], name: str, number: int) -> str | None:
    values = options[name] or [None]
    if len(values) in (1, len(options["files"])):
        return values[number % len(values)]
    if len(options["files"]) == 2:
        raise InputError("Give --%(option)s once for both files, or once for each.", option=name)
    raise InputError("Give --%(option)s once for all versions, or once for each.", option=name)
