"""Segments as people name them: by siglum, and counted from one."""

from collections.abc import Iterable

from annotations.layers.overlay import Place
from annotations.models import Pair

_MOST_NAMED = 12


def segment_name(pair: Pair, place: Place) -> str:
    return f"{pair.segmentation(place[0]).version.siglum}\xa0{place[1] + 1}"


def segment_names(pair: Pair, places: Iterable[Place]) -> str:
    ordered = sorted(places)
    names = [segment_name(pair, place) for place in ordered[:_MOST_NAMED]]
    return ", ".join([*names, "…"] if ordered[_MOST_NAMED:] else names)


def pair_name(pair: Pair) -> str:
    return f"{pair.work.title} ({pair})"
