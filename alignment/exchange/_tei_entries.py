"""The differences of all versions as entries that nest, as XML demands."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from heapq import heapify, heappop, heappush

from alignment.exchange._tei_differences import Cause, Difference

_Rank = tuple[int, int]


@dataclass(eq=False)
class Entry:
    """The versions that differ for one cause in the base's tokens from `start` to `end`.

    The `inner` entries are those of other versions. An entry that had to be divided has the whole
    readings in its first part, which the second `continues`.
    """

    start: int
    end: int
    rank: _Rank
    cause: Cause
    differences: list[Difference] = field(default_factory=list)
    inner: list["Entry"] = field(default_factory=list)
    continues: "Entry | None" = None

    def __lt__(self, other: "Entry") -> bool:
        return self._order() < other._order()

    def _order(self) -> tuple[object, ...]:
        """An addition stands before the lemmas that start there, of which the longest leads."""
        is_cited = not all(one.written for one in self.differences)
        return (
            self.start,
            self.start < self.end,
            -self.end,
            self.start < self.end and is_cited,
            self.rank,
        )

    def cut(self, at: int) -> "Entry":
        """Returns the second part."""
        rest = [replace(one, own=one.own[len(one.own) :]) for one in self.differences]
        second = Entry(at, self.end, self.rank, self.cause, rest, continues=self)
        self.end = at
        return second


def entries_of(versions: Iterable[Sequence[Difference]], breaks: Sequence[int]) -> list[Entry]:
    """The outermost ones, in order. None reaches across one of the `breaks`."""
    entries = _gathered(versions)
    for entry in list(entries):
        for at in breaks[bisect_right(breaks, entry.start) : bisect_left(breaks, entry.end)]:
            entries.append(entry := entry.cut(at))
    return _nested(entries)


def _gathered(versions: Iterable[Sequence[Difference]]) -> list[Entry]:
    found: dict[object, Entry] = {}
    for differences in versions:
        place, last = -1, (0, 0)
        for one in differences:
            start, end, rank = one.base.start, one.base.stop, (one.cause.order, 0)
            if start == end and one.written:
                # What a version adds in one place keeps its order, whatever others add there.
                rank = max(rank, (last[0], last[1] + 1)) if place == start else rank
                place, last = start, rank
            elif one.cause.kind == "emphasis" and not one.written:
                start = end
            key = start, end, rank, one.cause
            found.setdefault(key, Entry(*key)).differences.append(one)
    return list(found.values())


def _nested(entries: list[Entry]) -> list[Entry]:
    """Of two that overlap, the longer is divided."""
    outermost: list[Entry] = []
    around: list[Entry] = []
    heapify(entries)
    while entries:
        entry = heappop(entries)
        while around and around[-1].end <= entry.start:
            around.pop()
        while around and around[-1].end < entry.end:
            outer = around[-1]
            if outer.start < entry.start and outer.end - outer.start > entry.end - entry.start:
                heappush(entries, around.pop().cut(entry.start))
            else:
                heappush(entries, entry.cut(outer.end))
        (around[-1].inner if around else outermost).append(entry)
        around.append(entry)
    return outermost
