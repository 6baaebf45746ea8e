"""A pair or a whole work as a file that shows the same as the screen."""

from typing import Any

from django.http import Http404, HttpResponse
from django.urls import path
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_safe

from alignment.edition import Edition
from alignment.exchange import FORMATS, View, left_out_of, write
from alignment.messages import Message
from annotations.synopsis.comparison import Comparison, Seen
from annotations.views.downloads import download
from annotations.views.request import Request

# These keep everything, so they also get the pairs that the synopsis does not use.
_COMPLETE = ("jsonl", "tei")
_PLOTS = ("svg", "png")
_PURPOSES = {
    "publishing": ("html", "docx", "tei", "tei-parallel", *_PLOTS),
    "tables": ("xlsx", "csv", "csv-semicolon", "tsv"),
}


@require_safe
def choose(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = Comparison(request, of, pk)
    return comparison.render("pairs/export.html", lambda: _context(comparison))


@require_safe
def export(request: Request, pk: int, of: str, format: str) -> HttpResponse:
    comparison = Comparison(request, of, pk)
    if format not in FORMATS:
        raise Http404
    if not comparison.seen:
        return choose(request, pk, of)
    view = View(
        leading=comparison.leading,
        ignore=comparison.ignore,
        translate=gettext,
        language=get_language() or "en",
    )
    sigla = "-".join(version.siglum for version in comparison.columns)
    name = f"{comparison.work.title[:60]} {sigla}.{FORMATS[format].extension}"
    written = write(_edition_for(comparison, format), format, view)
    return download(written.content, name, FORMATS[format].media_type)


def losses_of(comparison: Comparison) -> dict[str, tuple[Message, ...]]:
    """What each format leaves out, with the switches as they are."""
    view = View(ignore=comparison.ignore)
    return comparison.remembered(
        ("losses", view.ignore), lambda: left_out_of(comparison.edition, view)
    )


def _context(comparison: Comparison) -> dict[str, Any]:
    losses = losses_of(comparison)
    without_note = (*_COMPLETE, *_PLOTS)
    listed = [name for names in _PURPOSES.values() for name in names]
    purposes = _PURPOSES | {"tools": tuple(name for name in FORMATS if name not in listed)}
    return {
        "purposes": {
            purpose: [
                (name, FORMATS[name], losses[name], name not in without_note) for name in names
            ]
            for purpose, names in purposes.items()
        },
        "other_pairs": [seen.pair for seen in _other_pairs(comparison)],
        "hidden": [version for version in comparison.aligned if version not in comparison.columns],
    }


def _other_pairs(comparison: Comparison) -> list[Seen]:
    """The aligned pairs among the columns that are not compared on screen."""
    columns = comparison.columns
    used = [{columns[a], columns[b]} for a, b in comparison.ends]
    return [s for s in comparison.seen if s.versions <= set(columns) and s.versions not in used]


def _edition_for(comparison: Comparison, format: str) -> Edition:
    if format in _PLOTS:
        return comparison.in_sequence()
    if format not in _COMPLETE:
        return comparison.edition
    at = comparison.columns.index
    ends = [(at(s.pair.a.version), at(s.pair.b.version)) for s in _other_pairs(comparison)]
    return comparison.arranged(comparison.ends + ends)


urlpatterns = [
    path("pairs/<int:pk>/export/", choose, {"of": "pair"}, name="choose-export"),
    path("pairs/<int:pk>/export/<slug:format>/", export, {"of": "pair"}, name="export"),
    path("works/<int:pk>/export/", choose, {"of": "work"}, name="choose-work-export"),
    path("works/<int:pk>/export/<slug:format>/", export, {"of": "work"}, name="work-export"),
]
