"""The settings of a search for reuse, and of the two checks on it."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from alignment.paraphrases import THRESHOLD
from annotations.models import User, Version
from annotations.models.reuse import Grouping, ReuseSearch
from annotations.reuse.searching import MIN_WORDS


class SearchForm(forms.Form):
    scope = forms.ChoiceField(
        label=_("Texts"),
        choices=[("project", _("The whole project")), ("chosen", _("Only the versions I choose"))],
        initial="project",
        widget=forms.RadioSelect,
    )
    versions = forms.ModelMultipleChoiceField(Version.objects.none(), required=False)
    between = forms.ChoiceField(
        label=_("Look for reuse"), choices=ReuseSearch.Between.choices, widget=forms.RadioSelect
    )
    min_words = forms.IntegerField(
        label=_("Shortest sentence, in words"),
        initial=MIN_WORDS,
        min_value=1,
        max_value=1000,
        help_text=_("Dates, headings and short phrases match easily."),
    )
    copies = forms.BooleanField(
        label=_("Include word-for-word reuse"),
        initial=True,
        required=False,
        help_text=_("Without it, only reworded sentences are found."),
    )
    threshold = forms.FloatField(
        label=_("Least Sumo score"),
        initial=THRESHOLD,
        min_value=0.01,
        max_value=1,
        help_text=_(
            "With 0.2, sentences must share over half of their words. Values below 0.05 also find "
            "freer rewordings, and many chance matches. Raising it matters only without "
            "word-for-word reuse, and then drops the closest pairs."
        ),
    )

    def __init__(self, *args: Any, versions: QuerySet[Version], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["versions"]
        assert isinstance(field, forms.ModelMultipleChoiceField)
        field.queryset = versions
        self.offered = list(versions.order_by("work__title", "work", "pk"))
        self.fields["between"].initial = _narrowest(self.offered)

    @property
    def ticked(self) -> list[int]:
        given = set(map(str, self["versions"].value() or ()))
        return [version.pk for version in self.offered if str(version.pk) in given]

    def settings(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        versions = list(given["versions"]) if given.pop("scope") == "chosen" else None
        return given | {"versions": versions}


def _narrowest(versions: list[Version]) -> str:
    """The versions of one work match throughout, which would bury the reuse across works."""
    if len({version.work_id for version in versions}) > 1:
        return ReuseSearch.Between.WORKS
    return ReuseSearch.Between.VERSIONS if len(versions) > 1 else ReuseSearch.Between.ANYWHERE


class JudgesForm(forms.Form):
    first = forms.ModelChoiceField(User.objects.none(), label=_("Judge"), empty_label=None)
    second = forms.ModelChoiceField(
        User.objects.none(), label=_("Second judge"), required=False, empty_label=_("Nobody")
    )

    def __init__(self, *args: Any, judges: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField):
                field.queryset = judges

    def judges(self) -> list[User]:
        return [user for name in ("first", "second") if (user := self.cleaned_data[name])]


class SampleForm(JudgesForm):
    field_order = ["groupings"]

    groupings = forms.MultipleChoiceField(
        label=_("Beside the pairs, also judge"),
        choices=[choice for choice in Grouping.choices if choice[0] != Grouping.PAIRS],
        initial=[Grouping.QT],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    seed = forms.IntegerField(
        label=_("Seed"),
        initial=0,
        min_value=0,
        max_value=999_999_999,
        help_text=_("The same number draws the same sample again."),
    )

    def settings(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {"groupings": given["groupings"], "judges": self.judges(), "seed": given["seed"]}


class KnownPairsForm(forms.Form):
    table = forms.FileField(
        label=_("Table of known paraphrases"),
        help_text=_(
            "Excel, CSV or TSV, with two sentences in each row. If not all are paraphrases, add a "
            "column with 1 for those that are and 0 for the others."
        ),
    )
