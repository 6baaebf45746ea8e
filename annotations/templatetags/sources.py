"""Where the workbench's focused segment stands in its source."""

from dataclasses import dataclass
from typing import Any

from django import template

from annotations.layers.segment_names import find_place
from annotations.models import Layer, Version
from annotations.texts.landmarks import SourceNote
from annotations.texts.segments import SIDES, segments_of
from annotations.workbench.details import Details

register = template.Library()


@dataclass(frozen=True)
class Citation:
    """`notes` are those of all of this version's segments in the link."""

    side: str
    version: Version
    chapter: str
    page: str
    notes: list[SourceNote]


@register.simple_tag
def source_of(details: Details, layer: Layer) -> dict[str, Any]:
    pair = layer.pair
    names = [details.id, *(link.id for link in details.links)]
    places = [place for name in names if (place := find_place(pair, name))]
    side, number = places[0]
    segmentation = pair.segmentation(side)
    segments = segments_of(segmentation)
    citations = [_citation(layer, at, [n for s, n in places if s == at]) for at in SIDES]
    return {
        "citations": citations,
        "note_count": sum(len(citation.notes) for citation in citations),
        "version": segmentation.version,
        "side": side,
        "start": segments.starts[number],
        "end": segments.ends[number],
        "revision": segments.revision.number,
    }


def _citation(layer: Layer, side: str, numbers: list[int]) -> Citation:
    segmentation = layer.pair.segmentation(side)
    segments = segments_of(segmentation)
    if not numbers:
        return Citation(side, segmentation.version, "", "", [])
    first = segments.page_of(numbers[0])
    last = segments.landmarks.page_at(segments.ends[numbers[-1]] - 1)
    return Citation(
        side=side,
        version=segmentation.version,
        chapter=segments.chapter_of(numbers[0]),
        page="–".join(filter(None, dict.fromkeys([first, last]))),
        notes=[note for n in numbers for note in segments.landmarks.notes_in(segments.span(n))],
    )
