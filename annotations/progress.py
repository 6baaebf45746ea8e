"""How far a layer has come, and where its work goes on."""

from collections.abc import Iterable, Iterator

from annotations.models import Layer
from annotations.overlay import DECIDED, Overlay, Place, shown_run
from annotations.segments import other, sides_of

_WAITING = ("open", "proposed", "flagged")
_FIRST_LOOK = 100


def tally(overlay: Overlay, places: Iterable[Place]) -> tuple[int, int]:
    """How many of the segments a person decided, and how many were accepted for their score."""
    states = [overlay.state(place) for place in places]
    return sum(state in DECIDED for state in states), states.count("threshold")


def recount(layer: Layer) -> None:
    """Bring the counts of this object up to date, if the segments changed. Nothing is saved."""
    if layer.counted_at != layer.pair.revisions:
        overlay = Overlay(layer.pair, layer, None)
        layer.decided, layer.accepted_by_score = tally(overlay, overlay.places())
        layer.counted_at = layer.pair.revisions


def next_undecided(layer: Layer, after: Place) -> Place | None:
    """On to the end of this version, through the other one, and round to the start."""
    places = list(_round_trip(layer, after))
    for part in (places[:_FIRST_LOOK], places[_FIRST_LOOK:]):
        overlay = Overlay(layer.pair, layer, None, part)
        if found := next((place for place in part if overlay.state(place) in _WAITING), None):
            return found
    return None


def next_doubtful(layer: Layer, after: Place) -> Place | None:
    """The unreviewed proposal with the lowest score. From one such, the next higher."""
    overlay = Overlay(layer.pair, layer, shown_run(layer.pair, layer))
    lowest: dict[Place, float] = {}
    for cell, standing in overlay.cells.items():
        if standing.state == "proposed":
            place = "a", cell[0]
            lowest[place] = min(standing.row.score, lowest.get(place, 1))
    queue = sorted(lowest, key=lambda place: (lowest[place], place))
    if not queue:
        return next_undecided(layer, after)
    return queue[(queue.index(after) + 1) % len(queue) if after in lowest else 0]


def _round_trip(layer: Layer, after: Place) -> Iterator[Place]:
    side, number = after
    sides = sides_of(layer.pair)
    yield from ((side, n) for n in range(number + 1, len(sides[side])))
    yield from ((other(side), n) for n in range(len(sides[other(side)])))
    yield from ((side, n) for n in range(number + 1))
