"""Decisions for which the apparatus has no variant, as it shows them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString

from alignment.collating import Collation, Passage
from alignment.collating._quoting import context
from alignment.edition import VariantDecision
from alignment.spans import Span
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.variants._entry_html import EntryHtml

_WORDS_AROUND = 2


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
    base, versions = comparison.apparatus_base, comparison.collation.edition.versions
    segments = versions[base].segments

    def reading(n: int, span: Span) -> tuple[SafeString, SafeString]:
        before, after = context(versions[n], span, _WORDS_AROUND)
        words = format_html("{}<b>{}</b>{}", before, html.quoted(n, span) or "‸", after)
        return html.sigla([n]), words

    for passage in (one for one in passages if one.loose):
        unswitched = _without_switches(comparison).passages(passage.segments)
        gone = {decision.key for one in unswitched for decision in one.loose}
        for decision in passage.loose:
            if decision.key in gone or decision.note:
                offset = dict(decision.spans).get(base, segments[passage.segments.start])[0]
                read = [reading(n, span) for n, span in decision.spans]
                yield LooseDecision(decision, offset, read, is_hidden=decision.key not in gone)


def _without_switches(comparison: ComparisonPage) -> Collation:
    collation = comparison.collation
    if not comparison.switches:
        return collation
    key = "without switches", collation.base, comparison.equivalences
    found = comparison.remembered(key, lambda: Collation(collation.edition, collation.base))
    return found.decided(comparison.variant_decisions)
