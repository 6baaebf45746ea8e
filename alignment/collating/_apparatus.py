"""From the changes of each version to variants with a reading for all of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from alignment._differing.notes import anchor_segment
from alignment.collating._dividing import divided
from alignment.collating._grouping import overlapping, sharing_a_lemma
from alignment.collating._matching import Box
from alignment.collating._places import Place, Places
from alignment.collating._variants import KINDS, Reading, Variant
from alignment.collating._witness import SLOTS, Change, Witness
from alignment.collating._wording import Spelling, Words, visible
from alignment.spans import Span

_Found = tuple[int, Variant]
"""A variant with the slot at which it starts."""
_Agree = Callable[[Reading, Reading], bool]


class Apparatus:
    def __init__(
        self, number: int, base: Words, witnesses: Sequence[Witness], spelling: Spelling
    ) -> None:
        self._number, self._base, self._spelling = number, base, spelling
        self._witnesses = {witness.number: witness for witness in witnesses}
        self.places = Places(base)

    def variants(self, changes: Sequence[Change], gaps: Iterable[int]) -> tuple[Variant, ...]:
        """In the order of the base text. Of those that start together, the longer comes first."""
        by_kind = defaultdict(list)
        for change in changes:
            is_apart = change.kind in ("move", "emphasis", "lacuna", "ignored")
            by_kind[change.kind if is_apart else ""].append(change)
        moves = defaultdict(list)
        for change in by_kind["move"]:
            moves[change.start, change.end].append(change)
        told: set[tuple[int, int]] = set()
        lemmas = sharing_a_lemma(divided(by_kind[""], self._witnesses))
        found = [
            *map(self._of_move, moves.values()),
            *(one for group in lemmas for one in self._of_words(group, told)),
            *map(self._of_styles, overlapping(by_kind["emphasis"])),
            *map(self._of_signs, gaps),
        ]
        found.sort(key=lambda one: (one[0], -one[1].span[1]))
        return tuple(variant for _, variant in found)

    def _of_words(self, group: list[Change], told: set[tuple[int, int]]) -> Iterator[_Found]:
        """`told` gathers the words of the base that each version's readings replace.

        Two lemmas may overlap, and only one of them can say what a version has there.
        """
        start, end = min(one.start for one in group), max(one.end for one in group)
        first, stop = start // SLOTS, end // SLOTS
        lemma = self._base.written(first, stop)
        written = {self._number: lemma}
        readings = []
        for number, witness in self._witnesses.items():
            own = [change for change in group if change.version == number]
            words = self._words_for(witness, first, stop, own)
            replaced = {(number, n) for n in range(first, stop)} if own else set()
            if words is None or replaced & told:
                for change in own:
                    yield from self._of_words([change], told)
                continue
            told |= replaced
            written[number] = witness.own.written(*words)
            kind = _kind(own, lemma, written[number], self._spelling) if own else ""
            span = witness.own.span(*words)
            readings.append(
                Reading(version=number, span=span, text=witness.own.shown(span), kind=kind)
            )
        if any(reading.kind for reading in readings):
            span, place = self._base.span(first, stop), None
            if first == stop:
                span, place = self._insertion(group[0])

            def agree(one: Reading, other: Reading) -> bool:
                return self._spelling.agree(written[one.version], written[other.version])

            yield start, self._variant(first, stop, span, readings, agree, place)

    def of_boxes(self, boxes: Mapping[int, Box]) -> Variant:
        """For an editor's boundaries. The versions' boxes have one lemma, and some differ in it."""
        first, stop = next(iter(boxes.values()))[:2]
        lemma, spelling = self._base.written(first, stop), self._spelling
        written, readings = {}, []
        for number, box in sorted(boxes.items()):
            own = self._witnesses[number].own
            span, words = own.span(box.b, box.b_end), own.written(box.b, box.b_end)
            kind = "" if spelling.agree(lemma, words) else _kind([], lemma, words, spelling)
            written[number] = words
            readings.append(Reading(version=number, span=span, text=own.shown(span), kind=kind))
        span, place = self._base.span(first, stop), None
        if first == stop:
            number = next(reading.version for reading in readings if reading.kind)
            slot = SLOTS * first + self._witnesses[number].leads_in(boxes[number])
            span, place = self._insertion(Change(number, boxes[number], "addition", slot, slot + 1))

        def agree(one: Reading, other: Reading) -> bool:
            return spelling.agree(written[one.version], written[other.version])

        return self._variant(first, stop, span, readings, agree, place)

    def _words_for(
        self, witness: Witness, first: int, stop: int, own: list[Change]
    ) -> tuple[int, int] | None:
        """`None` if no words of the version stand for just this lemma, in just this variant."""
        if len(own) == 1 and own[0].box[:2] == (first, stop):
            return own[0].box.b, own[0].box.b_end
        if first == stop:
            at = witness.after.get(first, witness.first.get(first))
            is_broken = at in witness.own.breaks or not witness.lost.isdisjoint((first - 1, first))
            return None if at is None or is_broken else (at, at)
        covered = {n for change in own for n in range(change.box.a, change.box.a_end)}
        for n in range(first, stop):
            if (change := witness.changed.get(n)) and change.kind != "ignored" and n not in covered:
                return None
            inner = witness.changes.get(n, ()) if n > first else ()
            if inner and any(not one.box.height and one not in own for one in inner):
                return None
        return witness.facing(first, stop, own)

    def _insertion(self, change: Change) -> tuple[Span, Place]:
        """Where the base text would have the added words, before its punctuation or after."""
        base, witness, gap = self._base, self._witnesses[change.version], change.box.a
        at, end = base.gap(gap)
        if change.start % SLOTS:
            at = end
        elif base.signs(gap) and base.text[at] == witness.own.signs(change.box.b)[:1]:
            # Both texts close the word before with this sign, so the new words follow it.
            at += len(base.between(gap).split()[0])
        note = witness.own.version.note_at(witness.own.spans[change.box.b][0])
        if note and witness.own.within(note[:2]) == range(change.box.b, change.box.b_end):
            sign = witness.own.runs.call_of(note).value
            called = anchor_segment(witness.own.version, note.anchor)
            links = [(link.b, link.a) for link in witness.pair.links if link.b <= called]
            running = [one for one in links if one[1] < base.version.running_count]
            offset = base.version.segments[max(running)[1]][0] if running else 0
            return (at, at), self.places.of((offset, offset + 1), sign)
        beside = at if change.start % SLOTS else base.spans[gap - 1][0]
        return (at, at), self.places.of((beside, beside + 1))

    def _of_move(self, group: list[Change]) -> _Found:
        first, stop = group[0].box[:2]
        moved = {change.version: change.box for change in group}
        readings = []
        for number, witness in self._witnesses.items():
            if box := moved.get(number):
                witness.compare(box.b, box.b_end, side=1)
                span, to = witness.own.span(box.b, box.b_end), witness.arrivals[box.b]
                text, offset = witness.own.shown(span), self._base.gap(to)[1]
                readings.append(
                    Reading(version=number, span=span, text=text, kind="move", moved_to=offset)
                )
            else:
                witness.compare(first, stop)
                readings += self._unchanged(witness, first, stop)
        span = self._base.span(first, stop)
        variant = self._variant(first, stop, span, readings, lambda a, b: a.moved_to == b.moved_to)
        notes = [note for one in group for note in self._witnesses[one.version].carried[one.box]]
        carried = tuple(self._of_move([note])[1] for note in notes)
        return group[0].start, replace(variant, carried=carried)

    def _unchanged(self, witness: Witness, first: int, stop: int) -> Iterator[Reading]:
        if (words := witness.facing(first, stop)) and words[0] < words[1]:
            span = witness.own.span(*words)
            yield Reading(version=witness.number, span=span, text=witness.own.shown(span))

    def _of_styles(self, group: list[Change]) -> _Found:
        first, stop = min(one.box.a for one in group), max(one.box.a_end for one in group)
        readings: list[Reading] = []
        styles = {}
        for number, witness in self._witnesses.items():
            own = [change for change in group if change.version == number]
            if own:
                words = witness.facing(first, stop) or (own[0].box.b, own[0].box.b_end)
                span, how = witness.own.span(*words), own[0].emphasis
                text = witness.own.shown(span)
                styles[number] = [(one.start, one.end, one.emphasis) for one in own]
                readings.append(
                    Reading(version=number, span=span, text=text, kind="emphasis", emphasis=how)
                )
            elif witness.own.version.records_emphasis:
                readings += self._unchanged(witness, first, stop)

        def agree(one: Reading, other: Reading) -> bool:
            return styles[one.version] == styles[other.version]

        span = self._base.span(first, stop)
        return group[0].start, self._variant(first, stop, span, readings, agree)

    def _of_signs(self, gap: int) -> _Found:
        found = [(one, own) for one in self._witnesses.values() if (own := one.gap_with_signs(gap))]
        readings = [
            Reading(
                version=witness.number,
                span=(span := witness.own.span_of_signs(at)),
                text=witness.own.shown(span),
                kind="punctuation" if differs else "",
            )
            for witness, (at, differs) in found
        ]

        def agree(one: Reading, other: Reading) -> bool:
            return visible(one.text) == visible(other.text)

        span = self._base.span_of_signs(gap)
        beside = span[0] if gap in (0, self._base.divide + 1) else self._base.spans[gap - 1][0]
        place = self.places.of((beside, beside + 1))
        return SLOTS * gap, self._variant(gap, gap, span, readings, agree, place)

    def _variant(
        self,
        first: int,
        stop: int,
        span: Span,
        readings: list[Reading],
        agree: _Agree,
        place: Place | None = None,
    ) -> Variant:
        base, lemma = self._base, self._base.shown(span)
        groups = [[Reading(version=self._number, span=span, text=lemma)]]
        for reading in readings:
            alike = (g for g in groups[1:] if agree(g[0], reading)) if reading.kind else groups
            if group := next(iter(alike), None):
                group.append(reading)
            else:
                groups.append([reading])
        read = {reading.version for reading in readings}
        around = range(first, stop) or (first - 1, first)
        return Variant(
            lemma=lemma,
            span=span,
            kind=min((one.kind for one in readings if one.kind), key=KINDS.index),
            groups=tuple(map(tuple, groups)),
            place=place or self.places.of(span),
            in_note=first > base.divide,
            lacunae=tuple(
                number
                for number, witness in self._witnesses.items()
                if number not in read and not witness.lost.isdisjoint(around)
            ),
            before="".join(base.written(max(first - 1, 0), first)),
            after="".join(base.written(stop, stop + 1)),
        )


def _kind(own: list[Change], lemma: list[str], words: list[str], spelling: Spelling) -> str:
    """That of a whole reading, which may hold several changes and the words between them."""
    if not words or not lemma:
        return "addition" if words else "omission"
    kinds = {change.kind for change in own}
    if kinds and kinds <= {"spelling", "case", "transposition"}:
        return min(kinds, key=KINDS.index)
    if spelling.is_respelled(lemma, words):
        return spelling.accidental(lemma, words)
    old, new = (sorted(map(spelling.__getitem__, side)) for side in (lemma, words))
    return "transposition" if old == new else "substitution"
