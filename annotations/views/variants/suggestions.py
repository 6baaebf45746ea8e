"""A work's variants that may be only spellings, in groups that can be decided at one go."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from alignment.collating import SpellingCandidate
from annotations.models import Role
from annotations.variants.spellings import last_change, suggestions_for
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, routes

_MOST = 600
_LEAST_IN_A_GROUP = 4


@dataclass(frozen=True)
class Group:
    """The candidates that differ in the same letters. Without a `pattern`, all the others."""

    pattern: str
    candidates: list[SpellingCandidate]

    @property
    def count(self) -> int:
        return sum(one.count for one in self.candidates)


@require_safe
def suggestions(request: Request, pk: int, of: str) -> HttpResponse:
    comparison = ComparisonPage(request, of, pk)
    return comparison.render("variants/suggestions.html", lambda: _context(comparison))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    found, project = suggestions_for(comparison), comparison.work.project
    return {
        "project": project,
        "groups": _grouped(found[:_MOST]),
        "later": len(found[_MOST:]),
        "listed": len(comparison.equivalences),
        "may_edit": comparison.role != Role.READER,
        "change": last_change(project, comparison.user),
        "base": comparison.columns[comparison.apparatus_base],
    }


def _grouped(candidates: list[SpellingCandidate]) -> list[Group]:
    by_pattern = defaultdict(list)
    for one in candidates:
        by_pattern[one.pattern].append(one)
    groups = [Group(pattern, own) for pattern, own in by_pattern.items() if pattern]
    groups = [one for one in groups if one.count >= _LEAST_IN_A_GROUP]
    named = {one.pattern for one in groups}
    others = Group("", [one for one in candidates if one.pattern not in named])
    return [one for one in (*sorted(groups, key=lambda one: -one.count), others) if one.candidates]


urlpatterns = routes("variants/spellings/", suggestions, "spellings")
