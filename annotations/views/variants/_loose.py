"""Decisions for which the apparatus has no variant, as it shows them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString

from alignment.collating import Collation, Passage
from alignment.edition import VariantDecision
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.variants._entry_html import EntryHtml


@dataclass(frozen=True)
class LooseDecision:
    """It stands at the `offset` of the base text. `readings` are sigla with its words.

    One that `is_hidden` has its variant as soon as the switches are off.
    """

    decision: VariantDecision
    offset: int
    readings: list[tuple[SafeString, SafeString]]
    is_hidden: bool


def loose_in(
    comparison: ComparisonPage, html: EntryHtml, passages: Iterable[Passage]
) -> Iterator[LooseDecision]:
    """What a switch hides goes with its variant, but for a note."""
    base = comparison.apparatus_base
    segments = comparison.collation.edition.versions[base].segments
    for passage in (one for one in passages if one.loose):
        unswitched = _without_switches(comparison).passages(passage.segments)
        gone = {decision.key for one in unswitched for decision in one.loose}
        for decision in passage.loose:
            if decision.key in gone or decision.note:
                offset = dict(decision.spans).get(base, segments[passage.segments.start])[0]
                read = [(html.sigla([n]), html.quoted(n, span)) for n, span in decision.spans]
                yield LooseDecision(decision, offset, read, is_hidden=decision.key not in gone)


def _without_switches(comparison: ComparisonPage) -> Collation:
    collation = comparison.collation
    if not comparison.switches:
        return collation
    key = "without switches", collation.base, comparison.equivalences
    found = comparison.remembered(key, lambda: Collation(collation.edition, collation.base))
    return found.decided(comparison.variant_decisions)
