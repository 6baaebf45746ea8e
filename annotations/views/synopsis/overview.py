"""The plots that show where a work changed. Each leads into the synopsis."""

from collections import Counter
from dataclasses import dataclass
from heapq import nlargest
from statistics import median_low
from typing import Any

import numpy as np
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment._differing.emphasis import described
from alignment._differing.notes import NOTES
from alignment._words import word_count
from alignment.comparing import (
    Amount,
    Grid,
    change_along,
    cosine_grid,
    most_changed,
    shared_language,
    sumo_grid,
)
from alignment.comparing._similarity import even_ranges
from alignment.plots import change_figure, heat_figure
from alignment.plots._changes import change_height
from annotations import access
from annotations.models import Version
from annotations.runs.embeddings import StoredEmbeddings, key_of
from annotations.synopsis.filters import restyling_name
from annotations.templatetags.charts import chart_subject
from annotations.texts.segments import segments_of
from annotations.views.charts import chart
from annotations.views.plots import LONGEST_TIP, plot_of_edition
from annotations.views.request import Request
from annotations.views.synopsis._bars import Bar, Bars
from annotations.views.synopsis._changed_places import has_chapters, place_bar, places_of
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes
from annotations.views.synopsis._translations import translations_of
from annotations.views.synopsis.page import places_in

_MOST_RESTYLINGS = 15
_PARTS = ("lines", "amounts", "heat", "figures", "closeness")
_MOST_CHANGED = 8
_HEAT_FIELDS = 200
_SEGMENTS_A_FIELD = 50
_LEAST_WORDS_FOR_SUMO = 8


@dataclass(frozen=True)
class Findings:
    a: Version
    b: Version
    most_changed: Bars
    is_translation: bool
    has_moves: bool
    restylings: Bars


@require_safe
def overview(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return comparison.render("synopsis/overview.html", lambda: _context(comparison))


@require_safe
def lines(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = with_links(request, of, pk)
    edition = comparison.in_sequence()
    urls = [
        (comparison.url("tip", a=pair.a, b=pair.b), comparison.url("passage", a=pair.a, b=pair.b))
        for pair in edition.pairs
    ]
    return JsonResponse(plot_of_edition(request, edition, urls))


@require_safe
def tip(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = with_links(request, of, pk)
    places = ((comparison.columns[at], n) for at, n in places_in(comparison))
    ends = [
        (version, n + 1, segments_of(comparison.segmentation(version)).quoted(n, LONGEST_TIP))
        for version, n in places
    ]
    return render(request, "synopsis/_tip.html", {"ends": ends})


@require_safe
def amounts(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = with_links(request, of, pk)
    along = change_along(comparison.synopsis)
    figure = change_figure(along, comparison.edition.versions, _)
    figure = chart(figure, _amounts_table(comparison, along))
    return JsonResponse({"figure": figure, "open": comparison.url("synopsis")})


@require_safe
def heat(request: Request, pk: int, of: str) -> HttpResponse:
    """The figure, or a `notice` that says why there is none and whether it is `pending`."""
    comparison = with_links(request, of, pk)
    a, b = comparison.ends[number_in(request, "pair", len(comparison.ends)) or 0]
    versions = comparison.edition.versions
    texts = [_longest_of_each_field(versions[end].segment_texts()) for end in (a, b)]
    layers = (seen.layer for seen in comparison.seen if seen.layer)
    if any(map(access.is_unaided, layers)):
        return JsonResponse({"notice": _("You work without the machine’s help on these texts.")})
    if request.GET.get("measure") != "meaning":
        grid = comparison.remembered_for_texts(("sumo", a, b), lambda: _sumos(*texts))
    elif not (model := _model(comparison, a, b)):
        notice = _(
            "These versions have not been aligned with a language model, so their meaning has not "
            "been read. Choose “Rewording (Sumo)”, or align them again with a model."
        )
        return JsonResponse({"notice": notice})
    elif missing := len(StoredEmbeddings().missing(model, [*texts[0], *texts[1]])):
        notice = _("Pending. Segments that the language model has yet to read: %(count)d.")
        return JsonResponse({"notice": notice % {"count": missing}, "pending": True})
    else:
        grid = comparison.remembered_for_texts((model, a, b), lambda: _cosines(model, *texts))
    rows, columns = (even_ranges(len(versions[end].segments), _HEAT_FIELDS) for end in (a, b))
    grid = Grid(rows, columns, grid.values)
    table: list[list[object]] = [[f"{versions[a].siglum} ↓ {versions[b].siglum} →"]]
    table[0] += [field.start + 1 for field in columns]
    table += [[field.start + 1, *own] for field, own in zip(rows, grid.values, strict=True)]
    figure = chart(heat_figure(grid, versions[a], versions[b], _), table)
    return JsonResponse({"figure": figure, "open": comparison.url("passage", a=a, b=b)})


def with_links(request: Request, of: str, pk: int) -> ComparisonPage:
    comparison = ComparisonPage(request, of, pk)
    if not comparison.seen:
        raise Http404
    return comparison


def _model(comparison: ComparisonPage, a: int, b: int) -> str:
    """That of the pair's own run, or for a derived pair any that the work was aligned with."""
    direct = comparison.between(comparison.columns[a], comparison.columns[b])
    runs = (seen.run for seen in ([direct] if direct else comparison.seen))
    return next((key_of(run) for run in runs if run and run.model), "")


def _longest_of_each_field(texts: list[str]) -> list[str]:
    """Each is compared with all of the other version's, so their number needs a bound."""
    fields = (texts[field.start : field.stop] for field in even_ranges(len(texts), _HEAT_FIELDS))
    return [text for field in fields for text in nlargest(_SEGMENTS_A_FIELD, field, key=len)]


def _sumos(a: list[str], b: list[str]) -> Grid:
    """Among a book's short segments some are alike by chance, and would win most fields.

    In verse nearly all are short, so at least the longer half is kept.
    """
    if max(len(a), len(b)) > _HEAT_FIELDS:
        least = min(_LEAST_WORDS_FOR_SUMO, median_low(map(word_count, a + b)))
        a, b = ([text if word_count(text) >= least else "" for text in own] for own in (a, b))
    return sumo_grid(a, b, _HEAT_FIELDS)


def _cosines(model: str, a: list[str], b: list[str]) -> Grid:
    vectors = StoredEmbeddings().get(model, [*a, *b])
    return cosine_grid(np.array([vectors[t] for t in a]), np.array([vectors[t] for t in b]))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    whole = comparison.synopsis
    by_pair: dict[tuple[int, int], list[Amount]] = {ends: [] for ends in comparison.ends}
    amounts = places_of(whole)
    for amount in amounts:
        by_pair[amount.a, amount.b].append(amount)
    chapters = by_pair.values() if has_chapters(whole) else ()
    bars = [[place_bar(comparison, one) for one in own] for own in chapters]
    findings = [_findings(comparison, *ends, own) for ends, own in by_pair.items()]
    return {
        "findings": findings,
        "translations": translations_of(comparison, by_pair),
        "restyled": [one for one in findings if one.restylings.bars],
        "leading": comparison.columns[comparison.leading],
        "chapters": list(zip(*bars, strict=True)),
        "chapters_table": chart(None, _amounts_table(comparison, amounts)),
        "subject": chart_subject(comparison),
        "amounts_height": change_height(len(findings)),
        "has_model": any(seen.run and seen.run.model for seen in comparison.seen),
        "urls": {name: comparison.url(name) for name in _PARTS},
    }


def _findings(comparison: ComparisonPage, a: int, b: int, parts: list[Amount]) -> Findings:
    most = [place_bar(comparison, one) for one in most_changed(parts)[:_MOST_CHANGED]]
    if not has_chapters(comparison.synopsis):
        most.sort(key=lambda bar: -bar.value)
    versions = comparison.edition.versions
    sigla = {"a": versions[a].siglum, "b": versions[b].siglum}
    title = _("Most changed from %(a)s to %(b)s") % sigla
    return Findings(
        a=comparison.columns[a],
        b=comparison.columns[b],
        most_changed=Bars(title, (_("Place"), _("Words changed, in percent")), most, True),
        is_translation=shared_language(versions[a], versions[b]) is None,
        has_moves=any(one.moved for one in parts),
        restylings=Bars(
            _("Emphasis from %(a)s to %(b)s") % sigla,
            (_("Kind"), _("Rows")),
            _restylings(comparison, b),
        ),
    )


def _restylings(comparison: ComparisonPage, column: int) -> list[Bar]:
    """They count rows, as the filter does."""
    cells = (row.cells[column] for row in comparison.synopsis.rows)
    counts = Counter(how for cell in cells for how in cell.restylings)
    return [
        Bar((described(how, _),), count, comparison.url("synopsis", restyling=restyling_name(how)))
        for how, count in counts.most_common(_MOST_RESTYLINGS)
    ]


def _amounts_table(comparison: ComparisonPage, amounts: list[Amount]) -> list[list[object]]:
    heads = _("Version"), _("Compared with"), _("Chapter"), _("First row"), _("Words")
    table: list[list[object]] = [[*heads, _("reworded"), _("added"), _("cut"), _("moved")]]
    for one in amounts:
        sigla = (comparison.columns[at].siglum for at in (one.b, one.a))
        title = NOTES.translated(_) if one.is_notes else one.title
        words = one.words, one.reworded, one.added, one.cut, one.moved
        table.append([*sigla, title, one.rows.start + 1, *words])
    return table


urlpatterns = [
    *routes("overview/", overview, "overview"),
    *routes("overview/lines/", lines, "lines"),
    *routes("overview/tip/", tip, "tip"),
    *routes("overview/amounts/", amounts, "amounts"),
    *routes("overview/heat/", heat, "heat"),
]
