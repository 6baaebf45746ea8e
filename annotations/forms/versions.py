"""Forms that take in a version, and that describe one."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment.messages import InputError
from alignment.reading import ReadingOptions, read
from alignment.segmenting import LANGUAGES
from annotations.services.works import Source
from annotations.wording import language_name

_TITLE_LENGTH = 60


def language_choices(*more: str) -> list[tuple[str, str]]:
    return sorted(((code, language_name(code)) for code in {*LANGUAGES, *more}), key=lambda c: c[1])


class SourceForm(forms.Form):
    """A file or a pasted text. Once it is valid, `source` holds what was read."""

    file = forms.FileField(required=False, allow_empty_file=True)
    text = forms.CharField(label=_("Or paste the text"), required=False, widget=forms.Textarea)
    siglum = forms.CharField(label=_("Siglum"), required=False, max_length=30)
    title = forms.CharField(label=_("Title of this version"), required=False, max_length=300)
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("Detect it")), *language_choices()],
    )

    source: Source

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        upload, pasted = given["file"], given["text"]
        if upload and pasted:
            raise forms.ValidationError(_("There is both a file and a pasted text. Remove one."))
        if not upload and not pasted:
            raise forms.ValidationError(_("Choose a file, or paste a text."))
        name = upload.name if upload else gettext("pasted text") + ".txt"
        content = upload.read() if upload else pasted.encode()
        try:
            reading = read(content, name, ReadingOptions(encoding=None if upload else "utf-8"))
        except InputError as error:
            raise forms.ValidationError(error.translated(gettext)) from None
        self.source = Source(
            reading=reading,
            files=[(name, content)],
            siglum=given["siglum"],
            title=given["title"] or (PurePath(name).stem if upload else ""),
            language=given["language"],
        )
        return given


class WorkForm(forms.Form):
    title = forms.CharField(label=_("Title of the work"), required=False, max_length=300)


def title_from(sources: Sequence[Source]) -> str:
    """A file's own title, the words with which all names begin, or the text's opening."""
    if titles := [source.reading.title for source in sources if source.reading.title]:
        return titles[0]
    columns = zip(*(re.findall(r"[^\W_]+", source.title) for source in sources), strict=False)
    shared = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    if len(shared) > 3:
        return capfirst(shared)
    opening = sources[0].reading.text.strip().partition("\n")[0]
    if len(opening) <= _TITLE_LENGTH:
        return opening
    return opening[:_TITLE_LENGTH].rsplit(" ", 1)[0] + " …"


class VersionForm(forms.Form):
    siglum = forms.CharField(label=_("Siglum"), max_length=30)
    title = forms.CharField(label=_("Title of this version"), required=False, max_length=300)
    date = forms.CharField(label=_("Date"), required=False, max_length=60)
    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("Another language splits the sentences anew. Links and corrections stay."),
    )
    source_note = forms.CharField(
        label=_("Source note"), required=False, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["language"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = language_choices("und", self.initial["language"])
