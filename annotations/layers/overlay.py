"""Decisions laid over proposals, on the segments as they are now.

Both are anchored to spans. After a split one span lies on two segments, and after a merge two
lie on one, so all that is shown, counted or exported goes through this projection.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from annotations.layers.anchored_rows import KnownRows, Stretch, decisions_of, proposals_of
from annotations.models import Decision, Layer, Pair, Run
from annotations.texts.segments import SIDES, other, sides_of, span_of

Cell = tuple[int, int]
"""A segment of the first version and one of the second, by number."""
Place = tuple[str, int]
"""A side, and the number of a segment on it."""

MARKS = (Decision.Kind.NO_COUNTERPART, Decision.Kind.LACUNA)
DECIDED = ("confirmed", *MARKS)
MOST_CANDIDATES = 9
_MOST_CELLS = 50
# Where a merge brings several decisions to one cell, the first of these shows.
_PRECEDENCE = ("flagged", "confirmed", "threshold", "rejected", "proposed")


@dataclass(slots=True)
class Standing:
    """A cell's state, one of `_PRECEDENCE`, and the decision or proposal that gives it."""

    state: str
    row: Any


def places_of(cell: Cell) -> tuple[Place, Place]:
    return ("a", cell[0]), ("b", cell[1])


def cells_between(a: Sequence[int], b: Sequence[int]) -> Iterator[Cell]:
    """The cells of a link whose ends lie on these segments today.

    A link of overlong segments that were cut since says nothing about which pieces belong
    together, and could lie on millions of cells. It stands where its passages begin.
    """
    return product(a, b) if len(a) * len(b) <= _MOST_CELLS else product(a[:1], b[:1])


def partner(place: Place, cell: Cell) -> Place:
    return other(place[0]), cell[place[0] == "a"]


def side_of(row: Any) -> str:
    """The side of a mark or a note."""
    return "b" if row.a_start is None else "a"


def shown_run(pair: Pair, layer: Layer | None) -> Run | None:
    return Run.objects.seen_from(pair, layer).done().first()


class Overlay:
    """The whole pair, or with `around` only what concerns those segments, at a cost to match.

    Overlays of one layer and run that share their `known` rows read each stretch only once.
    """

    def __init__(
        self,
        pair: Pair,
        layer: Layer | None,
        run: Run | None,
        around: Iterable[Place] | None = None,
        known: KnownRows | None = None,
    ) -> None:
        self.pair = pair
        self.sides = sides_of(pair)
        self.cells: dict[Cell, Standing] = {}
        self.proposals: dict[Cell, Any] = {}
        self.cell_decisions: dict[Cell, list[Any]] = defaultdict(list)
        self.place_decisions: dict[Place, list[Any]] = defaultdict(list)
        self.cell_remarks: dict[Cell, list[Any]] = defaultdict(list)
        self.place_remarks: dict[Place, list[Any]] = defaultdict(list)
        self._cells_at: dict[Place, list[Cell]] = defaultdict(list)
        self._candidates_at: dict[Place, list[Cell]] = defaultdict(list)
        self._seen: set[int] = set()
        places = None if around is None else set(around)
        if run:
            self._add_proposals(run, self._near(places), known)
        if layer:
            self._add_decisions(layer, self._near(self._with_far_ends(places)), known)
        self._stand_proposals()

    def links(self) -> dict[Cell, Standing]:
        return {cell: s for cell, s in sorted(self.cells.items()) if s.state != "rejected"}

    def cells_at(self, place: Place) -> dict[Cell, Standing]:
        return {cell: self.cells[cell] for cell in sorted(self._cells_at.get(place, ()))}

    def links_at(self, place: Place) -> dict[Cell, Standing]:
        return {cell: s for cell, s in self.cells_at(place).items() if s.state != "rejected"}

    def candidates(self, place: Place) -> list[Cell]:
        """Best first, whatever was decided, so that a candidate keeps its key."""
        cells = self._candidates_at.get(place, ())
        return sorted(cells, key=lambda cell: (-self.proposals[cell].score, cell))[:MOST_CANDIDATES]

    def mark(self, place: Place) -> str:
        """A mark holds for the parts of a split segment, but not for more than was marked."""
        marks = [row for row in self.place_decisions.get(place, ()) if row.kind in MARKS]
        if not marks or any(s.state != "proposed" for s in self.links_at(place).values()):
            return ""
        side, number = place
        is_whole = self.sides[side].is_covered(number, (span_of(row, side) for row in marks))
        return str(marks[0].kind) if is_whole else ""

    def note(self, place: Place) -> str:
        rows = self.place_decisions.get(place, ())
        return "\n".join(row.note for row in rows if row.kind == Decision.Kind.NOTE)

    def remark(self, cells: Iterable[Cell]) -> dict[str, Any]:
        """The kind of change, the labels and the note that were given to these cells."""
        rows = [row for cell in cells for row in self.cell_remarks.get(cell, ())]
        return {
            "change": next((row.change for row in rows if row.change), ""),
            "labels": tuple(sorted({label for row in rows for label in row.labels or ()})),
            "note": "\n".join(dict.fromkeys(row.note for row in rows if row.note)),
        }

    def state(self, place: Place) -> str:
        """A link's state, a mark, or "open". The browser's `stateOf` follows the same order."""
        states = {standing.state for standing in self.links_at(place).values()}
        return min(states, key=_PRECEDENCE.index) if states else self.mark(place) or "open"

    def places(self) -> Iterator[Place]:
        return ((side, number) for side in SIDES for number in range(len(self.sides[side])))

    def touched_places(self) -> set[Place]:
        """All others are open."""
        return {*self._cells_at, *self.place_decisions}

    def cells_under(self, row: Any) -> Iterator[Cell]:
        """None once a correction has deleted all the words at one of its ends."""
        if row.a_start == row.a_end or row.b_start == row.b_end:
            return iter(())
        a, b = (self.sides[side].overlapping(*span_of(row, side)) for side in SIDES)
        return cells_between(a, b)

    def places_under(self, row: Any) -> Iterator[Place]:
        for side in SIDES:
            if (span := span_of(row, side))[0] is not None:
                yield from ((side, number) for number in self.sides[side].overlapping(*span))

    def _stand_proposals(self) -> None:
        """A proposal is moot once either end is marked, or both are linked to something else."""
        marked = {place for place in self.place_decisions if self.mark(place)}
        confirmed = (cell for cell, standing in self.cells.items() if standing.state == "confirmed")
        linked = {place for cell in confirmed for place in places_of(cell)}
        for cell, row in self.proposals.items():
            ends = places_of(cell)
            if row.linked and marked.isdisjoint(ends) and not linked.issuperset(ends):
                self._stand(cell, Standing("proposed", row))

    def _add_proposals(self, run: Run, near: list[Stretch] | None, known: KnownRows | None) -> None:
        for row in known.proposals_of(run, near) if known and near else proposals_of(run, near):
            for cell in self.cells_under(row):
                best = self.proposals.get(cell)
                if best is None:
                    for place in places_of(cell):
                        self._candidates_at[place].append(cell)
                if best is None or (row.linked, row.score) > (best.linked, best.score):
                    self.proposals[cell] = row

    def _with_far_ends(self, places: set[Place] | None) -> set[Place] | None:
        """What was decided at its far end can overrule a proposal too."""
        proposed = (places_of(cell) for cell, row in self.proposals.items() if row.linked)
        return places and places.union(*(ends for ends in proposed if not places.isdisjoint(ends)))

    def _add_decisions(
        self, layer: Layer, near: list[Stretch] | None, known: KnownRows | None
    ) -> None:
        for row in known.decisions_of(layer, near) if known and near else decisions_of(layer, near):
            if row.pk not in self._seen:
                self._seen.add(row.pk)
                self._add_decision(row)

    def _add_decision(self, row: Any) -> None:
        if row.kind in (Decision.Kind.LINK, Decision.Kind.REJECTED):
            for cell in self.cells_under(row):
                self.cell_decisions[cell].append(row)
                self._stand(cell, Standing(self._state_of(row, cell), row))
            return
        if row.kind == Decision.Kind.REMARK:
            for cell in self.cells_under(row):
                self.cell_remarks[cell].append(row)
            for place in self.places_under(row):
                self.place_remarks[place].append(row)
        elif row.kind == Decision.Kind.NOTE:
            self.place_decisions[next(self.places_under(row))].append(row)
        elif span_of(row, side_of(row))[0] < span_of(row, side_of(row))[1]:
            for place in self.places_under(row):
                self.place_decisions[place].append(row)

    def _state_of(self, row: Any, cell: Cell) -> str:
        if row.kind == Decision.Kind.REJECTED:
            return "rejected"
        fits = all(self.sides[side].span(n) == span_of(row, side) for side, n in places_of(cell))
        if row.flagged or not fits:
            return "flagged"
        return "threshold" if row.origin == Decision.Origin.THRESHOLD else "confirmed"

    def _stand(self, cell: Cell, standing: Standing) -> None:
        before = self.cells.get(cell)
        if before is None:
            for place in places_of(cell):
                self._cells_at[place].append(cell)
        if before is None or _PRECEDENCE.index(standing.state) < _PRECEDENCE.index(before.state):
            self.cells[cell] = standing

    def _near(self, places: set[Place] | None) -> list[Stretch] | None:
        if places is None:
            return None
        found = []
        for side in SIDES:
            segments, reach = self.sides[side], self.pair.segmentation(side).reach
            for first, last in _stretches(number for s, number in places if s == side):
                # The white space before the first segment may hold an emptied span.
                start = segments.ends[first - 1] if first else 0
                end = segments.ends[last] if last + 1 < len(segments) else len(segments.text)
                found.append(Stretch(side, start - reach, start, end))
        return found


def _stretches(numbers: Iterable[int], most: int = 6) -> list[tuple[int, int]]:
    """Cover the numbers with a few ranges, by cutting at the widest gaps."""
    ordered = sorted(numbers)
    if not ordered:
        return []
    gaps = [(ordered[k] - ordered[k - 1], k) for k in range(1, len(ordered))]
    cuts = sorted(k for gap, k in sorted(gaps, reverse=True)[: most - 1] if gap > 40)
    bounds = zip([0, *cuts], [*cuts, len(ordered)], strict=True)
    return [(ordered[first], ordered[stop - 1]) for first, stop in bounds]
