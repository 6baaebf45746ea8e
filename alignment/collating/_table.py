"""A passage of all versions as a table, with a column for each word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alignment._pairing import paired
from alignment.collating._dividing import divided
from alignment.collating._matching import Box, gaps
from alignment.collating._witness import SLOTS, Change, Witness, slot_of_word
from alignment.collating._wording import Words
from alignment.spans import Span

_Cells = dict[int, int]
"""The number of each version's word in one column."""


@dataclass(frozen=True, slots=True)
class Column:
    """The span of each version's word, or `None`. The `lacunae` are versions that have lost it."""

    words: tuple[Span | None, ...]
    lacunae: tuple[int, ...] = ()


def table(
    number: int, base: Words, witnesses: Sequence[Witness], words: range, changes: Sequence[Change]
) -> tuple[Column, ...]:
    """Words that moved stand under those of the base text, and transposed ones in their order."""
    texts = {number: base} | {witness.number: witness.own for witness in witnesses}
    spelling = witnesses[0].sides.spelling if witnesses else {}
    slots: defaultdict[int, list[_Cells]] = defaultdict(list)
    lost: defaultdict[int, list[int]] = defaultdict(list)
    for n in words:
        if n != base.divide:
            shared = {
                w.number: w.first[n] for w in witnesses if n in w.first and n not in w.changed
            }
            slots[slot_of_word(n)].append({number: n} | shared)
            lost[slot_of_word(n)] = [one.number for one in witnesses if n in one.lost]
    extra: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    parts = divided(changes, {witness.number: witness for witness in witnesses})
    for change in sorted(parts, key=lambda one: one.box.b):
        box = change.box
        if change.kind not in ("move", "emphasis"):
            for i, j in zip(range(box.a, box.a_end), range(box.b, box.b_end), strict=False):
                slots[slot_of_word(i)][0][change.version] = j
            slot = SLOTS * box.a_end if box.height else change.start
            extra[slot, change.version] += range(box.b + box.height, box.b_end)
            if change.kind == "lacuna" and not box.height:
                lost[slot] = [number]

    def key(version: int, n: int) -> str:
        return spelling[texts[version].written(n, n + 1)[0]]

    for (slot, version), own in sorted(extra.items()):
        known = [key(*next(iter(cells.items()))) for cells in slots[slot]]
        matches = paired(known, [key(version, n) for n in own])
        slots[slot] = list(_fitted(slots[slot], version, own, list(matches)))
    return tuple(
        Column(
            tuple(texts[v].spans[cells[v]] if v in cells else None for v in sorted(texts)),
            tuple(lost[slot]),
        )
        for slot in sorted(slots)
        for cells in slots[slot]
    )


def _fitted(
    columns: list[_Cells], version: int, words: list[int], matches: list[tuple[int, int]]
) -> Iterator[_Cells]:
    """The columns of words that the base text lacks, with those of one more version."""
    runs = [Box(i, i + 1, j, j + 1) for i, j in matches]
    for box in sorted([*runs, *gaps(runs, Box(0, len(columns), 0, len(words)))]):
        for n in range(box.size):
            cells = columns[box.a + n] if n < box.height else {}
            yield cells | {version: words[box.b + n]} if n < box.width else cells
