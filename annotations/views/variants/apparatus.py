"""The base text with its apparatus, a part at a time, and the details of one variant."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from alignment.collating import Variant
from alignment.exchange import FORMATS
from annotations import access
from annotations.exports.background import is_long
from annotations.variants import names
from annotations.variants.categories import categories_of
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes
from annotations.views.variants._blocks import Part
from annotations.views.variants._caveats import caveats_of
from annotations.views.variants._details import details_of
from annotations.views.variants._entry_html import EntryHtml
from annotations.views.variants._parts import Parts

_PRINTED = ("docx-apparatus", "latex", "latex-parallel", "tei-parallel")


@require_safe
@ensure_csrf_cookie
def apparatus(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return apparatus_page(comparison, request.GET.get("variant", ""))


@require_safe
def details(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    name = request.GET.get("variant", "")
    variant = names.variant_named(comparison, name) if comparison.seen else None
    if not variant:
        return render(request, "variants/_details.html")
    return render(request, "variants/_details.html", details_of(comparison, variant))


@require_safe
def changed(request: Request, pk: int, of: str) -> HttpResponse:
    """205 if a page that was made in this `state` is out of date."""
    is_same = request.GET.get("state") == _state_of(ComparisonPage(request, of, pk))
    return HttpResponse(status=204 if is_same else 205)


def _state_of(comparison: ComparisonPage) -> str:
    return comparison.state + comparison.variant_state


def apparatus_page(comparison: ComparisonPage, name: str, said: str | None = None) -> HttpResponse:
    """The part that has the variant of this name, or else the one that the address asks for.

    After an edit, what is `said` of it takes the place of all other notices.
    """
    return comparison.render("variants/apparatus.html", lambda: _context(comparison, name, said))


def _context(comparison: ComparisonPage, name: str, said: str | None) -> dict[str, Any]:
    request, parts = comparison.request, Parts(comparison)
    variant = names.variant_named(comparison, name)
    offset, line, notice = _asked_place(comparison, parts, variant)
    if name and not variant and said is None:
        notice = _("That variant is not there any more, or the switches hide it.")
    asked = (number_in(request, "part", len(parts.spans) + 1) or 1) - 1
    number = asked if offset is None else parts.holding(offset)
    leads_to_dismissed = said is None and variant and variant.dismissed
    with_dismissed = request.GET.get("dismissed", "with" if leads_to_dismissed else "") == "with"
    part = Part(comparison, parts, number, with_dismissed=with_dismissed)
    kept = {"dismissed": "with"} if with_dismissed else {}
    may_decide = access.may_decide_variants(request.user, comparison.work)

    def url(route: str, step: int = 0) -> str:
        is_there = 0 <= number + step < len(parts.spans)
        return comparison.url(route, **kept, part=number + step + 1) if is_there else ""

    return {
        "base": parts.base,
        **caveats_of(comparison, "apparatus"),
        "part": part,
        "number": number + 1,
        "count": len(parts.spans),
        "urls": {
            "here": url("apparatus"),
            "previous": url("apparatus", -1),
            "next": url("apparatus", 1),
            "edit": url("apparatus-edit"),
            "changed": comparison.url("apparatus-changed", state=_state_of(comparison)),
            "words": comparison.url("words"),
            "comments": comparison.url("comments"),
            "details": comparison.url("apparatus-details"),
        },
        "chosen": names.name_of(comparison, variant) if variant else "",
        "chosen_offset": parts.offset_of(variant) if variant else "",
        "target": None if offset is None or variant else part.block_at(offset),
        "line": line,
        "notice": notice,
        "said": said,
        "with_dismissed": with_dismissed,
        "chapters": _chapters(parts, parts.spans[number][0][0] if offset is None else offset),
        "has_pages": bool(parts.segments.runs.marked.pages),
        "has_lines": bool(parts.segments.runs.lines),
        "has_struck_words": parts.segments.landmarks.has_struck_words,
        "meanings": EntryHtml(comparison).meanings,
        "printed": {one: FORMATS[one] for one in _PRINTED if one in FORMATS},
        "is_long": is_long(comparison),
        "may_decide": may_decide,
        "categories": categories_of(comparison.work.project) if may_decide else (),
    }


def _asked_place(
    comparison: ComparisonPage, parts: Parts, variant: Variant | None
) -> tuple[int | None, str, str]:
    """An offset, the number of a line of verse that was asked for, and a notice.

    A page or line that does not exist leaves the reader `at` the passage they were reading.
    """
    given, segment, notice = comparison.request.GET, parts.asked_segment(), ""
    offset = None if segment is None else parts.segments.starts[segment]
    if page := given.get("page", "").strip()[:200]:
        if (found := parts.on_page(page)) is not None:
            return found, "", ""
        named = {"siglum": parts.base.siglum, "page": page[:40]}
        notice = _("%(siglum)s has no page “%(page)s”.") % named
    elif asked := given.get("line", "").strip()[:200]:
        for line in parts.segments.landmarks.lines.find(asked, offset or 0):
            return line.start, line.value, ""
        notice = _("There is no line “%(line)s”.") % {"line": asked[:40]}
    return parts.offset_of(variant) if variant else offset, "", notice


def _chapters(parts: Parts, offset: int) -> list[tuple[int, str, bool]]:
    """Each one's first segment and title, and whether it holds the offset."""
    segments = parts.segments
    chapters = dict(sorted(({0: _("Beginning")} | dict(segments.chapters)).items()))
    here = max(n for n in chapters if n <= segments.in_running_text(segments.at(offset)))
    return [(n, title, n == here) for n, title in chapters.items()] if len(chapters) > 1 else []


urlpatterns = [
    *routes("apparatus/", apparatus, "apparatus"),
    *routes("apparatus/details/", details, "apparatus-details"),
    *routes("apparatus/changed/", changed, "apparatus-changed"),
]
