"""The words of the running text that an author's note belongs to."""

from dataclasses import dataclass

from django.utils.html import format_html

from annotations.layers.overlay import Place
from annotations.layers.segment_names import id_of, segment_name
from annotations.models import Pair, Version
from annotations.texts.segments import sides_of

_BEFORE, _AFTER = 120, 40


@dataclass(frozen=True)
class NoteCall:
    """The segment that holds a note's sign. Of a long one, `html` has what is near the sign."""

    sign: str
    id: str
    name: str
    version: Version
    html: str


def call_of(pair: Pair, place: Place) -> NoteCall | None:
    """`None` for a segment of the running text."""
    side, segments = place[0], sides_of(pair)[place[0]]
    if not (note := segments.note_of(place[1])):
        return None
    call, number = segments.runs.call_of(note), segments.in_running_text(place[1])
    start, end = segments.span(number)
    left, right = max(start, call.offset - _BEFORE), min(end, call.offset + _AFTER)
    # Whole words, in a script that has spaces.
    if left > start:
        left = max(left, segments.text.find(" ", left, call.offset) + 1)
    if right < end and (space := segments.text.rfind(" ", call.offset, right)) >= 0:
        right = space
    words = segments.landmarks.run_in((left, right))
    return NoteCall(
        sign=call.value,
        id=id_of(pair, (side, number)),
        name=segment_name(pair, (side, number)),
        version=pair.segmentation(side).version,
        html=format_html("{}{}{}", "… " * (left > start), words, " …" * (right < end)),
    )
