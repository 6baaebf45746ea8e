"""From uploaded files or a pasted text to new versions, for the pages and the API alike."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from os.path import commonprefix
from pathlib import PurePath
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from alignment.messages import InputError, Message
from alignment.reading import Reading, ReadingOptions
from alignment.reading._files import NoPages
from annotations.imports import pending_uploads
from annotations.imports.file_readings import (
    Part,
    Variant,
    as_documents,
    documents_among,
    has_mixed_documents,
    has_whole_texts,
    offers_lines,
    sigla_from,
    variants_of,
    whole_reading,
)
from annotations.models import User
from annotations.refusals import Refused, reason_of
from annotations.works.stored_files import OPTIONS
from annotations.works.storing import MOST_VERSIONS, Files, Source

_BOUNDS = ("chapter", "last_chapter", "first_page", "last_page")
_WORDS = ("first_words", "last_words")
CHOICE_NAMES = (*OPTIONS, *_BOUNDS, *_WORDS)
_TITLE_LENGTH, _WITNESS_LENGTH = 60, 32
MOST_TEXTS = 200
"""That become works in one request."""


@dataclass(frozen=True, kw_only=True)
class UploadChoices:
    """The engine checks their values, which differ from file to file.

    With `verse_by_lines`, a line of verse is a segment unless the options say otherwise.
    With `as_versions`, several files that are no pages are offered as versions of their own.
    With `as_texts`, each is to become a work, and complete TEI documents are never joined.
    """

    options: ReadingOptions
    part: Part
    language: str
    verse_by_lines: bool = False
    as_versions: bool = False
    as_texts: bool = False

    @classmethod
    def among(cls, fields: Mapping[str, Any]) -> "UploadChoices":
        """The form and the API give them the same names. An empty one is left to the reader."""
        options, bounds = (
            ReadingOptions(**{name: fields.get(name) or None for name in names})
            for names in (OPTIONS, _BOUNDS)
        )
        words = {name: fields.get(name, "") for name in _WORDS}
        part = Part(bounds=bounds, **words)
        return cls(options=options, part=part, language=fields.get("language", ""))

    def read(self, files: Files, options: ReadingOptions) -> tuple[Reading, dict[str, Any]]:
        """The whole reading, and the fields with which `among` would give it and its part again."""
        whole = whole_reading(files, options)
        if self.verse_by_lines and not options.lines and offers_lines(whole):
            options = replace(options, lines="sentences")
            whole = whole_reading(files, options)
        words = {name: getattr(self.part, name) for name in _WORDS}
        fields = (*vars(options).items(), *vars(self.part.bounds).items(), *words.items())
        return whole, {name: value for name, value in fields if value}


@dataclass(frozen=True, kw_only=True)
class UploadReading:
    """`shown` is the version in the preview, and `whole` the reading that it is a part of.

    `offered` are the versions that could be taken in its place. `apart` are the files, if they
    cannot make one version. The first of them is then shown.
    """

    shown: Source
    whole: Reading
    offered: list[Variant]
    choices: UploadChoices
    apart: Files = ()

    @property
    def has_documents(self) -> bool:
        return any(variant.document is not None for variant in self.offered)

    @property
    def usual(self) -> list[Variant]:
        """Those of the offered ones that are ticked at first."""
        return [variant for variant in self.offered if variant.is_usual][: self._most]

    @property
    def too_many(self) -> str:
        """Why not all of the files can be taken, if that is so."""
        if len(self.apart) <= self._most:
            return ""
        if self.choices.as_texts:
            cause = _("Up to %(most)d texts can be added at once. Add the rest afterwards.")
            return cause % {"most": MOST_TEXTS}
        return _("A work can have up to %(most)d versions.") % {"most": MOST_VERSIONS}

    @property
    def _most(self) -> int:
        return MOST_TEXTS if self.choices.as_texts else MOST_VERSIONS

    def sources(
        self, keys: Collection[str], *, siglum: str, title: str, or_usual: bool = False
    ) -> list[Source]:
        """The offered versions of these `keys`, or else the usual ones or the one shown.

        Several keep the sigla and titles that they have in the file.
        """
        chosen = [variant for variant in self.offered if variant.key in keys]
        if or_usual and not chosen:
            chosen = self.offered if self.apart and self.choices.as_texts else self.usual
        if len(chosen) > self._most:
            if self.choices.as_texts and self.too_many:
                raise Refused(self.too_many)
            raise Refused(_("Tick no more than %(most)d versions.") % {"most": self._most})
        sources = [self._as_variant(variant) for variant in chosen] or [self.shown]
        if len(sources) > 1:
            return sources
        return [replace(sources[0], siglum=siglum, title=title or sources[0].title)]

    def _as_variant(self, variant: Variant) -> Source:
        shown, part = self.shown, self.choices.part
        name = variant.witness or variant.label
        every = self.apart or shown.files
        files = variant.files(every)
        try:
            whole, read_as = self.choices.read(files, variant.options(self.choices.options))
            if not part.fits_both(self.whole, whole):
                raise Refused(
                    _(
                        "This version has other chapters or pages than the text shown. Choose the "
                        "part by its words, or take one version at a time."
                    )
                )
            reading = part.of(whole)
        except (InputError, Refused) as error:
            raise Refused(f"{name}: {reason_of(error).removeprefix(f'{name}: ')}") from None
        title = _common_stem([name for name, _content in files])
        source = replace(
            shown, reading=reading, files=files, title=title, witness="", read_as=read_as
        )
        if variant.document is None:
            return _named(source, variant)
        names = [name for name, _content in every]
        siglum = sigla_from(names)[variant.document]
        if sum(PurePath(one).stem == title for one in names) > 1:
            title = name
        return replace(source, witness=siglum, title="" if title == siglum else title)


def read_upload(
    user: User,
    choices: UploadChoices,
    *,
    received: Sequence[UploadedFile],
    text: str,
    waiting: UUID | None = None,
) -> UploadReading | None:
    """`waiting` is the key of files that came earlier. `None` if there is nothing to read."""
    if (received or waiting) and text:
        raise Refused(_("There is both a file and a pasted text. Remove one."))
    if waiting:
        files = pending_uploads.waiting_files(user, waiting)
    elif text:
        files = [(_("pasted text") + ".txt", text.encode())]
        choices = replace(choices, options=replace(choices.options, encoding="utf-8"))
    elif not (files := pending_uploads.contents_of(received)):
        return None
    try:
        joined = read_chosen(files, choices, is_pasted=bool(text))
        are_apart = has_whole_texts if choices.as_texts else has_mixed_documents
        if not (choices.as_versions and are_apart(files, choices.options)):
            return joined
    except NoPages:
        if len(files) == 1 or not choices.as_versions:
            raise
    return replace(read_chosen(files[:1], choices), offered=as_documents(files), apart=files)


def read_chosen(files: Files, choices: UploadChoices, *, is_pasted: bool = False) -> UploadReading:
    options = choices.options
    (whole, read_as), documents = choices.read(files, options), documents_among(files, options)
    if is_pasted:
        del read_as["encoding"]
    within, reading = variants_of(whole), choices.part.of(whole)
    shown = Source(
        reading=replace(reading, notices=(*reading.notices, *_doubts(files, documents))),
        files=files,
        title=_common_stem([] if is_pasted else [name for name, _content in files]),
        language=choices.language,
        read_as=read_as,
    )
    keys = f"witness:{options.witness or ''}", f"state:{options.state or ''}"
    variant = next((v for v in within if v.key in keys), None)
    return UploadReading(
        shown=_named(shown, variant) if variant else shown,
        whole=whole,
        offered=documents + [replace(v, is_usual=v.is_usual and not documents) for v in within],
        choices=choices,
    )


def by_path(
    received: Sequence[UploadedFile], paths: Sequence[object] = ()
) -> Iterator[tuple[str, bytes]]:
    """The files of a bulk import. Django drops their folders, so their `paths` come beside them."""
    names = paths if len(paths) == len(received) else [file.name for file in received]
    for name, file in zip(names, received, strict=True):
        yield "".join(filter(str.isprintable, str(name)))[-1000:], file.read()


def title_from(sources: Sequence[Source]) -> str:
    """A file's own title, the words with which all names begin, or the text's opening."""
    if titles := [source.reading.title for source in sources if source.reading.title]:
        return titles[0]
    columns = zip(*(re.findall(r"[^\W_]+", source.title) for source in sources), strict=False)
    shared = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    if len(shared) > 3:
        return capfirst(shared)
    opening = sources[0].reading.text.strip().partition("\n")[0]
    return _shortened(opening, _TITLE_LENGTH)


def _doubts(files: Files, documents: Sequence[Variant]) -> Iterator[Message]:
    if documents:
        yield Message(
            "These %(count)s files are complete TEI documents. Unless each is taken as a version "
            "of its own, they become one version, in which one text follows the other.",
            count=len(documents),
        )
    first: dict[bytes, str] = {}
    for name, content in files:
        if first.setdefault(content, name) != name:
            yield Message(
                "“%(name)s” is a copy of “%(first)s”. Within one version, its text comes twice.",
                name=name,
                first=first[content],
            )
            break


def _named(source: Source, variant: Variant) -> Source:
    if not variant.witness:
        return replace(source, title=", ".join(filter(None, [source.title, variant.label])))
    title = _shortened(variant.label, _WITNESS_LENGTH) or source.title
    note = variant.label if variant.label != title else ""
    return replace(source, witness=variant.witness, title=title, source_note=note)


def _common_stem(names: Sequence[str]) -> str:
    stems = [PurePath(name).stem for name in names]
    shared = commonprefix(stems)  # noqa: RUF071
    return shared.rstrip("0123456789 _-.") if len(stems) > 1 else shared


def _shortened(line: str, most: int) -> str:
    return line if len(line) <= most else line[:most].rsplit(" ", 1)[0] + " …"
