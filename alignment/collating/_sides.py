"""The base text beside one other version, and which words they share across the links' edges."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from alignment.collating._blocks import Block
from alignment.collating._matching import FIRM, Box, firmness, joined, shared_runs
from alignment.collating._wording import Spelling, Words


@dataclass
class Sides:
    """`aside` has for each side the words that are not compared where they stand, and why.

    That is "move", "lacuna" (they face one) or "no-counterpart".
    """

    base: Words
    own: Words
    spelling: Spelling
    translated: bool
    aside: tuple[dict[int, str], dict[int, str]] = field(default_factory=lambda: ({}, {}))

    def written(self, box: Box) -> tuple[list[str], list[str]]:
        return self.base.written(box.a, box.a_end), self.own.written(box.b, box.b_end)

    def keys(self, box: Box) -> tuple[list[str], list[str]]:
        """A word that is set aside has a key that no other has."""
        a, a_end, b, b_end = box
        return self._keys(0, self.base, a, a_end), self._keys(1, self.own, b, b_end)

    def _keys(self, side: int, words: Words, first: int, end: int) -> list[str]:
        text, key = words.text, self.spelling
        keys = [key[text[start:stop]] for start, stop in words.spans[first:end]]
        if aside := self.aside[side]:
            for n in aside.keys() & range(first, first + len(keys)):
                keys[n - first] = f"\0{side} {n}"
        return keys

    def texts(self, box: Box) -> tuple[str, str]:
        a, b = self.base.span(box.a, box.a_end), self.own.span(box.b, box.b_end)
        return self.base.text[a[0] : a[1]], self.own.text[b[0] : b[1]]

    def has_stop(self, box: Box) -> bool:
        """Whether a sentence ends between two of its words, on either side."""
        old, new = range(box.a + 1, box.a_end), range(box.b + 1, box.b_end)
        return any(map(self.base.stops, old)) or any(map(self.own.stops, new))

    def runs(self, box: Box) -> list[Box]:
        if self.translated or not (box.height and box.width):
            return []
        return shared_runs(*self.keys(box), box)

    def runs_in(self, block: Block) -> list[Box]:
        """There are none in a passage that was rewritten. Without a link, it takes more."""
        box = block.box
        runs = self.runs(box)
        shared, shorter = sum(run.size for run in runs), min(box.height, box.width)
        if block.linked:
            return runs if 4 * shared >= shorter or any(run.size >= FIRM for run in runs) else []
        return runs if 2 * shared >= (shorter if shared >= FIRM else box.size) else []

    def part_cleanly(self, first: Block, second: Block) -> bool:
        """Whether no words can have crossed from one block into the next."""
        a, b = second.box.a, second.box.b
        divide = self.base.divide
        if self.translated or (first.linked and first.box.a == divide):
            return True
        if second.linked and a == divide:
            return True
        if not (first.linked and second.linked):
            return False
        old, new = self.keys(Box(max(a - 2, 0), a + 2, max(b - 2, 0), b + 2))
        return old == new

    def runs_across(self, blocks: Sequence[Block]) -> list[Box]:
        """Those of each block, matched again around each edge where that finds firmer ones."""
        runs = self.runs_in(blocks[0])
        reach = blocks[0].box
        for block in blocks[1:]:
            ahead = self.runs_in(block)
            back = len(runs)
            while back and runs[back - 1].size < FIRM and runs[back - 1].a >= reach.a:
                back -= 1
            on = next((n for n, run in enumerate(ahead) if run.size >= FIRM), len(ahead))
            before, after = runs[max(back - 1, 0) : back], ahead[on : on + 1]
            a, b = (before[0].a_end, before[0].b_end) if before else (0, 0)
            ends = (after[0].a, after[0].b) if after else (block.box.a_end, block.box.b_end)
            old = runs[back:] + ahead[:on]
            top = min([max(a, reach.a), *(run.a for run in old[:1])])
            left = min([max(b, reach.b), *(run.b for run in old[:1])])
            new = self.runs(Box(top, ends[0], left, ends[1]))
            gain = firmness(before + new + after) - firmness(before + old + after)
            runs[max(back - 1, 0) :] = joined(before + (new if gain > 0.7 else old) + ahead[on:])
            reach = block.box if block.linked else reach
        return runs
