"""The lead's way through a pair's disputes, and what an annotator learns from the gold."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment.release import Decisions
from annotations import access
from annotations.forms.studies import RulingForm
from annotations.models import Pair, Role
from annotations.refusals import Refused, Stale
from annotations.studies import adjudicating, figures
from annotations.studies.gold import Gold, disputes_between, places_in
from annotations.studies.gold_layer import catch_up
from annotations.studies.stages import standings, to_adjudicate
from annotations.studies.submissions import decisions_of
from annotations.views.request import Request
from annotations.views.studies._disputes import in_context, in_words, keys_of, overlaid
from annotations.views.studies._pages import posted, study_page


def adjudicate(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    gold, layer = adjudicating.open_adjudication(pair=pair, actor=request.user)
    form = RulingForm(posted(request), annotators=len(gold.layers))
    if form.is_valid():
        try:
            adjudicating.rule(pair=pair, actor=request.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        except Stale:
            changed = _("The gold has changed since you opened this page. Check, and save again.")
            form.add_error(None, changed)
        else:
            after = form.cleaned_data["dispute"]
            return redirect(f"{reverse('adjudicate', args=[pk])}?after={after}")
    current = _current(request, len(gold.disputes), gold.open_disputes)
    keys = keys_of(pair.work.project_id, gold.layers)
    names = {key: one.author for key, one in zip(keys, gold.layers, strict=True)}
    context = {
        "pair": pair,
        "gold": layer,
        "form": form,
        "people": sorted(zip(keys, gold.layers, strict=True)),
        "total": len(gold.disputes),
        "settled": len(gold.disputes) - len(gold.open_disputes),
        "doubts": gold.doubts,
        "has_rulings": bool(gold.rulings),
        "plot": overlaid(pair, gold.agreed, gold.disputes, current, names),
    }
    if current is None:
        context["next_pair"] = _next_disputed(request, pair)
        context["is_blind_on_results"] = access.results_would_unblind(
            request.user, pair.work.project_id
        )
    else:
        context |= _dispute(gold, current, keys, posted(request))
    return study_page(request, pair.work.project, "adjudicate", context)


@require_safe
def differences(request: Request, pk: int) -> HttpResponse:
    """Only the user's own layer and the gold: it does not say what a colleague decided."""
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    own, gold = access.finished_layer(request.user, pair), Gold(pair)
    if gold.layer is None or gold.complete is None:
        messages.info(request, _("The gold of this pair is not finished yet."))
        return redirect("queue", pair.work.project_id)
    mine = decisions_of(pair, own)
    groups = disputes_between(pair, [mine, gold.decisions])
    rows = [
        {
            "sides": in_context(pair, group, Decisions(), around=0),
            "mine": in_words(pair, mine, places_in(group)),
            "gold": in_words(pair, gold.decisions, places_in(group)),
            "reasons": gold.reasons_at(places_in(group)),
        }
        for group in groups
    ]
    agreed = Decisions(mine.links & gold.decisions.links)
    plot = overlaid(pair, agreed, groups, None, {1: _("You"), 2: _("Gold")})
    context = {"pair": pair, "rows": rows, "plot": plot}
    return study_page(request, pair.work.project, "differences", context)


def _current(request: Request, total: int, waiting: list[int]) -> int | None:
    """The dispute that was asked for, or else the next open one."""
    numbers = {str(number): number for number in range(total)}
    asked = numbers.get(request.POST.get("dispute") or request.GET.get("dispute", ""))
    after = numbers.get(request.GET.get("after", ""), -1)
    following = [number for number in waiting if number > after] or waiting
    return asked if asked is not None else next(iter(following), None)


def _dispute(gold: Gold, number: int, keys: list[int], sent: QueryDict | None) -> dict[str, Any]:
    pair, count = gold.pair, len(gold.disputes)
    places = places_in(gold.disputes[number])
    opinions = [
        (key, str(position), gold.layers[position], in_words(pair, gold.readings[position], places))
        for position, key in enumerate(keys)
    ]
    is_begun = places & gold.decisions.decided
    return {
        "number": number,
        "previous": (number - 1) % count,
        "following": (number + 1) % count,
        "sides": in_context(pair, gold.disputes[number], gold.agreed, sent=sent),
        "opinions": sorted(opinions),
        "in_gold": in_words(pair, gold.decisions, places) if is_begun else [],
        "reason": sent.get("reason", "") if sent else " ".join(gold.reasons_at(places)),
        "at": f"{min(places)[0]}{min(places)[1] + 1}",
    }


def _next_disputed(request: Request, pair: Pair) -> Pair | None:
    project = pair.work.project
    catch_up(project=project, actor=request.user)
    every = standings(project, figures.stored_figures(project))
    disputed = [
        one for one in to_adjudicate(every, access.blind_works(request.user)) if one != pair
    ]
    return next(iter([other for other in disputed if other.pk > pair.pk] or disputed), None)


urlpatterns = [
    path("pairs/<int:pk>/adjudicate/", adjudicate, name="adjudicate"),
    path("pairs/<int:pk>/differences/", differences, name="gold-differences"),
]
