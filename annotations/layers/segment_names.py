"""Segments as people name them, by siglum and number, and as pages do, by their span."""

import re
from collections.abc import Iterable

from annotations.layers.overlay import Place
from annotations.models import Pair
from annotations.texts.segments import segment_id, segments_of

_MOST_NAMED = 12
_NAME = re.compile(r"([ab])(?:-(\d{1,9})(?:-\d{1,9})?|(\d{1,9}))", re.ASCII)


def segment_name(pair: Pair, place: Place) -> str:
    return f"{pair.segmentation(place[0]).version.siglum}\xa0{place[1] + 1}"


def segment_names(pair: Pair, places: Iterable[Place]) -> str:
    ordered = sorted(places)
    names = [segment_name(pair, place) for place in ordered[:_MOST_NAMED]]
    return ", ".join([*names, "…"] if ordered[_MOST_NAMED:] else names)


def pair_name(pair: Pair) -> str:
    return f"{pair.work.title} ({pair})"


def find_place(pair: Pair, name: str) -> Place | None:
    """The segment for an id ("a-120-188"), an offset ("a-150") or a number from one ("a12")."""
    match = _NAME.fullmatch(name)
    if not match or not pair.is_segmented:
        return None
    side, offset, number = match.groups()
    segments = segments_of(pair.segmentation(side))
    found = segments.at(int(offset)) if offset else int(number) - 1
    return side, min(max(found, 0), len(segments) - 1)


def id_of(pair: Pair, place: Place) -> str:
    return segment_id(place[0], segments_of(pair.segmentation(place[0])).span(place[1]))
