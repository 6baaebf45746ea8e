"""The table of all variants: filtering it, exporting it, and deciding on many of its rows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast
from uuid import uuid4

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from alignment._differing.findings import FINDINGS
from alignment._differing.searching import WITHIN
from alignment.collating import KIND_NAMES, KINDS, Selected, Selection
from alignment.collating._selection import DISMISSED
from alignment.collating._variants import FINDING_REVIEWS
from alignment.exchange._variant_table import VARIANT_FORMATS
from alignment.messages import InputError
from annotations import access
from annotations.exports.variants import variants_file
from annotations.refusals import Refused, Stale, reason_of
from annotations.synopsis.filters import Option
from annotations.variants import editing, names
from annotations.variants.categories import categories_of
from annotations.variants.selecting import selected_in
from annotations.views.downloads import download
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, key_of, routes
from annotations.views.variants._caveats import caveats_of
from annotations.views.variants._table_rows import TableRows

_A_PAGE = 100
_NONE = " "
"""In an address, the category or chapter of the variants that have none. No name is a space."""
_JUST_CHANGED = "variants just changed"
"""In the session and for one page only, since undo would later take back something else."""


class TablePage(ComparisonPage):
    """`filters` keeps those of the address that hold, and `selection` is what they ask for."""

    def __init__(self, request: Request, of: str, pk: int) -> None:
        super().__init__(request, of, pk)
        others = {str(v.pk): n for n, v in enumerate(self.columns) if n != self.apparatus_base}
        known = {"kind": KINDS, "version": tuple(others), "in": WITHIN, "dismissed": DISMISSED[1:]}
        known |= {"finding": tuple(FINDINGS), "review": tuple(FINDING_REVIEWS)}
        given = {n: [v for v in request.GET.getlist(n) if v in own] for n, own in known.items()}
        given |= {n: [request.GET.get(n, "")] for n in ("category", "chapter")}
        given |= {n: [request.GET.get(n, "")[:500].strip()] for n in ("q", "lemma", "reading")}
        self.filters = {name: values for name, values in given.items() if any(values)}
        first = {name: values[0] for name, values in self.filters.items()}
        self.selection = Selection(
            kinds=given["kind"],
            findings=given["finding"],
            reviews=given["review"][:1],
            versions=[others[one] for one in given["version"][:1]],
            categories=[one.strip() for one in self.filters.get("category", ())],
            chapters=[one.strip() for one in self.filters.get("chapter", ())],
            query=first.get("q", ""),
            within=first.get("in", ""),
            lemma=first.get("lemma", ""),
            reading=first.get("reading", ""),
            dismissed=cast(Any, first.get("dismissed", "without")),
        )

    def filtered_url(self, name: str, **changed: Any) -> str:
        filters = self.filters | changed
        return self.url(name, **{field: value for field, value in filters.items() if value})

    @property
    def rows_state(self) -> str:
        return f"{self.state}-{self.variant_state}-{self.finding_state(self._variant_ends)}"


@require_safe
def table(request: Request, pk: int, of: str) -> HttpResponse:
    page = TablePage(request, of, pk)
    return page.render("variants/table.html", lambda: _context(page))


@require_safe
def export(request: Request, pk: int, of: str) -> HttpResponse:
    page, format = TablePage(request, of, pk), request.GET.get("format", VARIANT_FORMATS[0])
    if format not in VARIANT_FORMATS:
        raise Http404
    if not page.seen:
        return redirect(page.url("variants"))
    return download(variants_file(page, page.selection, format))


@require_POST
def decide(request: Request, pk: int, of: str) -> HttpResponse:
    """On the ticked rows, or on all that meet the filters."""
    page = TablePage(request, of, pk)
    access.require_deciding_variants(request.user, page.work)
    number, row = (request.POST.get(name, "") for name in ("page", "row"))
    url = page.filtered_url("variants", page=number.isdecimal() and number)
    try:
        # A message stands at the top. Without one, the editor goes on where they were.
        if page.seen and _decide(page) and key_of(row):
            url += f"#row-{key_of(row)}"
    except (Refused, Stale, InputError) as error:
        messages.error(request, reason_of(error))
    return redirect(url)


def _decide(page: TablePage) -> bool:
    """Whether that needed no message."""
    sent, actor = page.request.POST, page.request.user
    action, key = sent.get("action", "category"), sent.get("key", "")
    if action == "undo":
        notice = editing.undo(comparison=page, actor=actor, key=key).notice
        messages.success(page.request, notice or _("That was undone."))
        return False
    changes: dict[str, dict[str, Any]] = {
        "category": {"category": sent.get("category", "").strip()},
        "uncategorise": {"category": ""},
        "dismiss": {"dismissed": True},
        "restore": {"dismissed": False},
    }
    if action not in changes:
        raise Http404
    if action == "category" and not changes[action]["category"]:
        raise Refused(_("Choose a category, or type a new one."))
    if not (variants := _ticked(page)):
        raise Refused(_("Nothing was ticked or chosen."))
    before = page.variant_state
    editing.decide(comparison=page, actor=actor, variants=variants, key=key, **changes[action])
    if page.variant_state == before:
        messages.info(page.request, _("Those variants were like that already."))
        return False
    page.request.session[_JUST_CHANGED] = len(variants)
    return True


def _ticked(page: TablePage) -> dict[str, str]:
    sent = page.request.POST
    if "all" not in sent:
        return dict(one.partition(":")[::2] for one in sent.getlist("variant"))
    if sent["all"] != page.rows_state:
        raise Stale
    variants = selected_in(page, page.selection).variants
    return {names.name_of(page, one): names.state_of(one) for one in variants}


def _context(page: TablePage) -> dict[str, Any]:
    request, selection = page.request, page.selection
    found = selected_in(page, selection)
    paged = Paginator(found.variants, _A_PAGE).get_page(request.GET.get("page"))
    may_decide = access.may_decide_variants(request.user, page.work)
    return {
        "selection": selection,
        "page": paged,
        "rows": TableRows(page, found.search).of(list(paged)),
        "is_filtered": bool(page.filters.keys() - {"in"}),
        "base": page.columns[page.apparatus_base],
        **caveats_of(page, "variants"),
        "options": _options(page, found),
        "dismissed": found.dismissed,
        "has_remarks": any(one.category or one.note for one in paged),
        "wider": None if found.variants else _wider(page, found),
        "plain_url": page.url("variants"),
        "export_urls": [
            page.filtered_url("variants-export", format=one) for one in VARIANT_FORMATS
        ],
        "may_decide": may_decide,
        "decide_url": page.filtered_url("variants-decide"),
        "categories": categories_of(page.work.project) if may_decide else (),
        "key": uuid4().hex,
        "changed": request.session.pop(_JUST_CHANGED, 0),
    }


def _options(page: TablePage, found: Selected) -> dict[str, list[Option]]:
    """For each field, the values that occur or are chosen."""
    selection, keys = page.selection, [str(version.pk) for version in page.columns]
    categories = sorted({*found.categories, *selection.categories}, key=str.casefold)
    named = {
        "kind": {kind: name.translated(_) for kind, name in KIND_NAMES.items()},
        "finding": {kind: name.translated(_) for kind, name in FINDINGS.items()},
        "review": {
            "proposal": _("Only proposed findings"),
            "confirmed": _("Only confirmed findings"),
        },
        "version": dict(zip(keys, map(str, page.columns), strict=True)) if keys[2:] else {},
        "category": {name: name or _("No category") for name in categories},
        "chapter": {
            name: name or _("Beginning") for name in (*found.chapters, *selection.chapters)
        },
    }
    counts = {
        "kind": found.kinds,
        "finding": found.findings,
        "review": found.reviews if found.reviews["confirmed"] or selection.reviews else Counter(),
        "version": Counter({keys[n]: count for n, count in found.versions.items()}),
        "category": found.categories,
        "chapter": found.chapters,
    }

    def listed(field: str) -> Iterator[Option]:
        chosen = page.filters.get(field, ())
        for value, name in named[field].items() if chosen or any(named[field]) else ():
            if (is_chosen := (value or _NONE) in chosen) or counts[field][value]:
                yield Option(value or _NONE, name, counts[field][value], is_chosen)

    return {field: list(listed(field)) for field in named}


def _wider(page: TablePage, found: Selected) -> dict[str, Any] | None:
    """What the words would find as parts of others."""
    if not (wider := found.search.widened()):
        return None
    count = len(selected_in(page, replace(page.selection, query=wider.query)).variants)
    return {
        "query": wider.query,
        "count": count,
        "url": page.filtered_url("variants", q=wider.query),
    }


urlpatterns = [
    *routes("variants/", table, "variants"),
    *routes("variants/export/", export, "variants-export"),
    *routes("variants/decide/", decide, "variants-decide"),
]
