"""From an offset in a text to its place in the TEI files that it was read from, and back."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from alignment._files.xml import XML_ID, Element, name_of
from alignment._files.xml_steps import element_steps
from alignment.marked_text import NOTE_KINDS
from alignment.reading._marked import with_notes
from alignment.reading._parts import part
from alignment.reading._places import Places
from alignment.reading._result import ReadingOptions
from alignment.reading._source import Source
from alignment.reading._tei import read_leaves
from alignment.reading._tei_anchors import exported_anchors, own_anchors
from alignment.reading._tei_elements import BLOCKS, NO_ANCHORS
from alignment.reading._tei_flow import Run, TracedFlow
from alignment.spans import Span

# An anchor at the edge of one of these stands outside, where it holds whichever form is shown.
_UNITS = frozenset(("w", "m", "pc", "punct", "c", "g", "choice", "subst", "app"))
_BOUNDS = frozenset((*BLOCKS, "head", "l", "s", "note", "stage", "figure", "line", "zone"))


class Leaf(NamedTuple):
    """One file. Steps count on through all files, and these are its own."""

    source: Source
    steps: Span
    own_anchors: frozenset[str]
    anchors: dict[str, int]
    """The step of each anchor from an earlier export, by its id."""


class Point(NamedTuple):
    """A place at which TEI allows an anchor."""

    step: int
    parent: Element


class Tracing:
    """`reading` is that of all the files, and `text` has the author's notes after its text."""

    def __init__(self, sources: Sequence[Source], options: ReadingOptions) -> None:
        self.leaves: list[Leaf] = []
        self._steps: dict[Element, Span] = {}
        for source in sources:
            self._count(source)
        flow = TracedFlow()
        self.reading = read_leaves(sources, options, flow)
        noted = with_notes(self.reading)
        self.text, self._notes = noted.text, noted.appended
        notes = zip(self.reading.notes, flow.note_runs, strict=True)
        self._runs = [*flow.runs, *chain(*(runs for n, runs in notes if n.kind in NOTE_KINDS))]
        self._starts = list(accumulate((len(run.text) for run in self._runs), initial=0))
        self._first_steps = [self._first_step(run) for run in self._runs]
        self._in_file_order = [
            sorted(numbers, key=self._first_steps.__getitem__)
            for numbers in (range(len(flow.runs)), range(len(flow.runs), len(self._runs)))
        ]
        self._offsets = array("I", (found.start() for found in re.finditer(r"\S", self.text)))
        self._read = Places("".join(self.text.split()))
        self._written = Places("".join(run.text for run in self._runs))

    def leaf_at(self, step: int) -> int:
        return bisect_right(self.leaves, step, key=lambda leaf: leaf.steps[0]) - 1

    def notes_of(self, running: Span) -> Span:
        """The stretch that holds the notes of a part. Without any it is empty, at its end."""
        if not (own := with_notes(part(self.reading, running)).appended):
            return running[1], running[1]
        first = bisect_left(self._notes, running[0] + own[0].anchor, key=lambda note: note.anchor)
        return self._notes[first].start, self._notes[first + len(own) - 1].end

    def point(self, offset: int, *, is_end: bool) -> Point:
        """Before the first character from the offset on, or after the last one before it."""
        at = self._read.carried(bisect_left(self._offsets, offset), self._written, is_end=is_end)
        at = max(min(at - is_end, self._starts[-1] - 1), 0)
        number = bisect_right(self._starts, at) - 1
        run = self._runs[number]
        parent = run.element if run.part == "text" else run.element.getparent()
        if run.part in ("text", "tail"):
            step = self._step(at) + is_end
        else:
            is_after = is_end or at > self._starts[number] or run.part == "end"
            step = self._steps[run.element][is_after]
        return self._allowed(Point(step, parent), self._step(at + (1 if is_end else -1)), is_end)

    def span(self, first: int, last: int, *, in_note: bool) -> Span | None:
        """What was read between two steps, in the running text or in the notes, if anything."""
        order, steps = self._in_file_order[in_note], self._first_steps
        after = bisect_right(order, first, key=lambda n: steps[n] + self._step_count(n))
        before = bisect_left(order, last, key=steps.__getitem__) - 1
        if first == last or after == len(order) or before < 0:
            return None
        start = self._written.carried(self._at(order[after], first), self._read, is_end=False)
        end = self._written.carried(self._at(order[before], last), self._read, is_end=True)
        return (self._offsets[start], self._offsets[end - 1] + 1) if start < end else None

    def _count(self, source: Source) -> None:
        """This comes first, since reading changes the tree."""
        root, first = source.root, self.leaves[-1].steps[1] if self.leaves else 0
        own = own_anchors(root)
        self._steps |= element_steps(root, own, first)
        anchors = {one.get(XML_ID): self._steps[one][0] for one in exported_anchors(root)}
        self.leaves.append(Leaf(source, self._steps[root], own, anchors))

    def _first_step(self, run: Run) -> int:
        start, end = self._steps[run.element]
        return {"text": start + 1, "tail": end, "whole": start, "end": end - 1}[run.part]

    def _step_count(self, number: int) -> int:
        run = self._runs[number]
        return len(run.text) if run.part in ("text", "tail") else 1

    def _step(self, at: int) -> int:
        """That of a character that was written, or -1 beyond the text."""
        if not 0 <= at < self._starts[-1]:
            return -1
        number = bisect_right(self._starts, at) - 1
        within = min(at - self._starts[number], self._step_count(number) - 1)
        return self._first_steps[number] + within

    def _at(self, number: int, step: int) -> int:
        """The place in a run that is nearest to a step."""
        within = max(step - self._first_steps[number], 0)
        is_past = within >= self._step_count(number)
        return self._starts[number + 1] if is_past else self._starts[number] + within

    def _allowed(self, point: Point, neighbour: int, is_end: bool) -> Point:
        """`neighbour` is the step of the nearest character that is not the segment's."""
        best = None if name_of(point.parent) in NO_ANCHORS else point
        root = self.leaves[self.leaf_at(point.step)].source.root
        outer = point.parent
        while outer is not root:
            (start, end), name, parent = self._steps[outer], name_of(outer), outer.getparent()
            is_at_edge = not start <= neighbour < end
            if best and (name in _BOUNDS or not is_at_edge):
                break
            if name_of(parent) not in NO_ANCHORS and (not best or name in _UNITS):
                best = Point(start if is_at_edge and not is_end else end, parent)
            outer = parent
        return best or point
