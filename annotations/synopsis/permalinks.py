"""Names for passages that outlast new links, other orders, and corrections of the text."""

import re

from annotations.models import Version
from annotations.synopsis.comparison import Comparison
from annotations.texts.places import carry_since
from annotations.texts.segments import segments_of

_NAME = re.compile(r"(\d{1,18})-(\d{1,9})-(\d{1,9})", re.ASCII)


def name_of(comparison: Comparison, version: Version, segment: int) -> str:
    """The version's key, the revision of its text, and an offset in that."""
    segments = segments_of(comparison.segmentation(version))
    return f"{version.pk}-{segments.revision.number}-{segments.starts[segment]}"


def row_named(comparison: Comparison, name: str) -> int | None:
    place = place_named(comparison, name)
    return place and comparison.synopsis.row_of(*place)


def place_named(comparison: Comparison, name: str) -> tuple[int, int] | None:
    """A column and a segment. `None` if the name is none, or its version is not on screen."""
    match = _NAME.fullmatch(name)
    keys = [version.pk for version in comparison.columns]
    if not match or int(match[1]) not in keys:
        return None
    column, revision, offset = keys.index(int(match[1])), max(int(match[2]), 1), int(match[3])
    segments = segments_of(comparison.segmentation(comparison.columns[column]))
    offset = min(offset, len(segments.text)) if revision >= segments.revision.number else offset
    start, _end = carry_since(segments.revision, revision, (offset, offset + 1))
    return column, segments.at(start)
