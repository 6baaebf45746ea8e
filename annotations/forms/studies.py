"""The forms with which a lead runs a study, and with which people join one."""

import json
from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from alignment._words import searchable
from annotations.forms.versions import language_choices
from annotations.models import Level, Project, Role, User


def annotators_of(project: Project) -> QuerySet[User]:
    able = project.memberships.exclude(role=Role.READER).values("user")
    return User.objects.filter(pk__in=able).order_by("username")


class ProjectForm(forms.Form):
    name = forms.CharField(label=_("Name of the project"), max_length=200)


class SetUpForm(ProjectForm):
    shapes = forms.ChoiceField(
        label=_("Allowed links"),
        help_text=_("Links may always cross. A change holds for links that are made from now on."),
        choices=[
            ("1:n", _("One to one, one to several, and several to one")),
            ("1:1", _("Only one to one")),
            ("n:m", _("Also several to several")),
        ],
    )
    guidelines = forms.CharField(
        label=_("Guidelines"),
        help_text=_(
            "Annotators read these in the workbench. Begin a heading with ## and a list item "
            "with -. Leave the field empty to get the default back."
        ),
        required=False,
        max_length=100_000,
        widget=forms.Textarea({"rows": 18}),
    )


class InvitationForm(forms.Form):
    label = forms.CharField(label=_("For whom? (optional)"), max_length=100, required=False)
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices, initial=Role.ANNOTATOR)


class JoinForm(UserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": _("Your colleagues see this name. It cannot contain spaces.")}

    def clean_username(self) -> str:
        """Django leaves this to the database, and SQLite takes Ö and ö for different letters."""
        name = self.cleaned_data["username"]
        if searchable(name) in map(searchable, User.objects.values_list("username", flat=True)):
            raise self.instance.unique_error_message(User, ["username"])
        return name


class ImportForm(forms.Form):
    layout = forms.ChoiceField(
        label=_("Which files belong together?"),
        required=False,
        choices=[
            ("", _("Detect it")),
            ("ending", _("Those whose names differ only at the end")),
            ("folder", _("Those in the same folder")),
            ("name", _("Those with the same name in different folders")),
        ],
    )
    level = forms.ChoiceField(label=_("What is linked"), choices=Level.choices)
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("Detect it")), *language_choices()],
    )


def paths_in(sent: str) -> list[object]:
    """The page's script sends the paths of a bulk import's files as JSON."""
    try:
        paths = json.loads(sent)
    except (ValueError, RecursionError):
        return []
    return paths if isinstance(paths, list) else []


class AssignOneForm(forms.Form):
    annotator = forms.ModelChoiceField(User.objects.none(), label=_("Annotator"), empty_label=None)
    shows_proposals = forms.BooleanField(label=_("Show the machine’s proposals"), required=False)

    def __init__(self, *args: Any, people: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _offer(self.fields["annotator"], people)


class SuccessorForm(forms.Form):
    successor = forms.ModelChoiceField(
        User.objects.none(), label=_("Successor"), empty_label=_("Nobody"), required=False
    )

    def __init__(self, *args: Any, people: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _offer(self.fields["successor"], people)


class PlanForm(forms.Form):
    annotators = forms.ModelMultipleChoiceField(
        User.objects.none(), label=_("Annotators"), widget=forms.CheckboxSelectMultiple
    )
    share = forms.IntegerField(
        label=_("Share of the pairs that are annotated more than once, in percent"),
        min_value=0,
        max_value=100,
        initial=50,
    )
    shows_proposals = forms.BooleanField(
        label=_("Show the machine’s proposals"),
        help_text=_(
            "That is faster, but people who see the same proposals agree more than they would "
            "otherwise. Your choice is recorded with the results."
        ),
        required=False,
    )
    main = forms.ModelChoiceField(
        User.objects.none(),
        label=_("Main annotator, who gets every pair"),
        empty_label=_("Nobody: spread the work evenly"),
        required=False,
    )
    overlap = forms.IntegerField(
        label=_("Annotators for each of the shared pairs"), min_value=2, max_value=9, initial=2
    )
    most = forms.IntegerField(
        label=_("Assign only a random sample of this many pairs"), min_value=1, required=False
    )
    level = forms.ChoiceField(
        label=_("Only pairs of"), choices=[("", _("Any level")), *Level.choices], required=False
    )
    seed = forms.IntegerField(
        label=_("Number for the random draw"),
        help_text=_("With the same pairs and people, the same number gives the same draw."),
        min_value=0,
        max_value=10**9,
        initial=1,
    )

    def __init__(self, *args: Any, people: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("annotators", "main"):
            _offer(self.fields[name], people)


class _Numbers(forms.Field):
    """Segments as people count them, from one: ticked, or typed with commas or spaces."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        numbers = " ".join(value or ()).replace(",", " ").split()
        if not all(n.isascii() and n.isdigit() and len(n) < 9 for n in numbers[:201]):
            raise forms.ValidationError(_("Name further segments by their numbers, as in 12, 13."))
        return [int(number) - 1 for number in numbers[:200]]


class RulingForm(forms.Form):
    token = forms.CharField(max_length=40)
    dispute = forms.IntegerField(min_value=0)
    choice = forms.ChoiceField(error_messages={"required": _("Choose a reading first.")})
    reason = forms.CharField(max_length=2000, required=False)
    a = _Numbers(required=False)
    b = _Numbers(required=False)
    adding = forms.BooleanField(required=False)

    def __init__(self, *args: Any, annotators: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["choice"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(str(key), key) for key in (*range(annotators), "neither", "new")]

    def clean_choice(self) -> int | str:
        choice: str = self.cleaned_data["choice"]
        return int(choice) if choice.isdigit() else choice


class RulingChangeForm(forms.Form):
    token = forms.CharField(max_length=40, required=False)
    reason = forms.CharField(max_length=2000, required=False)


class MendingForm(forms.Form):
    side = forms.ChoiceField(choices=[("a", "a"), ("b", "b")])
    offset = forms.IntegerField(min_value=0)
    revisions = forms.CharField(max_length=30)
    asking = forms.BooleanField(required=False)


class ReportForm(forms.Form):
    at = forms.CharField(max_length=40)
    remark = forms.CharField(max_length=2000, required=False)


class ReleaseForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=100,
        help_text=_("As it should be cited, with a version, such as “Radio essays 1.0”."),
    )
    licence = forms.CharField(
        label=_("Licence"),
        max_length=100_000,
        widget=forms.Textarea({"rows": 2}),
        help_text=_("Such as “CC BY 4.0”. Further lines may hold its address or its full text."),
    )
    description = forms.CharField(
        label=_("Description for the data card (optional)"),
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Where the texts come from, who annotated them, and how to cite the release."),
    )
    offsets_only = forms.BooleanField(
        label=_("Leave the texts out"),
        required=False,
        help_text=_("For texts under copyright. Segments are then given only by their positions."),
    )


def _offer(field: forms.Field, people: QuerySet[User]) -> None:
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = people
