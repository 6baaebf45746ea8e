"""The variants of several versions against a base text, as a list, an apparatus or a site."""

from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils import translation

from alignment import exchange
from alignment._differing.searching import WITHIN
from alignment.aligning import DEFAULT_MODEL, METHODS
from alignment.collating import KINDS, Collation, Selection, Variant, select
from alignment.collating._selection import DISMISSED
from alignment.comparing import FINDINGS, Ignore, against_base, with_lacunae
from alignment.edition import Edition
from alignment.exchange import left_out_of
from alignment.messages import InputError
from alignment.reading._files import files_at
from annotations.management.commands._aligning import add_method_options
from annotations.management.commands._editions import EditionCommand, position_of
from annotations.management.commands._imprint import (
    add_imprint_options,
    chosen_imprint,
    with_details,
)
from annotations.management.commands._learning import add_learning_option, check_learning
from annotations.management.commands._output import add_colour_option, check_output
from annotations.management.commands._summaries import figures, spellings
from annotations.management.commands._versions import add_reading_options

_SWITCHES = [field.name for field in fields(Ignore)]
# Each format with its name among those of `write_variants`, or of `write`.
_LISTS = {"variants": "jsonl", "csv": "csv", "csv-semicolon": "csv-semicolon", "xlsx": "xlsx"}
_TEXTS = {"docx": "docx-apparatus", "docx-synopsis": "docx"} | {
    name: name
    for name in (
        "latex",
        "latex-parallel",
        "tei-parallel",
        "html",
        "site",
        "svg",
        "png",
        "tei",
        "jsonl",
        "pharaoh-zip",
    )
}
_WITH_WORDS = ("docx-synopsis", "html", "tei", "jsonl", "pharaoh-zip")
"""The texts that show or hold word links. An apparatus has no use for proposed findings."""
_SUMMARIES = {"figures": figures, "spellings": spellings}
_FILTERED = (*_LISTS, *_SUMMARIES)
_ENDINGS = {"tex": "latex", "xml": "tei-parallel", "zip": "site"} | {
    name: name for name in ("docx", "csv", "xlsx", "html", "svg", "png")
}
_FILTERS = ("kind", "finding", "differing", "category", "chapter", "search", "within", "dismissed")


class Command(EditionCommand):
    help = "List the variants of several versions, or write their apparatus or web edition."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files",
            metavar="FILE",
            nargs="+",
            help="the versions, one file with witnesses, or an export with its links",
        )
        parser.add_argument("--siglum", action="append", help="once for each version")
        parser.add_argument("--base", metavar="SIGLUM", help="the base text; by default the first")
        parser.add_argument(
            "--ignore",
            metavar="KIND",
            nargs="+",
            action="extend",
            default=[],
            help=f"any of {', '.join(_SWITCHES)}",
        )
        parser.add_argument("--equivalences", metavar="FILE", help="a list of further spellings")
        parser.add_argument("--level", choices=("sentence", "edu"), default="sentence")
        parser.add_argument("--method", choices=METHODS, default=METHODS[0])
        parser.add_argument("--model", default=DEFAULT_MODEL, help="a name, a folder, or none")
        parser.add_argument(
            "--own-edus", action="store_true", help="do not cut the EDUs of two languages alike"
        )
        add_method_options(parser)
        add_learning_option(parser)
        add_reading_options(parser, "as for segment; once for all, or once for each")
        parser.add_argument("--format", choices=(*_FILTERED, *_TEXTS))
        parser.add_argument("--title", help="the work's, to head the file")
        add_colour_option(parser)
        parser.add_argument("--output", metavar="FILE", help="instead of standard output")
        add_imprint_options(parser)
        group = parser.add_argument_group(f"filters for the formats {', '.join(_FILTERED)}")
        group.add_argument("--kind", action="append", choices=KINDS)
        group.add_argument("--finding", action="append", choices=FINDINGS, help="in translations")
        group.add_argument("--differing", action="append", metavar="SIGLUM")
        group.add_argument("--category", action="append")
        group.add_argument("--chapter", action="append", metavar="TITLE")
        group.add_argument("--search", metavar="WORDS", help="whole words; * for any letters")
        group.add_argument("--within", choices=WITHIN, help="where --search looks")
        group.add_argument("--dismissed", choices=DISMISSED)

    def handle(self, *args: Any, **options: Any) -> None:
        ignore, format = _chosen_ignore(options["ignore"]), self._chosen_format(options)
        listed, imprint = options["equivalences"], chosen_imprint(options, format)
        check_learning(options)
        if options["output"]:
            beside = filter(None, [listed, options["learn_from"]])
            check_output(options["output"], [*options["files"], *beside])
        equivalences = _read_equivalences(listed) if listed else ()
        works = [
            (replace(with_details(one, options), equivalences=one.equivalences + equivalences), at)
            for one, at in self.editions(options, may_be_many=format == "site")
        ]
        edition, base = works[0]
        edition = replace(edition, title=options["title"] or edition.title)
        if format == "site":
            view = exchange.View(ignore=ignore, imprint=imprint)
            content = self._site(works, view, options)
        elif format in _TEXTS:
            view = exchange.View(leading=base, ignore=ignore, colour=options["colour"])
            if not exchange.FORMATS[_TEXTS[format]].readable:
                edition = against_base(_titled(edition, options["files"]), base)
            if format in _WITH_WORDS:
                is_sparing = format != "pharaoh-zip"
                edition = self.with_words(edition, options, translations_only=is_sparing)
            content = self._text(edition, _TEXTS[format], view)
        else:
            if format != "spellings":
                edition = self.with_words(against_base(with_lacunae(edition), base), options)
            collation = Collation(edition, base, ignore=ignore)
            variants = self._variants(collation, options)
            if format in _LISTS:
                content = exchange.write_variants(collation.edition, variants, _LISTS[format])
            else:
                content = _SUMMARIES[format](collation, variants)
        self.put_out(content, options["output"])

    def _chosen_format(self, options: dict[str, Any]) -> str:
        ending = Path(options["output"] or "").suffix[1:].casefold()
        format: str = options["format"] or _ENDINGS.get(ending, "variants")
        if ending == "pdf":
            raise InputError(
                "Crossline makes no PDF. Write a .tex or .docx file, and convert that."
            )
        is_binary = format not in _SUMMARIES and exchange.FORMATS[(_LISTS | _TEXTS)[format]].binary
        if is_binary and self.stdout.isatty() and not options["output"]:
            raise InputError("The format %(format)s needs a file: add --output.", format=format)
        if format in _TEXTS and (given := [name for name in _FILTERS if options[name]]):
            raise InputError(
                "--%(option)s filters a list of variants, which is one of %(formats)s.",
                option=given[0],
                formats=", ".join(_FILTERED),
            )
        if options["within"] and not options["search"]:
            raise InputError("--within says where --search looks. Give that too.")
        return format

    def _variants(self, collation: Collation, options: dict[str, Any]) -> Sequence[Variant]:
        sigla = [version.siglum for version in collation.edition.versions]
        selection = Selection(
            kinds=options["kind"] or (),
            findings=options["finding"] or (),
            versions=[position_of(siglum, sigla) for siglum in options["differing"] or ()],
            categories=options["category"] or (),
            chapters=options["chapter"] or (),
            query=options["search"] or "",
            within=options["within"] or "",
            dismissed=options["dismissed"] or "without",
        )
        is_filtered = any(options[name] for name in _FILTERS)
        variants = select(collation, selection).variants if is_filtered else collation.variants()
        if is_filtered and not variants:
            self.warn("No variant meets these filters.")
        lacunae = (one for passage in collation.passages() for one in passage.lacunae)
        damaged = {one.version if one.span[0] == one.span[1] else collation.base for one in lacunae}
        for n in sorted(damaged):
            self.warn(f"{sigla[n]} has lost text. What faces a lacuna is no variant.")
        return variants

    def _site(
        self, works: list[tuple[Edition, int]], view: exchange.View, options: dict[str, Any]
    ) -> bytes:
        language, shown = options["site_language"] or "en", []
        view = replace(view, language=language, translate=translation.gettext)
        for edition, base in works:
            edition = with_lacunae(_titled(edition, options["files"]))
            shown.append((self.with_words(edition, options), replace(view, leading=base)))
        for loss in dict.fromkeys(loss for one in shown for loss in left_out_of(*one)["site"]):
            self.warn(loss)
        with translation.override(language):
            return exchange.write_site(shown, view.imprint)

    def _text(self, edition: Edition, format: str, view: exchange.View) -> bytes:
        export = exchange.write(with_lacunae(edition), format, view)
        for loss in export.left_out:
            self.warn(loss)
        return export.content


def _titled(edition: Edition, paths: list[str]) -> Edition:
    """A printed list of sigla names the file of a version that has no title."""
    if len(paths) != len(edition.versions):
        return edition
    named = zip(edition.versions, paths, strict=True)
    versions = (replace(one, title=one.title or Path(path).stem) for one, path in named)
    return replace(edition, versions=tuple(versions))


def _read_equivalences(path: str) -> tuple[tuple[str, ...], ...]:
    if Path(path).is_dir():
        raise InputError("--equivalences takes a file, and this is a folder.", file=path)
    ((name, content),) = files_at(path)
    return exchange.read_equivalences(content, name)


def _chosen_ignore(given: list[str]) -> Ignore:
    names = [name for one in given for name in one.replace(",", " ").split()]
    for name in names:
        if name not in _SWITCHES:
            raise InputError(
                "--ignore takes any of %(kinds)s, and not “%(name)s”.",
                kinds=", ".join(_SWITCHES),
                name=name,
            )
    return Ignore(**dict.fromkeys(names, True))
