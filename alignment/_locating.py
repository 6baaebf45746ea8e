"""Finding a text's segments again in a revision of it, in which passages may have moved."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from rapidfuzz import fuzz, process

from alignment._words import token_spans
from alignment.spans import Span

LANDMARK_WORDS = 4
_LEAST_LIKENESS = 80
_MOST_COMPARISONS = 2_000_000


class Found(NamedTuple):
    """The segment of that `number`, and the span that it has become if that is beyond doubt."""

    number: int
    span: Span | None


def landmarks(words: Sequence[str]) -> dict[tuple[str, ...], int]:
    """Each run of a few words that occurs once, with its place."""
    runs = list(zip(*(words[n:] for n in range(LANDMARK_WORDS)), strict=False))
    counts = Counter(runs)
    return {run: at for at, run in enumerate(runs) if counts[run] == 1}


def locate(old: str, new: str, segments: Sequence[Span], sentences: Sequence[Span]) -> list[Found]:
    """Each of the old `segments`, in the order that they have in the new text.

    One that is not found keeps to a neighbour. `sentences` are the machine's in the new text.
    """
    search = _Search(_Cut(old, segments), _Cut(new, sentences))
    search.by_landmarks()
    for is_close in (True, False):
        search.by_neighbours(only_close=is_close)
        search.widen_to_sentences()
        search.by_neighbours(only_close=is_close)
    search.by_ends()
    search.by_likeness()
    search.widen_to_sentences()
    search.by_neighbours()
    return [Found(number, search.certain_span(number)) for number in search.in_order()]


class _Cut:
    """A text's words and signs. `units` are its segments, as ranges of those."""

    def __init__(self, text: str, segments: Sequence[Span]) -> None:
        self.text, self.segments = text, segments
        # Segment by segment, since a person may have split one within a word.
        self.spans = [
            (start + s, start + e)
            for start, end in segments
            for s, e in token_spans(text[start:end])
        ]
        self.words = [text[start:end] for start, end in self.spans]
        starts = [start for start, _end in self.spans]
        self.units = [(bisect_left(starts, s), bisect_left(starts, e)) for s, e in segments]
        self.edges = {edge for unit in self.units for edge in unit}

    def words_of(self, number: int) -> list[str]:
        return self.words[slice(*self.units[number])]

    def unit_at(self, word: int) -> int:
        return bisect_right(self.units, word, key=lambda unit: unit[0]) - 1

    def opens_paragraph(self, number: int) -> bool:
        if not 0 < number < len(self.segments):
            return True
        return self.text.count("\n", self.segments[number - 1][1], self.segments[number][0]) > 1

    def follows_closely(self, number: int) -> bool:
        """In one paragraph with the segment before, or after one as short as a speaker's name."""
        if not self.opens_paragraph(number):
            return True
        is_alone = 0 < number < len(self.units) and self.opens_paragraph(number - 1)
        return is_alone and len(self.words_of(number - 1)) < LANDMARK_WORDS


class _Search:
    """`near` has the new words around which a segment lies, and `pinned` those that it is."""

    def __init__(self, old: _Cut, new: _Cut) -> None:
        self.old, self.new = old, new
        self.near: dict[int, Span] = {}
        self.pinned: dict[int, Span] = {}
        self.taken = bytearray(len(new.words))

    def by_landmarks(self) -> None:
        there = landmarks(self.new.words)
        here = landmarks(self.old.words)
        shifts = {at: there[run] - at for run, at in here.items() if run in there}
        changed = []
        for number, (first, stop) in enumerate(self.old.units):
            marks = [at for at in range(first, stop - LANDMARK_WORDS + 1) if at in shifts]
            if not marks:
                continue
            usual, length = median_low(shifts[at] for at in marks), stop - first
            marks = [at for at in marks if abs(shifts[at] - usual) <= length]
            covered = {at + step for at in marks for step in range(LANDMARK_WORDS)}
            if not self._pin_same(number, first + usual) and 2 * len(covered) >= length:
                ends = [at + shifts[at] for at in marks]
                changed.append((number, min(ends), max(ends) + LANDMARK_WORDS))
        for number, first, stop in changed:
            if self._is_free(first, stop):
                self._take(number, first, stop)

    def by_neighbours(self, *, only_close: bool = False) -> None:
        """What is short or repeated has no landmark, but stands right beside what has.

        Close neighbours are asked first, so that a refrain that opens each stanza keeps to its own.
        """
        numbers = range(1, len(self.old.units))
        joints = [n for n in numbers if not only_close or self.old.follows_closely(n)]
        for number in joints:
            if before := self.pinned.get(number - 1):
                self._pin_same(number, before[1], is_sure=False)
        for number in reversed(joints):
            if after := self.pinned.get(number):
                first = after[0] - len(self.old.words_of(number - 1))
                self._pin_same(number - 1, first, is_sure=False)

    def by_ends(self) -> None:
        """A weaker sign than a neighbour, since a text's opening may have moved."""
        last = len(self.old.units) - 1
        self._pin_same(0, 0, is_sure=False)
        self._pin_same(last, len(self.taken) - len(self.old.words_of(last)), is_sure=False)
        self.by_neighbours()

    def by_likeness(self) -> None:
        """Of what is left on both sides, a segment and the one sentence that is most like it."""
        lost = [number for number in range(len(self.old.units)) if number not in self.near]
        free = {
            unit: " ".join(self.new.words[slice(*unit)])
            for unit in self.new.units
            if self._is_free(*unit)
        }
        if len(lost) * len(free) > _MOST_COMPARISONS:
            return
        best: dict[int, Span] = {}
        for number in lost:
            words = " ".join(self.old.words_of(number))
            found = process.extract(
                words, free, scorer=fuzz.ratio, limit=2, score_cutoff=_LEAST_LIKENESS
            )
            if found and (len(found) == 1 or found[0][1] > found[1][1]):
                best[number] = found[0][2]
        claims = Counter(best.values())
        for number, unit in best.items():
            if claims[unit] == 1:
                self._take(number, *unit)

    def widen_to_sentences(self) -> None:
        """A changed segment is all of its sentence, unless a lost neighbour may be in that too."""
        for number in sorted(self.near.keys() - self.pinned.keys()):
            first, stop = self.near[number]
            start, end = self.new.units[self.new.unit_at(first)]
            if stop > end or not (self._is_free(start, first) and self._is_free(stop, end)):
                continue
            now = " ".join(self.new.words[start:end])
            joined = [sorted((number, n)) for n in (number - 1, number + 1) if self._is_lost(n)]
            alone, *merged = (
                fuzz.ratio(" ".join(word for n in numbers for word in self.old.words_of(n)), now)
                for numbers in ([number], *joined)
            )
            if alone > max(merged, default=0):
                self._take(number, start, end)
                self.pinned[number] = start, end

    def in_order(self) -> list[int]:
        keys: dict[int, tuple[int, int]] = {n: (first, 0) for n, (first, _) in self.near.items()}
        for is_placed, run in groupby(range(len(self.old.units)), self.near.__contains__):
            if not is_placed:
                keys |= self._beside_neighbours(list(run))
        return sorted(keys, key=lambda number: (*keys[number], number))

    def certain_span(self, number: int) -> Span | None:
        """Words that were added right beside it, within its sentence, may belong to it."""
        if number not in self.pinned:
            return None
        first, stop = self.pinned[number]
        before, after = (self.pinned.get(number + step, (-1, -1)) for step in (-1, 1))
        edges = self.new.edges
        if (first in edges or first == before[1]) and (stop in edges or stop == after[0]):
            return self.new.spans[first][0], self.new.spans[stop - 1][1]
        return None

    def _beside_neighbours(self, run: list[int]) -> Iterable[tuple[int, tuple[int, int]]]:
        """They go to the side that has new words to offer, or else stay with their paragraph."""
        end = len(self.taken)
        before = self.near.get(run[0] - 1, (-1, 0))
        after = self.near.get(run[-1] + 1, (end, end))
        room_before = before[1] < end and not self.taken[before[1]]
        room_after = after[0] > 0 and not self.taken[after[0] - 1]
        cut = run[-1] + 1 if room_before else run[0]
        if room_before == room_after:
            openings = (n for n in reversed([*run, run[-1] + 1]) if self.old.opens_paragraph(n))
            cut = next(openings, run[-1] + 1)
        return [(n, (before[0], 1) if n < cut else (after[0], -1)) for n in run]

    def _pin_same(self, number: int, first: int, *, is_sure: bool = True) -> bool:
        """Unless it `is_sure`, words that merely open or close a longer sentence will not do."""
        words = self.old.words_of(number)
        stop = first + len(words)
        if number in self.near or first < 0 or not words or self.new.words[first:stop] != words:
            return False
        if not self._is_free(first, stop):
            return False
        if not is_sure and not self._fits_between(number, first, stop):
            return False
        self._take(number, first, stop)
        self.pinned[number] = first, stop
        return True

    def _fits_between(self, number: int, first: int, stop: int) -> bool:
        """Each edge is that of a sentence, or the text goes on beyond it as it did before."""
        start, end = self.old.units[number]
        old, new = self.old.words, self.new.words
        opens = first in self.new.edges or old[start - 1 : start] == new[first - 1 : first]
        return opens and (stop in self.new.edges or old[end : end + 1] == new[stop : stop + 1])

    def _take(self, number: int, first: int, stop: int) -> None:
        self.near[number] = first, stop
        self.taken[first:stop] = b"\1" * (stop - first)

    def _is_lost(self, number: int) -> bool:
        return 0 <= number < len(self.old.units) and number not in self.near

    def _is_free(self, first: int, stop: int) -> bool:
        return self.taken.find(1, first, stop) < 0
