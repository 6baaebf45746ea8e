"""One passage in all versions, word under word."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment.collating import Passage, Place, Variant
from annotations.variants import names
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, routes
from annotations.views.variants._blocks import entries_of
from annotations.views.variants._entry_html import EntryHtml
from annotations.views.variants._parts import Parts
from annotations.views.variants._word_table import WordTable


@require_safe
def words(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return comparison.render("variants/words.html", lambda: _context(comparison))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    parts, html, collation = Parts(comparison), EntryHtml(comparison), comparison.collation
    variant = names.variant_named(comparison, comparison.request.GET.get("variant", ""))
    passage = _passage(comparison, parts, variant)
    segments, own = parts.segments, passage.segments
    first, last = segments.starts[own[0]], segments.ends[own[-1]]
    note = segments.note_of(own[0])
    place = Place(
        segment=own[0],
        chapter=segments.chapter_of(own[0]),
        page=segments.page_of(own[0]),
        line=segments.runs.line_numbers((first, last)),
        note=segments.runs.call_of(note).value if note else "",
    )

    def url(segment: int) -> str:
        is_there = 0 <= segment < len(segments)
        return (
            comparison.url("words", at=parts.name_at(segments.starts[segment])) if is_there else ""
        )

    name = parts.name_at(first)
    chosen = names.name_of(comparison, variant) if variant else ""
    back = {"variant": chosen} if chosen else {"at": name}
    entries = entries_of(comparison, html, passage.listed(), [passage])
    return {
        "base": parts.base,
        "name": name,
        "place": place.cited(_),
        "lines": [
            [
                (html.sigla(row.versions), comparison.columns[row.versions[0]], row.cells)
                for row in line
            ]
            for line in WordTable(collation, passage).lines()
        ],
        "entries": [
            (one, comparison.url("apparatus", variant=one.key) if one.variant else "")
            for one in entries
        ],
        "chosen": chosen,
        "meanings": html.meanings,
        "urls": {
            "previous": url(own.start - 1),
            "next": url(own.stop),
            "apparatus": comparison.url("apparatus", **back),
            "synopsis": comparison.url("synopsis", at=name),
        },
    }


def _passage(comparison: ComparisonPage, parts: Parts, variant: Variant | None) -> Passage:
    """A variant between two passages may belong to either."""
    segment = parts.segments.at(variant.span[0]) if variant else parts.asked_segment() or 0
    reach = 1 if variant else 0
    near = list(comparison.collation.passages(range(segment - reach, segment + reach + 1)))
    return next((one for one in near if variant in one.listed(with_dismissed=True)), near[0])


urlpatterns = routes("words/", words, "words")
