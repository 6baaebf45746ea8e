"""The segments that links connect, found from a few of them."""

from collections.abc import Callable, Iterable

from annotations.layers.overlay import Overlay, Place, partner


def passage_around(
    overlay_of: Callable[[set[Place]], Overlay], places: Iterable[Place]
) -> set[Place]:
    """These segments, and all that links lead to from them. Only what lies near is read."""
    found, new = set(places), set(places)
    while new:
        overlay = overlay_of(new)
        new = {partner(at, cell) for at in new for cell in overlay.links_at(at)} - found
        found |= new
    return found
