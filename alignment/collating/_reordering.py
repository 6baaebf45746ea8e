"""Words that were cut at one place and added at another: transpositions and moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from alignment.collating._blocks import Block, block_at
from alignment.collating._matching import FIRM, Box, gaps
from alignment.collating._sides import Sides
from alignment.collating._steps import OF_WORDING, Step, steps_in

_LONGEST_TRANSPOSITION = 10
_FURTHEST_STEPS = 12
_NEAR = 12
"""A single word that turns up further away than this is taken for another."""
_IN_TRANSPOSITION = ("", *OF_WORDING, "spelling", "case", "ignored")


class Move(NamedTuple):
    """`steps` compare the words that moved."""

    box: Box
    steps: list[Step]


def reordered(sides: Sides, steps: list[Step], *, moving: bool) -> tuple[list[Step], list[Move]]:
    """The steps with their transpositions. Where words went further, an arrival is left."""
    if sides.translated:
        return steps, []
    steps = list(_with_transpositions(sides, steps))
    moves: list[Move] = []
    gone = set()
    for n, (cut, kind) in enumerate(steps):
        if kind != "omission" or not moving:
            continue
        near = range(max(n - _FURTHEST_STEPS, 0), min(n + _FURTHEST_STEPS + 1, len(steps)))
        for m in sorted(near, key=lambda m: abs(m - n)):
            added = steps[m].box
            if steps[m].kind == "addition" and (move := _move(sides, cut, added)):
                moves.append(move)
                steps[m] = Step(added, "arrival")
                gone.add(n)
                break
    return [step for n, step in enumerate(steps) if n not in gone], moves


def _with_transpositions(sides: Sides, steps: list[Step]) -> Iterator[Step]:
    at = 0
    while at < len(steps):
        step, end = steps[at], at + 1
        for last in range(at, len(steps)) if step.kind in OF_WORDING else ():
            box = Box(step.box.a, steps[last].box.a_end, step.box.b, steps[last].box.b_end)
            if box.size > _LONGEST_TRANSPOSITION or steps[last].kind not in _IN_TRANSPOSITION:
                break
            if steps[last].kind and box.height == box.width > 1 and _is_shuffled(sides, box):
                step, end = Step(box, "transposition"), last + 1
                break
        yield step
        at = end


def _is_shuffled(sides: Sides, box: Box) -> bool:
    """Whether both sides have the same words in another order. One may take another form."""
    a, b = sides.keys(box)
    if a[0] == b[0] or a[-1] == b[-1]:
        return False
    left = list(enumerate(b))
    unmatched = []
    for i, key in enumerate(a):
        found = next((one for one in left if one[1] == key), None)
        if found:
            left.remove(found)
        else:
            unmatched.append((i, key))
    if len(unmatched) != 1:
        return not unmatched
    (i, old), (j, new) = unmatched[0], left[0]
    return i != j and len(a) <= 4 and Indel.normalized_similarity(old, new) >= 0.8


def _move(sides: Sides, cut: Box, added: Box) -> Move | None:
    box = Box(cut.a, cut.a_end, added.b, added.b_end)
    if box.size > 2 * min(box.height, box.width):
        return None
    a, b = sides.keys(box)
    if box.size < FIRM:
        letters, distance = sum(map(len, a)), min(abs(added.a - edge) for edge in cut[:2])
        if a != b or distance > min(_NEAR * box.size, 2 * letters) or letters <= FIRM:
            return None
    elif Indel.normalized_similarity(a, b) < 0.65:
        return None
    move = _compared(sides, box)
    return move if move and move.box == box else None


def _compared(sides: Sides, box: Box) -> Move | None:
    """Words that only one side has at either end are no part of the move."""
    steps = reordered(sides, steps_in(sides, [Block(box, True)]), moving=False)[0]
    two_sided = [n for n, (one, _) in enumerate(steps) if one.height and one.width]
    if not two_sided:
        return None
    steps = steps[two_sided[0] : two_sided[-1] + 1]
    first, last = steps[0].box, steps[-1].box
    return Move(Box(first.a, last.a_end, first.b, last.b_end), steps)


def linked_moves(sides: Sides, boxes: Sequence[Box], blocks: Sequence[Block]) -> list[Move]:
    """The moves that the links show. Their words are set aside, and neighbours become one."""
    moves: list[Move] = []
    for linked in sorted(boxes):
        box = _free_part(sides, linked, blocks)
        if not box or not (move := _compared(sides, box)):
            continue
        for aside, edges in zip(sides.aside, (move.box[:2], move.box[2:]), strict=True):
            aside.update(dict.fromkeys(range(*edges), "move"))
        if moves and (moves[-1].box.a_end, moves[-1].box.b_end) == (move.box.a, move.box.b):
            last = moves.pop()
            box = Box(last.box.a, move.box.a_end, last.box.b, move.box.b_end)
            move = Move(box, last.steps + move.steps)
        moves.append(move)
    return moves


def _free_part(sides: Sides, box: Box, blocks: Sequence[Block]) -> Box | None:
    """Of a segment that other links have too, the words that only this link accounts for."""
    edges: list[int] = []
    is_shared = False
    for side, (first, end) in enumerate((box[:2], box[2:])):
        taken = sides.aside[side].keys() & range(first, end)
        for block in blocks[block_at(blocks, first, side) : block_at(blocks, end - 1, side) + 1]:
            is_shared |= block.linked
            for run in sides.runs_in(block) if block.linked else ():
                taken.update(range(*run[2 * side : 2 * side + 2]))
        stops = [Box(n, n + 1, 0, 0) for n in sorted(taken) if first <= n < end]
        widest = max(gaps(stops, Box(first, end, 0, 0)), key=lambda gap: gap.height)
        edges += widest.a, widest.a_end
    free = Box(*edges)
    if not (free.height and free.width):
        return None
    if free == box and not is_shared:
        return box
    runs = sides.runs(free)
    if sum(run.size for run in runs) < max(FIRM, min(free.height, free.width) / 2):
        return None
    return Box(runs[0].a, runs[-1].a_end, runs[0].b, runs[-1].b_end)
