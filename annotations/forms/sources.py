"""The form that takes in a version: files or a pasted text, and how to read them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from os.path import commonprefix
from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment.messages import InputError, Message
from alignment.reading import Reading, ReadingOptions
from annotations.forms.versions import language_choices
from annotations.imports import pending_uploads
from annotations.imports.file_readings import (
    Part,
    Variant,
    documents_among,
    variants_of,
    whole_reading,
)
from annotations.models import User
from annotations.refusals import Refused
from annotations.works.storing import MOST_VERSIONS, Source

_OPTIONS = ("format", "encoding", "witness", "state", "choice", "lines")
_BOUNDS = ("chapter", "last_chapter", "first_page", "last_page")
_TITLE_LENGTH, _WITNESS_LENGTH = 60, 32


class SourceForm(forms.Form):
    """The files come as `file`, or wait on the server under the key `upload`.

    Once it is valid, `source` is the version that the preview shows, and `whole` the reading that
    it is a part of, and `offered` are the versions that could be taken in its place. The engine
    checks the values of the choices, which differ from file to file.
    """

    upload = forms.UUIDField(required=False)
    text = forms.CharField(label=_("Or paste the text"), required=False, widget=forms.Textarea)
    siglum = forms.CharField(label=_("Siglum"), required=False, max_length=30)
    title = forms.CharField(label=_("Title of this version"), required=False, max_length=300)
    language = forms.ChoiceField(required=False, choices=lambda: language_choices("und"))
    format = forms.CharField(required=False)
    encoding = forms.CharField(required=False)
    witness = forms.CharField(required=False)
    state = forms.CharField(required=False)
    choice = forms.CharField(required=False)
    lines = forms.CharField(required=False)
    chapter = forms.IntegerField(required=False)
    last_chapter = forms.IntegerField(required=False)
    first_page = forms.CharField(required=False)
    last_page = forms.CharField(required=False)
    first_words = forms.CharField(label=_("Begin with the words"), required=False, max_length=300)
    last_words = forms.CharField(label=_("End with the words"), required=False, max_length=300)
    variants = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    same = forms.BooleanField(required=False)

    source: Source | None = None
    repetitions: Sequence[str] = ()
    whole: Reading
    offered: list[Variant]
    _options: ReadingOptions
    _part: Part

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean(self) -> dict[str, Any]:
        try:
            if not self.errors:
                self._read()
        except (InputError, Refused) as error:
            self.refuse(error)
        return self.cleaned_data

    def refuse(self, error: InputError | Refused) -> None:
        self.add_error(None, _reason(error))

    @property
    def has_documents(self) -> bool:
        return any(variant.document is not None for variant in self.offered)

    def sources(self, *, alone: bool = False, apart: bool = False) -> list[Source]:
        """The versions that are ticked, or else the one shown.

        A file that comes `alone` and had no preview gives those that would have been ticked.
        Complete documents do so too if they are to be taken `apart`.
        """
        if self.source is None:
            return []
        offered, keys = self.offered, self.cleaned_data["variants"] or ()
        chosen = [variant for variant in offered if variant.key in keys]
        if (
            (alone or (apart and self.has_documents))
            and not chosen
            and not self.cleaned_data["upload"]
        ):
            chosen = [variant for variant in offered if variant.is_usual][:MOST_VERSIONS]
        if len(chosen) > MOST_VERSIONS:
            raise Refused(gettext("Tick no more than %(most)d versions.") % {"most": MOST_VERSIONS})
        sources = [self._as_variant(self.source, variant) for variant in chosen] or [self.source]
        if len(sources) > 1:
            return sources
        given = self.cleaned_data
        return [
            replace(sources[0], siglum=given["siglum"], title=given["title"] or sources[0].title)
        ]

    def _read(self) -> None:
        given = self.cleaned_data
        received = self.files.getlist(self.add_prefix("file")) if self.files else []
        if (received or given["upload"]) and given["text"]:
            raise Refused(gettext("There is both a file and a pasted text. Remove one."))
        options = ReadingOptions(**{name: given[name] or None for name in _OPTIONS})
        if given["upload"]:
            files = pending_uploads.waiting_files(self.user, given["upload"])
        elif given["text"]:
            files = [(gettext("pasted text") + ".txt", given["text"].encode())]
            options = replace(options, encoding="utf-8")
        elif not (files := pending_uploads.contents_of(received)):
            return
        self._options, self.whole = options, whole_reading(files, options)
        self._part = Part(
            bounds=ReadingOptions(**{name: given[name] or None for name in _BOUNDS}),
            first_words=given["first_words"],
            last_words=given["last_words"],
        )
        names = [] if given["text"] else [name for name, _content in files]
        documents = documents_among(files, options)
        within = variants_of(self.whole)
        self.offered = documents + [
            replace(v, is_usual=v.is_usual and not documents) for v in within
        ]
        reading = self._part.of(self.whole)
        shown = Source(
            reading=replace(reading, notices=(*reading.notices, *_doubts(files, documents))),
            files=files,
            title=_common_stem(names),
            language=given["language"],
        )
        keys = [f"{option}:{given[option]}" for option in ("witness", "state")]
        variant = next((v for v in within if v.key in keys), None)
        self.source = _named(shown, variant) if variant else shown

    def _as_variant(self, shown: Source, variant: Variant) -> Source:
        name = variant.witness or variant.label
        files = variant.files(shown.files)
        try:
            whole = whole_reading(files, variant.options(self._options))
            if not self._part.fits_both(self.whole, whole):
                raise Refused(
                    gettext(
                        "This version has other chapters or pages than the text shown. Choose the "
                        "part by its words, or take one version at a time."
                    )
                )
            reading = self._part.of(whole)
        except (InputError, Refused) as error:
            raise Refused(f"{name}: {_reason(error)}") from None
        title = _common_stem([name for name, _content in files])
        source = replace(shown, reading=reading, files=files, title=title, witness="")
        return source if variant.document is not None else _named(source, variant)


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


def _doubts(files: pending_uploads.Files, documents: Sequence[Variant]) -> Iterator[Message]:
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


def _reason(error: InputError | Refused) -> str:
    return error.translated(gettext) if isinstance(error, InputError) else str(error)
