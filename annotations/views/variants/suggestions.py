"""A work's variants that may be only spellings, in groups that can be decided at one go."""

from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from alignment.collating import SpellingCandidate
from alignment.collating._candidates import grouped
from alignment.collating._quoting import context
from annotations.models import Role
from annotations.variants.spellings import last_change, suggestions_for
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, routes

_MOST = 600


@require_safe
def suggestions(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return comparison.render("variants/suggestions.html", lambda: _context(comparison))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    found, project = suggestions_for(comparison), comparison.work.project
    return {
        "project": project,
        "groups": [
            (group, [_shown(comparison, one) for one in group.candidates])
            for group in grouped(found[:_MOST])
        ],
        "later": len(found[_MOST:]),
        "listed": len(comparison.equivalences),
        "may_edit": comparison.role != Role.READER,
        "change": last_change(project, comparison.user),
        "base": comparison.columns[comparison.apparatus_base],
    }


def _shown(comparison: ComparisonPage, one: SpellingCandidate) -> dict[str, Any]:
    collation, example = comparison.collation, one.example
    before, after = context(collation.edition.versions[collation.base], example.span)
    return {
        "spellings": one.spellings,
        "count": one.count,
        "example": f"… {before}{example.lemma}{after} …",
        "url": comparison.url("variants", q=one.spellings[0], kind="substitution"),
    }


urlpatterns = routes("variants/spellings/", suggestions, "spellings")
