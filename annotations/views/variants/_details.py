"""One variant in full: what each group of versions reads there, among its neighbours."""

from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment._differing.findings import FINDINGS
from alignment._words import word_spans
from alignment.collating import KIND_NAMES, Reading, Variant
from alignment.collating._quoting import context
from alignment.collating._variants import FINDING_REVIEWS
from annotations import access
from annotations.models import Version
from annotations.synopsis import permalinks
from annotations.variants import names
from annotations.variants.authors import authors_of
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.variants._entry_html import EntryHtml


@dataclass(frozen=True)
class Group:
    """`version` is the first of those that agree, and `words` are those of its reading."""

    sigla: SafeString
    version: Version
    before: str
    reading: SafeString
    after: str
    words: list[str]


def kinds_of(variant: Variant) -> list[str]:
    """A number or a negation says why it is a substitution."""
    kinds = {reading.kind for reading in variant.differing}
    named = [name for kind, name in KIND_NAMES.items() if kind in kinds]
    named += [FINDINGS[variant.finding]] if variant.finding and "substitution" in kinds else []
    return [name.translated(_) for name in named]


def review_of(variant: Variant) -> str:
    return FINDING_REVIEWS[variant.review].translated(_) if variant.finding else ""


def details_of(comparison: ComparisonPage, variant: Variant) -> dict[str, Any]:
    html, versions = EntryHtml(comparison), comparison.collation.edition.versions

    def group(readings: tuple[Reading, ...]) -> Group:
        first = readings[0]
        before, after = context(versions[first.version], first.span)
        return Group(
            sigla=html.sigla(one.version for one in readings),
            version=comparison.columns[first.version],
            before=before,
            reading=html.quoted(first.version, first.span),
            after=after,
            words=[first.text[start:end] for start, end in word_spans(first.text)],
        )

    named = {*variant.readings, *variant.lacunae}
    base = comparison.columns[comparison.apparatus_base]
    passage = permalinks.name_of(comparison, base, variant.place.segment)
    authors = authors_of(comparison, variant)
    is_signed = authors and access.has_colleagues(comparison.user, comparison.work.project_id)
    return {
        "variant": variant,
        "authors": authors if is_signed else [],
        "place": variant.place.cited(_),
        "kinds": kinds_of(variant),
        "review": review_of(variant),
        "groups": [group(one) for one in variant.groups],
        "lacunae": html.sigla(variant.lacunae),
        "elsewhere": html.sigla(n for n in range(len(versions)) if n not in named),
        "words_url": comparison.url("words", variant=names.name_of(comparison, variant)),
        "synopsis_url": comparison.url("synopsis", at=passage),
    }
