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
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from alignment._words import word_count
from alignment.comparing import (
    Amount,
    Grid,
    Synopsis,
    change_along,
    change_by_chapter,
    cosine_grid,
    most_changed,
    shared_language,
    sumo_grid,
)
from alignment.comparing._emphasis import described
from alignment.comparing._notes import NOTES
from alignment.comparing._similarity import even_ranges
from alignment.plots import change_figure, heat_figure
from annotations import access
from annotations.models import Version
from annotations.runs.embeddings import StoredEmbeddings, key_of
from annotations.synopsis.filters import restyling_name, substitutions_in, swap_of
from annotations.terms import with_local_numbers
from annotations.texts.segments import segments_of
from annotations.views.plots import LONGEST_TIP, plot_of_edition
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes
from annotations.views.synopsis.page import places_in

_SUBSTITUTIONS = 15
_MOST_CHANGED = 8
_STRETCHES = 25
_HEAT_FIELDS = 200
_SEGMENTS_A_FIELD = 50
_LEAST_WORDS_FOR_SUMO = 8


@dataclass(frozen=True)
class Bar:
    """`value` is what the bar says, and `length` its share of the room in percent.

    A substitution's `name` has two parts. `language` is empty for the interface's own words.
    """

    name: tuple[str, ...]
    language: str
    value: str
    length: int
    url: str


@dataclass(frozen=True)
class Findings:
    a: Version
    b: Version
    most_changed: list[Bar]
    is_translation: bool
    has_moves: bool
    substitutions: list[Bar]
    restylings: list[Bar]


@require_safe
def overview(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return comparison.render("synopsis/overview.html", lambda: _context(comparison))


@require_safe
def lines(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = _with_links(request, of, pk)
    edition = comparison.in_sequence()
    urls = [
        (comparison.url("tip", a=pair.a, b=pair.b), comparison.url("passage", a=pair.a, b=pair.b))
        for pair in edition.pairs
    ]
    by_number = request.GET.get("axes") == "numbers"
    return JsonResponse(plot_of_edition(edition, urls, by_number=by_number))


@require_safe
def tip(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = _with_links(request, of, pk)
    places = ((comparison.columns[at], n) for at, n in places_in(comparison))
    ends = [
        (version, n + 1, segments_of(comparison.segmentation(version)).quoted(n, LONGEST_TIP))
        for version, n in places
    ]
    return render(request, "synopsis/_tip.html", {"ends": ends})


@require_safe
def amounts(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = _with_links(request, of, pk)
    figure = change_figure(change_along(comparison.synopsis), comparison.edition.versions, _)
    return JsonResponse({"figure": with_local_numbers(figure), "open": comparison.url("synopsis")})


@require_safe
def heat(request: Request, pk: int, of: str) -> HttpResponse:
    """The figure, or a `notice` that says why there is none and whether it is `pending`."""
    comparison = _with_links(request, of, pk)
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
    figure = with_local_numbers(heat_figure(grid, versions[a], versions[b], _))
    return JsonResponse({"figure": figure, "open": comparison.url("passage", a=a, b=b)})


def _with_links(request: Request, of: str, pk: int) -> ComparisonPage:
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
    has_chapters = _has_chapters(whole)
    amounts = change_by_chapter(whole)
    if not has_chapters:
        stretches = [one for one in change_along(whole, _STRETCHES) if not one.is_notes]
        amounts = stretches + [one for one in amounts if one.is_notes]
    for amount in amounts:
        by_pair[amount.a, amount.b].append(amount)
    bars = [[_bar(comparison, amount) for amount in own] for own in by_pair.values()]
    findings = [_findings(comparison, *ends, own) for ends, own in by_pair.items()]
    return {
        "findings": findings,
        "restyled": [one for one in findings if one.restylings],
        "leading": comparison.columns[comparison.leading],
        "chapters": list(zip(*bars, strict=True)) if has_chapters else [],
        "has_model": any(seen.run and seen.run.model for seen in comparison.seen),
        "urls": {name: comparison.url(name) for name in ("lines", "amounts", "heat")},
    }


def _has_chapters(whole: Synopsis) -> bool:
    return sum(not chapter.is_notes for chapter in whole.chapters) > 1


def _bar(comparison: ComparisonPage, amount: Amount) -> Bar:
    percent = round(100 * amount.share)
    url = comparison.url("synopsis", row=amount.rows.start)
    language = ""
    if amount.is_notes:
        name = NOTES.translated(_)
    elif not _has_chapters(comparison.synopsis):
        first, last = amount.rows.start + 1, amount.rows.stop
        name = ngettext("Row %(first)d", "Rows %(first)d to %(last)d", len(amount.rows))
        name %= {"first": first, "last": last}
    elif amount.title:
        name, language = amount.title, comparison.columns[comparison.leading].language
    else:
        name = _("Beginning")
    value = "<1" if amount.share and not percent else str(percent)
    return Bar((name,), language, value, percent, url)


def _findings(comparison: ComparisonPage, a: int, b: int, parts: list[Amount]) -> Findings:
    most = most_changed(parts)[:_MOST_CHANGED]
    own = [one for one in substitutions_in(comparison) if one.b == b][:_SUBSTITUTIONS]
    swaps = [
        Bar(
            (one.old, one.new),
            comparison.columns[b].language,
            str(len(one.rows)),
            round(100 * len(one.rows) / len(own[0].rows)),
            comparison.url("synopsis", swap=swap_of(comparison, one)),
        )
        for one in own
    ]
    versions = comparison.edition.versions
    return Findings(
        a=comparison.columns[a],
        b=comparison.columns[b],
        most_changed=[_bar(comparison, one) for one in most],
        is_translation=shared_language(versions[a], versions[b]) is None,
        has_moves=any(one.moved for one in parts),
        substitutions=swaps,
        restylings=_restylings(comparison, b),
    )


def _restylings(comparison: ComparisonPage, column: int) -> list[Bar]:
    """They count rows, as the filter does."""
    cells = (row.cells[column] for row in comparison.synopsis.rows)
    counts = Counter(how for cell in cells for how in cell.restylings).most_common(_SUBSTITUTIONS)
    return [
        Bar(
            (described(how, _),),
            "",
            str(count),
            round(100 * count / counts[0][1]),
            comparison.url("synopsis", restyling=restyling_name(how)),
        )
        for how, count in counts
    ]


urlpatterns = [
    *routes("overview/", overview, "overview"),
    *routes("overview/lines/", lines, "lines"),
    *routes("overview/tip/", tip, "tip"),
    *routes("overview/amounts/", amounts, "amounts"),
    *routes("overview/heat/", heat, "heat"),
]
