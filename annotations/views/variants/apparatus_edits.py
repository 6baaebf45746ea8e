"""Where the apparatus sends an editor's decisions. The answer is the page as it looks then."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.refusals import Refused, Stale
from annotations.variants import editing
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, routes
from annotations.views.variants.apparatus import apparatus_page

_SAYING: dict[str, dict[str, Any]] = {
    "dismiss": {"dismissed": True},
    "restore": {"dismissed": False},
    "spelling": {"as_spelling": True},
    "no-spelling": {"as_spelling": False},
}


class _Edit(forms.Form):
    """`number` counts words, or is the key of a decision."""

    action = forms.CharField()
    key = forms.CharField(required=False, max_length=64)
    name = forms.CharField(required=False)
    state = forms.CharField(required=False)
    text = forms.CharField(required=False)
    number = forms.IntegerField(required=False, min_value=-(10**15), max_value=10**15)
    version = forms.IntegerField(required=False)


@require_POST
def edit(request: Request, pk: int, of: str) -> HttpResponse:
    comparison, form = ComparisonPage(request, of, pk), _Edit(request.POST)
    access.require_deciding_variants(request.user, comparison.work)
    if not form.is_valid():
        raise Refused(_("That edit could not be understood."))
    if not comparison.seen:
        raise Stale
    outcome = _carry_out(comparison, **form.cleaned_data)
    said = " ".join(filter(None, (outcome.notice, _told(comparison, form.cleaned_data["action"]))))
    return apparatus_page(comparison, outcome.name or form.cleaned_data["name"], said)


def _told(comparison: ComparisonPage, action: str) -> str:
    """What the page would not show by itself."""
    if action in ("spelling", "everywhere") and not comparison.ignore.spelling:
        return _("Tick “Ignore spelling” to hide what is only spelling.")
    told = {"dismiss": _("The variant was dismissed."), "undo": _("Undone"), "redo": _("Redone")}
    told["spelling"] = _("The variant counts as spelling.")
    return told.get(action, "")


def _carry_out(
    comparison: ComparisonPage,
    *,
    action: str,
    key: str,
    name: str,
    state: str,
    text: str,
    number: int | None,
    version: int | None,
) -> editing.Outcome:
    common: dict[str, Any] = {"comparison": comparison, "actor": comparison.user, "key": key}
    one: dict[str, Any] = common | {"name": name, "state": state}
    several: dict[str, Any] = common | {"variants": {name: state}}
    own = next((column for column in comparison.columns if column.pk == version), None)
    if version and not own:
        raise Stale
    match action:
        case "category":
            return editing.decide(**several, category=text)
        case "note":
            return editing.decide(**several, note=text)
        case "everywhere":
            return editing.treat_as_spelling_everywhere(**several)
        case "start" | "end" if number:
            return editing.move_boundary(**one, edge=action, by=number, version=own)
        case "previous" | "next":
            return editing.join(**one, neighbour=action)
        case "divide" if number:
            return editing.divide(**one, after=number, version=own)
        case "reset" | "reset-boundaries":
            return editing.reset(**several, only_boundaries=action != "reset")
        case "forget" if number:
            return editing.forget(**common, decision=number)
        case "undo":
            return editing.undo(**common)
        case "redo":
            return editing.redo(**common)
        case _ if action in _SAYING:
            return editing.decide(**several, **_SAYING[action])
    raise Refused(_("That edit could not be understood."))


urlpatterns = routes("apparatus/edit/", edit, "apparatus-edit")
