"""A passage of all versions as a table, with a column for each word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from alignment._pairing import paired
from alignment.collating._dividing import divided
from alignment.collating._matching import Box, gaps
from alignment.collating._witness import Change, Witness, slot_of_word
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
        # An imported segment may reach from the running text into the notes.
        lemma = [n for n in range(whole.a, whole.a_end) if n != base.divide]
        own = [n for n in range(whole.b, whole.b_end) if n != texts[version].divide]
        if change.kind == "lacuna" and not whole.height:
            lost[change.start] = [number]
        for box in _level(keys(number, lemma), keys(version, own)):
            for i, j in zip(lemma[box.a : box.a_end], own[box.b : box.b_end], strict=False):
                slots[slot_of_word(i)][0][version] = j
            if box.a_end:
                slot = slot_of_word(lemma[box.a_end - 1]) + 1
            else:
                slot = slot_of_word(whole.a) - 1 if whole.height else change.start
            extra[slot, version] += own[box.b + box.height : box.b_end]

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
