"""Segments of several versions, cut into the words that all have and the readings between."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from alignment._pairing import paired
from alignment.exchange._tei_excerpts import Excerpt

RESTYLED = "restyled"
"""The kind of a markup that is not written: words whose emphasis the synopsis finds changed."""


class Words:
    """A segment with single spaces, by the numbers of its words."""

    def __init__(self, segment: Excerpt) -> None:
        self.words = segment.text.split()
        self._whole = segment.reading(" ".join(self.words))
        self._starts = [0, *accumulate(len(word) + 1 for word in self.words)]
        self.restyled = {
            n
            for start, end, kind, *_ in self._whole.markup
            if kind == RESTYLED
            for n in range(bisect_right(self._starts, start) - 1, bisect_left(self._starts, end))
        }

    def part(self, first: int, end: int) -> Excerpt:
        return self._whole.part(self._starts[first], max(self._starts[end] - 1, 0))


def cut(own: list[Words], shared: list[list[int]]) -> Iterator[tuple[bool, list[Excerpt]]]:
    """By turns the words that all versions have alike, and those that each has between them."""

    def parts(firsts: list[int], ends: list[int]) -> list[Excerpt]:
        return list(map(Words.part, own, firsts, ends))

    for at, one in enumerate(own):
        shared = [places for places in shared if places[at] not in one.restyled]
    first = done = [0] * len(own)
    for places in [*shared, None]:
        ends = places or [len(one.words) for one in own]
        if first != done and (ends != done or not places):
            yield True, parts(first, done)
        if ends != done:
            yield False, parts(done, ends)
            first = ends
        done = [place + 1 for place in ends]


def shared_words(words: list[list[str]]) -> list[list[int]]:
    """For each word that all versions have, its position in each."""
    places = [[n] for n in range(len(words[0]))]
    for other in words[1:]:
        left = [words[0][place[0]] for place in places]
        places = [[*places[i], j] for i, j in paired(left, other)]
    return places
