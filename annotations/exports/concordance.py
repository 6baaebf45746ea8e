"""A concordance as a table: a row for each rendering, or for each occurrence."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from alignment.exchange import FORMATS
from alignment.exchange._csv import delimited
from alignment.exchange._xlsx import fitted, workbook
from alignment.spans import Span
from alignment.word_links._concordance import Rendering, counted
from annotations.concordance.looking_up import Concordance, Entry
from annotations.concordance.naming import ends_of, name_of
from annotations.exports.files import ExportedFile

CONCORDANCE_FORMATS = ("xlsx", "csv", "csv-semicolon")
ROWS = ("renderings", "passages")

_Row = Sequence[str | int]


def concordance_file(found: Concordance, title: str, rows: str, format: str) -> ExportedFile:
    """With what the question chooses."""
    if rows == "passages":
        kind, columns, listed = _("Passages"), _passage_columns(), [*map(_passage, found.entries)]
    else:
        kind, columns, listed = _("Concordance"), _rendering_columns(), [*_renderings(found)]
    cells = [[head for head, _width in columns], *listed]
    if format == "xlsx":
        cells = [[fitted(one) if isinstance(one, str) else one for one in row] for row in cells]
        content = workbook(kind, cells, [width for _head, width in columns])
    else:
        content = delimited(cells, "," if format == "csv" else ";").encode("utf-8-sig")
    name = f"{title[:50]} – {kind} – {found.question.words[:30]}"
    if found.is_cut_short:
        name += " " + _("(only the first occurrences)")
    return ExportedFile(content, f"{name}.{FORMATS[format].extension}", FORMATS[format].media_type)


def _rendering_columns() -> list[tuple[str, int]]:
    return [
        *((_("Searched in"), 16), (_("Rendered in"), 16), (_("Words"), 26), (_("Rendering"), 26)),
        *((_("Count"), 10), (_("By a person"), 16), (_("Rare"), 10), (_("Forms"), 32)),
    ]


def _renderings(found: Concordance) -> Iterator[_Row]:
    for table in found.tables:
        for one in table.renderings:
            if table.is_chosen(one, found.question):
                words = _listed(counted(own.form for own in one.occurrences))
                figures = one.count, one.decided, _yes(one.is_rare)
                yield *ends_of(table), words, _named(one), *figures, _listed(one.forms)


def _passage_columns() -> list[tuple[str, int]]:
    return [
        *((_("Work"), 25), (_("Searched in"), 14), (_("Rendered in"), 14), (_("Place"), 25)),
        *((_("Words before"), 45), (_("Words"), 18), (_("Words after"), 45)),
        *((_("Rendering"), 25), (_("Count"), 10), (_("By a person"), 16), (_("Rare"), 10)),
        *((_("Forms"), 25), (_("Linked passage"), 70)),
    ]


def _passage(entry: Entry) -> _Row:
    direction, one, rendering = entry.direction, entry.occurrence, entry.rendering
    own, other = entry.passage
    before = _quoted(direction.own.text, [(start, min(end, one.span[0])) for start, end in own])
    after = _quoted(direction.own.text, [(max(start, one.span[1]), end) for start, end in own])
    return (
        *(direction.comparison.work.title, direction.source.siglum, direction.target.siglum),
        *(entry.place.cited(_), before, one.form, after),
        *(_named(rendering), rendering.count, _yes(one.decided), _yes(rendering.is_rare)),
        *(one.rendering, _quoted(direction.other.text, other)),
    )


def _yes(holds: bool) -> str:
    return _("yes") if holds else ""


def _named(rendering: Rendering) -> str:
    """The editor's words stand in square brackets."""
    return rendering.text or f"[{name_of(rendering)}]"


def _listed(forms: Sequence[tuple[str, int]]) -> str:
    return ", ".join(f"{form} ({count})" if forms[1:] else form for form, count in forms)


def _quoted(text: str, spans: Sequence[Span]) -> str:
    return " ".join(word for start, end in spans for word in text[start:end].split())
