"""A passage of the synopsis with its citation, for the clipboard."""

from django.http import Http404, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from alignment.collating._places import Places
from alignment.collating._wording import Words
from alignment.edition import Version
from annotations.synopsis.permalinks import name_of, place_named
from annotations.views.request import Request
from annotations.views.synopsis._columns import SynopsisPage
from annotations.views.synopsis._comparison import number_in, routes


@require_safe
def citation(request: Request, pk: int, of: str) -> HttpResponse:
    """Of all that the version which `at` names has in that row, or the first one in `row`."""
    comparison = SynopsisPage(request, of, pk)
    if not (comparison.seen and (place := _asked_place(comparison))):
        raise Http404
    synopsis, column = comparison.synopsis, place[0]
    segments = synopsis.rows[synopsis.row_of(*place)].cells[column].segments
    text, version = synopsis.edition.versions[column], comparison.columns[column]
    span = text.segments[segments[0]][0], text.segments[segments[-1]][1]
    named = ", ".join(filter(None, (version.title, version.date)))
    source = [
        comparison.work.title,
        f"{version.siglum} ({named})" if named else version.siglum,
        Places(Words(text)).of(span).cited(_),
    ]
    name = name_of(comparison, version, segments[0])
    lines = [
        _("“%(passage)s”") % {"passage": _quoted(text, segments)},
        ", ".join(source),
        request.build_absolute_uri(comparison.url("synopsis", at=name)),
    ]
    return JsonResponse({"text": "\n".join(lines)})


def _asked_place(comparison: SynopsisPage) -> tuple[int, int] | None:
    request, rows = comparison.request, comparison.synopsis.rows
    named = place_named(comparison, request.GET.get("at", ""))
    row = number_in(request, "row", len(rows))
    return named or (None if row is None else rows[row].place)


def _quoted(version: Version, segments: tuple[int, ...]) -> str:
    """Line breaks stay. What lies between segments that do not follow each other is left out."""
    spans = [version.segments[segments[0]]]
    for n in segments[1:]:
        start, end = version.segments[n]
        spans.append((spans.pop()[0] if n - 1 in segments else start, end))
    return " […] ".join(version.text[start:end] for start, end in spans)


urlpatterns = routes("synopsis/citation/", citation, "citation")
