"""A pair's links as boxes of words: those that keep their order, and those that moved."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from alignment._differing.link_groups import Group, link_groups
from alignment._differing.moves import moved_ends
from alignment._differing.notes import anchor_segment, note_of
from alignment._differing.order import steady
from alignment.collating._matching import Box, gaps
from alignment.collating._wording import Words
from alignment.edition import Link, Pair, Version

_SLIGHT = 1e-6


class Block(NamedTuple):
    box: Box
    linked: bool


def blocks_of(base: Words, own: Words, pair: Pair) -> tuple[list[Block], list[Box]]:
    """Blocks that cover both texts in order, and the boxes of the links that cross them."""
    groups = link_groups(pair.links)
    moved = moved_ends(base.version, own.version, groups)
    if moved:
        groups = link_groups(link for link in pair.links if (link.a, link.b) not in moved)
    # A note that follows its passage has not moved, but it is the one to leave the order of notes.
    gone = {a for a, _ in moved}
    follows = (bool(gone) and _called_in(base.version, group.a[0]) in gone for group in groups)
    kept = steady(
        [
            (group.a[0], group.b[0], _SLIGHT if is_following else len(group.links))
            for group, is_following in zip(groups, follows, strict=True)
        ]
    )
    away = [link for link in pair.links if (link.a, link.b) in moved]
    away += [link for n, group in enumerate(groups) if n not in kept for link in group.links]
    divide = Box(base.divide, base.divide + 1, own.divide, own.divide + 1)
    boxes = _merged(sorted([divide, *(_box(groups[n], base, own) for n in kept)]))
    between = gaps(boxes, Box(0, len(base.spans), 0, len(own.spans)))
    blocks = [Block(next(between), False)]
    for box, gap in zip(boxes, between, strict=True):
        blocks += Block(box, True), Block(gap, False)
    return [block for block in blocks if block.box.size], list(_moved(away, base, own))


def _called_in(version: Version, segment: int) -> int | None:
    """For a segment of a note, the one that has the note's sign."""
    note = note_of(version, segment)
    return anchor_segment(version, note.anchor) if note else None


def block_at(blocks: Sequence[Block], word: int, side: int = 0) -> int:
    """The number of the block that holds a word of the base text, or on side 1 of the version."""
    return max(bisect_right(blocks, word, key=lambda one: one.box[2 * side]) - 1, 0)


def _box(group: Group, base: Words, own: Words) -> Box:
    a, b = base.of_segments(group.a[0], group.a[-1]), own.of_segments(group.b[0], group.b[-1])
    return Box(a.start, a.stop, b.start, b.stop)


def _merged(boxes: Iterable[Box]) -> list[Box]:
    found: list[Box] = []
    for box in boxes:
        while box.height and box.width and found and _overlap(found[-1], box):
            last = found.pop()
            ends = max(last.a_end, box.a_end), max(last.b_end, box.b_end)
            box = Box(last.a, ends[0], min(last.b, box.b), ends[1])
        if box.height and box.width:
            found.append(box)
    return found


def _overlap(first: Box, second: Box) -> bool:
    return second.a < first.a_end or second.b < first.b_end


def _moved(links: list[Link], base: Words, own: Words) -> Iterator[Box]:
    """A box for each group whose segments stand together, and else one for each link."""
    for group in link_groups(links):
        box = _box(group, base, own)
        together = all(side[-1] - side[0] < len(side) for side in (group.a, group.b))
        if together and not (box.a <= base.divide < box.a_end or box.b <= own.divide < box.b_end):
            yield box
        else:
            yield from (_box(Group((k.a,), (k.b,), (k,)), base, own) for k in group.links)
