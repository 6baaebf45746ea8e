"""The search through the texts, notes and comments of the works that the filters leave."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from alignment._files.storable import storable
from annotations.catalogue.matching import Query
from annotations.catalogue.searching import WITHIN, search_works
from annotations.catalogue.selecting import select
from annotations.forms.catalogue import Filters
from annotations.views.request import Request

_WORKS_A_PAGE, _HITS_A_WORK, _HITS_A_PAGE, _MOST_TITLES = 20, 4, 50, 10
_KINDS = {
    "author-note": _("Author’s note"),
    "editor-note": _("Editor’s note"),
    "segment-note": _("Note on a segment"),
    "link-note": _("Note on a link"),
    "variant-note": _("Note on a variant"),
    "comment": _("Comment"),
}


@require_safe
def search(request: Request) -> HttpResponse:
    """Each work with its first hits. With `work`, all hits of that one."""
    given, filters = request.GET, Filters(request.user, request.GET)
    words, whole = storable(given.get("words", "")).strip()[:300], bool(given.get("whole"))
    within = given["within"] if given.get("within") in WITHIN else ""
    query, works = Query(words, whole=whole), select(request.user, filters.selection).works
    one = [work for work in works if str(work.pk) == given.get("work")]
    found = search_works(request.user, one or works, query, within)
    page: Page[Any]
    if one and found:
        [(work, hits)] = found.items()
        page = Paginator(hits, _HITS_A_PAGE).get_page(given.get("page"))
        shown = [(work, hits, list(page))]
    else:
        page = Paginator(list(found.items()), _WORKS_A_PAGE).get_page(given.get("page"))
        shown = [(work, hits, hits.sample(_HITS_A_WORK)) for work, hits in page]
    said = {"words": words, "whole": "on" * whole, "within": within}
    titled = [work for work in works if query and not one and query.is_in(work.title)]
    context = {
        **said,
        "filters": filters,
        "menus": filters.menus() if filters.narrows or len(works) > 1 else [],
        "address": filters.address("search-works", **said),
        "list_address": filters.address("home"),
        "searched": len(one or works),
        "is_asked": bool(query),
        "is_one": bool(one),
        "hit_count": sum(map(len, found.values())),
        "work_count": len(found),
        "titled": titled[:_MOST_TITLES],
        "page": page,
        "found": [
            (work, hits, [(_KINDS.get(hit.kind), hit) for hit in some])
            for work, hits, some in shown
        ],
    }
    return render(request, "catalogue/search.html", context)


urlpatterns = [path("search/", search, name="search-works")]
