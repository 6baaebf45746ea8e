"""A gold's rulings, projected from their spans onto the segments as they are now."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from alignment.release import Decisions
from alignment.spans import Span
from annotations.layers.overlay import MARKS, Cell, Place, cells_between, places_of
from annotations.models import Decision, Layer, Pair
from annotations.models.gold import Ruling
from annotations.texts.segments import SIDES, Segments, sides_of, span_of


@dataclass(frozen=True)
class Placed:
    """A ruling on today's segments.

    It alone decides its `places`. A link may also end on another segment, which keeps its other
    links. `meant` is all that it says. Of that, the `unsure` links and the marks on `misfits` were
    made for other words or boundaries than today's.
    """

    ruling: Ruling
    places: frozenset[Place]
    meant: Decisions
    unsure: frozenset[Cell] = frozenset()
    misfits: frozenset[Place] = frozenset()

    @property
    def fits(self) -> bool:
        return not (self.unsure or self.misfits)

    @property
    def reach(self) -> frozenset[Place]:
        return self.places | self.meant.linked

    @cached_property
    def decisions(self) -> Decisions:
        """The part that still holds as it was made."""
        meant, linked = self.meant, self.meant.linked
        marks = (one - self.misfits - linked for one in (meant.no_counterpart, meant.lacunae))
        return Decisions(meant.links - self.unsure, *marks)

    def numbers(self, side: str) -> tuple[int, ...]:
        return tuple(sorted(number for on, number in self.places if on == side))


def placed_rulings(pair: Pair, gold: Layer, *, active: bool = True) -> list[Placed]:
    """Those that stand, or else those that were changed or taken back, oldest first."""
    rulings = gold.rulings.filter(active=active)
    return place(pair, rulings.select_related("actor", "chosen__annotator"))


def place(pair: Pair, rulings: Iterable[Ruling]) -> list[Placed]:
    rulings, sides = list(rulings), sides_of(pair)
    rows = Decision.objects.in_bulk([pk for ruling in rulings for pk in ruling.parts])
    return [_placed(ruling, [rows[pk] for pk in ruling.parts], sides) for ruling in rulings]


def marks_of(decisions: Decisions) -> dict[Place, str]:
    marked = zip(MARKS, (decisions.no_counterpart, decisions.lacunae), strict=True)
    return {at: kind for kind, places in marked for at in places}


def decisions_from(links: Iterable[Cell], marks: dict[Place, str]) -> Decisions:
    marked = (frozenset(at for at in marks if marks[at] == kind) for kind in MARKS)
    return Decisions(frozenset(links), *marked)


def touching(decisions: Decisions, places: frozenset[Place]) -> Decisions:
    """What was decided on the places, with the links that leave them."""
    links = frozenset(
        (i, j) for i, j in decisions.links if ("a", i) in places or ("b", j) in places
    )
    return Decisions(links, decisions.no_counterpart & places, decisions.lacunae & places)


def _placed(ruling: Ruling, rows: list[Decision], sides: dict[str, Segments]) -> Placed:
    places: set[Place] = set()
    misfits: set[Place] = set()
    links: set[Cell] = set()
    unsure: set[Cell] = set()
    marks: dict[Place, str] = {}
    marked: dict[Place, list[Span]] = defaultdict(list)
    for row in rows:
        a, b = (_under(sides[side], span_of(row, side)) for side in SIDES)
        under = [*(("a", i) for i in a), *(("b", j) for j in b)]
        if row.kind == Ruling.ANCHOR:
            places.update(under)
        elif row.kind != Decision.Kind.LINK:
            for at in under:
                marks[at] = row.kind
                marked[at] += [] if row.flagged else [span_of(row, at[0])]
        elif not (a and b):
            misfits.update(under)
        for cell in cells_between(a, b):
            links.add(cell)
            ends = places_of(cell)
            if row.flagged or any(sides[s].span(n) != span_of(row, s) for s, n in ends):
                unsure.add(cell)
    misfits.update(at for at, spans in marked.items() if not sides[at[0]].is_covered(at[1], spans))
    meant = decisions_from(links, marks)
    return Placed(ruling, frozenset(places), meant, frozenset(unsure), frozenset(misfits))


def _under(segments: Segments, span: Span) -> range:
    """Nothing for a passage that was deleted, since the ruling was not about its neighbour."""
    return segments.overlapping(*span) if span[0] != span[1] else range(0)
