"""Rows of the synopsis as the template shows them."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._differing.emphasis import described
from alignment._differing.notes import segments_of_note
from alignment._pairing import is_too_long
from alignment.comparing import REVIEWS, STATES, Cell, Row, Sign, Stretch, link_groups
from alignment.marked_text import Note
from annotations.layers.segment_names import id_of
from annotations.models import Decision, Version
from annotations.synopsis.filters import Filters
from annotations.synopsis.permalinks import name_of
from annotations.synopsis.shown_pairs import ShownPair
from annotations.texts.landmarks import SourceNote
from annotations.texts.segments import segment_id, segments_of
from annotations.views.synopsis._authors import NoteAuthors
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.synopsis._words import Words, names_speaker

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
    """`opening` begins a moved text. `speaker` is named where the rows above do not do that.

    `differing_notes` lead to the author's notes that are called here and differ. A version that
    numbers lines `has_gutter` for them. `name` is the permalink of its text, if it has any, and
    `segments` has the ids by which the page asks for its word links.
    """

    cell: Cell
    version: Version
    name: str
    words: SafeString
    segments: str
    has_gutter: bool
    is_too_long: bool
    speaker: str
    note_name: str
    asides: list[SourceNote]
    differing_notes: list[Jump]
    opening: str
    kinds: str
    by_editor: bool
    review: str
    jump: Jump | None
    parts: list[Part]
    notes: list[tuple[str, str]]
    """Each with the names of its authors, if those are shown."""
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
    opens_notes: bool
    is_verse_or_speech: bool
    cells: list[ShownCell]
    hits: str
    """What the search found in each cell, as JSON."""


class RowBuilder:
    def __init__(self, comparison: ComparisonPage, filters: Filters) -> None:
        self.comparison, self.synopsis, self.filters = comparison, comparison.synopsis, filters
        self.columns = comparison.columns
        self.segments = [segments_of(comparison.segmentation(v)) for v in self.columns]
        self.words = [Words(segments, self._url_of) for segments in self.segments]
        self.authors = NoteAuthors(comparison)
        self.earlier = {b: a for a, b in comparison.ends}
        self.editable = {seen.pair for seen in comparison.seen if comparison.may_edit(seen)}
        self.states = {state: name.translated(_) for state, name in STATES.items()}
        self.reviews = {review: name.translated(_) for review, name in REVIEWS.items()}

    def shown(self, listed: Sequence[int], first: int, count: int) -> list[ShownRow]:
        """Some of the `listed` rows."""
        return [
            self._row(self.synopsis.rows[listed[at]], at + 2, listed[at - 1] if at else -1)
            for at in range(first, min(first + count, len(listed)))
        ]

    def _url_of(self, row: int) -> str:
        return self.comparison.url("synopsis", row=row)

    def _row(self, row: Row, index: int, above: int) -> ShownRow:
        comparison = self.comparison
        column, segment = row.place
        name = name_of(comparison, self.columns[column], segment)
        own = row.cells[comparison.leading].standing
        wording = self.synopsis.wording(row, comparison.ignore)
        notes = self._differing_notes(wording)
        is_apart = above != row.number - 1
        cells = [self._cell(row, at, own, notes[at], is_apart) for at, own in enumerate(wording)]
        return ShownRow(
            number=row.number,
            index=index,
            names=[cell.name for cell in cells if cell.name],
            permalink=comparison.url("synopsis", at=name),
            opens_paragraph=bool(own) and self.segments[comparison.leading].opens_paragraph(own[0]),
            opens_notes=row.in_notes and above < self.synopsis.notes_start,
            is_verse_or_speech=any(self._is_verse_or_speech(*own) for own in enumerate(row.cells)),
            cells=cells,
            hits=json.dumps(self.filters.quotations(row)) if self.filters.search else "",
        )

    def _is_verse_or_speech(self, column: int, cell: Cell) -> bool:
        segments, first = self.segments[column], (cell.segments or cell.standing)[:1]
        return bool(cell.lines) or any(segments.runs.speaker_at(segments.starts[n]) for n in first)

    def _cell(
        self, row: Row, column: int, wording: list[list[Stretch]], notes: list[Jump], is_apart: bool
    ) -> ShownCell:
        cell, segments, version = row.cells[column], self.segments[column], self.columns[column]
        spans = [segments.span(n) for n in cell.segments]
        kinds = cell.changes if cell.segments else {cell.state}
        kinds -= set() if cell.segments and cell.other_end is None else _TOLD_OTHERWISE
        ways = [described(how, _) for how in cell.restylings]
        lacks_speaker = spans and (is_apart or cell.moved) and not names_speaker(wording)
        moved_away = segments.text_of(cell.standing[0]) if cell.state == "moved" else ""
        parts = self._parts(row, column) if column in self.earlier else []
        return ShownCell(
            cell=cell,
            version=version,
            name=name_of(self.comparison, version, cell.segments[0]) if spans else "",
            words=self.words[column].html(cell.segments, wording),
            segments=" ".join(segment_id(str(version.pk), span) for span in spans),
            has_gutter=bool(segments.runs.lines),
            is_too_long=is_too_long(" ".join(map(segments.text_of, cell.segments))),
            speaker=segments.runs.speaker_at(spans[0][0]) if lacks_speaker else "",
            note_name=SourceNote("", cell.note.kind, "").name if cell.note and spans else "",
            asides=[
                a for span in spans for a in segments.landmarks.notes_in(span, of_author=False)
            ],
            differing_notes=notes,
            opening=Truncator(" ".join(moved_away.split())).chars(70),
            kinds=", ".join([*self._named(kinds - {"emphasis"} if ways else kinds), *ways]),
            by_editor=any(link.change for link in cell.links),
            review=self.reviews.get(cell.review, ""),
            jump=self._jump(row, cell),
            parts=[*parts, *self._remarks(cell)],
            notes=self.authors.signed(row, column),
            chosen=[
                f"{one.about}: {self.states[one.change]}" for one in cell.remarks if one.change
            ],
        )

    def _named(self, kinds: Collection[str]) -> list[str]:
        return [name for state, name in self.states.items() if state in kinds]

    def _differing_notes(self, wording: list[list[list[Stretch]]]) -> list[list[Jump]]:
        """By column. A note is named in those whose cells say how it differs, by its sign there
        or in the version that they are compared with."""
        called: dict[int, dict[int, Sign]] = {}
        for at, cell in enumerate(wording):
            for sign in (sign for own in cell for one in own for sign in (*one.before, *one.after)):
                if sign.differs and sign.row is not None:
                    called.setdefault(sign.row, {})[at] = sign
        found: list[list[Jump]] = [[] for _column in wording]
        for first, signs in called.items():
            rows = [row for at, sign in signs.items() for row in self._rows_of_note(at, sign)]
            for at, jumps in enumerate(found):
                kinds = {kind for row in rows for kind in row.cells[at].changes} - {"identical"}
                kinds -= {"moved"} if kinds & {"into-note", "out-of-note"} else set()
                near = signs.get(at) or signs.get(self.earlier.get(at, at))
                if kinds and near:
                    named = {"sign": near.text, "kinds": ", ".join(self._named(kinds))}
                    words = _("note %(sign)s: %(kinds)s") % named
                    jumps.append(Jump(first, self._url_of(first), words, upwards=False))
        return found

    def _rows_of_note(self, column: int, sign: Sign) -> list[Row]:
        assert isinstance(sign.source, Note)
        own = segments_of_note(self.synopsis.edition.versions[column], sign.source)
        return [self.synopsis.rows[self.synopsis.row_of(column, n)] for n in own]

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
        return Jump(end, self._url_of(end), words % {"row": end + 1}, end < row.number)

    def _parts(self, row: Row, column: int) -> list[Part]:
        cell, earlier = row.cells[column], self.earlier[column]
        seen = self.comparison.between(self.columns[earlier], self.columns[column])
        if seen is None or seen.pair not in self.editable:
            return []
        linked = {link.b for link in cell.links}
        places = [(column, group.b[0]) for group in link_groups(cell.links)]
        places += [(column, n) for n in cell.segments if n not in linked]
        if cell.changes & {"cut", "lacuna", "shifted"}:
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
