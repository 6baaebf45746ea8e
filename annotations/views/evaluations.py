"""The page on which a lead measures methods, models and levels against people's links."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from alignment.messages import Message
from annotations import access, terms
from annotations.evaluations import requesting
from annotations.evaluations.plots import threshold_figure, window_figure
from annotations.exports.evaluations import evaluation_table
from annotations.layers import progress
from annotations.layers.decided import decided_in
from annotations.models import Layer, Pair, Role
from annotations.models.evaluations import Evaluation
from annotations.texts.places import carried_offsets
from annotations.views.downloads import download
from annotations.views.pairs import pair_context
from annotations.views.request import Request

_MISTAKES_A_PAGE = 25
_STAGES = terms.STAGES | {"measuring": _("Trying the methods")}


@require_safe
def evaluation_page(request: Request, pk: int) -> HttpResponse:
    pair, layer = _pair_and_layer(request, pk)
    context = pair_context(request, pair, layer) | _status(pair, layer)
    if layer:
        progress.recount(layer)
        if evaluation := requesting.last_finished(layer):
            context |= _results(request, evaluation, layer)
        else:
            context["people"] = decided_in(pair, layer)
    return render(request, "evaluations/evaluation.html", context)


@require_safe
def status(request: Request, pk: int) -> HttpResponse:
    context = _status(*_pair_and_layer(request, pk))
    if not context["active"]:
        return HttpResponseClientRefresh()
    return render(request, "evaluations/_status.html", context)


@require_POST
def start(request: Request, pk: int) -> HttpResponse:
    requesting.start_evaluation(pair=access.pair_for(request.user, pk), actor=request.user)
    return redirect("evaluation", pk)


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    requesting.cancel_evaluation(pair=access.pair_for(request.user, pk), actor=request.user)
    return redirect("evaluation", pk)


@require_safe
def table_file(request: Request, pk: int, with_grid: bool = False) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    return download(evaluation_table(request.user, pair, with_grid=with_grid))


def _pair_and_layer(request: Request, pk: int) -> tuple[Pair, Layer | None]:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    return pair, requesting.measured_layer(request.user, pair)


def _status(pair: Pair, layer: Layer | None) -> dict[str, Any]:
    latest = layer.evaluations.defer("gold").last() if layer else None
    active = latest if latest and latest.is_unfinished else None
    stage = _STAGES.get(active.stage) if active else ""
    return {"pair": pair, "latest": latest, "active": active, "stage": stage}


def _results(request: Request, evaluation: Evaluation, layer: Layer) -> dict[str, Any]:
    rows = list(evaluation.measurements.defer("grid", "mistakes"))
    named = {str(number): row for number, row in enumerate(rows, 1)}
    chosen = named.get(request.GET.get("row", ""), rows[0])
    alike = (row for row in rows if (row.model, row.level) == (chosen.model, chosen.level))
    windowed = next(row for row in alike if row.window is not None)
    kind = request.GET.get("kind", "")
    mistakes = [m for m in chosen.mistakes if kind not in ("wrong", "missed") or m[0] == kind]
    page = Paginator(mistakes, _MISTAKES_A_PAGE).get_page(request.GET.get("page"))
    reasons = [row.reason for row in rows if row.reason]
    return {
        "evaluation": evaluation,
        "is_stale": requesting.is_stale(evaluation, layer),
        "notices": _sentences(evaluation.notices),
        "reasons": _sentences(reasons),
        "rows": [(number, row, terms.METHODS[row.method]) for number, row in named.items()],
        "best": max(row.f1 or 0 for row in rows),
        "has_both_levels": len({row.level for row in rows}) > 1,
        "chosen": chosen,
        "chosen_method": terms.METHODS[chosen.method],
        "figures": [threshold_figure(chosen), window_figure(windowed)],
        "kind": kind,
        "page": page,
        "mistakes": _mistakes(evaluation, layer.pair, page),
    }


def _mistakes(evaluation: Evaluation, pair: Pair, page: Page) -> list[dict[str, Any]]:
    """In the words that were measured, but leading to the place where they stand today."""
    shown = [{"kind": kind, "score": score, "ends": []} for kind, score, *_ends in page]
    for column, (side, text) in enumerate((("a", evaluation.a_text), ("b", evaluation.b_text)), 2):
        assert text
        ends = [mistake[column] for mistake in page]
        offsets = carried_offsets(text.version_id, [(text.number, end[1]) for end in ends])
        for mistake, (number, start, end), offset in zip(shown, ends, offsets, strict=True):
            version = pair.segmentation(side).version
            mistake["ends"].append((version, number, text.content[start:end], f"{side}-{offset}"))
    return shown


def _sentences(stored: Iterable[Sequence[Any]]) -> list[str]:
    found = (Message.from_json(one).translated(gettext) for one in stored)
    return list(dict.fromkeys(found))


urlpatterns = [
    path("pairs/<int:pk>/evaluation/", evaluation_page, name="evaluation"),
    path("pairs/<int:pk>/evaluation/status/", status, name="evaluation-status"),
    path("pairs/<int:pk>/evaluation/start/", start, name="start-evaluation"),
    path("pairs/<int:pk>/evaluation/cancel/", cancel, name="cancel-evaluation"),
    path("pairs/<int:pk>/evaluation/table/", table_file, name="evaluation-table"),
    path(
        "pairs/<int:pk>/evaluation/grid/", table_file, {"with_grid": True}, name="evaluation-grid"
    ),
]
