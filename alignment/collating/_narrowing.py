"""Cutting a change into the smallest steps that an editor would note."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from rapidfuzz.distance import Indel, LCSseq

from alignment.collating._matching import FIRM, Box, gaps
from alignment.collating._sides import Sides

OF_WORDING = ("substitution", "addition", "omission")
_ALIKE, _CLOSE, _NEARLY_EQUAL = 0.7, 0.8, 0.85
"""Shares of their letters that two forms of one word have in common."""
_SEARCHED = 6
"""In a change of at most so many words, forms of one word are looked for in the middle too."""
_CLITIC = 3
"""A word that melts into the one before has at most so many letters."""
_DIVISIONS = ((1, 2), (2, 1), (1, 3), (3, 1))


class Step(NamedTuple):
    """`kind` is that of a variant, "lacuna", "arrival" of moved words, or "" for shared ones."""

    box: Box
    kind: str


def kind_by_shape(box: Box) -> str:
    return "addition" if not box.height else "substitution" if box.width else "omission"


def located(sides: Sides, box: Box) -> list[Step]:
    """A change, with each word that only took another form or spelling as a step of its own."""
    head: list[Step] = []
    tail: list[Step] = []
    while box.height and box.width and not sides.translated:
        if step := _at_edge(sides, box, at_start=True):
            head.append(step)
            box = Box(step.box.a_end, box.a_end, step.box.b_end, box.b_end)
        elif step := _at_edge(sides, box, at_start=False):
            tail.append(step)
            box = Box(box.a, step.box.a, box.b, step.box.b)
        elif step := _in_the_middle(sides, box):
            before, box = gaps([step.box], box)
            head += [*located(sides, before), step]
        elif cut := _beside_whole_sentences(sides, box):
            before, box = gaps([cut], box)
            head += located(sides, before)
        else:
            break
    return [*head, *changed(sides, box), *reversed(tail)]


def _at_edge(sides: Sides, box: Box, *, at_start: bool) -> Step | None:
    def corner(height: int, width: int) -> Box:
        a, b = (box.a, box.b) if at_start else (box.a_end - height, box.b_end - width)
        return Box(a, a + height, b, b + width)

    (old,), (new,) = sides.keys(corner(1, 1))
    if old == new:
        return Step(corner(1, 1), "")
    divisions = [corner(*one) for one in _DIVISIONS if one[0] <= box.height and one[1] <= box.width]
    for part in divisions:
        a, b = sides.written(part)
        if sides.spelling.is_respelled(a, b):
            return Step(part, sides.spelling.accidental(a, b) or "ignored")
    for n in range(2, min(box.height, box.width, FIRM) + 1):
        if is_shuffled(sides, corner(n, n)):
            return Step(corner(n, n), "transposition")
    for part in divisions:
        if part.size == 2 and _is_contracted(sides, part, box):
            return Step(part, "substitution")
    is_telling = min(len(old), len(new)) > FIRM or box.height == box.width
    is_alike = Indel.normalized_similarity(old, new) >= _ALIKE
    return Step(corner(1, 1), "substitution") if is_alike and is_telling else None


def _is_contracted(sides: Sides, part: Box, box: Box) -> bool:
    """Whether one word stands for two, as "kann's" does for "kann es", and not for one of them."""
    (word,), two = sorted(sides.keys(part), key=len)
    alone = max(Indel.normalized_similarity(word, one) for one in two)
    together = Indel.normalized_similarity(word, "".join(two))
    held = [LCSseq.similarity(word, one) == len(word) for one in ("".join(two), *two)]
    has_its_ends = (word[:1], word[-1:]) == (two[0][:1], two[1][-1:])
    if held == [True, False, False] and has_its_ends and len(two[1]) <= _CLITIC:
        return together >= _CLOSE
    evens_out = (part.height - part.width) * (box.height - box.width) > 0
    return together > max(alone, _NEARLY_EQUAL) and (evens_out or alone < _NEARLY_EQUAL)


def _in_the_middle(sides: Sides, box: Box) -> Step | None:
    if not 1 < box.size <= _SEARCHED:
        return None
    a, b = sides.keys(box)
    likeness, i, j = max(
        (Indel.normalized_similarity(old, new) * (min(len(old), len(new)) > FIRM), i, j)
        for (i, old), (j, new) in product(enumerate(a, box.a), enumerate(b, box.b))
    )
    if likeness < _CLOSE or sorted(a) == sorted(b):
        return None
    return Step(Box(i, i + 1, j, j + 1), "substitution" if likeness < 1 else "")


def _beside_whole_sentences(sides: Sides, box: Box) -> Box | None:
    """The point at which a changed end of a sentence meets whole ones that only one side has."""
    if box.size < 2 * min(box.height, box.width):
        return None
    is_cut = box.height > box.width
    short, long = (sides.own, sides.base) if is_cut else (sides.base, sides.own)
    first, end, start, stop = (*box[2:], *box[:2]) if is_cut else box
    opens, closes = short.stops(first) and long.stops(start), short.stops(end) and long.stops(stop)
    if opens == closes or any(map(short.stops, range(first + 1, end))):
        return None
    inner = range(stop - 1, start + FIRM - 1, -1) if opens else range(start + 1, stop - FIRM + 1)
    if (at := next(filter(long.stops, inner), None)) is None:
        return None
    edge = first if opens else end
    return Box(at, at, edge, edge) if is_cut else Box(edge, edge, at, at)


def is_shuffled(sides: Sides, box: Box) -> bool:
    """Whether both sides have the same words in another order. One may take another form."""
    a, b = sides.keys(box)
    if a[0] == b[0] or a[-1] == b[-1] or len(set(a).difference(b)) > 1:
        return False
    gone, come = (list((Counter(x) - Counter(y)).elements()) for x, y in ((a, b), (b, a)))
    if gone and (
        len(gone) > 1
        or len(a) > _SEARCHED
        or a.index(gone[0]) == b.index(come[0])
        or Indel.normalized_similarity(gone[0], come[0]) < _CLOSE
    ):
        return False
    # "heut … heute" for "heute … heut" is two changes, and so is any exchange across many words.
    unequal = [
        Indel.normalized_similarity(*two) for two in zip(a, b, strict=True) if two[0] != two[1]
    ]
    staying = len(a) - len(unequal)
    return not staying or (staying <= FIRM and min(unequal) < _NEARLY_EQUAL)


def changed(sides: Sides, box: Box) -> Iterator[Step]:
    """An omission ends with its paragraph, and an added note is one by itself."""
    if box.height and box.width:
        yield Step(box, "substitution")
    elif box.height:
        for a, a_end in _by_paragraph(sides.base.paragraph_starts, box.a, box.a_end):
            yield Step(Box(a, a_end, box.b, box.b), "omission")
    elif box.width:
        starts = sides.own.paragraph_starts if box.b > sides.own.divide else []
        for b, b_end in _by_paragraph(starts, box.b, box.b_end):
            yield Step(Box(box.a, box.a, b, b_end), "addition")


def _by_paragraph(starts: list[int], first: int, end: int) -> Iterator[tuple[int, int]]:
    inner = starts[bisect_right(starts, first) : bisect_left(starts, end)]
    return pairwise(dict.fromkeys([first, *inner, end]))
