"""Which segments share a row of the synopsis, and in what order the rows come.

The leading version gives the first rows, and the others are fitted in one after another. A
passage is all the segments, of any version, that links connect. The rows of the author's notes
come last, and have an order of their own.
"""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise

from alignment._connected import connected
from alignment._differing.order import passage_weight, steady
from alignment.edition import Edition, Pair, Version

_SAME_MOVE = 4
"""Passages that stand together and come from rows at most this far apart moved as one."""
_GIVING_WAY = 0.001
"""The weight of a note that is known to have moved, so that the others keep their rows."""

_Runs = list[tuple[int, list[int]]]


@dataclass(eq=False, slots=True)
class Slot:
    """A row in the making, keyed by version. One without a `passage` only marks a move's end.

    If that `follows`, it is no move: notes stand here only because their passage moved.
    """

    passage: int | None
    shown: dict[int, list[int]] = field(default_factory=dict)
    standing: dict[int, list[int]] = field(default_factory=dict)
    other_end: dict[int, "Slot"] = field(default_factory=dict)
    stands_for: list[int] = field(default_factory=list)
    in_notes: bool = False
    follows: bool = False


def spanning_pairs(edition: Edition) -> list[Pair]:
    """Enough pairs to connect the versions, neighbours first. More could contradict them."""
    chosen: list[Pair] = []
    for pair in sorted(edition.pairs, key=lambda pair: abs(pair.a - pair.b)):
        groups = connected((one.a, one.b) for one in chosen)
        if not any({pair.a, pair.b} <= group for group in groups):
            chosen.append(pair)
    return chosen


def passages_of(edition: Edition, pairs: Sequence[Pair]) -> list[list[int]]:
    """For each segment of each version, a number that it shares with all it is connected to."""
    starts = [0, *accumulate(len(version.segments) for version in edition.versions)]
    edges = ((starts[p.a] + link.a, starts[p.b] + link.b) for p in pairs for link in p.links)
    passages = list(range(starts[-1]))
    for group in connected(edges):
        lowest = min(group)
        for node in group:
            passages[node] = lowest
    return [passages[start:end] for start, end in pairwise(starts)]


def lay_out(
    edition: Edition, pairs: Sequence[Pair], leading: int, moved: Collection[tuple[int, int]]
) -> list[Slot]:
    """`moved` has a version and a segment for each link that counts as moved."""
    passages = passages_of(edition, pairs)
    away = {passages[version][segment] for version, segment in moved}
    text: list[Slot] = []
    notes: list[Slot] = []
    for n in _outwards(len(edition.versions), pairs, leading):
        version, own = edition.versions[n], passages[n]
        running = _runs(own, range(version.running_count))
        noted = _runs(own, range(version.running_count, len(own)))
        text, notes = (
            _fitted(text, notes, n, running, _anchors(text, version, running, ())),
            _fitted(notes, text, n, noted, _anchors(notes, version, noted, away), away),
        )
    for slot in notes:
        slot.in_notes = True
    return text + notes


def _runs(passages: list[int], segments: range) -> _Runs:
    return [(key, list(run)) for key, run in groupby(segments, passages.__getitem__)]


def _outwards(count: int, pairs: Sequence[Pair], leading: int) -> list[int]:
    """The versions, each after one that it is aligned with wherever there is one."""
    order = [leading]
    while len(order) < count:
        near = [p.a + p.b - n for n in order for p in pairs if n in (p.a, p.b)]
        order.append(next(n for n in (*near, *range(count)) if n not in order))
    return order


def _anchors(slots: list[Slot], version: Version, runs: _Runs, light: Container[int]) -> list[int]:
    """For each run, the row at which it stands without crossing others, or -1."""
    rows: dict[int, list[int]] = {}
    for at, slot in enumerate(slots):
        for passage in slot.stands_for if slot.passage is None else (slot.passage,):
            rows.setdefault(passage, []).append(at)
    spans = version.segments
    points = [
        (n, at, _GIVING_WAY if passage in light else weight)
        for n, (passage, run) in enumerate(runs)
        for weight in [passage_weight(spans[run[-1]][1] - spans[run[0]][0])]
        for at in rows.get(passage, ())
    ]
    anchors = [-1] * len(runs)
    for chosen in sorted(steady(points), reverse=True):
        anchors[points[chosen][0]] = points[chosen][1]
    return anchors


def _fitted(
    slots: list[Slot],
    others: list[Slot],
    version: int,
    runs: _Runs,
    anchors: list[int],
    away: Container[int] | None = None,
) -> list[Slot]:
    """One section, the text's or the notes'. `others` are the rows of the other section.

    Where `away` is given, only those passages have moved.
    """
    every = slots + others
    homes = {every[at].passage: at for at in reversed(range(len(every)))}
    fitted: list[Slot] = []
    waiting: list[Slot] = []
    done, last_home = 0, -1
    for (passage, run), anchor in zip(runs, anchors, strict=True):
        home = homes.get(passage, -1)
        if anchor >= done or (anchor >= 0 and not waiting and slots[anchor].passage is None):
            # What this version adds comes after what it cut at the same place.
            fitted += [*slots[done:anchor], *waiting, *slots[max(anchor, done) : anchor + 1]]
            slot, waiting, done = slots[anchor], [], anchor + 1
        elif home < 0 or (anchor >= 0 and slots[anchor].passage is not None):
            waiting.append(slot := Slot(passage))
        else:
            follows = away is not None and passage not in away
            goes_on = waiting and waiting[-1].passage is None and waiting[-1].follows == follows
            if not (goes_on and 0 < home - last_home <= _SAME_MOVE):
                waiting.append(Slot(None, follows=follows))
            slot, last_home = waiting[-1], home
            slot.stands_for.append(passage)
        slot.standing.setdefault(version, []).extend(run)
        shown_in = every[home] if slot.passage is None else slot
        shown_in.shown.setdefault(version, []).extend(run)
        if shown_in is not slot:
            slot.other_end.setdefault(version, shown_in)
            if not slot.follows:
                shown_in.other_end.setdefault(version, slot)
    return [*fitted, *slots[done:], *waiting]
