from django import forms
from django.utils.translation import gettext_lazy as _

from annotations.texts.segments import SIDES

_LARGEST = 2**31 - 1


class PassageForm(forms.Form):
    """A span of one revision. `layer` and `side` lead back to the workbench it was chosen in."""

    start = forms.IntegerField(min_value=0, max_value=_LARGEST)
    end = forms.IntegerField(min_value=0, max_value=_LARGEST)
    revision = forms.IntegerField(min_value=1, max_value=_LARGEST)
    layer = forms.IntegerField(min_value=1, required=False)
    side = forms.ChoiceField(choices=[(side, side) for side in SIDES], required=False)


class WordsForm(forms.Form):
    words = forms.CharField(label=_("The corrected text"), required=False)
