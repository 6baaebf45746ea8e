"""The form that takes in a version: files or a pasted text, and how to read them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from alignment._files.decoding import NoText
from alignment.messages import InputError
from alignment.reading._latex import IsLatex
from annotations.forms.versions import language_choices
from annotations.imports.alignment_files import AlignmentFile, alignment_among
from annotations.imports.pending_uploads import contents_of, waiting_files
from annotations.imports.uploads import UploadChoices, UploadReading, read_upload
from annotations.models import User
from annotations.refusals import Refused, reason_of
from annotations.works.storing import Source


class SourceForm(forms.Form):
    """The files come as `file`, or wait on the server under the key `upload`.

    Once it is valid, it has a `reading` unless it was left empty.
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

    reading: UploadReading | None = None
    alignment: AlignmentFile | None = None
    repetitions: Sequence[str] = ()
    needs_encoding = needs_format = may_stay_empty = as_texts = False
    verse_by_lines = as_versions = finds_alignments = True

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        try:
            if not self.errors:
                self._look_for_alignment()
                self.reading = read_upload(
                    self.user,
                    replace(
                        UploadChoices.among(given),
                        verse_by_lines=self.verse_by_lines,
                        as_versions=self.as_versions,
                        as_texts=self.as_texts,
                    ),
                    received=self.received(),
                    waiting=given["upload"],
                    text=given["text"],
                )
        except (InputError, Refused) as error:
            self.needs_encoding = isinstance(error, NoText)
            self.needs_format = isinstance(error, IsLatex)
            self.refuse(error)
        return given

    def received(self) -> list[UploadedFile]:
        """The files that came with the form, each ready to be read from its start."""
        files = self.files.getlist(self.add_prefix("file")) if self.files else []
        for file in files:
            file.seek(0)
        return files

    def _look_for_alignment(self) -> None:
        if not self.finds_alignments or self.cleaned_data["format"]:
            return
        key = self.cleaned_data["upload"]
        files = waiting_files(self.user, key) if key else contents_of(self.received())
        self.alignment = alignment_among(files)
        if self.is_alignment:
            assert self.alignment
            said = _("“%(name)s” holds an alignment, and is not a single text.")
            raise Refused(said % {"name": self.alignment.name})

    @property
    def is_alignment(self) -> bool:
        """Whether importing is all that can be done with its files."""
        return bool(self.alignment and not self.alignment.is_also_text)

    def refuse(self, error: InputError | Refused) -> None:
        self.add_error(None, reason_of(error))

    def sources(self, *, alone: bool = False, apart: bool = False) -> list[Source]:
        """The versions that are ticked, or else the one shown.

        A file that comes `alone` and had no preview gives those that would have been ticked.
        Complete documents do so too if they are to be taken `apart`.
        """
        if self.reading is None:
            return []
        given = self.cleaned_data
        is_several = alone or bool(self.reading.apart) or (apart and self.reading.has_documents)
        return self.reading.sources(
            given["variants"] or (),
            or_usual=is_several and not given["upload"],
            siglum=given["siglum"],
            title=given["title"],
        )


class TextsForm(SourceForm):
    """Each of its files becomes a work."""

    as_texts = True


class RevisionForm(SourceForm):
    """Its choices begin as those of the version, so that none is made anew."""

    verse_by_lines = as_versions = finds_alignments = False
