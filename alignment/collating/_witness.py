"""One version against the base text. A stretch of it is compared when it is first asked for."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from alignment._differing.emphasis import Restyling, Styles, restyled
from alignment._differing.groups import compares_emphasis
from alignment.collating._blocks import block_at, blocks_of
from alignment.collating._matching import Box
from alignment.collating._narrowing import Step
from alignment.collating._reordering import Move, carrier, linked_moves, reordered
from alignment.collating._sides import Sides
from alignment.collating._steps import steps_in, with_whole_compounds
from alignment.edition import Pair

SLOTS = 3
"""Before each word of the base there is a slot for what is added after the word before, and one
for what is added in front of this one. Punctuation stands between these two."""


def slot_of_word(n: int) -> int:
    return SLOTS * n + 2


@dataclass(frozen=True, slots=True, eq=False)
class Change:
    """How one version differs in the slots from `start` to `end`."""

    version: int
    box: Box
    kind: str
    start: int
    end: int
    emphasis: Restyling | None = None


class Witness:
    """`first` and `after` have the version's gap at which a step begins or ends, by the base's."""

    def __init__(self, number: int, sides: Sides, pair: Pair) -> None:
        self.number, self.sides, self.pair = number, sides, pair
        self.base, self.own = sides.base, sides.own
        self.first: dict[int, int] = {}
        self.after: dict[int, int] = {}
        self.changes: defaultdict[int, list[Change]] = defaultdict(list)
        """By the word or gap of the base at which they start."""
        self.changed: dict[int, Change] = {}
        """By each word of the base that they hold."""
        self.lost: set[int] = set()
        self.arrivals: dict[int, int] = {}
        """For each word of the version that moved, the gap of the base at which it stands."""
        self.carried: defaultdict[Box, list[Change]] = defaultdict(list)
        """By the box of a move, the moves of the notes that went along with it."""
        self.torn: set[int] = set()
        """The gaps at which words left, arrived or are lost, so that no reading reaches across."""
        self._doubtful_gaps: set[int] = set()
        self.styled = not sides.spelling.ignore.emphasis and compares_emphasis(
            self.base.version, self.own.version
        )
        self._blocks, moved = blocks_of(self.base, self.own, pair)
        self._starts = [[block.box[edge] for block in self._blocks] for edge in (0, 2)]
        self._done: set[int] = set()
        for mark in pair.marks:
            side = "ab".index(mark.side)
            words = (self.base, self.own)[side].of_segments(mark.segment, mark.segment)
            if mark.state and not self._blocks[block_at(self._blocks, words.start, side)].linked:
                sides.aside[side].update(dict.fromkeys(words, mark.state))
        moves = linked_moves(sides, moved, self._blocks)
        for move in moves:
            self._add_move(move, carrier(sides, move.box, moves))

    def compare(self, first: int, end: int, side: int = 0) -> None:
        """Make sure that these words have been compared, with their neighbours."""
        starts = self._starts[side]
        for n in range(max(bisect_left(starts, first) - 1, 0), bisect_right(starts, end)):
            if n not in self._done:
                self._compare_around(n)

    def _compare_around(self, n: int) -> None:
        blocks, first, end = self._blocks, n, n + 1
        while first and not self.sides.part_cleanly(blocks[first - 1], blocks[first]):
            first -= 1
        while end < len(blocks) and not self.sides.part_cleanly(blocks[end - 1], blocks[end]):
            end += 1
        self._done.update(range(first, end))
        box = blocks[first].box
        if end - first == 1 and blocks[first].linked and self._is_verbatim(box):
            self._add([Step(box, "")])
            return
        steps, moves = reordered(self.sides, steps_in(self.sides, blocks[first:end]), moving=True)
        self._add(with_whole_compounds(self.sides, steps))
        for move in moves:
            self._add_move(move)

    def _is_verbatim(self, box: Box) -> bool:
        old, new = self.sides.texts(box)
        is_free = self.sides.aside[0].keys().isdisjoint(range(box.a, box.a_end))
        return old == new and is_free and self.sides.aside[1].keys().isdisjoint(range(*box[2:]))

    def _add_move(self, move: Move, carried_by: Box | None = None) -> None:
        self._add(with_whole_compounds(self.sides, move.steps))
        if carried_by:
            self.carried[carried_by].append(self.change(move.box, "move"))
        else:
            self._note(move.box, "move")
        self.torn.update(move.box[:2])

    def _add(self, steps: Iterable[Step]) -> None:
        for box, kind in steps:
            for a, b in ((box.a, box.b), (box.a_end, box.b_end)):
                if kind or self.base.between(a) != self.own.between(b):
                    self._doubtful_gaps.add(a)
            if kind == "arrival":
                self.arrivals.update(dict.fromkeys(range(box.b, box.b_end), box.a))
                self.torn.add(box.a)
            elif kind == "lacuna":
                self.lost.update(range(box.a, box.a_end))
                self.torn.update(box[:2])
                self._note(box, kind)
            elif kind:
                change = self._note(box, kind)
                self.changed.update(dict.fromkeys(range(box.a, box.a_end), change))
                if box.height:
                    self.first[box.a], self.after[box.a_end] = box.b, box.b_end
            else:
                self._add_shared(box)

    def _add_shared(self, box: Box) -> None:
        a, a_end, b, b_end = box
        self.first.update(zip(range(a, a_end), range(b, b_end), strict=True))
        self.after.update(zip(range(a + 1, a_end + 1), range(b + 1, b_end + 1), strict=True))
        self._add_accidentals(box)
        if self.styled:
            self._add_restyled(box)

    def _add_accidentals(self, box: Box) -> None:
        """Most of a long run is written alike, so it is halved until only single words are left."""
        a, a_end, b, b_end = box
        old, new = self.sides.texts(box)
        if old == new:
            return
        if half := (a_end - a) // 2:
            if self.base.between(a + half) != self.own.between(b + half):
                self._doubtful_gaps.add(a + half)
            self._add_accidentals(Box(a, a + half, b, b + half))
            self._add_accidentals(Box(a + half, a_end, b + half, b_end))
        elif kind := self.sides.spelling.accidental([old], [new]):
            self.changed[a] = self._note(box, kind)

    def _add_restyled(self, box: Box) -> None:
        here, there = self.base.span(box.a, box.a_end), self.own.span(box.b, box.b_end)
        was, now = Styles(self.base.runs, [here]), Styles(self.own.runs, [there])
        if was or now:
            for one in restyled(*self.sides.texts(box), was, now, self.sides.spelling.language):
                words = self.base.within((here[0] + one.a[0], here[0] + one.a[1]))
                b = box.b + words.start - box.a
                self._note(Box(words.start, words.stop, b, b + len(words)), "emphasis", one.how)

    def _note(self, box: Box, kind: str, emphasis: Restyling | None = None) -> Change:
        change = self.change(box, kind, emphasis)
        self.changes[box.a].append(change)
        return change

    def change(self, box: Box, kind: str, emphasis: Restyling | None = None) -> Change:
        start = slot_of_word(box.a) if box.height else SLOTS * box.a + self.leads_in(box)
        end = SLOTS * box.a_end if box.height else start + 1
        return Change(self.number, box, kind, start, end, emphasis)

    def leads_in(self, box: Box) -> bool:
        """Whether added words open what follows them, as "And" does before a sentence."""
        if box.a in (0, self.base.divide + 1):
            return True
        opens = self.own.pauses(box.b) and not self.own.pauses(box.b_end)
        return (
            opens
            and self.base.pauses(box.a)
            and box.a not in (self.base.divide, len(self.base.spans))
        )

    def facing(self, first: int, end: int, parts: Iterable[Change] = ()) -> tuple[int, int] | None:
        """The version's words for some of the base, if they stand together and end with them.

        `parts` may have been divided off its changes, and the words may then end with those.
        """
        left, right = self.first.get(first), self.after.get(end)
        for box in (part.box for part in parts if part.box.height):
            left = box.b if box.a == first else left
            right = box.b_end if box.a_end == end else right
        if left is None or right is None or not self.torn.isdisjoint(range(first + 1, end)):
            return None
        return left, right

    def repunctuated(self, gaps: range) -> list[int]:
        """Those gaps of the base at which the version has other signs."""
        doubtful = self._doubtful_gaps.intersection(gaps)
        return [n for n in doubtful if (found := self.gap_with_signs(n)) and found[1]]

    def gap_with_signs(self, n: int) -> tuple[int, bool] | None:
        """The version's gap for one of the base, and whether its signs differ.

        Signs that came or went with added or omitted words are part of that change.
        """
        left, right = self.after.get(n), self.first.get(n)
        left, right = (
            0 if n == 0 else left,
            len(self.own.spans) if n == len(self.base.spans) else right,
        )
        if left is None or right is None or self.sides.translated:
            return None
        signs, own = self.base.signs(n), self.own.signs(left)
        if n in self.torn:
            return (left, False) if signs == own else None
        cuts = [c.box for at in (n - 1, n) if (c := self.changed.get(at)) and not c.box.width]
        if left != right:
            other = self.own.signs(right)
            if signs in (own, other):
                return left if signs == own else right, False
            return None if cuts or _holds(own + other, signs) else (left if own else right, True)
        if cuts and signs != own:
            before, after = self.base.signs(cuts[0].a), self.base.signs(cuts[-1].a_end)
            cited = cuts[0].a_end if after and not before else cuts[0].a
            if _holds(before + after, own) or len(cuts) > 1 or n != cited:
                return None
        return left, signs != own


def _holds(signs: str, some: str) -> bool:
    rest = iter(signs)
    return all(sign in rest for sign in some)
