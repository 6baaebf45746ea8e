"""Where a place in an earlier revision of a text lies today."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import Indel

from alignment._carrier import Carrier
from alignment.spans import Span
from annotations.models import Text
from annotations.texts.steps import carrier_of

_ALIKE = 0.5
"""The share of their letters that corrected words keep. With fewer, they are other words."""
_CONTEXTS = (12, 12), (20, 0), (0, 20)
"""So many characters before and after some words tell them from the same words elsewhere."""


def carry_since(text: Text, number: int, span: Span) -> Span:
    """Where a span of an earlier revision lies in this one."""
    if number >= text.number:
        return span
    spans, old = {number: span}, ""
    for row, fields in text.revisions_since(number, ["content"]):
        new, restored = fields.written("content"), (row["carried"] or {}).get("restores")
        if restored in spans:
            span = spans[restored]
        elif row["number"] > number:
            span = carrier_of(row["replacements"], row["carried"]).spans(old, new)(span)
        spans[row["number"]], old = span, new
    return span


class Carried(NamedTuple):
    """Where some words lie today, and whether they read as they did, but for corrections."""

    span: Span
    is_alike: bool = True


def carry_words(text: Text, places: Iterable[tuple[int, Span]]) -> dict[tuple[int, Span], Carried]:
    """As `carry_since`, for many spans that each come after their revision's number.

    They do not take in the words that were added at their edges.
    """
    found = {place: Carried(place[1]) for place in places}
    earlier = sorted(place for place in found if place[0] < text.number)
    if not earlier:
        return found
    made = {number: [span for _, span in own] for number, own in groupby(earlier, itemgetter(0))}
    # Both follow `earlier`, as far as the revisions have been read.
    spans: list[Span] = []
    words: list[str] = []
    kept: dict[int, list[Span]] = {}
    for step in steps_since(text, earlier[0][0]):
        back, own = kept.get(step.restores, []), made.get(step.number, [])
        spans = [*back, *_carried(spans[len(back) :], step.carrier, step.old, step.new), *own]
        words += (step.new[start:end] for start, end in own)
        if step.is_restored:
            kept[step.number] = spans
    for place, span, first in zip(earlier, spans, words, strict=True):
        was, now = (" ".join(one.split()) for one in (first, step.new[slice(*span)]))
        found[place] = Carried(span, was == now or Indel.normalized_similarity(was, now) >= _ALIKE)
    return found


class PastStep(NamedTuple):
    """To revision `number`, which `restores` an earlier one or 0, and `is_restored` by a later."""

    number: int
    old: str
    new: str
    carrier: Carrier
    restores: int
    is_restored: bool


def steps_since(text: Text, first: int) -> Iterator[PastStep]:
    """Up to this revision. The step to the `first` has no old text."""
    rows = Text.objects.filter(version=text.version_id, carried__has_key="restores")
    restored = set(rows.values_list("carried__restores", flat=True))
    old = ""
    for row, fields in text.revisions_since(first, ["content"]):
        number, new, carried = row["number"], fields.written("content"), row["carried"] or {}
        carrier = carrier_of(row["replacements"], carried)
        yield PastStep(number, old, new, carrier, carried.get("restores", 0), number in restored)
        old = new


def _carried(spans: list[Span], carrier: Carrier, old: str, new: str) -> list[Span]:
    """Most only shift, which counts after hundreds of typo fixes."""
    inline = carrier.inline_spans(old, new)

    def carry(span: Span) -> Span:
        to = inline(span)
        return to if old[slice(*span)] == new[slice(*to)] else moved(span, to, old, new) or to

    if carrier.order or not carrier.changes:
        return list(map(carry, spans))
    first, (_, last, _, end) = carrier.changes[0][0], carrier.changes[-1]
    by = end - last
    return [
        one if one[1] < first else (one[0] + by, one[1] + by) if one[0] > last else carry(one)
        for one in spans
    ]


def moved(span: Span, to: Span, old: str, new: str) -> Span | None:
    """Where the words stand with their neighbours, if that is not where they were carried `to`.

    A carrier follows only whole segments that moved.
    """
    start, end = span
    for before, after in _CONTEXTS:
        first = max(start - before, 0)
        words = old[first : end + after]
        if new.count(words) == 1 == old.count(words):
            at = new.index(words) + start - first
            return None if at <= to[1] and to[0] <= at + end - start else (at, at + end - start)
    return None


def carried_offsets(version_id: int, offsets: Iterable[tuple[int, int]]) -> list[int]:
    """Where offsets lie today, each given after its revision's number. No text is loaded."""
    later = Text.objects.filter(version=version_id, number__gt=1).order_by("number")
    steps = [
        (number, carrier_of(changes, carried), (carried or {}).get("restores"))
        for number, changes, carried in later.values_list("number", "replacements", "carried")
    ]

    def today(number: int, offset: int) -> int:
        known = {number: offset}
        for step, carrier, restored in steps:
            if step > number:
                known[step] = known[restored] if restored in known else carrier.offset(offset)
                offset = known[step]
        return offset

    return [today(*one) for one in offsets]
