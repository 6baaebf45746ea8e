"""A layer as the plain decisions that count in a study, and back."""

from collections import defaultdict
from collections.abc import Iterable

from alignment.release import Decisions
from annotations.models import Decision, Layer, Pair
from annotations.models.studies import Assignment
from annotations.overlay import MARKS, Overlay, Place, places_of
from annotations.services.editing import Edit
from annotations.services.linking import withdraw


def decisions_of(pair: Pair, layer: Layer) -> Decisions:
    """Only what a person confirmed: no proposal, nothing accepted by score, no flagged link."""
    overlay = Overlay(pair, layer, None)
    links = frozenset(cell for cell, s in overlay.cells.items() if s.state == "confirmed")
    marks = {place: overlay.mark(place) for place in overlay.place_decisions}
    marked = (frozenset(place for place in marks if marks[place] == kind) for kind in MARKS)
    return Decisions(links, *marked)


def overwrite(edit: Edit, places: Iterable[Place], decisions: Decisions, origin: str) -> None:
    """Take back all that was decided on the places, and put the decisions in."""
    places = set(places)
    overlay = Overlay(edit.layer.pair, edit.layer, None)
    cells = [cell for place in places for cell in overlay.cells_at(place)]
    withdraw(edit, overlay, [*cells, *decisions.links], places | decisions.decided)
    for cell in sorted(decisions.links):
        edit.decide(Decision.Kind.LINK, places_of(cell), origin=origin)
    for kind, marked in zip(MARKS, (decisions.no_counterpart, decisions.lacunae), strict=True):
        for place in sorted(marked):
            edit.decide(kind, [place], origin=origin)


def assignments_by_pair(project_id: int) -> dict[int, list[Assignment]]:
    grouped = defaultdict(list)
    for assignment in Assignment.objects.within(project_id).select_related("layer__annotator"):
        grouped[assignment.pair_id].append(assignment)
    return grouped


def all_submitted(assignments: Iterable[Assignment]) -> bool:
    """False for a pair that nobody has."""
    return {assignment.submitted_at is not None for assignment in assignments} == {True}
