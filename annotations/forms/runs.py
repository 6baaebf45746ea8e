"""The settings of a run."""

from typing import Any

from django import forms
from django.conf import settings as site
from django.utils.translation import gettext_lazy as _

from alignment.aligning import Settings
from annotations import terms
from annotations.models import Run


class RunForm(forms.Form):
    method = forms.ChoiceField(label=_("Method"), choices=terms.METHODS.items())
    model = forms.ChoiceField(
        label=_("Language model"),
        help_text=_("It finds passages that say the same in other words."),
    )
    other_model = forms.CharField(
        label=_("Or another model"),
        required=False,
        max_length=500,
        help_text=_("The name of a sentence-transformers model, or a folder that holds one."),
    )
    threshold = forms.FloatField(
        label=_("Threshold"),
        required=False,
        min_value=0,
        max_value=1,
        help_text=_("From 0 to 1. A higher one gives fewer, surer links. Empty takes the default."),
    )
    window = forms.IntegerField(
        label=_("Window size"),
        required=False,
        min_value=1,
        max_value=1_000_000,
        help_text=_("For the context window: how many segments away a counterpart may lie."),
    )
    distance = forms.ChoiceField(
        label=_("Distance measure"),
        choices=terms.DISTANCES.items(),
        help_text=_("For the two methods of Frenzel and Stede."),
    )
    multiple = forms.BooleanField(label=_("A segment may have several links"), required=False)
    cuts = forms.ChoiceField(
        label=_("Clauses"),
        required=False,
        choices=[
            ("", _("Leave them as they are")),
            (Run.Cuts.ALIKE.value, _("Cut both languages alike")),
            (Run.Cuts.OWN.value, _("Cut each language by its own rules")),
        ],
        help_text=_(
            "Your splits, merges, links and notes stay. "
            "A link of a clause that changes is marked “check again”."
        ),
    )
    guided = forms.BooleanField(
        label=_("Learn from my decisions"),
        required=False,
        help_text=_("Your confirmed links serve as anchors. Only you see these proposals."),
    )
    use_lesson = forms.BooleanField(
        label=_("Use what was learned from the project’s checked links"), required=False
    )

    def __init__(self, *args: Any, any_model: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        listed = [name for name in site.EMBEDDING_MODELS if name != "none"]
        if any_model and (last := self.initial["model"]) not in (*listed, "none"):
            listed.append(last)
        field = self.fields["model"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            *((name, name.rstrip("/").rpartition("/")[2]) for name in listed),
            ("none", _("None: compare the wording only")),
        ]
        if not any_model:
            del self.fields["other_model"]

    def settings(self, *, many_to_many: bool) -> Settings:
        given = self.cleaned_data
        model = given.get("other_model") or given["model"]
        return Settings(
            method=given["method"],
            model=None if model == "none" else model,
            threshold=given["threshold"],
            window=given["window"],
            multiple=given["multiple"],
            distance=given["distance"],
            many_to_many=many_to_many,
        )
