"""The parts of the overview that rest on all variants, and so are loaded after its page."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment.collating import KIND_NAMES, RecurringChange, Totals
from alignment.collating._selection import NO_WORDS
from alignment.plots import closeness_figure
from alignment.plots._closeness import fields_of
from annotations.templatetags.charts import chart_subject
from annotations.variants.figures import closeness_of, recurring_in, totals_of
from annotations.views.charts import chart
from annotations.views.request import Request
from annotations.views.synopsis._bars import Bar, Bars
from annotations.views.synopsis._comparison import ComparisonPage, routes
from annotations.views.synopsis.overview import with_links

_MOST_RECURRING = 12


@require_safe
def figures(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = with_links(request, of, pk)
    totals = totals_of(comparison)
    columns = {str(version.pk): n for n, version in enumerate(comparison.columns)}
    column = columns.get(request.GET.get("version", ""))
    context = {
        "comparison": comparison,
        "subject": chart_subject(comparison),
        "base": comparison.columns[comparison.apparatus_base],
        "totals": totals,
        "found": sum(totals.findings.values()),
        "found_url": comparison.url("variants", finding=list(totals.findings)),
        "table_url": comparison.url("variants"),
        "spellings_url": comparison.url("spellings"),
        "figures_url": comparison.url("figures"),
        "counts": _counts(comparison, totals),
        "recurring": _recurring(comparison, column),
        **_by_version(comparison, totals),
    }
    return render(request, "synopsis/_figures.html", context)


@require_safe
def closeness(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = with_links(request, of, pk)
    found = closeness_of(comparison)
    columns = comparison.columns

    def between(a: int, b: int) -> str:
        first, second = (columns[n].pk for n in sorted((a, b)))
        choices = {"show": (first, second), "base": first, "ignore": comparison.switches}
        return reverse(f"{of}-variants", args=[pk], query=choices)

    rows, table = [], [["", *(columns[n].siglum for n in found.order)]]
    for a, fields in zip(found.order, fields_of(found), strict=True):
        version = columns[a]
        cells = [
            (columns[b], field, found.differing[a][b], found.words[a][b], between(a, b))
            for b, field in zip(found.order, fields, strict=True)
        ]
        rows.append((version, cells))
        table.append([version.siglum, *(str(one.percent) if one else "" for one in fields)])
    figure = closeness_figure(found, comparison.collation.edition.versions, _)
    context = {
        "subject": chart_subject(comparison),
        "rows": rows,
        "figure": chart(figure, table),
    }
    return render(request, "synopsis/_closeness.html", context)


def _counts(comparison: ComparisonPage, totals: Totals) -> list[Bars]:
    kinds = [
        Bar((KIND_NAMES[kind].translated(_),), count, comparison.url("variants", kind=kind))
        for kind, count in totals.kinds.items()
    ]
    categories = [
        Bar((name,), count, comparison.url("variants", category=name))
        for name, count in totals.categories.items()
    ]
    both = (
        Bars(_("Variants by kind"), (_("Kind"), _("Variants")), kinds),
        Bars(_("Variants by category"), (_("Category"), _("Variants")), categories),
    )
    return [one for one in both if one.bars]


def _by_version(comparison: ComparisonPage, totals: Totals) -> dict[str, Any]:
    """Between two versions, the kinds are those of the whole work, and are not told again."""
    kinds = [KIND_NAMES[kind].translated(_) for kind in totals.kinds]
    heads = _("Words added"), _("Words dropped"), _("Words replaced"), _("Words in their place")
    rows = []
    table: list[list[object]] = [[_("Version"), _("Variants"), *kinds, *heads]]
    for own in totals.versions:
        version = comparison.columns[own.version]
        counts = [(own.variants, comparison.url("variants", version=version.pk))]
        counts += [
            (own.kinds.get(kind, 0), comparison.url("variants", version=version.pk, kind=kind))
            for kind in totals.kinds
        ]
        words = own.added, own.dropped, own.replaced, own.replacing
        rows.append((version, counts if totals.versions[1:] else counts[:1], words))
        table.append([version.siglum, *(count for count, _url in counts), *words])
    return {
        "kinds": kinds if totals.versions[1:] else (),
        "word_heads": heads,
        "versions": rows,
        "versions_table": chart(None, table),
    }


def _recurring(comparison: ComparisonPage, column: int | None) -> list[Bars]:
    version = None if column is None else comparison.columns[column]
    chosen = {"version": version.pk} if version else {}
    language = comparison.columns[comparison.apparatus_base].language
    titles = {
        "addition": _("Most often added"),
        "omission": _("Most often dropped"),
        "substitution": _("Most often replaced"),
    }

    def bar(one: RecurringChange) -> Bar:
        # Where another version's variant has a longer lemma, a bare addition or omission is told
        # as a substitution. So the words alone name it.
        words = {"lemma": one.lemma or NO_WORDS, "reading": one.reading or NO_WORDS}
        kinds = list(dict.fromkeys((one.kind, "substitution")))
        url = comparison.url("variants", kind=kinds, **words, **chosen)
        return Bar(tuple(filter(None, (one.lemma, one.reading))), one.count, url, language)

    found = recurring_in(comparison, column)
    lists = (
        Bars(
            f"{title} ({version.siglum})" if version else title,
            (_("Words"), _("Variants")),
            [bar(one) for one in [one for one in found if one.kind == kind][:_MOST_RECURRING]],
        )
        for kind, title in titles.items()
    )
    return [one for one in lists if one.bars]


urlpatterns = [
    *routes("overview/figures/", figures, "figures"),
    *routes("overview/closeness/", closeness, "closeness"),
]
