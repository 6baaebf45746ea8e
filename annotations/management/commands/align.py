"""Align two files, or each pair of a JSONL file."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from alignment import exchange
from alignment.aligning import DEFAULT_MODEL, METHODS, Alignment, Settings, align
from alignment.aligning._limits import check_side
from alignment.comparing import with_lacunae
from alignment.edition import Edition, Original, Version
from alignment.embedding import EmbeddingCache
from alignment.exchange._tei_sources_placing import require_tei
from alignment.messages import InputError, Message
from alignment.pairs_file import read_pairs
from alignment.reading._files import files_at
from alignment.word_links import with_word_links
from annotations.management.commands._aligning import (
    add_method_options,
    chosen_cache,
    chosen_settings,
    links_record,
)
from annotations.management.commands._base import json_line
from annotations.management.commands._learning import add_learning_option, check_learning
from annotations.management.commands._output import add_colour_option, check_output, save
from annotations.management.commands._versions import (
    PER_FILE,
    VersionsCommand,
    add_reading_options,
    for_file,
    pair_of,
)
from annotations.management.commands._word_links import lines_of_edition, lines_of_pairs

_WITH_WORDS = {"zip": "pharaoh-zip", "xml": "tei", "html": "html", "docx": "docx"}
"""The formats that hold or show word links, by the ending that chooses each."""


class Command(VersionsCommand):
    help = "Propose links between the segments of two versions."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="*", help="the two versions")
        parser.add_argument("--pairs", metavar="FILE.jsonl", help="segmented pairs, one a line")
        parser.add_argument("--level", choices=("sentence", "edu", "word"), default="sentence")
        parser.add_argument("--method", choices=METHODS, default=METHODS[0])
        parser.add_argument("--model", default=DEFAULT_MODEL, help="a name, a folder, or none")
        parser.add_argument(
            "--own-edus", action="store_true", help="do not cut the EDUs of two languages alike"
        )
        add_method_options(parser)
        add_learning_option(parser)
        add_reading_options(parser, "as for segment; once for both, or once for each")
        parser.add_argument("--format", choices=("json", "text", "pharaoh", *exchange.FORMATS))
        add_colour_option(parser)
        parser.add_argument("--output", metavar="FILE", help="instead of standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        if len(options["files"]) != (0 if options["pairs"] else 2):
            raise InputError("Name either two files, or one file of pairs after --pairs.")
        output = options["output"]
        if output:
            beside = filter(None, [options["pairs"], options["learn_from"]])
            check_output(output, [*options["files"], *beside])
        settings = chosen_settings(options, options["method"], options["model"])
        _check_format(options)
        check_learning(options)
        if options["pairs"]:
            lines = self._pairs(options, settings, chosen_cache(options))
            if output:
                save(output, "".join(lines).encode())
            else:
                for line in lines:
                    self.stdout.write(line)
            return
        on_terminal = self.stdout.isatty() and not output
        if options["level"] == "word":
            format = options["format"] or _WITH_WORDS.get(_ending(output or ""), "json")
        else:
            format = options["format"] or ("text" if on_terminal else _format_of(output or ""))
        if on_terminal and format in exchange.FORMATS and exchange.FORMATS[format].binary:
            raise InputError("The format %(format)s needs a file: add --output.", format=format)
        self.put_out(self._files(options, settings, format), output)

    def _pairs(
        self, options: dict[str, Any], settings: Settings, cache: EmbeddingCache
    ) -> Iterator[str]:
        pairs = read_pairs(options["pairs"], with_links=False)
        if options["level"] == "word":
            yield from lines_of_pairs(self, pairs, settings.model, options["format"])
            return
        if options["level"] == "edu" and not any(p.a.sentences or p.b.sentences for p in pairs):
            self.warn("The pairs have no a_sent and b_sent, so no sentences serve as context.")
        for pair in pairs:
            for side in (pair.a, pair.b):
                check_side(side, f"{options['pairs']}, {pair.id}")
        lesson, told = self.learned(options, settings, cache), set[Message]()
        for done, pair in enumerate(pairs, 1):
            alignment = align(pair.a, pair.b, settings, lesson=lesson, cache=cache)
            for notice in alignment.notices:
                if notice not in told:
                    self.warn(notice)
            told.update(alignment.notices)
            settings = replace(settings, model=alignment.settings.model)
            self.show_progress("aligning", done, len(pairs))
            yield json_line({"id": pair.id, **links_record(alignment.links, alignment.signature)})

    def _files(self, options: dict[str, Any], settings: Settings, format: str) -> bytes:
        cache = chosen_cache(options)
        (first, a), (second, b) = self.versions(options, "AB", settings, cache)
        if format in exchange.FORMATS and exchange.FORMATS[format].needs_sources:
            first, second = _with_original(first, options, 0), _with_original(second, options, 1)
            require_tei((first, second))
        alignment = self.aligned(a, b, settings, cache, self.learned(options, settings, cache))
        pair = pair_of(alignment, 0, 1)
        edition = Edition(versions=(first, second), pairs=(pair,))
        model = alignment.settings.model
        if options["level"] != "word":
            edition = replace(edition, level=options["level"])
        elif format == "json":
            return "".join(lines_of_edition(self, edition, model)).encode()
        else:
            edition = with_word_links(edition, model, progress=self.show_progress, notify=self.warn)
        edition = with_lacunae(edition)
        lost = {
            side: [mark.segment for mark in edition.pairs[0].marks if mark.side == side]
            for side in "ab"
        }
        if format == "json":
            return json_line(_record(first, second, alignment, lost)).encode()
        if format == "text":
            return "".join(_readable(first, second, alignment, lost)).encode()
        export = exchange.write(edition, format, exchange.View(colour=options["colour"]))
        for loss in export.left_out:
            self.warn(loss)
        return export.content


def _check_format(options: dict[str, Any]) -> None:
    format, of_words = options["format"], options["level"] == "word"
    if format == "pharaoh" and not (of_words and options["pairs"]):
        raise InputError(
            "The format pharaoh needs --level word and --pairs. For two files take pharaoh-zip, "
            "which also has their words."
        )
    if format == "pharaoh-zip" and not of_words:
        raise InputError("The format pharaoh-zip needs --level word.")
    if format not in (None, "json", "pharaoh") and of_words and options["pairs"]:
        raise InputError("With --level word and --pairs the format is json or pharaoh.")
    if format not in (None, "json", "pharaoh", "jsonl", *_WITH_WORDS.values()) and of_words:
        raise InputError(
            "With --level word the format is one of %(formats)s.",
            formats=", ".join(("json", "jsonl", *_WITH_WORDS.values())),
        )
    if format not in (None, "json", "pharaoh") and options["pairs"]:
        raise InputError("With --pairs the only format is json.")


def _with_original(version: Version, options: dict[str, Any], number: int) -> Version:
    choices = {name: for_file(options, name, number) for name in PER_FILE if name != "language"}
    return replace(version, original=Original(files_at(options["files"][number]), choices))


def _ending(path: str) -> str:
    return Path(path).suffix[1:].casefold()


def _format_of(path: str) -> str:
    """The format that a file's ending names without doubt, else JSON."""
    ending = _ending(path)
    named = [name for name, format in exchange.FORMATS.items() if format.extension == ending]
    named = [ending] if ending in named else named
    return named[0] if len(named) == 1 and ending != "json" else "json"


def _record(
    a: Version, b: Version, alignment: Alignment, lost: dict[str, list[int]]
) -> dict[str, object]:
    """Notes have keys of their own, so that the others hold the running texts as they always did.

    A note's segments are numbered on from the last of the running text.
    """
    counts = a.running_count, b.running_count
    texts = a.segment_texts(), b.segment_texts()
    running = tuple(one for one in alignment.links if one.a < counts[0] and one.b < counts[1])
    noted = [one for one in alignment.links if one.a >= counts[0] or one.b >= counts[1]]
    record: dict[str, object] = {"a": texts[0][: counts[0]], "b": texts[1][: counts[1]]}
    record |= links_record(running, alignment.signature)
    for side, count in zip("ab", counts, strict=True):
        record[f"{side}_lacunae"] = [number for number in lost[side] if number < count]
    if a.notes or b.notes:
        record |= {"a_notes": texts[0][counts[0] :], "b_notes": texts[1][counts[1] :]}
        record["note_links"] = [[link.a, link.b] for link in noted]
        record["note_scores"] = [link.score for link in noted]
    return record


def _readable(
    a: Version, b: Version, alignment: Alignment, lost: dict[str, list[int]]
) -> Iterator[str]:
    """Each segment of A with its links, then what only B has. Numbers start at 1.

    `lost` has the segments of each side that face a lacuna.
    """

    def line(siglum: str, side: Version, number: int, note: str = "") -> str:
        start, end = side.segments[number]
        text = "".join(c if c.isprintable() else " " for c in side.text[start:end])
        text = f"[note] {text}" if side.note_at(start) else text
        note = "lacuna" if number in lost[siglum.lower()] else note
        return f"{siglum} {number + 1:<5} {note:<5} {text}\n"

    waiting = list(reversed(alignment.links))
    for i in range(len(a.segments)):
        yield line("A", a, i, "" if waiting and waiting[-1].a == i else "only")
        while waiting and waiting[-1].a == i:
            link = waiting.pop()
            yield line("B", b, link.b, f"{link.score:.2f}")
        yield "\n"
    linked_a, linked_b = ({getattr(link, end) for link in alignment.links} for end in "ab")
    yield from (line("B", b, j, "only") for j in range(len(b.segments)) if j not in linked_b)
    yield (
        f"\nLinked: {len(linked_a)} of {len(a.segments)} segments of A, "
        f"{len(linked_b)} of {len(b.segments)} of B.\n{alignment.signature}\n"
    )
