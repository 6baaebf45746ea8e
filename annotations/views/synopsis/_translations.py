"""What the overview says of the findings in each pair of two languages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from alignment.comparing import FINDINGS, Amount, FindingCount, Synopsis, shared_language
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
class Counted:
    name: str
    found: FindingCount
    url: str


@dataclass(frozen=True)
class Translation:
    """`passages` were added or cut as a whole, and `kinds` are those of the findings that occur.

    Each of the `chapters` that has findings has, for those kinds, its rows and their address.
    """

    a: Version
    b: Version
    passages: list[Counted]
    kinds: list[Counted]
    chapters: list[tuple[Bar, list[tuple[int, str]]]]

    @property
    def listed(self) -> list[Counted]:
        return self.passages + self.kinds

    @property
    def table(self) -> dict[str, Any]:
        heads = _("Kind"), _("Passages"), _("Words"), _("Findings"), _("Confirmed")
        found = ((one.name, one.found) for one in self.listed)
        return chart(None, [heads, *((k, n.rows, n.words, n.count, n.confirmed) for k, n in found)])

    @property
    def chapters_table(self) -> dict[str, Any]:
        rows = ([bar.label, *(rows for rows, _url in own)] for bar, own in self.chapters)
        return chart(None, [[_("Chapter"), *(one.name for one in self.kinds)], *rows])


def translations_of(
    comparison: ComparisonPage, places: Mapping[tuple[int, int], Sequence[Amount]]
) -> list[Translation]:
    """`places` cover the text, for each pair."""
    versions = comparison.edition.versions
    return [
        _translation(comparison, pair, places[pair.a, pair.b])
        for pair in comparison.synopsis.pairs
        if shared_language(versions[pair.a], versions[pair.b]) is None
    ]


def _translation(comparison: ComparisonPage, pair: Pair, places: Sequence[Amount]) -> Translation:
    whole, columns = comparison.synopsis, comparison.columns
    by_row, two = whole.findings(pair), (columns[pair.a], columns[pair.b])
    found = counted(whole.edition, pair, by_row, range(len(whole.rows)))

    def url(change: str, **place: str) -> str:
        """The filter looks at every column, so the other versions make way."""
        return comparison.url_showing(two, "synopsis", change=change, **place)

    def in_chapter(amount: Amount, kind: str) -> tuple[int, str]:
        rows = [n for n in amount.rows if any(one.kind == kind for one in by_row.get(n, ()))]
        if not rows:
            return 0, ""
        at, segment = next(
            (at, n) for at in (pair.a, pair.b) for n in whole.rows[rows[0]].cells[at].segments
        )
        name = permalinks.name_of(comparison, columns[at], segment)
        return len(rows), url(change_of_finding(kind), at=name)

    names = {"added": _("whole passages added"), "cut": _("whole passages cut")}
    return Translation(
        *two,
        passages=[
            Counted(names[one.kind], one, url(one.kind))
            for one in _whole_passages(whole, pair, places, found)
        ],
        kinds=[
            Counted(FINDINGS[one.kind].translated(_), one, url(change_of_finding(one.kind)))
            for one in found
        ],
        chapters=[
            (place_bar(comparison, amount), [in_chapter(amount, one.kind) for one in found])
            for amount in places
            if amount.findings and has_chapters(whole)
        ],
    )


def _whole_passages(
    whole: Synopsis, pair: Pair, places: Sequence[Amount], found: Sequence[FindingCount]
) -> Iterator[FindingCount]:
    for change, kind in (("added", "added"), ("cut", "dropped")):
        if cells := [own for row in whole.rows if change in (own := row.cells[pair.b]).changes]:
            words = sum(getattr(one, change) for one in places)
            yield FindingCount(
                kind=change,
                count=len(cells),
                confirmed=sum(cell.review == "confirmed" for cell in cells),
                rows=len(cells),
                words=words - sum(one.words for one in found if one.kind == kind),
            )
