"""A passage of all versions as a table, with a column for each word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
    """Words that moved stand under those of the base text, and transposed ones in their order.

    Inside a variant too, equal words share a column as far as their order allows.
    """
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

    def keys(version: int, numbers: Iterable[int]) -> list[str]:
        return [spelling[texts[version].written(n, n + 1)[0]] for n in numbers]

    parts = divided(changes, {witness.number: witness for witness in witnesses})
    for change in sorted(parts, key=lambda one: one.box.b):
        whole, version = change.box, change.version
        if change.kind in ("move", "emphasis"):
            continue
        if not whole.height:
            extra[change.start, version] += range(whole.b, whole.b_end)
            if change.kind == "lacuna":
                lost[change.start] = [number]
            continue
        lemma = keys(number, range(whole.a, whole.a_end))
        for box in _level(lemma, keys(version, range(whole.b, whole.b_end))):
            a, b = whole.a + box.a, whole.b + box.b
            for n in range(min(box.height, box.width)):
                slots[slot_of_word(a + n)][0][version] = b + n
            slot = SLOTS * (a + box.height) if box.a_end else slot_of_word(a) - 1
            extra[slot, version] += range(b + box.height, b + box.width)

    for (slot, version), own in sorted(extra.items()):
        firsts = (next(iter(cells.items())) for cells in slots[slot])
        known = [key for one, n in firsts for key in keys(one, [n])]
        slots[slot] = list(_fitted(slots[slot], version, own, _level(known, keys(version, own))))
    return tuple(
        Column(
            tuple(texts[v].spans[cells[v]] if v in cells else None for v in sorted(texts)),
            tuple(lost[slot]),
        )
        for slot in sorted(slots)
        for cells in slots[slot]
    )


def _level(one: list[str], other: list[str]) -> list[Box]:
    """Each word that the two share in order, and what lies between those."""
    runs = [Box(i, i + 1, j, j + 1) for i, j in paired(one, other)]
    return sorted([*runs, *gaps(runs, Box(0, len(one), 0, len(other)))])


def _fitted(
    columns: list[_Cells], version: int, words: list[int], boxes: list[Box]
) -> Iterator[_Cells]:
    """The columns of words that the base text lacks, with those of one more version."""
    for box in boxes:
        for n in range(box.size):
            cells = columns[box.a + n] if n < box.height else {}
            yield cells | {version: words[box.b + n]} if n < box.width else cells
