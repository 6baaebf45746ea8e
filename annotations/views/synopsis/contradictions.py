"""Links of a work that disagree with one another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from alignment import comparing
from annotations.models import Pair, Version
from annotations.synopsis.permalinks import name_of
from annotations.texts.segments import segments_of
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage

_A_PAGE = 20


@dataclass(frozen=True)
class Step:
    """Segments by number from one, and where the link that leads to them is reviewed."""

    version: Version
    segments: Sequence[tuple[int, str]]
    pair: Pair | None = None
    url: str = ""


@require_safe
def contradictions(request: Request, pk: int) -> HttpResponse:
    comparison = ComparisonPage(request, "work", pk)
    return comparison.render("synopsis/contradictions.html", lambda: _context(comparison))


def _context(comparison: ComparisonPage) -> dict[str, Any]:
    stored, aligned = comparison.stored, comparison.aligned
    found = comparison.remembered("contradictions", lambda: comparing.contradictions(stored))
    page = Paginator(found, _A_PAGE).get_page(comparison.request.GET.get("page"))
    made = [seen.versions for seen in comparison.pairs]
    return {
        "page": page,
        "cases": [_case(comparison, one) for one in page],
        "can_contradict": any(
            all(comparison.between(*two) for two in combinations(three, 2))
            for three in combinations(aligned, 3)
        ),
        "missing": [two for two in combinations(aligned, 2) if set(two) not in made],
        "level": stored.level,
    }


def _case(comparison: ComparisonPage, one: comparing.Contradiction) -> dict[str, Any]:
    start = one.version, one.segment
    name = name_of(comparison, comparison.aligned[one.version], one.segment)
    return {
        "url": comparison.url("synopsis", at=name),
        "start": _step(comparison, one.version, [one.segment]),
        "direct": _step(comparison, one.other, one.direct, start),
        "through": _step(comparison, one.through, one.by_way_of, start),
        "derived": _step(comparison, one.other, one.derived, (one.through, one.by_way_of[0])),
    }


def _step(
    comparison: ComparisonPage,
    at: int,
    numbers: Sequence[int],
    start: tuple[int, int] | None = None,
) -> Step:
    version = comparison.aligned[at]
    segments = segments_of(comparison.segmentation(version))
    texts = [(n + 1, segments.quoted(n)) for n in numbers]
    seen = comparison.between(comparison.aligned[start[0]], version) if start else None
    if not (start and seen):
        return Step(version, texts)
    side = "b" if seen.pair.a.version == version else "a"
    url = f"{reverse('open-workbench', args=[seen.pair.pk])}?at={side}{start[1] + 1}"
    return Step(version, texts, seen.pair, url)


urlpatterns = [path("works/<int:pk>/contradictions/", contradictions, name="work-contradictions")]
