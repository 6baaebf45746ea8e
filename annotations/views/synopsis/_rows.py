"""Rows of the synopsis as the template shows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment.comparing import REVIEWS, STATES, Cell, Row, Stretch, link_groups
from annotations.layers.segment_names import id_of
from annotations.models import Decision, Version
from annotations.synopsis.comparison import ShownPair
from annotations.synopsis.permalinks import name_of
from annotations.texts.segments import segments_of
from annotations.views.synopsis._comparison import ComparisonPage

_TOLD_OTHERWISE = {"absent", "moved", "joined"}


@dataclass(frozen=True)
class Jump:
    row: int
    url: str
    words: str
    upwards: bool


@dataclass(frozen=True)
class Part:
    """A group of links, a segment without any or a remark, and the address of its form."""

    name: str
    url: str


@dataclass(frozen=True)
class ShownCell:
    """`segments` are stretches with whether they make a heading. `opening` begins a moved text."""

    cell: Cell
    version: Version
    segments: list[tuple[list[Stretch], bool]]
    opening: str
    kinds: str
    by_editor: bool
    review: str
    jump: Jump | None
    parts: list[Part]
    chosen: list[str]
    """The kinds of change that remarks give to links which are not on screen."""


@dataclass(frozen=True)
class ShownRow:
    """`index` counts the listed rows from two, after the column heads.

    `names` are permalinks by each version that has text here, so that one is left if some are
    hidden. A row that only marks the end of a move has none.
    """

    number: int
    index: int
    names: list[str]
    permalink: str
    opens_paragraph: bool
    cells: list[ShownCell]


class RowBuilder:
    def __init__(self, comparison: ComparisonPage) -> None:
        self.comparison, self.synopsis = comparison, comparison.synopsis
        self.columns = comparison.columns
        self.segments = [segments_of(comparison.segmentation(v)) for v in self.columns]
        self.earlier = {b: a for a, b in comparison.ends}
        self.editable = {seen.pair for seen in comparison.seen if comparison.may_edit(seen)}
        self.states = {state: name.translated(_) for state, name in STATES.items()}
        self.reviews = {review: name.translated(_) for review, name in REVIEWS.items()}

    def shown(self, numbers: Iterable[int], first: int) -> list[ShownRow]:
        return [self._row(self.synopsis.rows[n], at) for at, n in enumerate(numbers, first + 2)]

    def _row(self, row: Row, index: int) -> ShownRow:
        comparison = self.comparison
        column, segment = row.place
        name = name_of(comparison, self.columns[column], segment)
        own = row.cells[comparison.leading].standing
        wording = self.synopsis.wording(row, comparison.ignore)
        return ShownRow(
            number=row.number,
            index=index,
            names=[
                name_of(comparison, version, cell.segments[0])
                for version, cell in zip(self.columns, row.cells, strict=True)
                if cell.segments
            ],
            permalink=comparison.url("synopsis", at=name),
            opens_paragraph=bool(own) and self.segments[comparison.leading].opens_paragraph(own[0]),
            cells=[self._cell(row, at, stretches) for at, stretches in enumerate(wording)],
        )

    def _cell(self, row: Row, column: int, wording: list[list[Stretch]]) -> ShownCell:
        cell, segments = row.cells[column], self.segments[column]
        kinds = (cell.changes if cell.segments else {cell.state}) - _TOLD_OTHERWISE
        moved_away = segments.text_of(cell.standing[0]) if cell.state == "moved" else ""
        parts = self._parts(row, column) if column in self.earlier else []
        return ShownCell(
            cell=cell,
            version=self.columns[column],
            segments=list(zip(wording, map(segments.is_heading, cell.segments), strict=True)),
            opening=Truncator(moved_away).chars(70),
            kinds=", ".join(name for state, name in self.states.items() if state in kinds),
            by_editor=any(link.change for link in cell.links),
            review=self.reviews.get(cell.review, ""),
            jump=self._jump(row, cell),
            parts=[*parts, *self._remarks(cell)],
            chosen=[
                f"{one.about}: {self.states[one.change]}" for one in cell.remarks if one.change
            ],
        )

    def _remarks(self, cell: Cell) -> list[Part]:
        own = (one for one in cell.remarks if one.key in self._editable_remarks)
        return [Part(one.about, reverse("remark", args=[one.key])) for one in own]

    @cached_property
    def _editable_remarks(self) -> set[int]:
        comparison = self.comparison
        own = [
            one
            for one in comparison.remarked
            if comparison.may_edit(ShownPair(one.pair, one, None))
        ]
        return set(Decision.objects.written().filter(layer__in=own).values_list("pk", flat=True))

    def _jump(self, row: Row, cell: Cell) -> Jump | None:
        if cell.other_end is None:
            return None
        if cell.state == "moved":
            words = _("stands here, and is compared in row %(row)d")
        elif cell.moved and cell.state != "joined":
            words = _("moved: see row %(row)d")
        else:
            words = _("belongs with row %(row)d")
        end = cell.other_end
        url = self.comparison.url("synopsis", row=end)
        return Jump(end, url, words % {"row": end + 1}, end < row.number)

    def _parts(self, row: Row, column: int) -> list[Part]:
        cell, earlier = row.cells[column], self.earlier[column]
        seen = self.comparison.between(self.columns[earlier], self.columns[column])
        if seen is None or seen.pair not in self.editable:
            return []
        linked = {link.b for link in cell.links}
        places = [(column, group.b[0]) for group in link_groups(cell.links)]
        places += [(column, n) for n in cell.segments if n not in linked]
        if cell.changes & {"cut", "lacuna"}:
            answered = {link.a for link in cell.links}
            places += [(earlier, n) for n in row.cells[earlier].segments if n not in answered]
        backwards = {"backwards": "1"} if seen.pair.a.version != self.columns[earlier] else {}
        parts = []
        for at, n in places:
            side = "a" if self.columns[at] == seen.pair.a.version else "b"
            query = urlencode({"at": id_of(seen.pair, (side, n)), **backwards})
            url = f"{reverse('classify', args=[seen.pair.pk])}?{query}"
            parts.append(Part(f"{self.columns[at].siglum} {n + 1}", url))
        return parts
