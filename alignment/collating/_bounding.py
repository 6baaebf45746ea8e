"""Laying an editor's boundaries over the variants of a passage. A later one cuts an earlier one."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from alignment.collating._apparatus import Apparatus
from alignment.collating._matching import Box
from alignment.collating._paths import Path, Stretch, box_of
from alignment.collating._variants import WORDING, Reading, Variant, level_of
from alignment.collating._witness import Witness
from alignment.edition import VariantDecision


class Bounds(NamedTuple):
    """A decision by its position, and the box of each version that it names."""

    number: int
    boxes: dict[int, Box]

    @property
    def lemma(self) -> tuple[int, int]:
        return next(iter(self.boxes.values()))[:2]


class Bounded(NamedTuple):
    """A variant, and the positions of the decisions that gave it its boundaries."""

    variant: Variant
    numbers: tuple[int, ...] = ()


class Boundaries:
    def __init__(
        self,
        decisions: Sequence[VariantDecision],
        base: int,
        witnesses: Sequence[Witness],
        apparatus: Apparatus,
    ) -> None:
        self._decisions, self._base, self._apparatus = decisions, base, apparatus
        self._witnesses = {witness.number: witness for witness in witnesses}

    @cached_property
    def _by_gap(self) -> dict[int, list[Bounds]]:
        """Those whose lemma has that gap of the base text inside it, or at an end."""
        found = defaultdict(list)
        for number, decision in enumerate(self._decisions):
            is_bounded = decision.is_bounded and level_of(decision.kind) == WORDING
            if is_bounded and (lemma := dict(decision.agreeing + decision.spans).get(self._base)):
                boxes = {
                    version: box_of(self._witnesses[version], lemma, span)
                    for version, span in decision.spans
                    if version in self._witnesses
                }
                if boxes := {n: box for n, box in boxes.items() if box.size}:
                    bounds = Bounds(number, boxes)
                    for gap in range(bounds.lemma[0], bounds.lemma[1] + 1):
                        found[gap].append(bounds)
        return dict(found)

    def reach_across(self, gap: int) -> bool:
        """Whether a lemma or a reading has words on both sides. The gap must have been compared."""
        for bounds in self._by_gap.get(gap, ()):
            for version, box in bounds.boxes.items():
                witness = self._witnesses[version]
                starts = box.a == gap < box.a_end and box.b >= witness.first.get(gap, box.b + 1)
                ends = box.a < gap == box.a_end and box.b_end <= witness.after.get(gap, -1)
                if not (starts or ends):
                    return True
        return False

    def paths(self, variants: Sequence[Variant], words: range) -> dict[int, Path]:
        """By version. A stretch's owner is the position of its variant."""
        changed = defaultdict(list)
        for n, variant in enumerate(variants):
            for reading in variant.differing if level_of(variant.kind) == WORDING else ():
                box = box_of(self._witnesses[reading.version], variant.span, reading.span)
                changed[reading.version].append(Stretch(box, n))
        return {n: Path(witness, words, changed[n]) for n, witness in self._witnesses.items()}

    def laid_over(self, variants: Sequence[Variant], words: range) -> list[Bounded]:
        """`variants` are all that were computed for these words of the base text."""
        starting = range(words.start, words.stop + 1) if self._by_gap else ()
        inside = {
            one.number: one
            for gap in starting
            for one in self._by_gap.get(gap, ())
            if one.lemma[0] == gap and one.lemma[1] <= words.stop
        }
        if not inside:
            return list(map(Bounded, variants))
        paths = self.paths(variants, words)
        for number in sorted(inside):
            _lay(inside[number], paths)
        return self._gathered(variants, paths)

    def _gathered(self, variants: Sequence[Variant], paths: dict[int, Path]) -> list[Bounded]:
        owned: defaultdict[tuple[Hashable, int, int], dict[int, Box]] = defaultdict(dict)
        for version, path in paths.items():
            for box, owner in path.stretches:
                if owner is not None:
                    owned[owner, box.a, box.a_end][version] = box
        kept, made = set(), []
        for (owner, first, end), boxes in owned.items():
            if isinstance(owner, int) and len(boxes) == len(variants[owner].differing):
                kept.add(owner)
                continue
            agreeing = dict(_agreeing(paths, first, end))
            made.append(Bounded(self._apparatus.of_boxes(agreeing | boxes), _numbers(owner)))
        found = [
            Bounded(one)
            for n, one in enumerate(variants)
            if n in kept or (level_of(one.kind) != WORDING and not _is_told(one, made))
        ]
        for one in made:
            later = (n for n, other in enumerate(found) if _order(other) > _order(one))
            found.insert(next(later, len(found)), one)
        return found


def _lay(bounds: Bounds, paths: dict[int, Path]) -> None:
    """A version that it does not name follows, if it only has a part in the variants it cuts."""
    owner, cut = ("bounds", bounds.number), set()
    for version, box in bounds.boxes.items():
        path = paths[version]
        owners = {path.stretches[n].owner for n in path.under(box)}
        if path.lay(Stretch(box, owner), bounds.number):
            cut |= owners - {None}
    for version in paths.keys() - bounds.boxes.keys():
        path = paths[version]
        if (facing := path.facing(*bounds.lemma)) and facing.size:
            owners = {path.stretches[n].owner for n in path.under(facing)} - {None}
            if owners and owners <= cut:
                path.lay(Stretch(facing, owner), bounds.number)


def _numbers(owner: Hashable) -> tuple[int, ...]:
    """The decision that made a stretch, or that of which it is a rest."""
    match owner:
        case ("bounds", int(number)):
            return (number,)
        case (_, "head" | "tail", earlier):
            return _numbers(earlier)
    return ()


def _agreeing(paths: dict[int, Path], first: int, end: int) -> Iterator[tuple[int, Box]]:
    for version, path in paths.items():
        box = path.facing(first, end)
        if (
            box
            and path.agrees(box)
            and all(path.stretches[n].owner is None for n in path.under(box))
        ):
            yield version, box


def _is_told(variant: Variant, made: Sequence[Bounded]) -> bool:
    """Whether it has signs that now stand inside a lemma, and inside each reading that differs."""
    if variant.kind != "punctuation":
        return False

    def holds(outer: Reading | None, signs: Reading) -> bool:
        if outer is None or bool(outer.kind) != bool(signs.kind):
            return False
        return outer.span[0] < signs.span[0] and signs.span[1] < outer.span[1]

    own = variant.groups[0][0], *variant.differing
    around = (one.variant.readings for one in made)
    return any(all(holds(readings.get(one.version), one) for one in own) for readings in around)


def _order(one: Bounded) -> tuple[int, bool, int, int]:
    start, end = one.variant.span
    return start, start < end, -end, one.variant.groups[1][0].span[0]
