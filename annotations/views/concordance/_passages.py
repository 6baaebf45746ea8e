"""An occurrence on the page: both sides of its passage, marked, and its place in the synopsis."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any

from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from alignment.spans import Span
from annotations.concordance.looking_up import Entry
from annotations.concordance.naming import name_of
from annotations.synopsis import permalinks
from annotations.texts.segments import Segments

_REACH, _LEAST_CUT = 160, 60
"""The characters that are shown on either side of what is marked, and that are worth cutting."""
_CUT = '<span class="hint">…</span>'


def shown_passage(entry: Entry) -> dict[str, Any]:
    direction, one, (own, other) = entry.direction, entry.occurrence, entry.passage
    classes = "lit decided" if one.decided and one.rendering else "lit"
    return {
        "work": direction.comparison.work,
        "source": direction.source,
        "target": direction.target,
        "place": entry.place.cited(gettext),
        "own": _marked(direction.own, own, [one.span], "lit"),
        "other": _marked(direction.other, other, one.counterparts, classes),
        "occurrence": one,
        "name": one.rendering or name_of(entry.rendering),
        "is_rare": entry.rendering.is_rare,
        "url": _synopsis_url(entry),
    }


def _synopsis_url(entry: Entry) -> str:
    """With just these two versions, so that it shows the links between them."""
    direction, comparison = entry.direction, entry.direction.comparison
    query: dict[str, Any] = {}
    if len(comparison.aligned) > 2:
        query["show"] = direction.source.pk, direction.target.pk
    query["at"] = permalinks.name_of(comparison, direction.source, entry.segment)
    subject, of = (comparison.pair, "pair") if comparison.pair else (comparison.work, "work")
    return f"{reverse(f'{of}-synopsis', args=[subject.pk])}?{urlencode(query, doseq=True)}"


def _marked(
    segments: Segments, spans: Sequence[Span], marks: Collection[Span], classes: str
) -> SafeString:
    """A long passage loses its ends. One without a mark is whole, to show what it has instead."""
    if not spans:
        return SafeString("")
    text, (start, end) = segments.text, (spans[0][0], spans[-1][1])
    if marks and (cut := text.rfind(" ", start + _LEAST_CUT, max(min(marks)[0] - _REACH, 0))) > 0:
        start = cut + 1
    if marks and (cut := text.find(" ", max(marks)[1] + _REACH, max(end - _LEAST_CUT, 0))) > 0:
        end = cut
    shown = [(max(a, start), min(b, end)) for a, b in spans if a < end and start < b]
    pieces, joined = [_CUT] * (start > spans[0][0]), _joined(text, marks)
    for before, span in pairwise([(start, start), *shown]):
        if text[before[1] : span[0]].strip():
            pieces.append(_CUT)
        pieces.append("".join(_pieces(segments, span, joined, classes)))
    return SafeString(" ".join(pieces + [_CUT] * (end < spans[-1][1])))


def _joined(text: str, marks: Collection[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(marks):
        goes_on = joined and not text[joined[-1][1] : start].strip()
        joined.append((joined.pop()[0] if goes_on else start, end))
    return joined


def _pieces(segments: Segments, span: Span, marks: Sequence[Span], classes: str) -> Iterator[str]:
    (at, stop), quoted = span, segments.landmarks.run_in
    for start, end in ((max(a, at), min(b, stop)) for a, b in marks if a < stop and span[0] < b):
        yield quoted((at, start))
        yield format_html('<mark class="{}">{}</mark>', classes, quoted((start, at := end)))
    yield quoted((at, stop))
