"""Where a place in an earlier revision of a text lies today."""

from collections.abc import Iterable

from alignment.spans import Span
from annotations.models import Text
from annotations.texts.steps import carrier_of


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
