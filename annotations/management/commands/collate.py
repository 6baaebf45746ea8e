"""List the variants of several versions against a base text."""

from dataclasses import fields, replace
from itertools import chain, islice, product
from string import ascii_uppercase
from typing import Any

from django.core.management.base import CommandParser

from alignment._files.limits import MOST_VERSIONS
from alignment.aligning import DEFAULT_MODEL, METHODS
from alignment.collating import Collation, Lacuna, Variant
from alignment.comparing import Ignore
from alignment.edition import Edition
from alignment.exchange import write_variants
from alignment.messages import InputError
from alignment.reading import ReadingOptions, read_file
from annotations.management.commands._aligning import (
    add_method_options,
    chosen_cache,
    chosen_settings,
)
from annotations.management.commands._output import check_output, save
from annotations.management.commands._versions import (
    VersionsCommand,
    add_reading_options,
    pair_of,
)

_SWITCHES = [field.name for field in fields(Ignore)]


class Command(VersionsCommand):
    help = "List the variants of several versions against a base text."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", metavar="FILE", nargs="+", help="the versions, or one file with witnesses"
        )
        parser.add_argument("--base", metavar="SIGLUM", help="the base text; by default the first")
        parser.add_argument(
            "--ignore",
            metavar="KIND",
            nargs="+",
            action="extend",
            default=[],
            help=f"any of {', '.join(_SWITCHES)}",
        )
        parser.add_argument("--level", choices=("sentence", "edu"), default="sentence")
        parser.add_argument("--method", choices=METHODS, default=METHODS[0])
        parser.add_argument("--model", default=DEFAULT_MODEL, help="a name, a folder, or none")
        add_method_options(parser)
        add_reading_options(parser, "as for segment; once for all, or once for each")
        parser.add_argument("--format", choices=("variants",), default="variants")
        parser.add_argument("--output", metavar="FILE", help="instead of standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        ignore = _chosen_ignore(options["ignore"])
        if options["output"]:
            check_output(options["output"], options["files"])
        if len(options["files"]) == 1:
            sigla = _witnesses(options)
            options |= {"files": options["files"] * len(sigla), "witness": sigla}
        else:
            sigla = _letters(len(options["files"]))
        edition, base = self._edition(options, sigla)
        variants: list[Variant] = []
        lacunae: list[Lacuna] = []
        for passage in Collation(edition, base, ignore=ignore).passages():
            variants += passage.variants
            lacunae += passage.lacunae
        self._warn_of(lacunae, sigla, base)
        lines = write_variants(edition, variants, "jsonl")
        if options["output"]:
            save(options["output"], lines)
        else:
            self.stdout.write(lines.decode(), ending="")

    def _edition(self, options: dict[str, Any], sigla: list[str]) -> tuple[Edition, int]:
        """Each version is aligned with the base text itself, so that no link is derived."""
        if len(sigla) > MOST_VERSIONS:
            raise InputError(
                "At most %(most)s versions can be collated, and these are %(count)s.",
                most=MOST_VERSIONS,
                count=len(sigla),
            )
        if options["base"] not in (None, *sigla):
            raise InputError(
                "No version has the siglum %(siglum)s. Choose one of %(sigla)s.",
                siglum=options["base"],
                sigla=", ".join(sigla),
            )
        base = sigla.index(options["base"] or sigla[0])
        settings = chosen_settings(options, options["method"], options["model"])
        versions, sides = zip(*self.versions(options, sigla), strict=True)
        cache, pairs = chosen_cache(options), []
        for n, side in enumerate(sides):
            if n != base:
                alignment = self.aligned(sides[base], side, settings, cache)
                settings = replace(settings, model=alignment.settings.model)
                pairs.append(pair_of(alignment, base, n))
        return Edition(versions=versions, pairs=tuple(pairs), level=options["level"]), base

    def _warn_of(self, lacunae: list[Lacuna], sigla: list[str], base: int) -> None:
        damaged = {one.version if one.span[0] == one.span[1] else base for one in lacunae}
        for n in sorted(damaged):
            self.warn(f"{sigla[n]} has lost text. What faces a lacuna is no variant.")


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


def _witnesses(options: dict[str, Any]) -> list[str]:
    """Those that were named, or else all that the only file has."""
    path, encoding = options["files"][0], (options["encoding"] or [None])[0]
    named = options["witness"] or read_file(path, ReadingOptions(encoding=encoding)).witnesses
    sigla = list(dict.fromkeys(named))
    if len(sigla) < 2:
        raise InputError("Name two files or more, or one file with several witnesses.")
    return sigla


def _letters(count: int) -> list[str]:
    """A to Z, then AA and so on."""
    longer = ("".join(one) for size in range(2, 5) for one in product(ascii_uppercase, repeat=size))
    return list(islice(chain(ascii_uppercase, longer), count))
