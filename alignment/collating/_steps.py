"""What happened to the words between those that a version shares with the base text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import eq

from rapidfuzz.distance import Postfix, Prefix

from alignment._words import written_words
from alignment.collating._blocks import Block
from alignment.collating._matching import FIRM, Box, gaps, joined
from alignment.collating._narrowing import OF_WORDING, Step, changed, located
from alignment.collating._sides import Sides
from alignment.collating._wording import TIES

_FURTHEST_SLIDE = 6


def steps_in(sides: Sides, blocks: Sequence[Block]) -> list[Step]:
    """In order. They cover the words of the blocks, except those of the base that moved away."""
    first, last = blocks[0].box, blocks[-1].box
    whole = Box(first.a, last.a_end, first.b, last.b_end)
    runs = _slid(sides, sides.runs_across(blocks))
    steps: list[Step] = []
    for gap, run in zip(gaps(runs, whole), [*runs, None], strict=True):
        for piece, linked in _by_block(sides, gap, blocks) if gap.size else ():
            steps += _around_aside(sides, piece, linked)
        if run:
            steps.append(Step(run, ""))
    return _in_one_piece(sides, steps)


def _in_one_piece(sides: Sides, steps: list[Step]) -> list[Step]:
    """Two cuts are one if the words between them also end the second, or begin the first.

    So are two additions.
    """
    found = steps[:2]
    for step in steps[2:]:
        (first, kind), (shared, between) = found[-2:]
        found.append(step)
        if between or kind != step.kind or kind not in ("omission", "addition"):
            continue
        whole, n = Box(first.a, step.box.a_end, first.b, step.box.b_end), shared.size
        old, new = sides.keys(whole)
        if whole.size != first.size + n + step.box.size or min(len(old), len(new)) != n:
            continue
        if old[-n:] == new[-n:]:
            end = Box(whole.a_end - n, whole.a_end, whole.b_end - n, whole.b_end)
            found[-3:] = *changed(sides, next(gaps([end], whole))), Step(end, "")
        elif old[:n] == new[:n]:
            start = Box(whole.a, whole.a + n, whole.b, whole.b + n)
            found[-3:] = Step(start, ""), *changed(sides, [*gaps([start], whole)][1])
    return found


def with_whole_compounds(sides: Sides, steps: Sequence[Step]) -> list[Step]:
    """A change takes in the word that a hyphen ties it to: "appear] re-appear", not "] re"."""
    found = list(steps[:1])
    for step in steps[1:]:
        last = found[-1]
        is_next = (last.box.a_end, last.box.b_end) == (step.box.a, step.box.b)
        change, shared = (last, step) if last.kind else (step, last)
        if is_next and not shared.kind and _is_tied(sides, change, step.box.a, step.box.b):
            by = 1 if change is last else -1
            a, b = step.box.a + by, step.box.b + by
            boxes = Box(last.box.a, a, last.box.b, b), Box(a, step.box.a_end, b, step.box.b_end)
            kinds = ("substitution", "")[::by]
            found[-1:] = [Step(*one) for one in zip(boxes, kinds, strict=True) if one[0].size]
        else:
            found.append(step)
    return found


def _is_tied(sides: Sides, change: Step, a: int, b: int) -> bool:
    """Whether only one side has a hyphen at these gaps, and has it beside the changed words."""
    if change.kind not in OF_WORDING or a in (sides.base.divide, sides.base.divide + 1):
        return False
    old, new = sides.base.between(a) in TIES, sides.own.between(b) in TIES
    return old != new and bool(change.box.height if old else change.box.width)


def _slid(sides: Sides, runs: list[Box]) -> list[Box]:
    """Where an addition or omission could begin at several words, it begins at a pause.

    Else it leaves the words that are written alike as a pair. Else it begins as late as it can,
    so that all versions that have it agree on its lemma.
    """
    for n in range(1, len(runs)):
        left, right = runs[n - 1], runs[n]
        gap = Box(left.a_end, right.a, left.b_end, right.b)
        if gap.height and gap.width:
            continue
        shifts = [0]
        for way, room in ((-1, left.size), (1, right.size)):
            for by in range(1, min(room, _FURTHEST_SLIDE)):
                a, b = (gap.a_end - by, gap.b_end - by) if way < 0 else (gap.a, gap.b)
                old, new = sides.keys(Box(a, a + by, b, b + by))
                if old != new:
                    break
                shifts.append(way * by)
        if len(shifts) == 1:
            continue
        places = {by: Box(*(edge + by for edge in gap)) for by in shifts}
        first, last = places[min(shifts)], places[max(shifts)]
        reach = Box(first.a, last.a_end, first.b, last.b_end)
        *_, by = max((_pauses(sides, at), _alike(sides, at, reach), k) for k, at in places.items())
        runs[n - 1] = Box(left.a, left.a_end + by, left.b, left.b_end + by)
        runs[n] = Box(right.a + by, right.a_end, right.b + by, right.b_end)
    return joined(runs)


def _alike(sides: Sides, gap: Box, reach: Box) -> int:
    """How many of the words around the gap are written alike in both texts."""
    return sum(sum(map(eq, *sides.written(box))) for box in gaps([gap], reach))


def _pauses(sides: Sides, gap: Box) -> int:
    if gap.height:
        words, edges, is_broken = sides.base, gap[:2], gap.b in sides.own.breaks
    else:
        words, edges, is_broken = sides.own, gap[2:], gap.a in sides.base.breaks
    return sum(map(words.pauses, edges)) + 3 * is_broken


def _by_block(sides: Sides, gap: Box, blocks: Sequence[Block]) -> Iterator[tuple[Box, bool]]:
    """A change is cut where a link ends. Each piece comes with whether its sides correspond."""
    if not (gap.height and gap.width):
        yield gap, True
        return
    first = max(bisect_left(blocks, gap.a, key=lambda block: block.box.a) - 1, 0)
    near = blocks[first : bisect_right(blocks, gap.a_end, key=lambda block: block.box.a)]
    unlinked = {block.box for block in near if not block.linked}
    corners = [(gap.a, gap.b), (gap.a_end, gap.b_end)]
    if gap.size > FIRM or sides.translated:
        corners[1:1] = [
            (box.a, box.b)
            for box, _ in near
            if gap.a <= box.a <= gap.a_end and gap.b <= box.b <= gap.b_end
            if not any(
                aside.get(n - 1) == aside.get(n) == "move"
                for aside, n in zip(sides.aside, (box.a, box.b), strict=True)
            )
        ]
    for (a, b), (a_end, b_end) in pairwise(corners):
        if (piece := Box(a, a_end, b, b_end)).size:
            yield piece, piece not in unlinked


def _around_aside(sides: Sides, box: Box, linked: bool) -> Iterator[Step]:
    """Words that are set aside part a change, of which only the two ends can still correspond."""
    old, new = (
        [(why, len(list(run))) for why, run in groupby(map(aside.get, range(*edges)))]
        for aside, edges in zip(sides.aside, (box[:2], box[2:]), strict=True)
    )
    a, b = box.a, box.b
    last = None
    if linked and old and new and not (old[0][0] or new[0][0]):
        a, b = a + old.pop(0)[1], b + new.pop(0)[1]
        yield from _around_lacuna(sides, Box(box.a, a, box.b, b))
    if linked and old and new and not (old[-1][0] or new[-1][0]):
        last = Box(box.a_end - old.pop()[1], box.a_end, box.b_end - new.pop()[1], box.b_end)
    for why, count in old:
        piece, a = Box(a, a + count, b, b), a + count
        if why is None:
            yield from _around_lacuna(sides, piece)
        elif why != "move":
            yield from changed(sides, piece) if why != "lacuna" else [Step(piece, why)]
    for why, count in new:
        piece, b = Box(a, a, b, b + count), b + count
        if why is None:
            yield from _around_lacuna(sides, piece)
        else:
            yield Step(piece, {"move": "arrival", "lacuna": "lacuna"}.get(why, "addition"))
    if last:
        yield from _around_lacuna(sides, last)


def _around_lacuna(sides: Sides, box: Box) -> Iterator[Step]:
    """If the shorter side breaks off here, the words that the other has in excess are lost."""
    excess = abs(box.height - box.width)
    is_own = box.height > box.width
    damaged, (first, end) = (sides.own, box[2:]) if is_own else (sides.base, box[:2])
    at = next((n for n in range(first, end + 1) if n in damaged.breaks), None)
    if at is None or not excess:
        yield from located(sides, box)
        return
    a, b = box.a + at - first, box.b + at - first
    down, right = (1, 0) if is_own else (0, 1)
    keys = sides.keys(Box(a, a + down * excess, b, b + right * excess))[right]
    cut = [sides.spelling[word] for word in written_words(damaged.breaks[at])]
    head = excess if " ".join(["", *keys, ""]) in " ".join(["", *cut, ""]) else 0
    head = head or Prefix.similarity(keys, cut)
    tail = excess - Postfix.similarity(keys[head:], cut[head:])
    lost = Box(a + down * head, a + down * tail, b + right * head, b + right * tail)
    before, after = gaps([lost], box)
    yield from located(sides, before)
    if lost.size:
        yield Step(lost, "lacuna")
    yield from located(sides, after)
