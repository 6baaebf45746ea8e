"""The page on which a pair or a whole work is exported."""

from collections.abc import Collection
from typing import Any
from urllib.parse import parse_qsl

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from alignment.exchange import FORMATS
from annotations import access
from annotations.concordance.translations import has_translation
from annotations.exports.background import is_long, start_export
from annotations.exports.comparisons import COMPLETE, PLOTS, comparison_file, losses_of, other_pairs
from annotations.exports.word_links import (
    WITH_FINDINGS,
    WITH_WORDS,
    WORD_CHOICES,
    has_word_decisions,
)
from annotations.models import Job
from annotations.views.downloads import download
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.synopsis._purposes import purposes


@require_safe
def choose(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    if len(comparison.versions) == 1:
        (version,) = comparison.versions
        context = {"work": comparison.work, "version": version}
        revision = version.current_text().number
        return render(request, "works/export_text.html", context | {"revision": revision})
    return comparison.render("pairs/export.html", lambda: _context(comparison))


@require_http_methods(["GET", "HEAD", "POST"])
def export(request: Request, pk: int, of: str, format: str) -> HttpResponse:
    """The file. A POST leaves it to a worker, and leads to the page that waits for it."""
    comparison = ComparisonPage(request, of, pk)
    if format not in FORMATS:
        raise Http404
    if not comparison.seen:
        return comparison.render("pairs/export.html", dict)
    words = _word_choice(request)
    if request.method != "POST":
        return download(comparison_file(comparison, format, words))
    job = start_export(comparison=comparison, format=format, actor=request.user, words=words)
    route = "export-progress" if job.is_unfinished else "export-file"
    return redirect(reverse(route, args=[job.pk], query=QueryDict(_query(comparison))))


def _word_choice(request: Request) -> str:
    given = request.GET.get("words", "")
    return given if given in WORD_CHOICES else "usual"


def _query(comparison: ComparisonPage) -> str:
    words = _word_choice(comparison.request)
    return "&".join(filter(None, (comparison.query, f"words={words}" * (words != "usual"))))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    words, query = _word_choice(comparison.request), _query(comparison)
    own = access.visible_exports(comparison.user).filter(work=comparison.work)
    if comparison.pair:
        own = own.filter(pair=comparison.pair)
    # In a chain, the leading version is the base text.
    base_field = "lead" if comparison.base is None else "base"
    base = comparison.columns[comparison.apparatus_base]
    return {
        "base": base,
        "base_field": base_field,
        "kept_fields": [one for one in parse_qsl(query) if one[0] != base_field],
        "facing": next(version for version in comparison.columns if version != base),
        "file_query": f"?{query}" if query else "",
        "word_choice": words,
        "has_word_links": has_translation(comparison.columns) or has_word_decisions(comparison),
        "in_background": _in_background(comparison, words),
        "exports": own.exclude(state=Job.State.CANCELLED),
        **purposes(_losses(comparison, words)),
        "hidden": [version for version in comparison.aligned if version not in comparison.columns],
    }


def _losses(comparison: ComparisonPage, words: str) -> dict[str, list[str]]:
    """All that each suitable format leaves out, in the user's language."""
    losses = losses_of(comparison, words, waits=True)
    said = {name: [loss.translated(_) for loss in lost] for name, lost in losses.items()}
    if pairs := ", ".join(str(seen.pair) for seen in other_pairs(comparison)):
        unused = _("The links of %(pairs)s are left out, as in the synopsis.") % {"pairs": pairs}
        for name in said.keys() - {*COMPLETE, *PLOTS}:
            said[name] += [] if FORMATS[name].is_apparatus else [unused]
    return said


def _in_background(comparison: ComparisonPage, words: str) -> Collection[str]:
    """The formats that a worker writes, since they are long or await proposals for words."""
    if is_long(comparison):
        return list(FORMATS)
    if not comparison.word_progress.is_under_way:
        return ()
    return *WITH_FINDINGS, *WITH_WORDS * (words != "decided")


urlpatterns = [
    path("pairs/<int:pk>/export/", choose, {"of": "pair"}, name="choose-export"),
    path("pairs/<int:pk>/export/<slug:format>/", export, {"of": "pair"}, name="export"),
    path("works/<int:pk>/export/", choose, {"of": "work"}, name="choose-work-export"),
    path("works/<int:pk>/export/<slug:format>/", export, {"of": "work"}, name="work-export"),
]
