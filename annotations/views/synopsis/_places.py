"""The row that an address asks for: by a printed page, a line of verse, a permalink or a number."""

from django.utils.translation import gettext as _

from alignment._words import searchable
from annotations.synopsis.permalinks import row_named
from annotations.texts.segments import Segments, segments_of
from annotations.views.synopsis._comparison import ComparisonPage, number_in


def wanted_row(comparison: ComparisonPage) -> tuple[int | None, str]:
    """The row, or why there is none. A page or line that does not exist leaves the reader `at`
    the passage that they were reading."""
    request, notice = comparison.request, ""
    named = (row_named(comparison, name) for name in request.GET.getlist("at"))
    row = next((one for one in named if one is not None), None)
    row = number_in(request, "row", len(comparison.synopsis.rows)) if row is None else row
    if page := request.GET.get("page", "").strip()[:200]:
        if (found := _on_page(comparison, page)) is not None:
            return found, ""
        siglum = comparison.columns[comparison.leading].siglum
        notice = _("%(siglum)s has no page “%(page)s”.") % {"siglum": siglum, "page": page[:40]}
    elif line := request.GET.get("line", "").strip()[:200]:
        if (found := _on_line(comparison, line, row)) is not None:
            return found, ""
        notice = _("There is no line “%(line)s”.") % {"line": line[:40]}
    return row, notice


def _on_page(comparison: ComparisonPage, printed: str) -> int | None:
    leading = comparison.leading
    for offset, label in comparison.edition.versions[leading].pages:
        if searchable(label) == searchable(printed):
            return _row_at(comparison, leading, offset)
    return None


def _on_line(comparison: ComparisonPage, asked: str, near: int | None) -> int | None:
    """ "B 12" is a line of B. Without a siglum, the leading version is asked first.

    Where each poem counts its own lines, the search starts in the one at the row `near`.
    """
    columns = sorted(range(len(comparison.columns)), key=lambda at: at != comparison.leading)
    siglum, _space, number = asked.rpartition(" ")
    sigla = [version.siglum.casefold() for version in comparison.columns]
    named = [at for at in columns if sigla[at] == siglum.strip().casefold()]
    for at in named or columns:
        lines = _segments(comparison, at).landmarks.lines
        for line in lines.find(number if named else asked, _offset(comparison, at, near or 0)):
            return _row_at(comparison, at, line.start)
    return None


def _offset(comparison: ComparisonPage, column: int, row: int) -> int:
    """Where a version has got to at a row."""
    cells = (one.cells[column] for one in reversed(comparison.synopsis.rows[: row + 1]))
    segment = next((cell.standing[0] for cell in cells if cell.standing), 0)
    return _segments(comparison, column).starts[segment]


def _row_at(comparison: ComparisonPage, column: int, offset: int) -> int:
    segment = _segments(comparison, column).overlapping(offset, offset + 1)[0]
    return comparison.synopsis.row_of(column, segment)


def _segments(comparison: ComparisonPage, column: int) -> Segments:
    return segments_of(comparison.segmentation(comparison.columns[column]))
