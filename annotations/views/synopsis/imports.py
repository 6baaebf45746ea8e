"""Alignments from other tools: onto a pair, or as new works."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from alignment._files.storable import storable
from alignment.exchange import Carried, ChoiceNeeded, ImportChoices
from alignment.messages import InputError
from annotations import access, terms
from annotations.evaluations.run_scores import score_runs
from annotations.forms.comparing import PairImportForm, WorkImportForm
from annotations.forms.versions import ProjectChoice
from annotations.imports import layer_import, pending_uploads
from annotations.imports.word_import import imported_words
from annotations.imports.work_import import import_works
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Pair, Proposal, Role, Run
from annotations.refusals import Refused, Stale, reason_of
from annotations.views.pairs import pair_context
from annotations.views.request import Request, go_to
from annotations.works.storing import Files

_UNPLACED_SHOWN = 5
_RUNS_SHOWN = 10


def import_links(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    layer_import.check_may_import(pair, request.user)
    form = PairImportForm(*_given(request))
    if form.is_valid():
        try:
            _import(request, pair, **form.cleaned_data)
        except (Refused, Stale, InputError) as error:
            form.refuse(reason_of(error), asks=isinstance(error, ChoiceNeeded))
        else:
            return go_to(request, reverse("import-links", args=[pk]))
    if request.htmx:
        return render(request, "synopsis/_import_errors.html", {"form": form})
    layer = layer_to_show(pair=pair, actor=request.user)
    context = pair_context(request, pair, layer) | _scores(request, pair, layer)
    layers = layer_import.imported_layers(pair, request.user)
    return render(request, "synopsis/import.html", context | {"form": form, "layers": layers})


@require_POST
def take_over(request: Request, pk: int) -> HttpResponse:
    source = access.layer_for(request.user, pk)
    replacing = "replace" in request.POST
    notice = layer_import.take_over(
        source=source, actor=request.user, replacing=replacing, token=request.POST.get("token", "")
    )
    messages.success(request, notice)
    return redirect("import-links", source.pair_id)


def import_work(request: Request, project_id: int | None = None) -> HttpResponse:
    named = access.project_for(request.user, project_id, Role.LEAD) if project_id else None
    choice = ProjectChoice(_given(request)[0], user=request.user, named=named)
    keys = _upload_keys(request)
    waiting = [one for key in keys for one in pending_uploads.waiting_files(request.user, key)]
    initial = {"title": storable(request.GET.get("title", "")[:300])}
    form = WorkImportForm(*_given(request), waiting=waiting, initial=initial)
    if form.is_valid():
        try:
            project = choice.chosen()
            imported = import_works(project=project, actor=request.user, **form.cleaned_data)
        except (Refused, InputError) as error:
            form.refuse(reason_of(error), asks=isinstance(error, ChoiceNeeded))
        else:
            works = imported.works
            pending_uploads.drop_uploads(actor=request.user, keys=keys)
            messages.success(request, _("Works imported: %(count)d.") % {"count": len(works)})
            for notice in imported.notices:
                messages.warning(request, notice.translated(_))
            return go_to(request, reverse("home") if works[1:] else works[0].get_absolute_url())
    template = "synopsis/_import_errors.html" if request.htmx else "synopsis/import_work.html"
    return render(request, template, {"form": form, "project_choice": choice})


def _upload_keys(request: Request) -> list[UUID]:
    """Of the files that were dropped on another page. Any that are gone must be chosen again."""
    asked, own = request.GET.getlist("upload"), access.visible_uploads(request.user)
    keys = own.order_by("created_at").values_list("pk", flat=True) if asked else []
    return [key for key in keys if str(key) in asked]


def _given(request: Request) -> tuple[Any, Any]:
    return (request.POST, request.FILES) if request.method == "POST" else (None, None)


def _import(
    request: Request,
    pair: Pair,
    *,
    files: Files,
    kind: str,
    confirmed: bool,
    choices: ImportChoices,
) -> None:
    actor, name = request.user, ", ".join(name for name, _content in files)
    carried = layer_import.read_onto(
        pair=pair, actor=actor, files=files, confirmed=confirmed, choices=choices
    )
    found, left = carried.pair, 0
    if kind == "layer":
        layer_import.import_layer(pair=pair, actor=actor, found=found, name=name)
        left = sum(not layer_import.is_decision(link) for link in found.links)
    else:
        hidden = kind == "scored"
        layer_import.import_run(pair=pair, actor=actor, found=found, name=name, only_scored=hidden)
    messages.success(request, _("Links imported: %(count)d.") % {"count": len(found.links) - left})
    words = imported_words(pair, found, kind)
    if words.decisions:
        notice = _("Decisions on words imported: %(count)d.")
        messages.success(request, notice % {"count": words.decisions})
    if words.proposals:
        notice = _("Word links imported as proposals: %(count)d.")
        messages.success(request, notice % {"count": words.proposals})
    if left:
        notice = _(
            "Links left out because nobody had confirmed them: %(count)d. To have them as "
            "proposals, import the file again as a run."
        )
        messages.warning(request, notice % {"count": left})
    _tell_losses(request, replace(carried, notices=carried.notices + words.notices))


def _tell_losses(request: Request, carried: Carried) -> None:
    for notice in carried.notices:
        messages.warning(request, notice.translated(_))
    for a, b in carried.unplaced[:_UNPLACED_SHOWN]:
        messages.warning(request, _("Not found: “%(a)s” ↔ “%(b)s”") % {"a": a[:80], "b": b[:80]})


def _scores(request: Request, pair: Pair, own: Layer | None) -> dict[str, Any]:
    """Other aligners' runs, and Crossline's latest for comparison, against a layer."""
    proposals = Proposal.objects.filter(run=OuterRef("pk"))
    unguided = pair.runs.filter(guided_by=None, state=Run.State.DONE).untaught().order_by("-pk")
    runs = list(unguided.exclude(imported_from="").filter(Exists(proposals))[:_RUNS_SHOWN])
    if not runs:
        return {}
    runs += unguided.filter(imported_from="", is_draft=False)[:1]
    shared = list(pair.layers.filter(annotator=None).order_by("kind", "-pk"))
    golds = [layer for layer in shared if layer.kind == Layer.Kind.GOLD]
    layers = list(dict.fromkeys([*golds, *([own] if own and own.revision else []), *shared]))
    asked = (layer for layer in layers if str(layer.pk) == request.GET.get("against"))
    against = next(asked, layers[0] if layers else None)
    qualities = []
    if against:
        against.pair = pair
        qualities = score_runs(runs, against)
    names = [run.imported_from or terms.METHODS.get(run.settings["method"]) for run in runs]
    return {
        "scored": list(zip_longest(names, runs, qualities)),
        "items": qualities[0].items if qualities else 0,
        "against": against,
        "human_layers": layers,
    }


urlpatterns = [
    path("pairs/<int:pk>/import/", import_links, name="import-links"),
    path("layers/<int:pk>/take-over/", take_over, name="take-over"),
    path("import-alignment/", import_work, name="import-work"),
    path("projects/<int:project_id>/import-alignment/", import_work, name="import-work"),
]
