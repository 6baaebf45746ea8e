"""A version as the aligner sees it, and a part of that."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import TypeVar

from alignment._speeches import next_word, openings
from alignment.aligning._task import Guidance, Side
from alignment.edition import Version
from alignment.spans import Span, enclosing, paragraph_spans, trimmed

_Item = TypeVar("_Item")


def side_of(version: Version, sentences: Sequence[Span] | None = None) -> Side:
    """`sentences` are given where the version's segments are EDUs.

    A speaker's name is no part of what is compared, or all speeches of one person would be alike.
    Nor is a stage direction after the name, which would outweigh a short line.
    """
    opened = openings(version.text, version.markup)
    spans = [_spoken(version.text, span, opened.get(span[0], ())) for span in version.segments]
    both = zip(version.segments, spans, strict=True)
    taken_off = tuple(version.text[whole[0] : spoken[0]].strip() for whole, spoken in both)
    return Side(
        tuple(version.text[start:end] for start, end in spans),
        tuple(enclosing(paragraph_spans(version.text), spans)),
        None if sentences is None else tuple(enclosing(sentences, version.segments)),
        speakers=_speakers(version),
        notes=_notes(version),
        names=taken_off if any(taken_off) else None,
    )


def _spoken(text: str, segment: Span, opening: Sequence[int]) -> Span:
    """A segment that ends before the speech keeps its last part, such as the direction."""
    within = [end for end in opening if next_word(text, end) < segment[1]]
    return trimmed(text, (within[-1], segment[1])) if within else segment


def _speakers(version: Version) -> tuple[str, ...] | None:
    """Where a file marks only the names, a speech goes on to the next name or heading."""
    turns = [(one.start, one.end, one.value) for one in version.markup if one.kind == "speech"]
    if not turns:
        names = [one for one in version.markup if one.kind == "speaker"]
        turns = [
            (one.start, version.notes_start, version.text[one.start : one.end]) for one in names
        ]
        turns = sorted([*turns, *((*span, "") for span in version.headings)]) if names else []
    if not turns:
        return None
    found = ((at, bisect_right(turns, at, key=lambda one: one[0])) for at, _ in version.segments)
    return tuple(turns[n - 1][2] if n and at < turns[n - 1][1] else "" for at, n in found)


def _notes(version: Version) -> tuple[tuple[int, int] | None, ...] | None:
    running = version.running_count
    if not 0 < running < len(version.segments):
        return None
    calls = [(max(note.anchor - 1, 0), note.anchor) for note in version.notes]
    anchors = enclosing(version.segments[:running], calls)
    numbers = enclosing([note[:2] for note in version.notes], version.segments[running:])
    return (None,) * running + tuple((number, anchors[number]) for number in numbers)


def part_of(side: Side, numbers: Sequence[int]) -> Side:
    """Those segments in that order, as a plain text."""

    def taken(items: Sequence[_Item] | None) -> tuple[_Item, ...] | None:
        return None if items is None else tuple(items[number] for number in numbers)

    return Side(taken(side.segments) or (), taken(side.paragraphs), taken(side.sentences))


def guidance_within(guidance: Guidance, rows: Sequence[int], columns: Sequence[int]) -> Guidance:
    """The decisions that concern two parts, by the numbers in those parts."""
    in_a, in_b = ({number: at for at, number in enumerate(part)} for part in (rows, columns))

    def cells(given: frozenset[tuple[int, int]]) -> frozenset[tuple[int, int]]:
        return frozenset((in_a[i], in_b[j]) for i, j in given if i in in_a and j in in_b)

    return Guidance(
        confirmed=cells(guidance.confirmed),
        rejected=cells(guidance.rejected),
        unlinked_a=frozenset(in_a[i] for i in guidance.unlinked_a if i in in_a),
        unlinked_b=frozenset(in_b[j] for j in guidance.unlinked_b if j in in_b),
    )
