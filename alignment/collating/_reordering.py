"""Words that were cut at one place and added at another: transpositions and moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from alignment.collating._blocks import Block, block_at
from alignment.collating._matching import FIRM, Box, gaps
from alignment.collating._narrowing import OF_WORDING, Step, is_shuffled, located
from alignment.collating._sides import Sides
from alignment.collating._steps import steps_in

_LONGEST_TRANSPOSITION = 10
_FURTHEST_STEPS = 12
_NEAR = 12
"""A single word that turns up further away than this is taken for another."""
_UNCHANGED = ("", "spelling", "case", "ignored")
_IN_TRANSPOSITION = (*_UNCHANGED, *OF_WORDING)


class Move(NamedTuple):
    """`steps` compare the words that moved."""

    box: Box
    steps: list[Step]


def reordered(sides: Sides, steps: list[Step], *, moving: bool) -> tuple[list[Step], list[Move]]:
    """The steps with their transpositions. Where words went further, an arrival is left."""
    if sides.translated:
        return steps, []
    steps = list(_with_partial_transpositions(sides, list(_with_transpositions(sides, steps))))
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
            if steps[last].kind and box.height == box.width > 1 and is_shuffled(sides, box):
                step, end = Step(box, "transposition"), last + 1
                break
        yield step
        at = end


def _with_partial_transpositions(sides: Sides, steps: list[Step]) -> Iterator[Step]:
    """Those that touch another change: "ist selbst öd" and "selbst ist leer"."""
    waiting = steps[::-1]
    while waiting:
        first = waiting.pop()
        n = len(waiting) - 1
        while first.kind in OF_WORDING and n > 0 and waiting[n].kind in _UNCHANGED:
            n -= 1
        is_between_changes = waiting and first.kind in OF_WORDING and waiting[n].kind in OF_WORDING
        if is_between_changes and (box := _jumped(sides, first.box, waiting[n].box)):
            last = waiting[n].box
            before, after = gaps([box], Box(first.box.a, last.a_end, first.box.b, last.b_end))
            yield from located(sides, before)
            waiting[n:] = reversed(located(sides, after))
            first = Step(box, "transposition")
        yield first


def _jumped(sides: Sides, first: Box, last: Box) -> Box | None:
    """The words between two changes, with those that end the one and start the other."""
    between = last.a - first.a_end
    if not between or between != last.b - first.b_end:
        return None
    counts = [one.size for one in (first, last) if not (one.height and one.width)]
    # They are all of one change, or leave two substitutions. More would only make bits of it.
    for n in counts or [1] * (between == 1):
        for down, right in ((n, 0), (0, n)):
            left = first.height - down, last.width - down, first.width - right, last.height - right
            if min(left) < (0 if counts else 1) or n + between > _LONGEST_TRANSPOSITION:
                continue
            box = Box(first.a_end - down, last.a + right, first.b_end - right, last.b + down)
            a, b = sides.keys(box)
            moved, arrived = (a[:n], b[-n:]) if down else (b[:n], a[-n:])
            # The shorter the words, the sooner they turn up nearby by chance.
            is_telling = moved == arrived and between <= max(sum(map(len, moved)) - 2, 1)
            if is_telling and is_shuffled(sides, box) and not sides.has_stop(box):
                return box
    return None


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


def _compared(sides: Sides, box: Box, *, linked: bool = False) -> Move | None:
    """Words that only one side has at either end are no part of the move.

    A `linked` sentence keeps those that were added to it, which would else be listed far from it.
    """
    steps = reordered(sides, steps_in(sides, [Block(box, True)]), moving=False)[0]
    if linked:
        steps[:2] = _with_added_end(sides, steps[:2], at_start=True)
        steps[-2:] = _with_added_end(sides, steps[-2:], at_start=False)
    two_sided = [n for n, (one, _) in enumerate(steps) if one.height and one.width]
    if not two_sided:
        return None
    steps = steps[two_sided[0] : two_sided[-1] + 1]
    first, last = steps[0].box, steps[-1].box
    return Move(Box(first.a, last.a_end, first.b, last.b_end), steps)


def _with_added_end(sides: Sides, two: list[Step], *, at_start: bool) -> list[Step]:
    """An addition takes in the word beside it, "Ich] Nun, ich", and so lies inside the move."""
    added, beside = (two[0], two[-1]) if at_start else (two[-1], two[0])
    first, last = two[0].box, two[-1].box
    is_next = (first.a_end, first.b_end) == (last.a, last.b)
    if added.kind != "addition" or not (is_next and beside.box.height and beside.box.width):
        return two
    inner = range(added.box.b + at_start, added.box.b_end + at_start)
    if any(map(sides.own.stops, inner)):
        return two
    whole = Box(first.a, last.a_end, first.b, last.b_end)
    kept = 0 if beside.kind else beside.box.size - 1
    by = -kept if at_start else kept
    a, b = (whole.a_end + by, whole.b_end + by) if at_start else (whole.a + by, whole.b + by)
    kinds = ("substitution", "") if at_start else ("", "substitution")
    parts = zip(gaps([Box(a, a, b, b)], whole), kinds, strict=True)
    return [Step(box, kind) for box, kind in parts if box.size]


def linked_moves(sides: Sides, boxes: Sequence[Box], blocks: Sequence[Block]) -> list[Move]:
    """The moves that the links show. Their words are set aside, and neighbours become one."""
    moves: list[Move] = []
    for linked in sorted(boxes):
        box = _free_part(sides, linked, blocks)
        if not box or not (move := _compared(sides, box, linked=True)):
            continue
        for aside, edges in zip(sides.aside, (move.box[:2], move.box[2:]), strict=True):
            aside.update(dict.fromkeys(range(*edges), "move"))
        last = moves[-1] if moves else None
        is_next = last and (last.box.a_end, last.box.b_end) == (move.box.a, move.box.b)
        if last and is_next and carrier(sides, last.box, moves) == carrier(sides, move.box, moves):
            moves.pop()
            box = Box(last.box.a, move.box.a_end, last.box.b, move.box.b_end)
            move = Move(box, last.steps + move.steps)
        moves.append(move)
    return moves


def carrier(sides: Sides, box: Box, moves: Sequence[Move]) -> Box | None:
    """For notes that stand elsewhere, the move of the running text that took their signs along."""
    if box.a <= sides.base.divide or box.b <= sides.own.divide:
        return None
    old, new = sides.base.calling(box.a, box.a_end), sides.own.calling(box.b, box.b_end)
    for (a, a_end, b, b_end), _ in moves:
        signs = [(one, a, a_end) for one in old] + [(one, b, b_end) for one in new]
        if signs and all(words.start < end and first < words.stop for words, first, end in signs):
            return Box(a, a_end, b, b_end)
    return None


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
