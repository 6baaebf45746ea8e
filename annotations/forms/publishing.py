"""The imprint of a web edition, and its public address."""

from typing import Any

from django import forms
from django.conf import settings
from django.forms import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from alignment.exchange import Imprint
from alignment.messages import InputError
from annotations.models.publications import Publication
from annotations.publishing.describing import FIELDS, offered_works, works_in
from annotations.publishing.public import LONGEST_ADDRESS
from annotations.refusals import reason_of

LICENCES = {
    "CC BY 4.0": _("Free to reuse, with credit"),
    "CC BY-SA 4.0": _("With credit, and on the same terms"),
    "CC BY-NC 4.0": _("With credit, and not for profit"),
    "CC BY-NC-ND 4.0": _("With credit, unchanged, and not for profit"),
    "CC0 1.0": _("Free of all conditions"),
}


class ImprintForm(forms.ModelForm):
    elsewhere = forms.URLField(
        label=_("Address on another server"),
        max_length=300,
        required=False,
        assume_scheme="https",
        help_text=_("Only if you put the site on the web yourself. Citations then name it."),
    )
    language = forms.ChoiceField(
        label=_("Language of the site"),
        choices=[("", _("The one in which you use Crossline")), *settings.LANGUAGES],
        required=False,
        help_text=_("For its menus and explanations."),
    )
    works = forms.TypedMultipleChoiceField(
        label=_("Works"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one work.")},
    )
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1, widget=forms.HiddenInput)

    class Meta:
        model = Publication
        fields = FIELDS
        widgets = {
            "licence": forms.TextInput({"list": "licences"}),
            "about": forms.Textarea({"rows": 5}),
            "credits": forms.Textarea({"rows": 2}),
        }
        help_texts = {
            "editors": _("As citations should name them."),
            "licence": _("Choose a common one, or write your own terms."),
            "about": _("The sources and your principles. A blank line begins a paragraph."),
            "credits": _("Contributors, libraries and funders."),
        }

    def __init__(self, sent: QueryDict | None, publication: Publication) -> None:
        initial = model_to_dict(publication, [*FIELDS, "revision"])
        super().__init__(sent, initial=initial)
        self.fields["title"].widget.attrs["placeholder"] = publication.work or publication.project
        if publication.work:
            del self.fields["works"]
        else:
            works: Any = self.fields["works"]
            works.choices = [(work.pk, work.title) for work in offered_works(publication.project)]
            self.initial["works"] = [work.pk for work in works_in(publication)]

    def clean_elsewhere(self) -> str:
        try:
            return Imprint(address=self.cleaned_data["elsewhere"]).address
        except InputError as error:
            raise forms.ValidationError(reason_of(error)) from None

    def meet(self, stored: Publication) -> None:
        """After a colleague has saved. What was typed stays, and can be sent again."""
        sent: Any = self.data
        self.data = sent = sent.copy()
        sent["revision"] = stored.revision
        cause = _(
            "A colleague has saved this page meanwhile. Look at it in another tab, or save again "
            "to replace what they wrote."
        )
        self.add_error(None, cause)


class PublishForm(forms.Form):
    address = forms.CharField(label=_("Public address"), max_length=LONGEST_ADDRESS)
    replacing = forms.IntegerField(min_value=0, widget=forms.HiddenInput)

    def clean_address(self) -> str:
        return self.cleaned_data["address"].lower()
