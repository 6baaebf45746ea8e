"""A project's own abbreviations."""

from django import forms
from django.utils.translation import gettext_lazy as _

from annotations.refusals import Refused
from annotations.works.abbreviations import MOST_CHARACTERS, listed_in


class AbbreviationsForm(forms.Form):
    abbreviations = forms.CharField(
        label=_("Abbreviations"),
        help_text=_("Write them as in the text, with spaces or line breaks between them."),
        required=False,
        max_length=MOST_CHARACTERS,
        widget=forms.Textarea({"rows": 6, "dir": "auto", "spellcheck": "false"}),
    )

    def clean_abbreviations(self) -> list[str]:
        try:
            return listed_in(self.cleaned_data["abbreviations"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
