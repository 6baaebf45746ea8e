"""What word links show across languages, and which of it editors have dismissed as a variant."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from alignment.edition import Pair, VariantDecision, WordFinding
from alignment.messages import Message
from alignment.spans import Span

FINDINGS = {
    "added": Message("words added"),
    "dropped": Message("words dropped"),
    "number": Message("number differs"),
    "negation": Message("negation differs"),
}
"""The values of `WordFinding.kind`, with their names on screen."""

FINDING = "finding"
"""The `kind` of a decision on a variant that is a finding."""

_SHELF = 256
"""Decisions are looked up by stretches of so many characters."""


def undismissed(
    findings: Iterable[WordFinding], pair: Pair, decisions: Sequence[VariantDecision]
) -> list[WordFinding]:
    """The `findings` are some of the pair's."""
    named = (spans_of(one) for one in decisions if one.dismissed and one.kind == FINDING)
    seen = defaultdict(list)
    for two in ((one[pair.a], one[pair.b]) for one in named if pair.a in one and pair.b in one):
        for side, span in enumerate(two):
            for shelf in shelves_of(span):
                seen[side, shelf].append(two)

    def is_dismissed(one: WordFinding) -> bool:
        side, span = (0, one.a) if one.a[0] < one.a[1] else (1, one.b)
        return any(covers(two, (one.a, one.b)) for two in seen.get((side, shelves_of(span)[0]), ()))

    return [one for one in findings if not is_dismissed(one)]


def shelves_of(span: Span) -> range:
    return range(span[0] // _SHELF, span[1] // _SHELF + 1)


def spans_of(decision: VariantDecision) -> Mapping[int, Span]:
    return dict(decision.spans + decision.agreeing)


def covers(seen: tuple[Span, Span], found: tuple[Span, Span]) -> bool:
    """Whether an editor saw all words of a finding. Where an empty side stands is only a guess."""
    (a, b), (own_a, own_b) = seen, found
    return (own_a[0] == own_a[1] or a[0] <= own_a[0] < own_a[1] <= a[1]) and (
        own_b[0] == own_b[1] or b[0] <= own_b[0] < own_b[1] <= b[1]
    )
