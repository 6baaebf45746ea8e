"""Keeping the links of a play within what one person says."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from alignment._pairing import paired
from alignment._words import words
from alignment.aligning._cells import Cells
from alignment.aligning._task import Side

_FEWEST_WORDS, _SHARED = 4, 0.8
_FEWEST_LINKS = 3


def same_speaker(cells: Cells, links: Cells, a: Side, b: Side) -> np.ndarray:
    """Which cells may stay. `links` were found without regard to speakers.

    A line may change its speaker only if its words are all but the same, since authors do give
    lines to another person.
    """
    if not a.speakers or not b.speakers:
        return np.ones(len(cells), bool)
    of_a, of_b = _names(a.speakers), _names(b.speakers)
    linked = Counter((of_a[i], of_b[j]) for i, j in links.ends() if of_a[i] and of_b[j])
    same = _same_people(linked, {*of_a} - {""}, {*of_b} - {""})
    kept = (
        not (of_a[i] and of_b[j])
        or (of_a[i], of_b[j]) in same
        or _is_same_line(a.segments[i], b.segments[j])
        for i, j in cells.ends()
    )
    return np.fromiter(kept, bool, len(cells))


def bare_names(links: Cells, a: Side, b: Side) -> Cells:
    """A name or its stage direction, with the segment that it opens in the other version.

    They are segments of their own in plain text, and in what release 0.1.0 stored.
    """
    return Cells.joined([_bare_in_b(links, a, b), _bare_in_b(links.mirrored(), b, a).mirrored()])


def _bare_in_b(links: Cells, a: Side, b: Side) -> Cells:
    names, linked = a.names, set(links.columns.tolist())
    if not names:
        return Cells.of()
    found = []
    for (i, j), score in zip(links.ends(), links.scores.tolist(), strict=True):
        left = Counter(words(names[i]))
        for before in range(j - 1, -1, -1):
            own = Counter(words(b.segments[before]))
            if before in linked or not own or not own <= left:
                break
            found.append(Cells.of([(i, before)], score))
            left -= own
    return Cells.joined(found)


def _names(speakers: Sequence[str]) -> list[str]:
    folded = {name: " ".join(words(name)) for name in set(speakers)}
    return [folded[name] for name in speakers]


def _same_people(
    linked: Counter[tuple[str, str]], in_a: set[str], in_b: set[str]
) -> set[tuple[str, str]]:
    """Names change between versions and languages, so the links say who is who.

    A name stands for the one to which most of its links go, unless both versions have either
    of the two and too few links speak against that.
    """
    in_both = in_a & in_b
    same = {(name, name) for name in in_both}
    for side in (0, 1):
        best: dict[str, tuple[str, str]] = {}
        for two, _ in sorted(linked.items(), key=lambda item: (item[1], item[0])):
            best[two[side]] = two
        for name, two in best.items():
            if in_both.isdisjoint(two) or linked[two] >= _FEWEST_LINKS + linked[name, name]:
                same.add(two)
    return same


def _is_same_line(one: str, other: str) -> bool:
    first, second = words(one), words(other)
    shared = sum(1 for _ in paired(first, second))
    return shared >= max(_FEWEST_WORDS, _SHARED * max(len(first), len(second)))
