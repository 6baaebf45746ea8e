"""A pair's page, and its runs."""

from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from alignment.aligning import FEWEST_CHECKED_LINKS
from alignment.aligning._lesson import UNLIKE
from alignment.messages import Message
from alignment.segmenting._reading import sentences_for_edus
from annotations import access, terms
from annotations.forms.runs import RunForm
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Pair, Role, Run
from annotations.refusals import Refused
from annotations.runs import requesting
from annotations.runs.clauses import has_clauses_of_two_languages
from annotations.runs.lessons import is_closed_to_lessons, lessons_for
from annotations.texts.clause_notices import clause_notices
from annotations.texts.in_use import require_in_use
from annotations.views.request import Request
from annotations.works.pairs import layer_to_edit


def pair_context(request: Request, pair: Pair, layer: Layer | None) -> dict[str, Any]:
    """What all of a pair's pages need."""
    role = access.require(request.user, pair.work.project_id)
    return {"pair": pair, "layer": layer, "role": role, "is_lead": role == Role.LEAD}


def run_context(request: Request, pair: Pair, layer: Layer | None) -> dict[str, Any]:
    seen = Run.objects.seen_from(pair, layer)
    shown, latest, active = seen.done().first(), seen.first(), seen.unfinished().last()
    is_lead = access.is_lead(request.user, pair.work.project_id)
    return {
        "pair": pair,
        "shown_run": shown,
        "method": terms.METHODS.get(shown.settings["method"]) if shown else "",
        "run_notices": [*clause_notices([pair]), *(_own_notices(shown) if shown else [])],
        "unlike": UNLIKE if shown and UNLIKE.to_json() in shown.notices else None,
        "latest_run": latest,
        "active_run": active,
        "stage": terms.STAGES.get(active.stage) if active else "",
        "may_cancel": active and (is_lead or active.guided_by_id),
    }


def _own_notices(run: Run) -> list[str]:
    """Without those about clauses, which a page has for today's segments and with their siglum,
    and without the one about an unlike pair, which is no warning.
    """
    elsewhere = sentences_for_edus("").template, UNLIKE.template
    notices = zip(map(Message.from_json, run.notices), terms.notices_of(run), strict=True)
    return [said for notice, said in notices if notice.template not in elsewhere]


@require_safe
def pair_page(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk)
    layer = layer_to_show(pair=pair, actor=request.user)
    context = pair_context(request, pair, layer) | run_context(request, pair, layer)
    context["may_align_again"] = access.may_align_again(request.user, pair, layer)
    return render(request, "pairs/pair.html", context)


@require_safe
def run_status(request: Request, pk: int) -> HttpResponse:
    """Polled while a run is under way. It tells the page when there are new proposals."""
    pair = access.pair_for(request.user, pk)
    return _status(request, pair, layer_to_show(pair=pair, actor=request.user))


def _status(request: Request, pair: Pair, layer: Layer | None) -> HttpResponse:
    context = run_context(request, pair, layer)
    response = render(request, "pairs/_run.html", context)
    if context["shown_run"] and str(context["shown_run"].pk) != request.GET.get("shown"):
        trigger_client_event(response, "proposals")
    return response


def align_again(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    require_in_use(pair)
    layer = layer_to_show(pair=pair, actor=request.user)
    context = pair_context(request, pair, layer)
    last = Run.objects.seen_from(pair, layer).filter(is_draft=False).first()
    initial = last.settings if last else asdict(requesting.default_settings(pair))
    has_decisions = bool(layer and (layer.undoable_id or layer.decided))
    initial |= {"model": initial["model"] or "none", "guided": has_decisions}
    initial["use_lesson"] = not (last and last.skips_lesson)
    given = request.POST if request.method == "POST" else None
    form = RunForm(given, initial=initial, any_model=access.may_choose_any_model(request.user))
    if not (context["is_lead"] and access.may_guide_runs(request.user, pair, layer)):
        del form.fields["guided"]
    if not (context["is_lead"] and has_clauses_of_two_languages(pair)):
        del form.fields["cuts"]
    if all(lesson.is_empty for lesson in lessons_for(pair)):
        del form.fields["use_lesson"]
        is_much = layer and layer.decided >= 4 * FEWEST_CHECKED_LINKS
        context["could_learn"] = context["is_lead"] and is_much and not is_closed_to_lessons(pair)
    if form.is_valid():
        guided = form.cleaned_data.get("guided", not context["is_lead"])
        try:
            requesting.start_run(
                pair=pair,
                actor=request.user,
                settings=form.settings(many_to_many=pair.work.project.many_to_many),
                guided_by=layer_to_edit(pair=pair, actor=request.user) if guided else None,
                cuts=form.cleaned_data.get("cuts", ""),
                skips_lesson=not form.cleaned_data.get("use_lesson", initial["use_lesson"]),
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(pair)
    return render(request, "pairs/align.html", context | {"form": form})


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    layer = layer_to_show(pair=pair, actor=request.user)
    if run := Run.objects.seen_from(pair, layer).unfinished().last():
        requesting.cancel_runs(
            pair=pair, actor=request.user, guided_by=layer if run.guided_by else None
        )
    return _status(request, pair, layer)


urlpatterns = [
    path("pairs/<int:pk>/", pair_page, name="pair"),
    path("pairs/<int:pk>/run/", run_status, name="run-status"),
    path("pairs/<int:pk>/run/new/", align_again, name="align-again"),
    path("pairs/<int:pk>/run/cancel/", cancel, name="cancel-run"),
]
