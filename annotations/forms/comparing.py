"""Forms for arranging a work, classifying a link, and importing links."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment.comparing import CHANGES
from alignment.exchange import ImportChoices
from annotations.models import Level, Version
from annotations.models.pairs import Arrangement
from annotations.texts.level_names import level_choices
from annotations.works.storing import Files


class ArrangementForm(forms.Form):
    base = forms.ChoiceField(label=_("Compare each version with"), required=False)
    level = forms.ChoiceField(label=_("Level"), choices=Level.choices)

    def __init__(self, given: Any = None, *, arrangement: Arrangement) -> None:
        super().__init__(given, initial={"base": arrangement.base_id, "level": arrangement.level})
        self.versions = {str(version.pk): version for version in arrangement.versions()}
        base, level = self.fields["base"], self.fields["level"]
        assert isinstance(base, forms.ChoiceField)
        assert isinstance(level, forms.ChoiceField)
        level.choices = level_choices(self.versions.values())
        base.choices = [
            ("", _("the one before it (a chain)")),
            *(
                (key, _("the base text %(siglum)s") % {"siglum": version.siglum})
                for key, version in self.versions.items()
            ),
        ]
        sigla = [(key, version.siglum) for key, version in self.versions.items()]
        for place, key in enumerate(self.versions, 1):
            label = _("Place %(number)d") % {"number": place}
            self.fields[f"place{place}"] = forms.ChoiceField(
                label=label, choices=sigla, initial=key
            )

    def places(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("place")]

    def order(self) -> list[Version]:
        return [self.versions[self.cleaned_data[field.name]] for field in self.places()]


class NoteForm(forms.Form):
    """`target` names what the form was opened on, in case the links have changed since."""

    token = forms.CharField(max_length=40, widget=forms.HiddenInput, required=False)
    target = forms.CharField(widget=forms.HiddenInput)
    note = forms.CharField(
        label=_("Note"), required=False, max_length=100_000, widget=forms.Textarea({"rows": 3})
    )

    def clean_note(self) -> str:
        return str(self.cleaned_data["note"]).replace("\r\n", "\n")


class ClassificationForm(NoteForm):
    change = forms.ChoiceField(
        label=_("Kind of change"),
        required=False,
        choices=lambda: [
            ("", _("As Crossline finds it")),
            *((change, name.translated(gettext)) for change, name in CHANGES.items()),
        ],
    )
    labels = forms.CharField(
        label=_("Your labels"),
        required=False,
        max_length=2000,
        help_text=_("Separate several with semicolons, as in “censorship; style”."),
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    field_order = ["change", "labels", "note"]

    def clean_labels(self) -> list[str]:
        return list(self.cleaned_data["labels"].split(";"))


class _ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    """Cleans to names with their bytes."""

    widget = _ManyFilesInput

    def clean(self, data: Any, initial: Any = None) -> list[tuple[str, bytes]]:
        uploads = [forms.FileField.clean(self, one, initial) for one in data or [None]]
        return [(upload.name, upload.read()) for upload in uploads if upload]


_DOUBTS = ("first", "go_by")


class _ImportForm(forms.Form):
    files = _FilesField(  # type: ignore[assignment]
        label=_("Files"),
        allow_empty_file=True,
        help_text=_(
            "TEI, InterText, TMX, Vecalign, CollateX, a table or Crossline JSONL. Where the texts "
            "are in files of their own, choose them too, or a ZIP with all of them."
        ),
    )
    confirmed = forms.BooleanField(
        label=_("A person checked these links"),
        required=False,
        help_text=_("Where the file itself says which links were checked, that counts instead."),
    )
    first = forms.CharField(
        label=_("Vecalign’s first text"),
        required=False,
        max_length=300,
        help_text=_("The file name or siglum of the text whose numbers come first in each line."),
    )

    asks = False

    def refuse(self, reason: str, *, asks: bool) -> None:
        """If it `asks`, the page opens the fields that hold the answer."""
        self.add_error(None, reason)
        self.asks = asks

    def usual_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in _DOUBTS]

    def fields_for_doubts(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in _DOUBTS]

    def clean(self) -> dict[str, Any]:
        given = {name: self.cleaned_data.pop(name, "") for name in _DOUBTS}
        return self.cleaned_data | {"choices": ImportChoices(ask=True, **given)}


class PairImportForm(_ImportForm):
    kind = forms.ChoiceField(
        label=_("Import as"),
        choices=[
            ("layer", _("A layer: what people decided in another tool")),
            ("scored", _("Another aligner’s run, only to score it")),
            ("run", _("Another aligner’s run, to replace the proposals")),
        ],
        help_text=_("None of these changes what you or others have decided."),
    )
    go_by = forms.ChoiceField(
        label=_("If a table’s number and text name different segments"),
        required=False,
        choices=[
            ("", _("Ask me")),
            ("numbers", _("The numbers count")),
            ("texts", _("The texts count")),
        ],
    )

    field_order = ["files", "kind", "confirmed"]


class WorkImportForm(_ImportForm):
    title = forms.CharField(label=_("Title of the work"), required=False, max_length=300)
    sigla = forms.CharField(
        label=_("Versions to take"),
        required=False,
        max_length=1000,
        help_text=_("Their sigla, separated by commas. Leave this empty to take all."),
    )

    def __init__(self, *args: Any, waiting: Files = (), **kwargs: Any) -> None:
        """The `waiting` files are on the server already."""
        super().__init__(*args, **kwargs)
        self.waiting = waiting
        if waiting:
            files = self.fields["files"]
            files.required, files.label = False, _("Further files (optional)")
            files.help_text = _("Where the texts are in files of their own, choose them here.")

    def clean_files(self) -> Files:
        return [*self.waiting, *self.cleaned_data["files"]]

    def clean_sigla(self) -> list[str]:
        return list(filter(None, map(str.strip, self.cleaned_data["sigla"].split(","))))
