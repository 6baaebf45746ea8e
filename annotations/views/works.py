"""A work with its versions and pairs, and what a version is called."""

from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.forms.comparing import ArrangementForm
from annotations.forms.versions import VersionForm, WorkForm
from annotations.layers.shown import layer_to_show
from annotations.models import Level, Pair, Role
from annotations.refusals import Refused
from annotations.texts.level_names import level_choices, level_name
from annotations.views.pairs import run_context
from annotations.views.request import Request
from annotations.works import storing
from annotations.works.archiving import pairs_in_study
from annotations.works.arranging import arrange_work, arrangement_of
from annotations.works.pairs import compare_versions


@require_safe
def work(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk)
    arrangement = arrangement_of(work)
    versions = arrangement.versions()
    is_lead = access.is_lead(request.user, work.project_id)
    context = {
        "work": work,
        "arrangement_form": ArrangementForm(arrangement=arrangement),
        "versions": versions,
        "archived_versions": work.versions.exclude(archived_at=None),
        "cards": [_card(request, pair) for pair in work.pairs.with_versions().listed()],
        "levels": level_choices(versions),
        "is_lead": is_lead,
        "may_change": is_lead and not work.archived_at,
        "in_study": pairs_in_study(request.user, work) if is_lead else [],
        "has_room": len(versions) < storing.MOST_VERSIONS,
    }
    return render(request, "works/work.html", context)


@require_safe
def pair_card(request: Request, pk: int) -> HttpResponse:
    """Polled by the work's page while the pair is being aligned."""
    card = _card(request, access.pair_for(request.user, pk))
    return render(request, "works/_pair_card.html", {"card": card})


def _card(request: Request, pair: Pair) -> dict[str, Any]:
    layer = layer_to_show(pair=pair, actor=request.user)
    shown = {"has_decisions": layer and layer.revision, "level": level_name(pair)}
    return run_context(request, pair, layer) | shown


@require_POST
def arrange(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    form = ArrangementForm(request.POST, arrangement=arrangement_of(work))
    if not form.is_valid():
        raise Refused(_("Each version must have exactly one place in the order."))
    base, level = form.versions.get(form.cleaned_data["base"]), form.cleaned_data["level"]
    arrange_work(work=work, actor=request.user, order=form.order(), base=base, level=level)
    return redirect("work-synopsis", pk)


@require_POST
def rename(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    form = WorkForm(request.POST)
    if not form.is_valid() or not form.cleaned_data["title"]:
        raise Refused(_("A work needs a title of up to 300 characters."))
    storing.rename_work(work=work, actor=request.user, title=form.cleaned_data["title"])
    return redirect(work)


@require_POST
def new_pair(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    versions = {str(version.pk): version for version in work.versions.all()}
    a, b = (versions.get(request.POST.get(side, "")) for side in ("a", "b"))
    level = request.POST.get("level", Level.SENTENCE)
    if a is None or b is None or level not in Level.values:
        raise Refused(_("Choose two different versions of one work."))
    return redirect(compare_versions(a=a, b=b, actor=request.user, level=level))


def describe_version(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    given = request.POST if request.method == "POST" else None
    form = VersionForm(given, initial=model_to_dict(version))
    if form.is_valid():
        try:
            storing.describe_version(version=version, actor=request.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(version.work)
    return render(request, "works/describe.html", {"version": version, "form": form})


urlpatterns = [
    path("works/<int:pk>/", work, name="work"),
    path("works/<int:pk>/arrange/", arrange, name="arrange-work"),
    path("works/<int:pk>/rename/", rename, name="rename-work"),
    path("works/<int:pk>/pairs/", new_pair, name="new-pair"),
    path("pairs/<int:pk>/card/", pair_card, name="pair-card"),
    path("versions/<int:pk>/describe/", describe_version, name="describe-version"),
]
