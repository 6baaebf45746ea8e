"""From one linked passage to another, in the order of the first version."""

from django.utils.translation import gettext as _

from alignment.word_links._decided import WordPassage
from annotations.layers.overlay import Overlay, Place, shown_run
from annotations.layers.passages import passage_around
from annotations.models import Layer, User
from annotations.texts.segments import sides_of
from annotations.variants.layer_findings import passages_for
from annotations.views.word_links.stepping import batches, passages_beginning


def passage_at(user: User, layer: Layer, place: Place) -> WordPassage | None:
    return next(iter(passages_for(user, layer)([place])), None)


def passage_beyond(
    user: User, layer: Layer, place: Place, passage: WordPassage | None, go: str
) -> tuple[WordPassage | None, str]:
    """The "next" or "previous" one, or the next with an open "finding". Or why there is none."""
    sides = sides_of(layer.pair)
    count = len(sides["a"])
    here = passage.a.segments[0] if passage else place[1] * count // len(sides[place[0]])
    if go == "previous":
        found = _first_among(user, layer, range(here - 1, -1, -1))
        return found, "" if found else _("This is the first passage.")
    later = range(here + 1, count)
    if go == "next":
        found = _first_among(user, layer, later)
        return found, "" if found else _("This is the last passage.")
    for one in passages_beginning(user, layer, later):
        if one.awaits_proposals:
            return None, _("The next passages still await their proposals. Try again shortly.")
        if not all(found.confirmed for found in one.findings):
            return one, ""
    return None, _("No later passage has an open finding.")


def _first_among(user: User, layer: Layer, numbers: range) -> WordPassage | None:
    """The passage that begins at the first of these segments at which any does."""
    run = shown_run(layer.pair, layer)

    def overlay_of(places: set[Place]) -> Overlay:
        return Overlay(layer.pair, layer, run, places)

    for places in batches(numbers):
        overlay = overlay_of(set(places))
        for place in filter(overlay.links_at, places):
            if min(passage_around(overlay_of, [place])) == place:
                return passage_at(user, layer, place)
    return None
