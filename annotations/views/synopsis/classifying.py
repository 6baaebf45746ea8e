"""The form in which an editor classifies a link, or writes a note on a segment without one."""

import re
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.utils.translation import gettext as _
from django_htmx.http import trigger_client_event

from alignment.comparing import CHANGES, opposite_change
from annotations import access
from annotations.forms.comparing import ClassificationForm, NoteForm
from annotations.layers.commands.classifying import Classify, EditRemark
from annotations.layers.commands.notes import Note
from annotations.layers.edit_path import Command, edit_layer
from annotations.layers.overlay import Cell, Overlay, Place, Standing, places_of, shown_run
from annotations.layers.remarks import ends_of, remark_of
from annotations.layers.segment_names import find_place, id_of
from annotations.layers.since import Conflict, since
from annotations.models import Decision, Layer, Pair, Role, Version
from annotations.refusals import Refused, Stale
from annotations.texts.places import carry_since
from annotations.texts.segments import sides_of, text_numbers
from annotations.views.request import Request
from annotations.works.pairs import layer_to_open

_TARGET = re.compile(r"(\d{1,9}):([ab])-(\d{1,9})-(\d{1,9})", re.ASCII)


class _LinkGroup:
    """A segment, and all links that are connected to it."""

    def __init__(self, pair: Pair, layer: Layer, place: Place, backwards: bool) -> None:
        self.pair, self.place, self.backwards = pair, place, backwards
        run, reached = shown_run(pair, layer), {place}
        self.places: set[Place] = set()
        self.links: dict[Cell, Standing] = {}
        while reached != self.places:
            self.places = reached
            self.overlay = Overlay(pair, layer, run, reached)
            for at in sorted(reached):
                self.links |= self.overlay.links_at(at)
            reached = reached.union(*map(places_of, self.links))
        self.target = _target(pair, self.places)

    def said(self) -> dict[str, Any]:
        if not self.links:
            return {"note": self.overlay.note(self.place)}
        return _initial(self.overlay.remark(self.links), self.backwards)

    def command(self, given: dict[str, Any]) -> Command:
        sides = self.overlay.sides
        if not self.links:
            side, number = self.place
            return Note((side, sides[side].span(number)), given["note"])
        ends = [(sides["a"].span(a), sides["b"].span(b)) for a, b in self.links]
        change = opposite_change(given["change"]) if self.backwards else given["change"]
        return Classify(ends, change, given["labels"], given["note"])

    def texts(self) -> list[tuple[Any, int, str]]:
        ordered = sorted(self.places, key=lambda at: ((at[0] == "a") == self.backwards, at[1]))
        return _texts(self.pair, ordered)


def classify(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    meant = _places_today(pair, request.POST.get("target", ""))
    place = min(meant, default=find_place(pair, request.GET.get("at", "")))
    if place is None:
        raise Http404
    layer = layer_to_open(pair=pair, actor=request.user)
    if not (layer and access.may_edit(request.user, layer)):
        raise Refused(_("These links can no longer be changed."))
    group = _LinkGroup(pair, layer, place, "backwards" in request.GET)
    current = {"token": layer.token, "target": group.target}
    given = request.POST.copy() if request.method == "POST" else None
    form = (ClassificationForm if group.links else NoteForm)(given, initial=group.said() | current)
    if given and form.is_valid():
        try:
            if meant != group.places:
                unseen = since(layer, form.cleaned_data["token"])
                unseen.require_apart(pair, meant | group.places, request.user)
                raise Stale
            edit_layer(
                layer=layer,
                actor=request.user,
                token=form.cleaned_data["token"],
                command=group.command(form.cleaned_data),
                texts=text_numbers(pair),
            )
        except Stale as error:
            for name, value in current.items():
                given[name] = value
            form.add_error(None, _not_saved(error, group))
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return trigger_client_event(HttpResponse(status=204), "classified")
    context = {
        "form": form,
        "pair": pair,
        "at": id_of(pair, place),
        "texts": group.texts(),
        "is_link": bool(group.links),
        "confirms": any(one.state != "confirmed" for one in group.links.values()),
        "labels": _labels_in(layer),
    }
    return render(request, "synopsis/_classify.html", context)


def remark(request: Request, pk: int) -> HttpResponse:
    """For what was written on another pair, or on a link that is gone."""
    row = get_object_or_404(Decision, pk=pk, kind__in=Decision.WRITTEN)
    layer = access.layer_for(request.user, row.layer_id)
    if not access.may_edit(request.user, layer):
        raise PermissionDenied
    pair, is_link = layer.pair, row.kind == Decision.Kind.REMARK
    said = {"change": row.change, "labels": row.labels or (), "note": row.note}
    form = (ClassificationForm if is_link else NoteForm)(
        request.POST if request.method == "POST" else None,
        initial=_initial(said, backwards=False) | {"target": pk},
    )
    if form.is_valid():
        given = {name: value for name, value in form.cleaned_data.items() if name in said}
        command = EditRemark(pk, **given)
        # The remark's key names its wording, so edits elsewhere in the layer are no conflict.
        try:
            edit_layer(layer=layer, actor=request.user, token=layer.token, command=command)
        except Stale:
            form.add_error(None, _("That did not work. Please try again."))
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return trigger_client_event(HttpResponse(status=204), "classified")
    places = [(side, n) for side, numbers in ends_of(pair, row).items() for n in numbers]
    context = {
        "form": form,
        "pair": pair,
        "at": id_of(pair, places[0]),
        "texts": _texts(pair, places),
        "about": remark_of(pair, row).about,
        "is_link": is_link,
        "labels": _labels_in(layer),
    }
    return render(request, "synopsis/_classify.html", context)


def _target(pair: Pair, places: set[Place]) -> str:
    """Each segment's id after the revision of its text, as in "2:a-120-188"."""
    sides = sides_of(pair)
    return " ".join(f"{sides[at[0]].revision.number}:{id_of(pair, at)}" for at in sorted(places))


def _places_today(pair: Pair, target: str) -> set[Place]:
    """A typo fix elsewhere may have shifted them while the form was open."""
    places = set()
    for number, side, start, end in _TARGET.findall(target) if pair.is_segmented else ():
        segments = sides_of(pair)[side]
        span = carry_since(segments.revision, max(int(number), 1), (int(start), int(end)))
        places |= {(side, found) for found in segments.overlapping(*span)}
    return places


def _not_saved(error: Stale, group: _LinkGroup) -> list[str]:
    """With what a colleague wrote, since the form shows only what saving would put in its place."""
    if not isinstance(error, Conflict):
        return [
            _(
                "These links were changed meanwhile, perhaps in another tab. Nothing was "
                "saved. Check the passage above, and save again."
            )
        ]
    said = group.said()
    kind = CHANGES.get(said.get("change", ""))
    parts = kind and kind.translated(_), said.get("labels"), said["note"]
    written = " · ".join(str(part) for part in parts if part)
    return [
        f"{error} " + _("Nothing was saved. Check the passage above, and save again."),
        *([_("Saving again replaces this: %(written)s") % {"written": written}] if written else []),
    ]


def _initial(said: dict[str, Any], backwards: bool) -> dict[str, Any]:
    """On screen the pair's second version may come first, and then a split is a merge."""
    change = opposite_change(said["change"]) if backwards else said["change"]
    return said | {"change": change, "labels": "; ".join(said["labels"])}


def _texts(pair: Pair, places: list[Place]) -> list[tuple[Version, int, str]]:
    sides = sides_of(pair)
    return [(pair.segmentation(side).version, n + 1, sides[side].quoted(n)) for side, n in places]


def _labels_in(layer: Layer) -> list[str]:
    rows = layer.decisions.filter(active=True, labels__isnull=False)
    return sorted(
        {label for labels in rows.values_list("labels", flat=True) for label in labels or ()}
    )


urlpatterns = [
    path("pairs/<int:pk>/classify/", classify, name="classify"),
    path("remarks/<int:pk>/", remark, name="remark"),
]
