"""The table from which anyone can recompute kappa."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from alignment._files.formulas import guarded
from alignment.agreement._annotation import SIDES, Annotations, Side, by_pair


class Item(NamedTuple):
    """A segment that both annotators decided, with the label that each gave it."""

    pair: str
    side: Side
    segment: int
    first: str
    second: str


def item_table(
    first: Annotations, second: Annotations, *, names: Sequence[str] | None = None
) -> list[Item]:
    """Cohen's kappa of `first` and `second` over the rows of a side is that side's kappa.

    A label is "no counterpart", or like "p0:b3+b4": segments 3 and 4 of the first pair's version b.
    It holds the pair's position and not its name, so it stays distinct where names repeat.
    """
    items = []
    for number, (one, two) in enumerate(by_pair(first, second)):
        name = str(number) if names is None else names[number]
        for side, other in (SIDES, SIDES[::-1]):
            ones, twos = one.labels(side), two.labels(side)
            for segment in sorted(ones.keys() & twos.keys()):
                labels = (_label(number, other, given[segment]) for given in (ones, twos))
                items.append(Item(name, side, segment, *labels))
    return items


def write_item_table(tables: Iterable[tuple[str, str, Sequence[Item]]]) -> bytes:
    """One CSV file for the item tables of `(first annotator, second annotator, items)`."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["annotator_first", "annotator_second", *Item._fields])
    for first, second, items in tables:
        writer.writerows(map(guarded, (first, second, *item)) for item in items)
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _label(pair: int, side: Side, segments: tuple[int, ...]) -> str:
    if not segments:
        return "no counterpart"
    return f"p{pair}:" + "+".join(f"{side}{segment}" for segment in segments)
