"""Aligning the author's notes, once the running texts are aligned."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from alignment._connected import connected
from alignment._pairing import paired
from alignment._words import words
from alignment.aligning._cells import Cells
from alignment.aligning._task import Side

Scorer = Callable[[Sequence[int], Sequence[int]], Cells]
"""Scores some segments of `a` against some of `b`, and numbers them as the whole sides do."""

_FACING_ODDS = 7.0
_SAME_PLACE, _SAME_WORDS = 0.5, 0.99
# Any "Ibid., p. 12" resembles any other, so only a longer note is followed to another place.
_FEWEST_WORDS = 5
_MOVED = 0.75


@dataclass(frozen=True)
class _Note:
    anchor: int
    segments: tuple[int, ...]
    words: tuple[str, ...]


def running_count(side: Side) -> int:
    return side.notes.count(None) if side.notes else len(side.segments)


class Notes:
    """The notes of two versions, given the `links` between their running texts.

    Two notes face each other if the segments on which they hang are linked.
    """

    def __init__(self, a: Side, b: Side, links: Cells) -> None:
        self._sides, self._notes = (a, b), (_notes_of(a), _notes_of(b))
        self._partners: tuple[defaultdict[int, list[int]], ...] = (
            defaultdict(list),
            defaultdict(list),
        )
        for i, j in links.ends():
            self._partners[0][i].append(j)
            self._partners[1][j].append(i)

    def with_each_other(self, score: Scorer, *, by_place: bool) -> Cells:
        """Those of `b` are taken in the order of `a`, since a moved passage takes its notes along.

        `by_place` is for scores that are probabilities, which the place of a note then changes.
        """
        in_a, in_b = self._notes[0], self._in_order_of_a()
        if not in_a or not in_b:
            return Cells.of()
        cells = score(_segments(in_a), _segments(in_b))
        if not by_place:
            return cells
        of_a, of_b = ({n: note for note in notes for n in note.segments} for notes in self._notes)
        twins = [(x, y) for xs, ys in self._facing() for x, y in _twins(xs, ys)]
        taken_a, taken_b = {x for x, _ in twins}, {y for _, y in twins}
        odds = []
        for i, j in cells.ends():
            x, y = of_a[i], of_b[j]
            if x in taken_a or y in taken_b:
                odds.append(0.0)
            elif y.anchor in self._partners[0].get(x.anchor, ()):
                odds.append(_FACING_ODDS)
            else:
                is_telling = min(len(x.words), len(y.words)) >= _FEWEST_WORDS
                odds.append(float(is_telling or not self._has_place(x, y)))
        raised = cells.scores * np.array(odds, np.float32)
        cells = cells.scored(raised / np.maximum(raised + 1 - cells.scores, 1e-9))
        same = (cell for x, y in twins for cell in zip(x.segments, y.segments, strict=True))
        return Cells.joined([Cells.of(same, _SAME_WORDS), cells[cells.scores > 0]]).distinct()

    def rewritten(self, links: Cells) -> Cells:
        """Notes that stand at the same place, and of which no segment has any of the `links`."""
        linked_a, linked_b = set(links.rows.tolist()), set(links.columns.tolist())
        found: list[tuple[int, int]] = []
        for xs, ys in self._facing():
            xs = [x for x in xs if linked_a.isdisjoint(x.segments)]
            ys = [y for y in ys if linked_b.isdisjoint(y.segments)]
            if len(xs) == len(ys):
                found += (cell for x, y in zip(xs, ys, strict=True) for cell in _spread(x, y))
        return Cells.of(found, _SAME_PLACE)

    def with_running_text(self, score: Scorer, links: Cells) -> Cells:
        """Segments of notes without any of the `links`, against the other running text."""
        linked = set(links.rows.tolist()), set(links.columns.tolist())
        found = []
        for side in (0, 1):
            notes, other = self._notes[side], self._sides[1 - side]
            loose = {n for n in _segments(notes) if n not in linked[side]}
            telling = [note for note in notes if len(note.words) >= _FEWEST_WORDS]
            long = [n for n in _segments(telling) if n in loose]
            new = [n for n in range(running_count(other)) if n not in linked[1 - side]]
            if long and new:
                cells = score(new, long) if side else score(long, new)
                found.append(cells[cells.scores >= _MOVED])
            inside = Cells.of(self._at_their_place(side, loose, set(new)), _MOVED)
            found.append(inside.mirrored() if side else inside)
        return Cells.joined(found)

    def _at_their_place(
        self, side: int, loose: set[int], new: set[int]
    ) -> Iterator[tuple[int, int]]:
        """A note may have gone into the sentence on which it hung, or become the next one."""
        own, other = self._sides[side], self._sides[1 - side]
        for note in self._notes[side]:
            if loose.isdisjoint(note.segments):
                continue
            partners = self._partners[side].get(note.anchor, [])
            for partner in (*partners, *new.intersection(n + 1 for n in partners)):
                known = (own.segments[n] for n in self._partners[1 - side].get(partner, ()))
                gained = Counter(words(other.segments[partner])) - Counter(words(" ".join(known)))
                for number in loose.intersection(note.segments):
                    wanted = Counter(words(own.segments[number]))
                    if (wanted & gained).total() >= max(2, _MOVED * wanted.total()):
                        yield number, partner

    def _has_place(self, x: _Note, y: _Note) -> bool:
        """Whether the links say where either note belongs in the other version."""
        return x.anchor in self._partners[0] or y.anchor in self._partners[1]

    def _facing(self) -> Iterator[tuple[list[_Note], list[_Note]]]:
        """The notes of `a` and of `b` that hang on one group of links."""
        anchors = {note.anchor for note in self._notes[0]}
        at: tuple[defaultdict[int, list[_Note]], ...] = defaultdict(list), defaultdict(list)
        for side, notes in enumerate(self._notes):
            for note in notes:
                at[side][note.anchor].append(note)
        edges = ((i, ~j) for i in anchors for j in self._partners[0].get(i, ()) if j in at[1])
        for group in connected(edges):
            xs = [note for i in sorted(group) if i >= 0 for note in at[0][i]]
            yield xs, [note for j in sorted(group, reverse=True) if j < 0 for note in at[1][~j]]

    def _in_order_of_a(self) -> list[_Note]:
        linked = sorted(self._partners[1])

        def place(note: _Note) -> int:
            after = bisect_right(linked, note.anchor)
            return min(self._partners[1][linked[after - 1]]) if after else -1

        return sorted(self._notes[1], key=place)


def _notes_of(side: Side) -> list[_Note]:
    places = ((place, number) for number, place in enumerate(side.notes or ()) if place)
    found = []
    for (_, anchor), own in groupby(places, lambda one: one[0]):
        segments = tuple(number for _, number in own)
        wording = words(" ".join(side.segments[number] for number in segments))
        found.append(_Note(anchor, segments, tuple(wording)))
    return found


def _segments(notes: Sequence[_Note]) -> list[int]:
    return [number for note in notes for number in note.segments]


def _twins(xs: list[_Note], ys: list[_Note]) -> Iterator[tuple[_Note, _Note]]:
    keys = ([(note.words, len(note.segments)) for note in notes] for notes in (xs, ys))
    return ((xs[i], ys[j]) for i, j in paired(*keys))


def _spread(x: _Note, y: _Note) -> Iterator[tuple[int, int]]:
    """Each segment of the longer note, with the one that lies as far into the shorter."""
    count = max(len(x.segments), len(y.segments))
    for at in range(count):
        yield x.segments[at * len(x.segments) // count], y.segments[at * len(y.segments) // count]
