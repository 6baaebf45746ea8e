"""What the overview says of the findings in each pair of two languages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from alignment.comparing import FINDINGS, Amount, FindingCount, shared_language
from alignment.comparing._translated import counted
from alignment.edition import Pair
from annotations.models import Version
from annotations.synopsis import permalinks
from annotations.synopsis.filters import change_of_finding
from annotations.views.charts import chart
from annotations.views.synopsis._bars import Bar
from annotations.views.synopsis._changed_places import has_chapters, place_bar
from annotations.views.synopsis._comparison import ComparisonPage


@dataclass(frozen=True)
class Translation:
    """Each of the `kinds` that occur has its name, its figures and its address.

    Each of the `chapters` that has findings has, for those kinds, its rows and their address.
    """

    a: Version
    b: Version
    kinds: list[tuple[str, FindingCount, str]]
    chapters: list[tuple[Bar, list[tuple[int, str]]]]
    table: dict[str, Any]


def translations_of(
    comparison: ComparisonPage, places: Mapping[tuple[int, int], Sequence[Amount]]
) -> list[Translation]:
    whole = comparison.synopsis
    versions = whole.edition.versions
    pairs = [
        one for one in whole.pairs if shared_language(versions[one.a], versions[one.b]) is None
    ]
    return [
        _translation(comparison, one, places[one.a, one.b] if has_chapters(whole) else (), pairs)
        for one in pairs
    ]


def _translation(
    comparison: ComparisonPage, pair: Pair, chapters: Sequence[Amount], among: Sequence[Pair]
) -> Translation:
    whole, columns = comparison.synopsis, comparison.columns
    found = counted(whole.edition, pair, whole.findings(pair), range(len(whole.rows)))
    # The filter looks at every column, so the other translations must make way.
    shown = [columns[pair.a], columns[pair.b]] if among[1:] else columns

    def url(kind: str, **place: str) -> str:
        return comparison.url_showing(shown, "synopsis", change=change_of_finding(kind), **place)

    def in_chapter(amount: Amount, kind: str) -> tuple[int, str]:
        rows = next((one.rows for one in amount.findings if one.kind == kind), 0)
        if not rows:
            return 0, ""
        row = next(
            n
            for n in amount.rows
            if any(one.kind == kind for one in whole.findings(pair).get(n, ()))
        )
        at = next(at for at in (pair.a, pair.b) if whole.rows[row].cells[at].segments)
        segment = whole.rows[row].cells[at].segments[0]
        return rows, url(kind, at=permalinks.name_of(comparison, columns[at], segment))

    names = {kind: name.translated(_) for kind, name in FINDINGS.items()}
    places = [(place_bar(comparison, one), one) for one in chapters if one.findings]
    parts = [("", found), *((bar.label, one.findings) for bar, one in places)]
    table: list[Sequence[object]] = [
        (_("Chapter"), _("Kind"), _("Passages"), _("Findings"), _("Words"), _("Confirmed")),
        *(
            (title, names[one.kind], one.rows, one.count, one.words, one.confirmed)
            for title, own in parts
            for one in own
        ),
    ]
    return Translation(
        a=columns[pair.a],
        b=columns[pair.b],
        kinds=[(names[one.kind], one, url(one.kind)) for one in found],
        chapters=[(bar, [in_chapter(own, one.kind) for one in found]) for bar, own in places],
        table=chart(None, table),
    )
