"""An editor's edits. Each gives a collation with the decisions that carry it out.

A decision that only says something else now keeps its `key`. An edit that cannot be made is an
`InputError`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from rapidfuzz.distance import Indel

from alignment.collating._candidates import _facing
from alignment.collating._collation import Collation
from alignment.collating._decisions import decision_on, lies_on, says
from alignment.collating._matching import Box
from alignment.collating._paths import Path, best_cut, box_of
from alignment.collating._spellings import MOST_WORDS
from alignment.collating._variants import WORDING, Variant, level_of
from alignment.edition import VariantDecision
from alignment.messages import InputError
from alignment.spans import Span, enclosing

_Boxes = Mapping[int, Box]
"""By version, for one lemma."""


def decide(
    collation: Collation,
    variants: Iterable[Variant],
    *,
    dismissed: bool | None = None,
    as_spelling: bool | None = None,
    category: str | None = None,
    note: str | None = None,
) -> Collation:
    """What is `None` stays as it is."""
    given = {"dismissed": dismissed, "as_spelling": as_spelling, "category": category, "note": note}
    changed: dict[int, VariantDecision] = {}
    added = []
    for variant in variants:
        if as_spelling:
            _require_wording(variant)
        for name, value in given.items():
            if value is None or (value and _has(variant, name, value)):
                continue
            said: dict[str, Any] = {name: value}
            holders = [one for one in variant.decisions if getattr(one, name)]
            # One that was made on other words or versions must not come to hide those.
            if value is True or (value and not holders):
                added.append(replace(decision_on(variant), **said))
            else:
                changed |= {id(one): replace(changed.get(id(one), one), **said) for one in holders}
    kept = (changed.get(id(one), one) for one in collation.edition.variant_decisions)
    return collation.decided(one for one in (*kept, *added) if says(one) or one.is_bounded)


def _has(variant: Variant, name: str, value: str | bool) -> bool:
    if name == "as_spelling":
        return all(reading.kind == "spelling" for reading in variant.differing)
    return bool(getattr(variant, name) == value)


def spellings_in(
    collation: Collation, variant: Variant, version: int | None = None
) -> list[tuple[str, str]]:
    """The equivalences that would make a spelling of that version's reading.

    Without a `version`, it is the reading that is most like the lemma.
    """
    readings = [
        replace(one, kind="substitution")
        for one in variant.differing
        if one.kind in ("substitution", "spelling", "case") and version in (None, one.version)
    ]
    readings.sort(key=lambda one: -Indel.normalized_similarity(variant.lemma, one.text))
    for reading in readings:
        if found := list(
            _facing(replace(variant, groups=((reading,),)), collation.spelling.language)
        ):
            return found
    if readings and not any(one.kind == "substitution" for one in variant.differing):
        raise InputError("That counts as a spelling everywhere already.")
    raise InputError(
        "Only up to %(most)d words that replace others can be a spelling everywhere.",
        most=MOST_WORDS,
    )


def reset(
    collation: Collation, variants: Iterable[Variant], *, only_boundaries: bool = False
) -> Collation:
    """Back to what was computed. Both parts of a divided variant lose their boundaries."""
    plain, decisions = collation.decided(()), collation.edition.variant_decisions
    bounded = [one for one in decisions if one.is_bounded]
    unbounded, gone = set(), set()
    for variant in variants:
        gone |= set() if only_boundaries else set(map(id, variant.decisions))
        unbounded |= set(map(id, variant.decisions))
        near = plain.passages(_around(collation, variant.span)) if bounded else ()
        for computed in (one for passage in near for one in passage.variants):
            if lies_on(decision_on(variant), computed):
                unbounded |= {id(one) for one in bounded if lies_on(one, computed)}
    return collation.decided(
        _unbounded((one for one in decisions if id(one) not in gone), unbounded)
    )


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
    _require_wording(variant)
    paths = collation._paths(_around(collation, variant.span))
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
    _require_wording(variant)
    around = _around(collation, variant.span)
    near = [one for one in collation.variants(around) if level_of(one.kind) == WORDING]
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
    _require_wording(variant)
    paths = collation._paths(_around(collation, variant.span))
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
    passages = collation.passages(_around(collation, new.spans[0][1]))
    found = (one for passage in passages for one in (*passage.variants, *passage.dismissed))
    return next(one for one in found if set(new.spans) <= set(decision_on(one).spans))


def _require_wording(variant: Variant) -> None:
    if level_of(variant.kind) != WORDING:
        raise InputError("That works for changed words, not for a move, punctuation or emphasis.")


def _around(collation: Collation, span: Span) -> range:
    """Its segments of the base text, with one on either side."""
    segments = collation.edition.versions[collation.base].segments
    first, last = enclosing(segments, [span, (span[1], span[1])])
    return range(first - 1, last + 2)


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
    return Box(*box[:edge], value, *box[edge + 1 :])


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
    decisions = _unbounded(collation.edition.variant_decisions, own)
    if len(wanted) > 1:
        decisions = _with_notes_on(wanted[0], decisions, old[0])
    around = [_around(collation, one.span) for one in old]
    near = range(min(one.start for one in around), max(one.stop for one in around))
    was_loose = {id(one) for passage in collation.passages(near) for one in passage.loose}
    passages = list(collation.decided([*decisions, *wanted]).passages(near))
    made = {decision_on(v).spans for one in passages for v in (*one.variants, *one.dismissed)}
    if not all(any(set(one.spans) <= set(spans) for spans in made) for one in wanted):
        raise InputError("The boundary cannot move further that way.")
    swallowed = {id(one) for passage in passages for one in passage.loose} - was_loose
    return collation.decided([*_unbounded(decisions, swallowed), *wanted])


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


def _unbounded(decisions: Iterable[VariantDecision], ids: set[int]) -> list[VariantDecision]:
    found = (
        replace(d, is_bounded=False) if d.is_bounded and id(d) in ids else d for d in decisions
    )
    return [one for one in found if says(one) or one.is_bounded]
