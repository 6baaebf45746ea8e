"""Forms that name a work, and that describe a version."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment.segmenting import LANGUAGES
from annotations.models import Change, Project, Role, User
from annotations.people.accounts import home_project
from annotations.refusals import Refused
from annotations.terms import language_name


def language_choices(*more: str) -> list[tuple[str, str]]:
    choices = [(code, language_name(code)) for code in {*LANGUAGES, *more}]
    return sorted(choices, key=lambda choice: slugify(choice[1]))  # Ä counts as A.


class WorkForm(forms.Form):
    title = forms.CharField(label=_("Title of the work"), required=False, max_length=300)


class ProjectChoice(forms.Form):
    """Where new works go. It begins with the `named` project, or with the one last added to."""

    project = forms.ModelChoiceField(
        Project.objects.none(), label=_("Project"), required=False, empty_label=None
    )

    def __init__(self, given: Any, *, user: User, named: Project | None) -> None:
        super().__init__(given)
        self.user, self.named = user, named
        self.led = Project.objects.filter(memberships__user=user, memberships__role=Role.LEAD)
        field = self.fields["project"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = self.led.order_by("memberships__pk")
        field.initial = named or self._usual

    def is_offered(self) -> bool:
        """A lone editor needs to know of no project."""
        count = self.led.count()
        return count > 1 or (count == 1 and self.user.works_in_a_team())

    def closed(self) -> QuerySet[Project]:
        """Those in which the user is an editor, but cannot add works."""
        role = Role.ANNOTATOR
        return Project.objects.filter(memberships__user=self.user, memberships__role=role)

    def chosen(self) -> Project:
        if "project" in self.errors:
            raise Refused(gettext("Choose a project that you lead."))
        return self.cleaned_data["project"] or self.named or home_project(actor=self.user)

    def _usual(self) -> Project | None:
        own = Change.objects.filter(actor=self.user, action="create-work", work__is_sample=False)
        last = own.filter(project__in=self.led).select_related("project").order_by("pk").last()
        return last.project if last else self.led.order_by("memberships__pk").last()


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
