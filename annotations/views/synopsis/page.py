"""The synopsis. Its page leaves room for all rows, and holds only those around one."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from alignment.comparing import Synopsis
from annotations.synopsis.filters import Filters
from annotations.synopsis.permalinks import name_of
from annotations.views.request import Request
from annotations.views.synopsis._columns import SynopsisPage
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes
from annotations.views.synopsis._places import wanted_row
from annotations.views.synopsis._rows import RowBuilder, ShownRow

_ROWS_A_BLOCK, _CELLS_A_BLOCK = 24, 144
_NOT_IN_THE_MENU = ("q", "in", "swap")
_PLACE = re.compile(r"([ab])([1-9]\d{0,8})", re.ASCII)


@dataclass(frozen=True)
class Block:
    """Rows that load together. The browser guesses their height from `count` and `characters`.

    `first` counts the rows that are listed, and `first_row` all of them.
    """

    first: int
    first_row: int
    count: int
    characters: int
    rows: list[ShownRow]


@require_safe
@ensure_csrf_cookie
def synopsis(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = SynopsisPage(request, of, pk)
    return comparison.render("synopsis/synopsis.html", lambda: _context(comparison))


@require_safe
def rows(request: Request, pk: int, of: str) -> HttpResponse:
    """One block. If links or variants have changed since the page was made, it does not fit.

    Without `first`, the page only asks whether that is so.
    """
    comparison = SynopsisPage(request, of, pk)
    if request.GET.get("state") != _state_of_rows(comparison):
        return HttpResponse(status=205)
    if "first" not in request.GET:
        return HttpResponse(status=204)
    filters = _filters(comparison)
    found = filters.rows() if comparison.seen else []
    first = number_in(request, "first", len(found))
    if first is None:
        raise Http404
    shown = RowBuilder(comparison, filters).shown(found, first, _block_size(comparison))
    return render(request, "synopsis/_rows.html", {"rows": shown})


@require_safe
def passage(request: Request, pk: int, of: str) -> HttpResponse:
    """From a plot into the text."""
    comparison = ComparisonPage(request, of, pk)
    column, segment = places_in(comparison)[0]
    name = name_of(comparison, comparison.columns[column], segment)
    return redirect(comparison.url("synopsis", at=name))


@require_safe
def status(request: Request, pk: int, of: str) -> HttpResponse:
    """Polled while pairs are aligned. A page that is being read is not reloaded unasked."""
    comparison = ComparisonPage(request, of, pk)
    before = request.GET.get("state", "")
    if comparison.seen and not before:
        return HttpResponseClientRefresh()
    context = comparison.status() | {
        "status_url": comparison.url("status", state=before),
        "has_news": bool(before) and before != comparison.state,
    }
    return render(request, "synopsis/_status.html", context)


def places_in(comparison: ComparisonPage) -> list[tuple[int, int]]:
    """Columns and segments, for `at` as in "a12" with the columns of `a` and `b`."""
    request, places = comparison.request, []
    for match in filter(None, map(_PLACE.fullmatch, request.GET.getlist("at")[:2])):
        column = number_in(request, match[1], len(comparison.columns))
        if column is not None:
            count = comparison.segmentation(comparison.columns[column]).count
            places.append((column, min(int(match[2]), count) - 1))
    if not places:
        raise Http404
    return places


def _filters(comparison: ComparisonPage) -> Filters:
    return Filters(comparison, dict(comparison.request.GET.lists()))


def _block_size(comparison: ComparisonPage) -> int:
    return min(_ROWS_A_BLOCK, _CELLS_A_BLOCK // len(comparison.columns))


def _state_of_rows(comparison: ComparisonPage) -> str:
    """Findings count only where they decide which rows are listed. A page marks them itself."""
    given = comparison.request.GET
    by_findings = given.get("in") or any(c.startswith("finding-") for c in given.getlist("change"))
    findings = comparison.finding_state() if by_findings else ""
    return comparison.state + comparison.variant_state + findings


def _context(comparison: SynopsisPage) -> dict[str, Any]:
    whole, filters = comparison.synopsis, _filters(comparison)
    found = filters.rows()
    wanted, notice = wanted_row(comparison)
    position = min(bisect_left(found, wanted or 0), len(found) - 1)
    builder, size, blocks = RowBuilder(comparison, filters), _block_size(comparison), []
    for first in range(0, len(found), size):
        own = found[first : first + size]
        is_near = first - size // 2 <= position < first + 3 * size // 2
        shown = builder.shown(found, first, size) if is_near else []
        blocks.append(Block(first, own[0], len(own), _characters(whole, own), shown))
    return {
        "blocks": blocks,
        "may_edit": bool(builder.editable),
        "found": len(found),
        "total": len(whole.rows),
        "target": found[position] if found and wanted is not None else None,
        "notice": notice,
        "filters": filters,
        "options": filters.options(),
        "filter_count": sum(len(v) for f, v in filters.chosen.items() if f not in _NOT_IN_THE_MENU),
        "wider": None if found else _wider(comparison, filters),
        "chapters": whole.chapters if len(whole.chapters) > 1 else (),
        "has_pages": bool(whole.edition.versions[comparison.leading].pages),
        "has_lines": any(segments.runs.lines for segments in builder.segments),
        "has_notes": whole.notes_start < len(whole.rows),
        "has_struck_words": any(one.landmarks.has_struck_words for one in builder.segments),
        "heads": [
            (version, comparison.columns[builder.earlier[n]] if n in builder.earlier else None)
            for n, version in enumerate(comparison.columns)
        ],
        "plain_url": comparison.url("synopsis"),
        "page_url": comparison.url("synopsis", **filters.chosen),
        "rows_url": comparison.url("rows", state=_state_of_rows(comparison), **filters.chosen),
        "words_url": comparison.url_showing(comparison.aligned, "words"),
        "apparatus_url": comparison.url("apparatus"),
        "counterparts_url": comparison.url("counterparts"),
        "next_finding_url": comparison.url("next-finding", **filters.chosen),
        "concordance_url": comparison.url("concordance"),
        "has_word_decisions": any(one.layer and one.layer.word_stamp for one in comparison.seen),
        "is_translation": bool(comparison.translations),
        "has_one_language": len(comparison.translations) < len(comparison.ends),
        "citation_url": comparison.url("citation"),
        "base": None if comparison.base is None else comparison.columns[comparison.base],
        "leading": comparison.columns[comparison.leading],
        "paging": comparison.paging(**filters.chosen),
    }


def _wider(comparison: ComparisonPage, filters: Filters) -> dict[str, Any] | None:
    if not (wider := filters.widened()):
        return None
    url = comparison.url("synopsis", **wider.chosen)
    return {"query": wider.words, "count": len(wider.rows()), "url": url}


def _characters(whole: Synopsis, numbers: list[int]) -> int:
    spans = [version.segments for version in whole.edition.versions]
    return sum(
        max(
            sum(own[n][1] - own[n][0] for n in cell.segments)
            for own, cell in zip(spans, whole.rows[number].cells, strict=True)
        )
        for number in numbers
    )


urlpatterns = [
    *routes("synopsis/", synopsis, "synopsis"),
    *routes("synopsis/rows/", rows, "rows"),
    *routes("synopsis/passage/", passage, "passage"),
    *routes("synopsis/status/", status, "status"),
]
