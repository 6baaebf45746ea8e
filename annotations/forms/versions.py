"""Forms that name a work, and that describe a version."""

from typing import Any

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from alignment.segmenting import LANGUAGES
from annotations.models import Project, Role, User
from annotations.terms import language_name


def language_choices(*more: str) -> list[tuple[str, str]]:
    choices = [(code, language_name(code)) for code in {*LANGUAGES, *more}]
    return sorted(choices, key=lambda choice: slugify(choice[1]))  # Ä counts as A.


class WorkForm(forms.Form):
    title = forms.CharField(label=_("Title of the work"), required=False, max_length=300)


class NewWorkForm(WorkForm):
    """Only somebody who leads several projects is asked for one."""

    project = forms.ModelChoiceField(
        Project.objects.none(), label=_("Project"), required=False, empty_label=None
    )

    def __init__(self, given: Any, *, user: User, project: Project | None) -> None:
        super().__init__(given, initial={"project": project})
        led = Project.objects.filter(memberships__user=user, memberships__role=Role.LEAD)
        field = self.fields["project"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = led.order_by("memberships__pk")
        self.offers_projects = led.count() > 1


class VersionForm(forms.Form):
    siglum = forms.CharField(label=_("Siglum"), max_length=30)
    title = forms.CharField(label=_("Title of this version"), required=False, max_length=300)
    date = forms.CharField(label=_("Date"), required=False, max_length=60)
    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("Another language splits sentences and clauses anew. Your decisions stay."),
    )
    source_note = forms.CharField(
        label=_("Source note"), required=False, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["language"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = language_choices("und", self.initial["language"])
