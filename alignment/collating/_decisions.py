"""Which of an editor's decisions lie on a variant, and what they make of it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from alignment._differing.findings import FINDING, covers, shelves_of, spans_of
from alignment.collating._variants import KINDS, WORDING, Reading, Variant, level_of
from alignment.collating._witness import Witness
from alignment.collating._wording import Words
from alignment.edition import VariantDecision
from alignment.spans import Span, span_at


def decision_on(variant: Variant) -> VariantDecision:
    """One that says nothing yet."""
    base, *agreeing = ((one.version, one.span) for one in variant.groups[0])
    spans = base, *((one.version, one.span) for one in variant.differing)
    kind = FINDING if variant.finding else variant.kind
    return VariantDecision(spans=spans, agreeing=tuple(agreeing), kind=kind)


def lies_on(decision: VariantDecision, variant: Variant) -> bool:
    """Whether the variant tells two of its versions apart, in some of its words."""
    if (decision.kind or variant.finding) and level_of(decision.kind) != variant.level:
        return False
    spans = spans_of(decision) if variant.finding else dict(decision.spans)
    named = [[one for one in group if one.version in spans] for group in variant.groups]
    if sum(map(bool, named)) < 2:
        return False
    both = [(one.span, spans[one.version]) for group in named for one in group]
    if not decision.kind and variant.level != WORDING:
        return all(one == other for one, other in both)
    return any(max(one[0], other[0]) < min(one[1], other[1]) for one, other in both)


class Decisions:
    """They are referred to by their positions, since two may be equal."""

    def __init__(
        self, given: Sequence[VariantDecision], base: Words, number: int, own: Iterable[Witness]
    ) -> None:
        self.given, self._number = given, number
        self._witnesses = {witness.number: witness for witness in own}
        self._texts: Mapping[int, Words] = {number: base} | {
            n: witness.own for n, witness in self._witnesses.items()
        }

    @cached_property
    def _shelves(self) -> Mapping[tuple[int, int], list[int]]:
        found = defaultdict(list)
        for n, decision in enumerate(self.given):
            for version, span in (
                spans_of(decision).items() if decision.kind == FINDING else decision.spans
            ):
                for shelf in shelves_of(span):
                    found[version, shelf].append(n)
        return dict(found)

    def on(self, variant: Variant) -> list[int]:
        """But for boundaries, which belong to the variant that they make."""
        near = {
            n
            for group in variant.groups
            for reading in group
            for shelf in shelves_of(reading.span)
            for n in self._shelves.get((reading.version, shelf), ())
        }
        return sorted(n for n in near if says(self.given[n]) and lies_on(self.given[n], variant))

    def applied(self, variant: Variant, numbers: list[int], *, hides: bool) -> Variant | None:
        """`hides` is the spelling switch, which may leave nothing of the variant."""
        lying = [self.given[n] for n in numbers]
        spelled = self._covered(variant, [one for one in lying if one.as_spelling])
        dismissed = self._covered(variant, [one for one in lying if one.dismissed])
        # Under the switches of that time, these agreed with the base text.
        agreed = {n for one in lying if one.dismissed for n, _span in one.agreeing}
        slight = {one.version for one in variant.differing if one.kind in ("spelling", "case")}
        dismissed |= agreed & slight if dismissed else set()
        if spelled and variant.level == WORDING:
            if hides and len(spelled) == len(variant.differing):
                return None
            variant = _respelled(variant, spelled, "" if hides else "spelling")
        return replace(
            variant,
            dismissed=dismissed.issuperset(one.version for one in variant.differing),
            category=next((one.category for one in reversed(lying) if one.category), ""),
            note="\n\n".join(dict.fromkeys(one.note for one in lying if one.note)),
            decisions=tuple(lying),
        )

    def _covered(self, variant: Variant, decisions: list[VariantDecision]) -> set[int]:
        """The versions whose whole difference from the base text one of the decisions has seen."""
        found = set()
        for decision in decisions:
            if variant.finding:
                found |= _covered_finding(variant, decision)
                continue
            spans, first = dict(decision.spans), decision.spans[0][0]
            seen = set()
            for group in variant.groups:
                named = {r.version for r in group if self._holds(spans.get(r.version), r)}
                # A decision does not name the versions that agreed with its base text.
                seen |= named | {r.version for r in group if first in named} - spans.keys()
            if self._number in seen:
                found |= seen & {one.version for one in variant.differing}
        return found

    def _holds(self, span: Span | None, reading: Reading) -> bool:
        if span is None:
            return False
        start, end = reading.span
        if start < end:
            return span[0] <= start and end <= span[1]
        # An empty reading may stand on either side of a sign, or of the divide.
        words = self._texts[reading.version]
        first, at, last = (
            n - (n > words.divide) for n in map(words.index, (span[0], end, span[1]))
        )
        return first <= at <= last

    def placed_in(self, segments: range) -> list[int]:
        """Each decision has its place at one segment of the base text."""
        return sorted(n for segment in segments for n in self._places.get(segment, ()))

    @cached_property
    def _places(self) -> Mapping[int, list[int]]:
        found = defaultdict(list)
        linked: dict[int, list[tuple[int, int]]] = {}
        for n, decision in enumerate(self.given):
            spans = {version: span for version, span in decision.spans if version in self._texts}
            if not spans:
                continue
            version = self._number if self._number in spans else _longest(spans)
            segment = span_at(self._texts[version].version.segments, spans[version][0])
            if version != self._number:
                if version not in linked:
                    links = self._witnesses[version].pair.links
                    linked[version] = sorted((link.b, link.a) for link in links)
                before = bisect_right(linked[version], segment, key=lambda link: link[0])
                segment = linked[version][before - 1][1] if before else 0
            found[segment].append(n)
        return dict(found)


def _covered_finding(variant: Variant, decision: VariantDecision) -> set[int]:
    """By the rule of the synopsis."""
    spans, (base, *_), (own,) = spans_of(decision), *variant.groups
    if base.version not in spans or own.version not in spans:
        return set()
    seen = spans[base.version], spans[own.version]
    return {own.version} if covers(seen, (base.span, own.span)) else set()


def says(decision: VariantDecision) -> bool:
    """Whether it says more than where a variant begins and ends."""
    return bool(decision.dismissed or decision.as_spelling or decision.category or decision.note)


def _longest(spans: Mapping[int, Span]) -> int:
    return max(spans, key=lambda version: spans[version][1] - spans[version][0])


def _respelled(variant: Variant, versions: set[int], kind: str) -> Variant:
    """Without a `kind`, the readings of those versions join that of the base text."""
    agreeing, *others = (
        [replace(one, kind=kind) if one.version in versions else one for one in group]
        for group in variant.groups
    )
    agreeing += (one for group in others for one in group if not one.kind)
    agreeing[1:] = sorted(agreeing[1:], key=lambda one: one.version)
    groups = [kept for group in others if (kept := tuple(one for one in group if one.kind))]
    kinds = (one.kind for group in groups for one in group)
    return replace(variant, groups=(tuple(agreeing), *groups), kind=min(kinds, key=KINDS.index))
