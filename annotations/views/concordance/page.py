"""Looking a word up, and exporting what that finds."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, QueryDict
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from alignment._words import fold
from alignment.segmenting._language import primary_language
from alignment.word_links._concordance import Rendering
from annotations import access
from annotations.concordance.looking_up import (
    LONGEST_QUERY,
    MOST_OCCURRENCES,
    Concordance,
    Question,
    Table,
)
from annotations.concordance.naming import ends_of, name_of
from annotations.concordance.suggesting import suggestions
from annotations.concordance.translations import hindrance, translated_works
from annotations.exports.concordance import CONCORDANCE_FORMATS, ROWS, concordance_file
from annotations.models import Role
from annotations.views.concordance._passages import shown_passage
from annotations.views.concordance._scope import Scope, parameters_of
from annotations.views.downloads import download
from annotations.views.request import Request

_A_PAGE, _MOST_FORMS, _MOST_LINES = 25, 40, 200


@require_safe
def concordance(request: Request, pk: int, of: str) -> HttpResponse:
    scope = Scope(request, of, pk)
    return scope.render(lambda: _context(scope))


@require_safe
def export(request: Request, pk: int, of: str) -> HttpResponse:
    scope = Scope(request, of, pk)
    rows, format = request.GET.get("rows", ROWS[0]), request.GET.get("format", "xlsx")
    if rows not in ROWS or format not in CONCORDANCE_FORMATS:
        raise Http404
    return download(concordance_file(scope.found, scope.title, rows, format))


def _context(scope: Scope) -> dict[str, Any]:
    question, comparison = scope.question, scope.comparison
    languages = (primary_language(one.source.language) for one in scope.directions)
    context = {
        "question": question,
        "longest": LONGEST_QUERY,
        "languages": list(dict.fromkeys(languages)),
        "source": question.source and primary_language(question.source),
        "kept": list(QueryDict(comparison.query).lists()) if comparison else [],
        "is_project": not comparison,
        "is_reader": access.require(scope.request.user, scope.project.pk) == Role.READER,
    }
    read = {one.comparison.work for one in scope.directions}
    others = [work for work in translated_works(scope.project) if work not in read]
    if not comparison:
        context["unaligned_works"] = others
    elif others:
        asked = parameters_of(Question(words=question.words, source=question.source))
        url = reverse("project-concordance", args=[scope.project.pk])
        context["project_url"] = f"{url}?{urlencode(asked)}" if asked else url
    return context | (_results(scope) if question.words else _suggestions(scope))


def _suggestions(scope: Scope) -> dict[str, Any]:
    found = suggestions(scope.directions)
    return {
        "hindrance": None if found else hindrance(scope.directions),
        "suggestions": [
            (
                *languages,
                [
                    (word, own, scope.url_of(Question(words=word, source=languages[0])))
                    for word, own in words
                ],
            )
            for languages, words in found.items()
        ],
    }


def _results(scope: Scope) -> dict[str, Any]:
    found, question = scope.found, scope.question
    page = Paginator(found.entries, _A_PAGE).get_page(scope.request.GET.get("page"))
    first = found.entries[0] if found.entries else None
    is_one = first and (question.rendering or question.only not in ("", "rare"))
    return {
        "found": found,
        "hindrance": hindrance(
            direction
            for table in found.tables
            for direction, one in table.found
            if one.state == "unlinked" and one.own
        ),
        "most": MOST_OCCURRENCES,
        "forms": _forms(scope),
        "more_forms": max(len(found.forms) - _MOST_FORMS, 0),
        "tables": [_table(scope, table) for table in found.tables],
        "page": page,
        "passages": [shown_passage(entry) for entry in page],
        "has_decisions": any(one.decided for table in found.tables for _, one in table.found),
        "chosen": _line(scope, first.table, first.rendering) if first and is_one else None,
        "is_narrowed": question.table or question.rendering or question.only,
        "all_url": scope.url(),
        "exports": {
            rows: [
                scope.url_of(asked, "concordance-export", rows=rows, format=format)
                for format in CONCORDANCE_FORMATS
            ]
            for rows, asked in zip(ROWS, (scope.whole, question), strict=True)
        },
    } | _other_ways(scope)


def _forms(scope: Scope) -> list[tuple[str, int, bool, str]]:
    """Each with its count, whether it is left out, and the address that changes that."""
    without, listed = scope.question.without, []
    for form, count in scope.found.forms[:_MOST_FORMS]:
        others = [one for one in without if fold(one) != fold(form)]
        is_out = len(others) < len(without)
        listed.append((form, count, is_out, scope.url(without=others + [form] * (not is_out))))
    return listed


def _table(scope: Scope, table: Table) -> dict[str, Any]:
    rendered = [one for one in table.renderings if one.text]
    listed = rendered[:_MOST_LINES] + table.renderings[len(rendered) :]
    return {
        "ends": ends_of(table),
        "target": table.direction.target,
        "count": len(table.found),
        "most": max(one.count for one in listed),
        "lines": [_line(scope, table, one) for one in listed],
        "more": len(table.renderings) - len(listed),
        "url": scope.url(table=table.name),
        "rare_url": any(one.is_rare for one in rendered)
        and scope.url(table=table.name, only="rare"),
    }


def _line(scope: Scope, table: Table, rendering: Rendering) -> dict[str, Any]:
    question, target = scope.question, table.direction.target
    choice = {"rendering": rendering.text} if rendering.text else {"only": rendering.state}
    back = Question(words=rendering.text, source=primary_language(target.language))
    return {
        "rendering": rendering,
        "name": name_of(rendering),
        "target": target,
        "url": scope.url(table=table.name, **choice),
        "is_chosen": (question.rendering or question.only) and table.is_chosen(rendering, question),
        "back_url": rendering.text and "…" not in rendering.text and scope.url_of(back),
    }


def _other_ways(scope: Scope) -> dict[str, Any]:
    """What the words would find with endings, or else in any language or as parts of others."""
    question, search = scope.whole, scope.found.search

    def asked(**changed: Any) -> dict[str, Any] | None:
        other = replace(question, without=(), **changed)
        count = sum(count for _, count in Concordance(scope.directions, other).forms)
        is_more = count > sum(count for _, count in scope.found.forms)
        return (
            {"query": other.words, "count": count, "url": scope.url_of(other)} if is_more else None
        )

    if scope.found.forms:
        is_plain = len(search.terms) == 1 and "*" not in question.words
        return {"inflected": is_plain and asked(words=f"{search.terms[0]}*")}
    wider = search.widened()
    return {
        "elsewhere": question.source and asked(source=""),
        "wider": wider and asked(words=wider.query),
    }


urlpatterns: list[URLPattern] = [
    path(f"{of}s/<int:pk>/concordance/{route}", view, {"of": of}, name=f"{of}-{name}")
    for of in ("work", "pair", "project")
    for route, view, name in (
        ("", concordance, "concordance"),
        ("export/", export, "concordance-export"),
    )
]
