"""How far a layer has come, and where its work begins and goes on.

`workbench/order.js` follows the same two orders through the segments that the browser holds.
"""

from collections.abc import Iterable, Iterator

from annotations.layers.overlay import DECIDED, Overlay, Place, shown_run
from annotations.models import Layer, Pair, Run
from annotations.texts.segments import other, sides_of

_UNREVIEWED = ("open", "proposed", "flagged")
_UNDECIDED = (*_UNREVIEWED, "threshold")
_NO_SCORE = 2.0
_FIRST_LOOK = 100


def tally(overlay: Overlay, places: Iterable[Place]) -> tuple[int, int]:
    """How many of the segments a person decided, and how many were accepted for their score."""
    states = [overlay.state(place) for place in places]
    return sum(state in DECIDED for state in states), states.count("threshold")


def recount(layer: Layer) -> None:
    """Bring the counts of this object up to date, if the segments changed. Nothing is saved."""
    if layer.counted_at != layer.pair.revisions:
        overlay = Overlay(layer.pair, layer, None)
        layer.decided, layer.accepted_by_score = tally(overlay, overlay.touched_places())
        layer.counted_at = layer.pair.revisions


def first_place(pair: Pair, run: Run | None) -> Place:
    """A summary is checked against its source, since most of the source needs no closer look.

    So work begins in the second version if that is shorter, and half of the first has no proposal.
    """
    a, b = map(len, sides_of(pair).values())
    if run is None or b >= a:
        return "a", 0
    proposed = run.proposals.filter(linked=True).values("a_start").distinct().count()
    return ("b" if 0 < 2 * proposed <= a else "a"), 0


def next_undecided(layer: Layer, after: Place, *, unreviewed_first: bool = False) -> Place | None:
    """On to the end of this version, through the other one, and round to the start.

    `unreviewed_first` passes over what was accepted by score, as long as anything else is left.
    """
    places = list(_round_trip(layer, after))
    wanted, passed_over = _UNREVIEWED if unreviewed_first else _UNDECIDED, None
    for part in (places[:_FIRST_LOOK], places[_FIRST_LOOK:]):
        overlay = Overlay(layer.pair, layer, None, part)
        for place in part:
            if (state := overlay.state(place)) in wanted:
                return place
            if state in _UNDECIDED:
                passed_over = passed_over or place
    return passed_over


def next_doubtful(layer: Layer, after: Place | None) -> Place | None:
    """The undecided segments by their lowest score, then those without one, and round again.

    A segment keeps its rank when it is decided, so that the round goes on from there and does not
    return to what was skipped. A link is visited from its first version.
    """
    overlay = Overlay(layer.pair, layer, shown_run(layer.pair, layer))
    lowest: dict[Place, float] = {}
    for (number, _other), row in overlay.proposals.items():
        if row.linked:
            lowest["a", number] = min(row.score, lowest.get(("a", number), _NO_SCORE))

    def rank(place: Place) -> tuple[float, Place]:
        return lowest.get(place, _NO_SCORE), place

    def is_due(place: Place) -> bool:
        states = {standing.state for standing in overlay.links_at(place).values()}
        return place[0] == "a" and states != {"confirmed"} if states else not overlay.mark(place)

    due = sorted(filter(is_due, overlay.places()), key=rank)
    if after and (after[0] == "a" or overlay.state(after) != "proposed"):
        due = [place for place in due if rank(place) > rank(after)] or due
    return next(iter(due), None)


def _round_trip(layer: Layer, after: Place) -> Iterator[Place]:
    side, number = after
    sides = sides_of(layer.pair)
    yield from ((side, n) for n in range(number + 1, len(sides[side])))
    yield from ((other(side), n) for n in range(len(sides[other(side)])))
    yield from ((side, n) for n in range(number + 1))
