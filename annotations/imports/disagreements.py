"""The passages on which somebody's own layer and the shared one disagree."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from alignment._connected import connected
from alignment.comparing import CHANGES
from annotations import terms
from annotations.imports.meeting import Meeting
from annotations.layers.overlay import MARKS, Overlay, Place, places_of
from annotations.layers.segment_names import segment_name
from annotations.models import Decision


@dataclass
class Disagreement:
    """`rows` are the own layer's decisions that the shared one contradicts."""

    places: list[Place]
    rows: list[Decision] = field(default_factory=list)
    on_words: bool = False


def disagreements_in(both: Meeting) -> list[Disagreement]:
    """In the order of the first version. Notes never disagree, since both are kept."""
    rows = [row for row in both.differing.values() if _is_disputed(both, row)]
    on_words = both.disputed_words()
    ties = [*(set(both.own.places_under(row)) for row in rows), *({at} for at in on_words)]
    ties += [
        set(places_of(cell))
        for place in set().union(*ties)
        for overlay in (both.own, both.theirs)
        for cell in overlay.links_at(place)
    ]
    found = [Disagreement(sorted(g), on_words=bool(g & on_words)) for g in connected(ties)]
    at = {place: one for one in found for place in one.places}
    for row in rows:
        at[next(both.own.places_under(row))].rows.append(row)
    return sorted(found, key=lambda one: one.places)


def outranks(both: Meeting, row: Decision) -> bool:
    """Whether a person's decision meets only links that were accepted for their score."""
    if row.kind in Decision.WRITTEN or row.origin == Decision.Origin.THRESHOLD:
        return False
    own = both.own
    states = {own.cells[cell].state for cell in _cells(own, row) if cell in own.cells}
    if row.kind != Decision.Kind.REJECTED:
        for place in own.places_under(row):
            states |= {own.state(place), *(one.state for one in own.links_at(place).values())}
    return states <= {"open", "threshold"}


def said_in(overlay: Overlay, disagreement: Disagreement) -> Iterator[str]:
    """What one of the two layers has decided there, a line each."""
    pair = overlay.pair
    cells = {cell: one for at in disagreement.places for cell, one in overlay.cells_at(at).items()}
    for cell, standing in sorted(cells.items()):
        name = " ↔ ".join(segment_name(pair, place) for place in places_of(cell))
        change = overlay.remark([cell])["change"]
        kind = f", {CHANGES[change].translated(_)}" if change else ""
        yield f"{name}: {terms.STATES[standing.state]}{kind}"
    for place in disagreement.places:
        if mark := overlay.mark(place):
            yield f"{segment_name(pair, place)}: {terms.STATES[mark]}"


def _is_disputed(both: Meeting, row: Decision) -> bool:
    own, cells = both.own, _cells(both.own, row)
    if row.kind in Decision.WRITTEN:
        return bool(row.change) and own.remark(cells)["change"] not in ("", row.change)
    if row.origin == Decision.Origin.THRESHOLD or outranks(both, row):
        return False
    # A link that is to be checked again on one side is still the same link.
    states = [own.cells[cell].state for cell in cells if cell in own.cells]
    return row.kind != Decision.Kind.LINK or not states or "rejected" in states


def _cells(overlay: Overlay, row: Decision) -> list[tuple[int, int]]:
    return [] if row.kind in (*MARKS, Decision.Kind.NOTE) else list(overlay.cells_under(row))
