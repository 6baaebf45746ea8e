"""From files to aligned versions, for `align` and `collate`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from alignment._clauses import Clauses, can_be_cut_alike, find_alike
from alignment.aligning import Alignment, Lesson, Settings, Side, align, learn, side_of
from alignment.aligning._limits import check_size
from alignment.edition import Link, Pair, Version
from alignment.embedding import EmbeddingCache
from alignment.embedding._ahead import loading_ahead
from alignment.messages import InputError
from alignment.reading import Reading, ReadingOptions, marked_text, read_file, with_notes
from alignment.segmenting import Segmented, segment_reading
from alignment.spans import Span
from annotations.management.commands._aligning import chosen_cache
from annotations.management.commands._base import FileCommand, add_abbreviations
from annotations.management.commands._learning import checked_pairs, report
from annotations.management.commands._output import save

PER_FILE = ("language", "witness", "encoding", "state", "choice", "lines")
_Read = tuple[Reading, Segmented]


def add_reading_options(parser: CommandParser, help: str) -> None:
    for name in PER_FILE:
        parser.add_argument(f"--{name}", action="append", help=help)
    add_abbreviations(parser)


class VersionsCommand(FileCommand):
    _are_cut_alike = False
    _called_from_command_line: bool  # Django sets it.

    def execute(self, *args: Any, **options: Any) -> str | None:
        model = options["model"]
        # A program that calls commands itself is better served by a model that stays loaded.
        if not self._called_from_command_line or model.casefold() == "none":
            return super().execute(*args, **options)
        with loading_ahead(model, chosen_cache(options), _task(options)):
            return super().execute(*args, **options)

    def versions(
        self,
        options: dict[str, Any],
        sigla: Sequence[str],
        settings: Settings,
        cache: EmbeddingCache,
    ) -> list[tuple[Version, Side]]:
        """One for each of the files. The EDUs of two files in two languages are cut alike."""
        read, found = _segmented(options, len(sigla)), []
        may_cut = options["level"] == "edu" and len(sigla) == 2 and not options["own_edus"]
        edus = self._edus_alike(read, settings, cache) if may_cut else None
        self._are_cut_alike = bool(edus)
        if edus:
            # The only notice says that a language was left in sentences, which is no longer so.
            read = [
                (reading, replace(cut, segments=spans, notices=()))
                for (reading, cut), spans in zip(read, edus, strict=True)
            ]
        for file, siglum, (reading, cut) in zip(options["files"], sigla, read, strict=True):
            self.warn_of_reading(file, reading, cut)
            version = _version(siglum, reading, cut, cut.segments)
            sentences = cut.sentences if options["level"] == "edu" else None
            found.append((version, side_of(version, sentences)))
        return found

    def _edus_alike(
        self, read: Sequence[_Read], settings: Settings, cache: EmbeddingCache
    ) -> tuple[tuple[Span, ...], ...] | None:
        a, b = (
            Clauses(_version("", reading, cut, cut.sentences), cut.segments, bool(reading.edus))
            for reading, cut in read
        )
        if not can_be_cut_alike(a, b):
            return None
        alike = find_alike(a, b, settings, cache, self.show_progress)
        for notice in alike.notices:
            self.warn(notice)
        return alike.edus

    def learned(
        self, options: dict[str, Any], settings: Settings, cache: EmbeddingCache
    ) -> Lesson | None:
        if (path := options["learn_from"]) is None:
            return None
        pairs = checked_pairs(path)
        try:
            lesson = learn(
                pairs, settings, may_widen=True, cache=cache, progress=self.show_progress
            )
        except InputError as error:
            error.file = error.file or path
            raise
        self.stderr.write(report(lesson), style_func=str)
        return lesson

    def aligned(
        self, a: Side, b: Side, settings: Settings, cache: EmbeddingCache, lesson: Lesson | None
    ) -> Alignment:
        alignment = align(a, b, settings, lesson=lesson, cache=cache, progress=self.show_progress)
        for notice in alignment.notices:
            self.warn(notice)
        if not self._are_cut_alike:
            return alignment
        signature = alignment.signature.replace("|level:edu", "|level:edu|edus:alike")
        return replace(alignment, signature=signature)

    def put_out(self, content: bytes, output: str | None) -> None:
        if output:
            save(output, content)
        elif hasattr(self.stdout, "buffer"):
            self.stdout.buffer.write(content)
        else:
            self.stdout.write(content.decode(), ending="")


def _task(options: dict[str, Any]) -> str:
    """What is to be embedded, as far as that shows before any file is read."""
    files = []
    for name in filter(None, [*options["files"], options.get("pairs")]):
        with suppress(OSError):
            files.append((Path(name).absolute(), Path(name).stat().st_mtime_ns))
    return repr((files, options["level"], options["method"]))


def pair_of(alignment: Alignment, a: int, b: int) -> Pair:
    links = tuple(Link(a=link.a, b=link.b, score=link.score) for link in alignment.links)
    return Pair(a=a, b=b, links=links, signature=alignment.signature)


def _version(siglum: str, reading: Reading, cut: Segmented, segments: tuple[Span, ...]) -> Version:
    return Version(
        siglum=siglum,
        segments=segments,
        title=reading.title,
        language=cut.language,
        **marked_text(reading).marked_fields(),
    )


def _segmented(options: dict[str, Any], count: int) -> list[_Read]:
    read = [_read(options, number) for number in range(count)]
    if options["level"] != "edu":
        return read
    abbreviations = options["abbreviations"]
    return [
        (reading, segment_reading(reading, "edu", cut.language, abbreviations=abbreviations))
        for reading, cut in read
    ]


def _read(options: dict[str, Any], number: int) -> _Read:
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
