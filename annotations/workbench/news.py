"""What an open workbench is told of changes that were made elsewhere."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from annotations.layers.commands.notes import Note
from annotations.layers.edit_path import Anchor
from annotations.layers.overlay import Overlay, Place, partner, shown_run
from annotations.layers.segment_names import id_of, segment_name
from annotations.layers.since import Conflict, Since, names_of
from annotations.models import Layer, Pair, User
from annotations.terms import remark_line
from annotations.texts.places import carry_since
from annotations.texts.segments import sides_of, text_numbers

_MOST_CONTESTED = 4


@dataclass(frozen=True)
class Contested:
    """A segment as it is after a colleague's change."""

    id: str
    name: str
    state: str
    linked: list[str]
    rejected: list[str]
    notes: list[str]


def texts_of(pair: Pair) -> str:
    """The revisions of the two texts, on which the ids of segments rest."""
    return ".".join(map(str, text_numbers(pair).values()))


def places_today(pair: Pair, texts: Mapping[str, int], anchors: Iterable[Anchor]) -> list[Place]:
    """The segments that have taken the place of those of earlier revisions."""
    sides, numbers, found = sides_of(pair), text_numbers(pair) | dict(texts), []
    for side, span in anchors:
        start, _end = carry_since(sides[side].revision, numbers[side], span)
        found.append((side, sides[side].at(start)))
    return found


def told_of(pair: Pair, missed: Since, user: User) -> str:
    """Of the latest change that somebody else made."""
    for change, places in reversed(missed.touches):
        if change.actor_id != user.pk and places:
            names = {"person": change.actor.username, "segment": segment_name(pair, min(places))}
            return _("%(person)s just changed %(segment)s") % names
    return ""


def contested_in(layer: Layer, conflict: Conflict) -> dict[str, object]:
    """What `workbench/_conflict.html` needs."""
    pair, places = layer.pair, sorted(conflict.places)[:_MOST_CONTESTED]
    overlay = Overlay(pair, layer, shown_run(pair, layer), places)

    def contested(place: Place) -> Contested:
        ends = {
            segment_name(pair, partner(place, c)): s for c, s in overlay.cells_at(place).items()
        }
        remarks = map(remark_line, overlay.place_remarks.get(place, ()))
        return Contested(
            id=id_of(pair, place),
            name=segment_name(pair, place),
            state=overlay.state(place),
            linked=[name for name, one in ends.items() if one.state != "rejected"],
            rejected=[name for name, one in ends.items() if one.state == "rejected"],
            notes=[note for note in (overlay.note(place), *remarks) if note],
        )

    return {"people": names_of(conflict.users), "segments": list(map(contested, places))}


def note_met(layer: Layer, sent: Mapping[str, Any]) -> str:
    """The note whose words this edit would lose."""
    command, pair = sent["command"], layer.pair
    if not isinstance(command, Note) or not command.text.strip():
        return ""
    (place,) = places_today(pair, sent["texts"] or {}, [command.segment])
    note = Overlay(pair, layer, None, [place]).note(place)
    return "" if command.text.strip().startswith(note) else note
