"""The edits that give variants other boundaries. They work as those of `_deciding` do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from alignment.collating._collation import Collation
from alignment.collating._deciding import (
    require_wording,
    segments_around,
    variants_around,
    without_bounds,
)
from alignment.collating._decisions import decision_on, lies_on, says
from alignment.collating._matching import Box
from alignment.collating._paths import Path, best_cut, box_of
from alignment.collating._variants import WORDING, Variant
from alignment.edition import VariantDecision
from alignment.messages import InputError

_Boxes = Mapping[int, Box]
"""By version, for one lemma."""


def move_boundary(
    collation: Collation,
    variant: Variant,
    edge: Literal["start", "end"],
    by: int,
    version: int | None = None,
) -> Collation:
    """By so many words to the right, or to the left. The readings follow the lemma.

    With a `version`, only its reading changes. Words that are left over become a variant by
    themselves, if they differ.
    """
    require_wording(variant)
    paths = collation._paths(segments_around(collation, variant.span))
    boxes, at = _boxes(variant, paths), int(edge == "end")
    if version is not None and version != collation.base:
        if version not in boxes:
            raise InputError("That version has no reading in this variant.")
        boxes[version] = _with_edge(boxes[version], 2 + at, boxes[version][2 + at] + by)
        if boxes[version].width < 0:
            raise InputError("The boundary cannot move further that way.")
    else:
        differing = {one.version for one in variant.differing}
        for number, box in list(boxes.items()):
            gap = paths[number].gap_facing(box[at] + by, box, box[2 + at])
            moved = _with_edge(box, at, box[at] + by)
            if moved.height < 0 or (gap is None and number in differing):
                raise InputError("The boundary cannot move further that way.")
            if gap is None:
                del boxes[number]
            else:
                boxes[number] = _with_edge(moved, 2 + at, (min, max)[at](gap, box[3 - at]))
    return _bounded(collation, [variant], [boxes], paths)


def join(
    collation: Collation, variant: Variant, neighbour: Literal["previous", "next"] = "next"
) -> Collation:
    """With the nearest change of wording in its own or the adjoining passage."""
    require_wording(variant)
    around = segments_around(collation, variant.span)
    near = [one for one in collation.variants(around) if one.level == WORDING]
    if variant not in near:
        raise InputError("Restore this variant first.")
    at = near.index(variant) + (1 if neighbour == "next" else -1)
    if not 0 <= at < len(near):
        raise InputError("There is no variant near enough to join this one with.")
    paths = collation._paths(around)
    both = [_boxes(one, paths) for one in (variant, near[at])]
    edges = [edge for boxes in both for box in boxes.values() for edge in box[:2]]
    first, end, joined = min(edges), max(edges), {}
    for number in sorted({*both[0], *both[1]}):
        own = [boxes[number] for boxes in both if number in boxes]
        head, tail = min(own), max(own, key=lambda box: (box.a_end, box.b_end))
        b = head.b if head.a == first else paths[number].gap_facing(first, head, head.b)
        to = tail.b_end if tail.a_end == end else paths[number].gap_facing(end, tail, tail.b_end)
        if b is not None and to is not None and paths[number].under(box := Box(first, end, b, to)):
            joined[number] = box
    if any(one.version not in joined for one in (*variant.differing, *near[at].differing)):
        raise InputError("A move, a lacuna or the start of the notes lies between the two.")
    return _bounded(collation, [variant, near[at]], [joined], paths)


def divide(
    collation: Collation, variant: Variant, after: int, version: int | None = None
) -> Collation:
    """After so many words of the lemma, or of a version's reading. A note stays with the first.

    An addition is divided by its first reading, unless another is given.
    """
    require_wording(variant)
    paths = collation._paths(segments_around(collation, variant.span))
    boxes = _boxes(variant, paths)
    if version in (None, collation.base) and not variant.lemma:
        version = variant.differing[0].version
    if version not in (None, collation.base, *boxes):
        raise InputError("That version has no reading in this variant.")
    keys = {}
    for number, box in boxes.items():
        sides = paths[number].witness.sides
        for n, words in zip((collation.base, number), sides.written(box), strict=True):
            keys[n] = [sides.spelling[word] for word in words]
    leader = collation.base if version is None else version
    if not 0 < after < len(keys[leader]):
        raise InputError("A variant can only be divided between two of its words.")
    cuts = {n: best_cut(keys[leader], own, after) for n, own in keys.items()} | {leader: after}
    heads, tails = {}, {}
    for number, (a, a_end, b, b_end) in boxes.items():
        gap, own = a + cuts[collation.base], b + cuts[number]
        heads[number], tails[number] = Box(a, gap, b, own), Box(gap, a_end, own, b_end)
    return _bounded(collation, [variant], [heads, tails], paths)


def newly_bounded(collation: Collation) -> Variant:
    """The variant that the first boundaries without a `key` have made."""
    new = next(d for d in collation.edition.variant_decisions if d.is_bounded and d.key is None)
    found = variants_around(collation, new.spans[0][1])
    return next(one for one in found if set(new.spans) <= set(decision_on(one).spans))


def _boxes(variant: Variant, paths: Mapping[int, Path]) -> dict[int, Box]:
    """Those of the versions that agree, too."""
    first = variant.differing[0]
    lemma = box_of(paths[first.version].witness, variant.span, first.span)[:2]
    found = {}
    for number, reading in variant.readings.items():
        if number in paths and (reading.text or variant.lemma):
            found[number] = box_of(paths[number].witness, variant.span, reading.span)
        elif number in paths and (box := paths[number].facing(*lemma)):
            found[number] = box
    return found


def _with_edge(box: Box, edge: int, value: int) -> Box:
    return box._replace(**{Box._fields[edge]: value})


def _bounded(
    collation: Collation, old: Sequence[Variant], new: Sequence[_Boxes], paths: Mapping[int, Path]
) -> Collation:
    """With the `new` boundaries in place of those of the `old` variants."""
    wanted = []
    for boxes in new:
        if any(box.size and not paths[n].under(box) for n, box in boxes.items()):
            raise InputError("The boundary cannot move further that way.")
        if not all(paths[n].agrees(box) for n, box in boxes.items()):
            wanted.append(
                replace(decision_on(collation._apparatus.of_boxes(boxes)), is_bounded=True)
            )
    if not wanted:
        raise InputError("No difference would be left in this variant. Dismiss it instead.")
    base = collation.edition.versions[collation.base]
    for start, end in (one.spans[0][1] for one in wanted):
        if start < end and base.note_at(start) != base.note_at(end - 1):
            raise InputError("A variant cannot reach from one note into the next.")
    own = {id(one) for variant in old for one in variant.decisions}
    decisions = without_bounds(collation.edition.variant_decisions, own)
    if len(wanted) > 1:
        decisions = _with_notes_on(wanted[0], decisions, old[0])
    around = [segments_around(collation, one.span) for one in old]
    near = range(min(one.start for one in around), max(one.stop for one in around))
    was_loose = {id(one) for passage in collation.passages(near) for one in passage.loose}
    passages = list(collation.decided([*decisions, *wanted]).passages(near))
    made = {decision_on(v).spans for one in passages for v in (*one.variants, *one.dismissed)}
    if not all(any(set(one.spans) <= set(spans) for spans in made) for one in wanted):
        raise InputError("The boundary cannot move further that way.")
    swallowed = {id(one) for passage in passages for one in passage.loose} - was_loose
    return collation.decided([*without_bounds(decisions, swallowed), *wanted])


def _with_notes_on(
    first: VariantDecision, decisions: list[VariantDecision], variant: Variant
) -> list[VariantDecision]:
    if not variant.note:
        return decisions
    noted = {one.note for one in variant.decisions}
    bare = (
        replace(one, note="") if one.note in noted and lies_on(one, variant) else one
        for one in decisions
    )
    kept = [one for one in bare if says(one) or one.is_bounded]
    return [*kept, replace(first, is_bounded=False, note=variant.note)]
