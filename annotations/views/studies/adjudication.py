"""The lead's way through a pair's disputes, and what an annotator learns from the gold."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment.agreement import Dispute
from alignment.release import Decisions
from annotations import access
from annotations.forms.studies import RulingForm
from annotations.models import Layer, Pair, Role
from annotations.refusals import Refused, Stale
from annotations.services.studies import adjudicating, figures, submitting
from annotations.services.studies.adjudicating import Adjudication, places_in
from annotations.services.studies.deciding import decisions_of
from annotations.standing import standings
from annotations.views.errors import reason_of
from annotations.views.request import Request
from annotations.views.studies._disputes import in_context, in_words, overlaid
from annotations.views.studies._pages import posted, study_page


def adjudicate(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    adjudication, gold = adjudicating.open_adjudication(pair=pair, actor=request.user)
    form = RulingForm(posted(request), annotators=len(adjudication.layers))
    if form.is_valid():
        try:
            adjudicating.rule(pair=pair, actor=request.user, **form.cleaned_data)
        except (Refused, Stale) as refusal:
            form.add_error(None, reason_of(refusal))
        else:
            after = form.cleaned_data["dispute"]
            return redirect(f"{reverse('adjudicate', args=[pk])}?after={after}")
    decided = decisions_of(pair, gold)
    settled = decided.decided
    waiting = [n for n, one in enumerate(adjudication.disputes) if not places_in(one) <= settled]
    current = _current(request, len(adjudication.disputes), waiting)
    context = {
        "pair": pair,
        "gold": gold,
        "form": form,
        "layers": adjudication.layers,
        "total": len(adjudication.disputes),
        "settled": len(adjudication.disputes) - len(waiting),
        "undecided": pair.segment_count - len(settled),
        "plot": overlaid(pair, adjudication.agreed, adjudication.disputes, current),
    }
    if current is None:
        context["next_pair"] = _next_disputed(pair)
    else:
        context |= _dispute(adjudication, gold, decided, current)
    return study_page(request, pair.work.project, "adjudicate", context)


@require_safe
def differences(request: Request, pk: int) -> HttpResponse:
    """Only the user's own layer and the gold: it does not say what a colleague decided."""
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    own = submitting.finished_layer(request.user, pair)
    layer = pair.layers.filter(kind=Layer.Kind.GOLD).first()
    gold = figures.complete_gold(pair, layer)
    if layer is None or gold is None:
        messages.info(request, _("The gold of this pair is not finished yet."))
        return redirect("queue", pair.work.project_id)
    mine, rulings = decisions_of(pair, own), adjudicating.rulings_of(layer, {})
    groups = adjudicating.disputes_between(pair, [mine, gold])
    rows = [
        {
            "sides": in_context(pair, group, Decisions(), around=0),
            "mine": in_words(pair, mine, places_in(group)),
            "gold": in_words(pair, gold, places_in(group)),
            "reasons": [
                r.reason for at, r in rulings.items() if r.reason and at & places_in(group)
            ],
        }
        for group in groups
    ]
    plot = overlaid(pair, Decisions(mine.links & gold.links), groups, None)
    context = {"pair": pair, "rows": rows, "plot": plot}
    return study_page(request, pair.work.project, "differences", context)


def _current(request: Request, total: int, waiting: list[int]) -> int | None:
    """The dispute that was asked for, or else the next open one."""
    numbers = {str(number): number for number in range(total)}
    asked = numbers.get(request.POST.get("dispute") or request.GET.get("dispute", ""))
    after = numbers.get(request.GET.get("after", ""), -1)
    following = [number for number in waiting if number > after] or waiting
    return asked if asked is not None else next(iter(following), None)


def _dispute(
    adjudication: Adjudication, gold: Layer, decided: Decisions, number: int
) -> dict[str, Any]:
    pair, count = adjudication.pair, len(adjudication.disputes)
    dispute: Dispute = adjudication.disputes[number]
    places = places_in(dispute)
    opinions = zip(adjudication.layers, adjudication.readings, strict=True)
    return {
        "number": number,
        "previous": (number - 1) % count,
        "following": (number + 1) % count,
        "sides": in_context(pair, dispute, adjudication.agreed),
        "opinions": [(layer, in_words(pair, one, places)) for layer, one in opinions],
        "in_gold": in_words(pair, decided, places) if places & decided.decided else [],
        "ruling": adjudicating.rulings_of(gold, {}).get(places),
        "at": f"{min(places)[0]}{min(places)[1] + 1}",
    }


def _next_disputed(pair: Pair) -> Pair | None:
    project = pair.work.project
    every = standings(project, figures.stored_figures(project))
    disputed = [one.pair for one in every if one.stage == "disputed" and one.pair != pair]
    return next(iter([other for other in disputed if other.pk > pair.pk] or disputed), None)


urlpatterns = [
    path("pairs/<int:pk>/adjudicate/", adjudicate, name="adjudicate"),
    path("pairs/<int:pk>/differences/", differences, name="gold-differences"),
]
