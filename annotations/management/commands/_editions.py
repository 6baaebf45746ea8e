"""The versions and links that `collate` starts from: aligned here, or read from an export."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, product
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from alignment import exchange
from alignment._files.limits import MOST_VERSIONS
from alignment.comparing import pair_between
from alignment.edition import Edition, Pair
from alignment.exchange._detecting import kind_of
from alignment.exchange._source import File
from alignment.messages import InputError
from alignment.reading import ReadingOptions, read_file
from alignment.reading._files import files_at
from alignment.word_links import with_word_links
from annotations.management.commands._aligning import chosen_cache, chosen_settings
from annotations.management.commands._versions import VersionsCommand, pair_of

_JSON = ("jsonl", "collatex")
_WITH_LINKS = (*_JSON, "own-tei", "own-parallel", "tmx", "collation")
"""The kinds of files that hold whole versions with their links."""


class EditionCommand(VersionsCommand):
    def editions(self, options: dict[str, Any], *, may_be_many: bool) -> list[tuple[Edition, int]]:
        """Each with the position of its base text. Only an export can hold several works."""
        files = options["files"]
        if len(files) > 1:
            if path := next((one for one in files if _kind_of(one) in _JSON), None):
                raise InputError("This is an export. Collate it without other files.", file=path)
            return [self._aligned_files(options, _letters(len(files)))]
        if _kind_of(files[0]) in _WITH_LINKS:
            if options["learn_from"]:
                raise InputError("An export is not aligned again, so --learn-from has no use.")
            return [_chosen(one, options) for one in self._exported(files[0], may_be_many)]
        sigla = _witnesses(options)
        each = options | {"files": files * len(sigla), "witness": sigla}
        return [self._aligned_files(each, sigla)]

    def with_words(
        self, edition: Edition, options: dict[str, Any], *, translations_only: bool = True
    ) -> Edition:
        """The proposals that an export brought stay as they are."""
        own = [pair for pair in edition.pairs if not _has_word_proposals(pair)]
        linked = with_word_links(
            replace(edition, pairs=tuple(own)),
            chosen_settings(options, options["method"], options["model"]).model,
            translations_only=translations_only,
            progress=self.show_progress,
            notify=self.warn,
        )
        new = {(pair.a, pair.b): pair for pair in linked.pairs}
        return replace(edition, pairs=tuple(new.get((p.a, p.b), p) for p in edition.pairs))

    def _exported(self, path: str, may_be_many: bool) -> Sequence[Edition]:
        imported = exchange.read(files_at(path))
        if len(imported.editions) > 1 and not may_be_many:
            raise InputError(
                "The file holds %(count)s works. Give one at a time.",
                file=path,
                count=len(imported.editions),
            )
        for notice in imported.notices:
            self.warn(f"{path}: {notice}")
        return imported.editions

    def _aligned_files(self, options: dict[str, Any], sigla: list[str]) -> tuple[Edition, int]:
        """Each version is aligned with the base text itself, so that no link is derived."""
        sigla, base = _named(sigla, options)
        settings = chosen_settings(options, options["method"], options["model"])
        cache, pairs = chosen_cache(options), []
        versions, sides = zip(*self.versions(options, sigla, settings, cache), strict=True)
        lesson = self.learned(options, settings, cache)
        for n, side in enumerate(sides):
            if n != base:
                alignment = self.aligned(sides[base], side, settings, cache, lesson)
                settings = replace(settings, model=alignment.settings.model)
                pairs.append(pair_of(alignment, base, n))
        return Edition(versions=versions, pairs=tuple(pairs), level=options["level"]), base


def _has_word_proposals(pair: Pair) -> bool:
    has_links = any(link.origin == "proposal" for link in pair.word_links)
    return has_links or not all(one.confirmed for one in pair.word_findings)


def _kind_of(path: str) -> str:
    try:
        return "" if Path(path).is_dir() else kind_of(File(*files_at(path)[0]))
    except InputError:
        return ""  # The reader of texts knows more formats, and else names the cause.


def position_of(siglum: str, sigla: list[str]) -> int:
    if siglum not in sigla:
        raise InputError(
            "No version has the siglum %(siglum)s. Choose one of %(sigla)s.",
            siglum=siglum,
            sigla=", ".join(sigla),
        )
    return sigla.index(siglum)


def _named(sigla: list[str], options: dict[str, Any]) -> tuple[list[str], int]:
    """The sigla that the user gave, or else these, and the position of the base text."""
    if len(sigla) < 2:
        raise InputError("Name two files or more, or one file with several witnesses.")
    if len(sigla) > MOST_VERSIONS:
        raise InputError(
            "At most %(most)s versions can be collated, and these are %(count)s.",
            most=MOST_VERSIONS,
            count=len(sigla),
        )
    given = [siglum.strip() for siglum in options["siglum"] or ()]
    if given and not len(sigla) == len(given) == len(set(filter(None, given))):
        raise InputError(
            "Give --siglum once for each of the %(count)s versions, each time with another name.",
            count=len(sigla),
        )
    sigla = given or sigla
    return sigla, position_of(options["base"], sigla) if options["base"] else 0


def _chosen(edition: Edition, options: dict[str, Any]) -> tuple[Edition, int]:
    """The versions that `--witness` names. Their links may be derived through the others."""
    known = [version.siglum for version in edition.versions]
    named = [position_of(siglum, known) for siglum in dict.fromkeys(options["witness"] or ())]
    chosen = named or list(range(len(known)))
    sigla, base = _named([known[n] for n in chosen], options)
    versions = (replace(edition.versions[n], siglum=s) for n, s in zip(chosen, sigla, strict=True))
    pairs = {
        at: replace(pair_between(edition, chosen[base], n), a=base, b=at)
        for at, n in enumerate(chosen)
        if at != base
    }
    if unlinked := [sigla[at] for at, pair in pairs.items() if not pair.links]:
        raise InputError(
            "No links lead from the base text to %(sigla)s. Leave those out with --witness.",
            file=options["files"][0],
            sigla=", ".join(unlinked),
        )
    positions = {n: at for at, n in enumerate(chosen)}
    decisions = (one.among(positions) for one in edition.variant_decisions)
    return replace(
        edition,
        versions=tuple(versions),
        pairs=tuple(pairs.values()) if named else edition.pairs,
        variant_decisions=tuple(filter(None, decisions)),
    ), base


def _witnesses(options: dict[str, Any]) -> list[str]:
    """Those that were named, or else all that the only file has."""
    path, encoding = options["files"][0], (options["encoding"] or [None])[0]
    named = options["witness"] or read_file(path, ReadingOptions(encoding=encoding)).witnesses
    return list(dict.fromkeys(named))


def _letters(count: int) -> list[str]:
    """A to Z, then AA and so on."""
    longer = ("".join(one) for size in range(2, 5) for one in product(ascii_uppercase, repeat=size))
    return list(islice(chain(ascii_uppercase, longer), count))
