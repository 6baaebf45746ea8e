"""A gold's rulings as a list, from which a lead confirms them or takes them back."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.forms.studies import RulingChangeForm
from annotations.layers.rulings import Placed, placed_rulings
from annotations.refusals import Refused
from annotations.studies import adjudicating
from annotations.studies.gold import Gold, places_in
from annotations.views.request import Request
from annotations.views.studies._disputes import in_words


def gold_context(gold: Gold) -> dict[str, Any]:
    """What a pair's page says about its gold. Nothing before it has one."""
    if gold.layer is None:
        return {}
    dispute_at = {at: n for n, dispute in enumerate(gold.disputes) for at in places_in(dispute)}

    def row(one: Placed) -> dict[str, Any]:
        first = min(one.places, default=None)
        return {
            "ruling": one.ruling,
            "fits": one.fits,
            "lines": in_words(gold.pair, one.meant, one.places),
            "at": first and f"{first[0]}{first[1] + 1}",
            "dispute": next((str(dispute_at[at]) for at in one.places if at in dispute_at), ""),
        }

    standing = sorted(gold.rulings, key=lambda one: (one.fits, sorted(one.places)))
    ended = placed_rulings(gold.pair, gold.layer, active=False)
    return {
        "gold": gold.layer,
        "doubts": gold.doubts,
        "rulings": [row(one) for one in standing],
        "ended": [row(one) for one in reversed(ended)],
    }


@require_POST
def change_ruling(request: Request, pk: int, change: str) -> HttpResponse:
    ruling = access.ruling_for(request.user, pk)
    pair = ruling.gold.pair
    form = RulingChangeForm(request.POST)
    if not form.is_valid():
        raise Refused(_("A reason can have up to 2,000 characters."))
    token = form.cleaned_data["token"]
    if change == "take-back":
        adjudicating.take_back_ruling(ruling=ruling, actor=request.user, token=token)
        messages.success(
            request, _("The ruling is taken back. It is listed with the earlier ones.")
        )
    else:
        reason = form.cleaned_data["reason"] if "reason" in request.POST else None
        adjudicating.confirm_ruling(ruling=ruling, actor=request.user, token=token, reason=reason)
        messages.success(request, _("The ruling stands."))
    return redirect("study-pair", pair.pk)


urlpatterns = [
    path(f"rulings/<int:pk>/{change}/", change_ruling, {"change": change}, name=f"ruling-{change}")
    for change in ("confirm", "take-back")
]
