"""A version beside some words of the base text, as steps that an editor's boundaries cut anew."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from alignment.collating._matching import Box
from alignment.collating._witness import Witness
from alignment.collating._wording import Words
from alignment.spans import Span

_STEM = 4
"""Words that begin with so many equal letters are kept together when a change is cut."""
_FURTHEST_CUT = 40


class Stretch(NamedTuple):
    """The `owner` stands for the variant that has these words. Shared ones have none."""

    box: Box
    owner: Hashable = None


def box_of(witness: Witness, lemma: Span, reading: Span) -> Box:
    base, own = witness.base, witness.own
    return Box(*_words(base, lemma, own, reading), *_words(own, reading, base, lemma))


def _words(words: Words, span: Span, other: Words, facing: Span) -> tuple[int, int]:
    if span[0] == span[1] == words.version.notes_start:
        # The end of the running text and the start of the notes may have the same offset.
        at = words.divide + (facing[0] >= other.version.notes_start)
        return at, at
    found = words.within(span)
    return found.start, found.stop


class Path:
    """The steps follow one another in both texts, except where words moved or are lost."""

    def __init__(self, witness: Witness, words: range, changed: Iterable[Stretch]) -> None:
        self.witness, self.stretches = witness, list(changed)
        taken = {n for stretch in self.stretches for n in range(*stretch.box[:2])}
        for n in words:
            if n in taken or n == witness.base.divide or n not in witness.first:
                continue
            if n not in witness.changed:
                self.stretches.append(
                    Stretch(Box(n, n + 1, witness.first[n], witness.first[n] + 1))
                )
            elif witness.changed[n].box.a == n:
                self.stretches.append(Stretch(witness.changed[n].box))
        self.stretches.sort(key=lambda stretch: stretch.box)

    def _chains(self) -> Iterator[range]:
        """The runs of stretches within which a reading can lie."""
        first = 0
        for n, (box, _) in enumerate(self.stretches[1:], 1):
            last = self.stretches[n - 1].box
            is_torn = box.a in self.witness.torn and (box.height or last.height)
            if is_torn or (last.a_end, last.b_end) != (box.a, box.b):
                yield range(first, n)
                first = n
        if self.stretches:
            yield range(first, len(self.stretches))

    def _chain_around(self, box: Box) -> range:
        for chain in self._chains():
            first, last = self.stretches[chain[0]].box, self.stretches[chain[-1]].box
            is_within = first.a <= box.a <= box.a_end <= last.a_end
            if is_within and first.b <= box.b <= box.b_end <= last.b_end:
                return chain
        return range(0)

    def under(self, box: Box) -> range:
        """The stretches that the box cuts or covers, or none if it does not fit."""
        chain = self._chain_around(box)
        boxes = [self.stretches[n].box for n in chain]
        before = sum(one.a_end <= box.a and one.b_end <= box.b for one in boxes)
        after = sum(one.a >= box.a_end and one.b >= box.b_end for one in boxes)
        return range(chain.start + before, chain.stop - after)

    def lay(self, stretch: Stretch, rest: Hashable) -> bool:
        """Returns whether it fits. `rest` comes to own what it leaves of other stretches."""
        box = stretch.box
        if not (under := self.under(box)):
            return False
        first, last = self.stretches[under[0]], self.stretches[under[-1]]
        head = Box(first.box.a, box.a, first.box.b, box.b)
        tail = Box(box.a_end, last.box.a_end, box.b_end, last.box.b_end)
        new = [
            *self._trimmed(Stretch(head, (rest, "head", first.owner))),
            *([Stretch(box)] if self.agrees(box) else [stretch]),
            *self._trimmed(Stretch(tail, (rest, "tail", last.owner))),
        ]
        # Nothing could tell whether such words stand in a passage that moved, or beside it.
        is_doubtful = any(not one.box.height and one.box.a in self.witness.torn for one in new)
        if is_doubtful and first.box.a < last.box.a_end:
            return False
        self.stretches[under.start : under.stop] = [one for one in new if one.box.size]
        return True

    def agrees(self, box: Box) -> bool:
        return self.witness.sides.spelling.agree(*self.witness.sides.written(box))

    def _trimmed(self, stretch: Stretch) -> list[Stretch]:
        """With the words at its ends that both texts have as stretches of their own."""
        a, a_end, b, b_end = stretch.box
        head, tail = [], []
        while a < a_end and b < b_end and self.agrees(word := Box(a, a + 1, b, b + 1)):
            head.append(Stretch(word))
            a, b = a + 1, b + 1
        while (
            a < a_end and b < b_end and self.agrees(word := Box(a_end - 1, a_end, b_end - 1, b_end))
        ):
            tail.append(Stretch(word))
            a_end, b_end = a_end - 1, b_end - 1
        box = Box(a, a_end, b, b_end)
        middle = [Stretch(box, None if self.agrees(box) else stretch.owner)] if box.size else []
        return [*head, *middle, *reversed(tail)]

    def facing(self, first: int, end: int) -> Box | None:
        """The version's words for these of the base, if no stretch reaches beyond them."""
        for chain in self._chains():
            boxes = [self.stretches[n].box for n in chain]
            points = [(boxes[0].a, boxes[0].b), *((one.a_end, one.b_end) for one in boxes)]
            starts, ends = ([b for a, b in points if a == edge] for edge in (first, end))
            if starts and ends:
                return Box(first, end, min(starts[-1], ends[0]), ends[0])
        return None

    def gap_facing(self, gap: int, box: Box, near: int) -> int | None:
        """The version's gap for one of the base, if that can be reached from the box.

        Of several, as around an addition, it is the nearest to `near`.
        """
        found = []
        for one in (self.stretches[n].box for n in self._chain_around(box)):
            found += [b for a, b in ((one.a, one.b), (one.a_end, one.b_end)) if a == gap]
            if one.a < gap < one.a_end:
                sides = self.witness.sides
                old, new = ([sides.spelling[w] for w in side] for side in sides.written(one))
                found.append(one.b + best_cut(old, new, gap - one.a))
        return min(found, key=lambda b: abs(b - near), default=None)


def best_cut(one: Sequence[str], other: Sequence[str], at: int) -> int:
    """Where the other words divide, if the first divide after so many."""
    old, new = ([word[:_STEM] for word in side] for side in (one, other))
    even = min(max(at * len(new) // len(old), 1), len(new))

    def fit(cut: int) -> tuple[int, int, int]:
        shared = LCSseq.similarity(old[:at], new[:cut]) + LCSseq.similarity(old[at:], new[cut:])
        beside = (old[at - 1 : at] == new[cut - 1 : cut]) + (old[at : at + 1] == new[cut : cut + 1])
        return shared, beside, -abs(cut - even)

    return max(
        range(max(even - _FURTHEST_CUT, 0), min(even + _FURTHEST_CUT, len(new)) + 1), key=fit
    )
