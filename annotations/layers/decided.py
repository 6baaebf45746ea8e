"""What a person decided in a layer: the one rule behind every figure that is measured on it.

A confirmed link or "no counterpart" decides a segment, which makes it an item of kappa. A lacuna
rules out every link of its segment, but makes no item. A rejection rules out that one link, and
leaves both of its segments open. A link that was accepted by score, or is to be checked again,
says nothing, and keeps its segments open whatever else they are linked to.
"""

from dataclasses import dataclass

from alignment.agreement import Annotation
from alignment.release import Decisions
from annotations.layers.overlay import MARKS, Cell, Overlay, Place, places_of
from annotations.models import Layer, Pair


@dataclass(frozen=True)
class Decided:
    """`decisions` are what a study adjudicates and releases, and `annotation` what kappa counts.

    In a layer that can be submitted, `annotation` is that of `decisions`. They part only if a later
    correction flags some of a segment's links and not all: a release cannot call a linked segment
    open, so a study still counts it.
    """

    decisions: Decisions
    annotation: Annotation
    rejected: frozenset[Cell]

    @property
    def lacunae(self) -> frozenset[Place]:
        return self.decisions.lacunae

    @property
    def judges_links(self) -> bool:
        """Whether any link that a method could propose is known to be right or wrong."""
        people = self.annotation
        return bool(people.decided_a or people.decided_b or self.rejected or self.lacunae)


def decided_in(pair: Pair, layer: Layer) -> Decided:
    overlay = Overlay(pair, layer, None)

    def cells(*states: str) -> frozenset[Cell]:
        return frozenset(cell for cell, one in overlay.cells.items() if one.state in states)

    marks = {place: overlay.mark(place) for place in overlay.place_decisions}
    marked = (frozenset(place for place in marks if marks[place] == kind) for kind in MARKS)
    decisions = Decisions(cells("confirmed"), *marked)
    items = decisions.annotation(*map(len, overlay.sides.values()))
    unsure = {place for cell in cells("threshold", "flagged") for place in places_of(cell)}
    annotation = Annotation(
        items.size_a,
        items.size_b,
        items.links,
        decided_a=(number for number in items.decided_a if ("a", number) not in unsure),
        decided_b=(number for number in items.decided_b if ("b", number) not in unsure),
    )
    return Decided(decisions, annotation, cells("rejected"))
