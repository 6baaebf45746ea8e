"""The word links of rows, which a synopsis asks for once it shows them."""

from collections.abc import Iterator
from dataclasses import replace

from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from alignment._differing.findings import undismissed
from alignment.edition import Pair
from alignment.word_links._decided import WordPassage
from annotations.synopsis.filters import Filters
from annotations.texts.segments import segments_of
from annotations.views.request import Request
from annotations.views.synopsis._columns import SynopsisPage
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes
from annotations.word_links.lighting import Column, asked_ids, lighting_for, shown_at

_Stop = tuple[int, int, int]
"""A row, a column and an offset, in which order a synopsis is read."""


@require_safe
def counterparts(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = SynopsisPage(request, of, pk)
    columns, ids = _columns(comparison), asked_ids(request.GET.get("of", ""))
    asked = [column.numbers_in(ids) for column in columns]
    pairs = comparison.edition.pairs if columns else ()
    # A counterpart in another row has its own counterparts in further versions.
    reached = [set(own) for own in asked]
    for pair in (*pairs, *pairs[-2::-1]):
        for link in pair.links:
            if link.a in reached[pair.a] or link.b in reached[pair.b]:
                reached[pair.a].add(link.a)
                reached[pair.b].add(link.b)
    linked = [(columns[p.a], columns[p.b], _passages(comparison, p, reached[p.a])) for p in pairs]
    segments = ((column, n) for column, own in zip(columns, asked, strict=True) for n in own)
    return JsonResponse(lighting_for(segments, linked))


@require_safe
def next_finding(request: Request, pk: int, of: str) -> HttpResponse:
    """Among the listed rows, the one after a `word` of a `row`, or from that row on."""
    comparison = SynopsisPage(request, of, pk)
    if not (columns := _columns(comparison)):
        return JsonResponse({})
    row = number_in(request, "row", len(comparison.synopsis.rows)) or 0
    starts = (column.start_of(request.GET.get("word", "")) for column in columns)
    here = next(((row, at, s) for at, s in enumerate(starts) if s is not None), (row, -1, 0))
    listed = set(Filters(comparison, dict(request.GET.lists())).rows())
    stops = [stop for stop in _stops(comparison, columns) if stop[0] in listed]
    if request.GET.get("direction") == "-1":
        found = max((stop for stop in stops if stop < here), default=None)
    else:
        found = min((stop for stop in stops if stop > here), default=None)
    if found is None:
        return JsonResponse({"waiting": comparison.word_progress.is_under_way})
    return JsonResponse({"row": found[0], **columns[found[1]].ids_at(found[2])})


def _columns(comparison: ComparisonPage) -> list[Column]:
    return [
        Column(str(v.pk), v, segments_of(comparison.segmentation(v))) for v in comparison.columns
    ]


def _passages(comparison: ComparisonPage, pair: Pair, around: set[int]) -> list[WordPassage]:
    decisions = comparison.variant_decisions
    return [
        replace(one, findings=tuple(undismissed(one.findings, pair, decisions)))
        for one in (comparison.word_passages(pair, around) if around else ())
    ]


def _stops(comparison: ComparisonPage, columns: list[Column]) -> Iterator[_Stop]:
    """The first words of findings, and of whole segments that are added or cut."""
    synopsis = comparison.synopsis
    for a, b in comparison.translations:
        for row in synopsis.rows:
            cell = row.cells[b]
            places = [
                (a if side == "a" else b, start) for side, start in map(shown_at, cell.findings)
            ]
            if "added" in cell.changes:
                linked = {link.b for link in cell.links}
                places += [(b, columns[b].segments.starts[n]) for n in {*cell.segments} - linked]
            if "cut" in cell.changes:
                own = {*row.cells[a].segments} - {link.a for link in cell.links}
                places += [(a, columns[a].segments.starts[n]) for n in own]
            for at, start in places:
                column = columns[at]
                yield synopsis.row_of(at, column.segments.at(start)), at, column.word_from(start)[0]


urlpatterns = [
    *routes("synopsis/counterparts/", counterparts, "counterparts"),
    *routes("synopsis/next-finding/", next_finding, "next-finding"),
]
