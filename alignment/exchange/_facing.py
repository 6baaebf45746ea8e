"""Two versions cut into chunks that start level on facing pages. Each keeps its own order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from alignment.comparing._layout import Slot, lay_out
from alignment.edition import Edition
from alignment.exchange._blocks import Block, Blocks
from alignment.spans import Span

_A_LINE = 80
"""About the characters in a printed line."""
_MOST_DRIFT = 2
"""The lines by which one side may run ahead before a paragraph is broken."""
_LONGEST = 8000
"""The characters after which a chunk ends in any case, since TeX's boxes have a limit."""


@dataclass(eq=False)
class Chunk:
    """`spans` has the left and the right words. One side may have none.

    Words that the other version has elsewhere point to their `counterpart`, unless it has them in
    a note.
    """

    spans: list[Span | None] = field(default_factory=lambda: [None, None])
    counterpart: "Chunk | None" = None
    is_in_a_note: bool = False


class Facing:
    """The edition has two versions and their pair."""

    def __init__(self, edition: Edition) -> None:
        self.layouts = [Blocks(version) for version in edition.versions]
        self._starts = [{one.span[0] for one in layout.running} for layout in self.layouts]
        left, right = (version.running_count for version in edition.versions)
        links = edition.pairs[0].links
        self._in_notes = {(0, link.a) for link in links if link.b >= right}
        self._in_notes |= {(1, link.b) for link in links if link.a >= left}
        slots = lay_out(edition, edition.pairs, 0, ())
        self.chunks = list(
            self._chunks([one for one in slots if one.standing and not one.in_notes])
        )

    def blocks(self, side: int, span: Span | None) -> list[Block]:
        """Those of a span. What only goes on with a block has neither indent nor number."""
        if span is None:
            return []
        running = self.layouts[side].running
        first = bisect_right(running, span[0], key=lambda block: block.span[1])
        stop = bisect_left(running, span[1], key=lambda block: block.span[0])
        return [
            replace(
                one if one.span[0] >= span[0] else replace(one, opens=False, number=""),
                span=(max(one.span[0], span[0]), min(one.span[1], span[1])),
            )
            for one in running[first:stop]
        ]

    def _chunks(self, slots: Sequence[Slot]) -> Iterator[Chunk]:
        moves = _moves(slots)
        goals, starting = set(moves.values()), dict[Slot, Chunk]()
        chunk, last, was_alone = Chunk(), None, False
        for slot in slots:
            spans = [self._span(slot, side) for side in (0, 1)]
            is_alone, is_in_a_note = not all(spans), self._is_in_a_note(slot)
            # Rows that went to one place share a chunk, and no other row is in it.
            way = slot in goals and (slot,), moves.get(slot), is_in_a_note
            # What one version has in place of the other's words faces them.
            stays = is_alone and was_alone and not self._is_full(chunk)
            if any(chunk.spans) and (way != last or (not stays and self._parts(chunk, spans))):
                yield chunk
                chunk = Chunk()
            if way != last:
                starting[slot] = chunk
            chunk.spans = [_joined(*two) for two in zip(chunk.spans, spans, strict=True)]
            chunk.is_in_a_note, last, was_alone = is_in_a_note, way, is_alone
        yield from [chunk] * any(chunk.spans)
        for home, goal in moves.items():
            if home in starting:
                starting[home].counterpart = starting[goal]
                starting[goal].counterpart = starting[goal].counterpart or starting[home]

    def _is_in_a_note(self, slot: Slot) -> bool:
        own = [(side, n) for side, segments in slot.standing.items() for n in segments]
        return len(slot.standing) == 1 and not self._in_notes.isdisjoint(own)

    @staticmethod
    def _is_full(chunk: Chunk) -> bool:
        return any(end - start > _LONGEST for start, end in filter(None, chunk.spans))

    def _span(self, slot: Slot, side: int) -> Span | None:
        own, spans = slot.standing.get(side), self.layouts[side].version.segments
        return (spans[min(own)][0], spans[max(own)][1]) if own else None

    def _parts(self, chunk: Chunk, spans: Sequence[Span | None]) -> bool:
        """Whether a new chunk starts with these words."""
        opening = [span[0] in self._starts[side] for side, span in enumerate(spans) if span]
        if all(opening) and all(map(self._is_at_an_end, (0, 1), chunk.spans)):
            return True
        if self._is_full(chunk):
            return True
        # Where only a sentence boundary has shifted, the next row makes up for it.
        drift = min(map(self._drift, (chunk.spans, map(_joined, chunk.spans, spans))))
        return all(spans) and drift >= (1 if any(opening) else _MOST_DRIFT)

    def _drift(self, spans: Iterable[Span | None]) -> float:
        left, right = (self._height(side, span) for side, span in enumerate(spans))
        return abs(left - right)

    def _is_at_an_end(self, side: int, span: Span | None) -> bool:
        """Whether a chunk could end here without breaking one of its blocks."""
        running = self.layouts[side].running
        at = bisect_left(running, span[1], key=lambda block: block.span[1]) if span else 0
        return not span or at == len(running) or running[at].span[1] == span[1]

    def _height(self, side: int, span: Span | None) -> float:
        sizes = [(one.span[1] - one.span[0]) / _A_LINE for one in self.blocks(side, span)]
        return sum(int(size) + 1 for size in sizes[:-1]) + sum(sizes[-1:])


def _moves(slots: Sequence[Slot]) -> dict[Slot, Slot]:
    """For each row whose right words stand elsewhere, the row at which they do."""
    away = {passage: slot for slot in slots for passage in slot.stands_for}
    return {
        slot: away[slot.passage]
        for slot in slots
        if slot.passage is not None and slot.passage in away and list(slot.standing) == [0]
    }


def _joined(first: Span | None, second: Span | None) -> Span | None:
    return (first[0], second[1]) if first and second else first or second
