"""What a source holds beside its words, and where the focused segment stands in it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.translation import ngettext_lazy

from alignment.reading import Reading, marked_text
from annotations.layers.segment_names import find_place
from annotations.models import Layer, Version
from annotations.texts.landmarks import SourceNote
from annotations.texts.segments import SIDES, segments_of
from annotations.workbench.details import Details

register = template.Library()

_FINDINGS = {
    "note": ngettext_lazy("%(count)s note", "%(count)s notes", "count"),
    "editor": ngettext_lazy("%(count)s editor’s note", "%(count)s editor’s notes", "count"),
    "comment": ngettext_lazy("%(count)s comment", "%(count)s comments", "count"),
    "caption": ngettext_lazy("%(count)s caption", "%(count)s captions", "count"),
    "gap": ngettext_lazy("%(count)s gap", "%(count)s gaps", "count"),
    "line": ngettext_lazy("%(count)s line of verse", "%(count)s lines of verse", "count"),
    "speech": ngettext_lazy("%(count)s speech", "%(count)s speeches", "count"),
    "stage": ngettext_lazy("%(count)s stage direction", "%(count)s stage directions", "count"),
    "emphasis": ngettext_lazy("%(count)s emphasis", "%(count)s emphases", "count"),
    "name": ngettext_lazy("%(count)s name", "%(count)s names", "count"),
    "struck": ngettext_lazy(
        "%(count)s struck-out passage", "%(count)s struck-out passages", "count"
    ),
}


@register.filter
def findings(reading: Reading) -> list[str]:
    """How many notes, lines of verse and so on were found."""
    marked = marked_text(reading)
    kinds = Counter(note.kind for note in marked.notes)
    kinds.update(aside.kind or "note" for aside in marked.asides)
    kinds.update(kind for _start, _end, kind in {one[:3] for one in marked.markup})
    return [words % {"count": kinds[kind]} for kind, words in _FINDINGS.items() if kinds[kind]]


@dataclass(frozen=True)
class Citation:
    """`notes` are those of all of this version's segments in the link."""

    side: str
    version: Version
    chapter: str = ""
    speaker: str = ""
    lines: str = ""
    page: str = ""
    note_sign: str = ""
    notes: tuple[SourceNote, ...] = ()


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
        return Citation(side, segmentation.version)
    runs, note = segments.runs, segments.note_of(numbers[0])
    cited = sorted(map(segments.in_running_text, numbers))
    span = segments.starts[cited[0]], segments.ends[cited[-1]]
    if note:
        called = runs.running_offset(note.start)
        span = called, called + 1
    pages = dict.fromkeys([runs.page_at(span[0]), runs.page_at(span[1] - 1)])
    return Citation(
        side=side,
        version=segmentation.version,
        chapter=segments.chapter_of(numbers[0]),
        speaker=runs.speaker_at(span[0]),
        lines=runs.line_numbers(span),
        page="–".join(filter(None, pages)),
        note_sign=runs.call_of(note).value if note else "",
        notes=tuple(one for n in numbers for one in segments.landmarks.notes_in(segments.span(n))),
    )
