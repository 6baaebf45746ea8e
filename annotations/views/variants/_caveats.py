"""What a reader should know about the variants on a page."""

from typing import Any

from alignment.comparing import FINDINGS, shared_language
from annotations import access
from annotations.views.synopsis._comparison import ComparisonPage


def caveats_of(comparison: ComparisonPage, route: str) -> dict[str, Any]:
    """What `variants/_caveats.html` needs."""
    return {
        "hides_decisions": not access.sees_variant_decisions(comparison.user, comparison.work),
        "translations": _translations(comparison, route),
    }


def _translations(comparison: ComparisonPage, route: str) -> dict[str, Any] | None:
    """Their sigla, and the address of this page without them if two versions would be left."""
    versions, base = comparison.collation.edition.versions, comparison.apparatus_base
    alike = [
        column
        for column, version in zip(comparison.columns, versions, strict=True)
        if shared_language(versions[base], version) is not None
    ]
    sigla = [one.siglum for one in comparison.columns if one not in alike]
    url = comparison.url_showing(alike, route) if len(alike) > 1 else ""
    found = {one.kind for pair in comparison.collation.edition.pairs for one in pair.word_findings}
    kinds = [kind for kind in FINDINGS if kind in found]
    findings_url = comparison.url("variants", finding=kinds) if kinds else ""
    return {"sigla": sigla, "url": url, "findings_url": findings_url} if sigla else None
