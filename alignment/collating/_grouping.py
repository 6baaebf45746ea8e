"""Which changes of several versions share one lemma."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from alignment.collating._witness import SLOTS, Change

_SHORT_LEMMA = 3
"""A lemma of so many words takes in every change that touches it."""


def overlapping(changes: Iterable[Change]) -> Iterator[list[Change]]:
    group: list[Change] = []
    end = 0
    for change in sorted(changes, key=lambda one: (one.start, one.version, one.box.b)):
        if group and change.start >= end:
            yield group
            group = []
        group.append(change)
        end = max(end, change.end)
    if group:
        yield group


def sharing_a_lemma(changes: Iterable[Change]) -> Iterator[list[Change]]:
    """Changes that overlap do, except that a long one does not swallow others' short ones."""
    waiting = list(overlapping(changes))
    while waiting:
        group = waiting.pop()
        longest = max(group, key=lambda change: change.box.height)
        if not longest.box.height:
            yield from _in_turn(group)
            continue
        taken = _grown(longest, group)
        yield [change for change in group if change in taken]
        waiting += overlapping(change for change in group if change not in taken)


def _grown(longest: Change, group: list[Change]) -> set[Change]:
    taken, versions = {longest}, {longest.version}
    start, end = longest.start, longest.end
    count = 0
    while count < len(taken):
        count = len(taken)
        for one in group:
            if one in taken or one.start >= end or one.end <= start:
                continue
            wider = min(start, one.start), max(end, one.end)
            words = wider[1] // SLOTS - wider[0] // SLOTS
            fits = words <= max(_SHORT_LEMMA, 1.5 * one.box.height) and not any(
                _is_long_cut(change) and (change.start, change.end) != wider
                for change in (longest, one)
            )
            if one.version in versions or fits:
                taken.add(one)
                versions.add(one.version)
                start, end = wider
    return taken


def _is_long_cut(change: Change) -> bool:
    """Under a wider lemma it would no longer read as an omission."""
    return change.kind == "omission" and change.box.height > _SHORT_LEMMA


def _in_turn(additions: list[Change]) -> Iterable[list[Change]]:
    """A version may add several things at one place, such as two notes."""
    seen: Counter[int] = Counter()
    turns: defaultdict[int, list[Change]] = defaultdict(list)
    for change in additions:
        seen[change.version] += 1
        turns[seen[change.version]].append(change)
    return turns.values()
