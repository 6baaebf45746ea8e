"""The passage that the dialog asks for. Its edits go where the workbench's do."""

import re

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment._differing.groups import are_two_languages
from alignment.word_links._decided import WordPassage
from annotations import access
from annotations.layers.overlay import Place
from annotations.layers.segment_names import find_place, id_of
from annotations.models import Layer, Pair, Role
from annotations.refusals import Refused
from annotations.texts.places import carry_since
from annotations.texts.segments import SIDES, sides_of
from annotations.views.request import Request
from annotations.views.word_links._going import passage_at, passage_beyond
from annotations.views.word_links._shown import ShownPassage
from annotations.word_links.passages import layer_hindrance
from annotations.works.pairs import layer_to_open

_TEXTS = re.compile(r"(\d{1,9})\.(\d{1,9})", re.ASCII)


@require_safe
def of_layer(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_for(request.user, pk)
    access.require(request.user, layer.pair.work.project_id, Role.ANNOTATOR)
    return _dialog(request, layer)


@require_safe
def of_pair(request: Request, pk: int) -> HttpResponse:
    """For the layer that the synopsis shows. Where there is none, it is begun."""
    pair = access.pair_for(request.user, pk, Role.ANNOTATOR)
    layer = layer_to_open(pair=pair, actor=request.user)
    assert layer
    return _dialog(request, access.layer_for(request.user, layer.pk))


def _dialog(request: Request, layer: Layer) -> HttpResponse:
    """`at` names a word. `go` leads on from its passage, and `near` to another segment's."""
    if not access.may_edit(request.user, layer):
        raise Refused(_("These links can no longer be changed."))
    pair, backwards = layer.pair, "backwards" in request.GET
    side, offset = _word_asked_for(request, pair)
    place: Place = side, sides_of(pair)[side].at(offset)
    passage, said = passage_at(request.user, layer, place), ""
    near = find_place(pair, request.GET.get("near", ""))
    if near and not _holds(passage, near):
        place, passage = near, passage_at(request.user, layer, near)
    elif (go := request.GET.get("go")) in ("next", "previous", "finding"):
        beyond, said = passage_beyond(request.user, layer, place, passage, go)
        passage = beyond or passage
    if passage and not _holds(passage, place):
        place = "a", passage.a.segments[0]
    shown = passage and ShownPassage(pair, passage, backwards=backwards)
    is_asked_for = place == (side, sides_of(pair)[side].at(offset))
    layer.take_stacks_of(request.user)
    stacks = {"undo": layer.undoable, "redo": layer.redoable}
    is_aided = not access.is_unaided(layer)
    languages = pair.a.version.language, pair.b.version.language
    context = {
        "layer": layer,
        "shown": shown,
        "authors": _authors(request, layer, passage),
        "segment": id_of(pair, place),
        "cursor": shown and (shown.word_at(side, offset) if is_asked_for else shown.first_word()),
        "texts": ".".join(str(segments.revision.number) for segments in sides_of(pair).values()),
        "backwards": backwards,
        "offers": [name for name, change in stacks.items() if change and "words" in change.details],
        "shows_proposals": is_aided,
        "has_findings": is_aided and are_two_languages(*languages),
        "hindrance": is_aided and layer_hindrance(pair, layer).notice,
        "said": said,
    }
    return render(request, "word_links/_dialog.html", context)


def _authors(request: Request, layer: Layer, passage: WordPassage | None) -> list[str]:
    """Who decided on these words, for somebody who has a colleague."""
    keys = [one.key for one in passage.decisions if one.key] if passage and layer.is_shared else []
    if not keys or not access.has_colleagues(request.user, layer.pair.work.project_id):
        return []
    signed = layer.word_decisions.filter(pk__in=keys, author__isnull=False)
    return sorted(set(signed.values_list("author__username", flat=True)))


def _word_asked_for(request: Request, pair: Pair) -> tuple[str, int]:
    """Its side, and its place in today's text. `texts` has the revisions that the page shows."""
    name = request.GET.get("at", "")
    if not (place := find_place(pair, name)):
        raise Http404
    side, segments = place[0], sides_of(pair)[place[0]]
    offset = int(name.split("-")[1]) if "-" in name else segments.starts[place[1]]
    text, texts = segments.revision, _TEXTS.fullmatch(request.GET.get("texts", ""))
    if texts and 0 < (number := int(texts[SIDES.index(side) + 1])) < text.number:
        offset, _end = carry_since(text, number, (offset, offset + 1))
    return side, offset


def _holds(passage: WordPassage | None, place: Place) -> bool:
    return passage is not None and place[1] in getattr(passage, place[0]).segments


urlpatterns = [
    path("layers/<int:pk>/correct-words/", of_layer, name="correct-words"),
    path("pairs/<int:pk>/correct-words/", of_pair, name="pair-correct-words"),
]
