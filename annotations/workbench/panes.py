"""Segments as the workbench shows them. Only a window of each version is ever rendered."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from annotations.layers.overlay import Cell, Overlay, Place, partner, places_of
from annotations.layers.segment_names import id_of
from annotations.models import Pair, Version
from annotations.terms import remark_line
from annotations.texts.segments import segment_id, segments_of

WINDOW = 80


@dataclass(frozen=True, slots=True)
class Row:
    """`links`, `proposals` and `candidates` list segment ids as `workbench/segments.js` reads them.

    `text` is HTML. `page` is given only for the first segment that begins on a page. In an
    author's note, `called_from` is the place in the running text that it hangs on.
    """

    id: str
    number: str
    text: str
    page: str
    state: str
    links: str
    proposals: str
    candidates: str
    mark: str
    note: str
    remarks: str
    opens_paragraph: bool
    is_heading: bool
    called_from: str
    opens_note: bool
    opens_notes: bool


@dataclass(frozen=True)
class Window:
    """`before` and `after` count the characters outside, for which the page leaves room."""

    side: str
    version: Version
    rows: list[Row]
    anchor: str
    count: int
    before: int
    inside: int
    after: int


def window_places(pair: Pair, middle: Place) -> list[Place]:
    side, number = middle
    count = len(segments_of(pair.segmentation(side)))
    first = max(min(number - WINDOW // 2, count - WINDOW), 0)
    return [(side, n) for n in range(first, min(first + WINDOW, count))]


def window_of(overlay: Overlay, middle: Place) -> Window:
    side = middle[0]
    segments, places = overlay.sides[side], window_places(overlay.pair, middle)
    start, end = segments.starts[places[0][1]], segments.ends[places[-1][1]]
    return Window(
        side=side,
        version=overlay.pair.segmentation(side).version,
        rows=rows_of(overlay, places),
        anchor=id_of(overlay.pair, middle),
        count=len(segments),
        before=start - segments.starts[0],
        inside=end - start,
        after=segments.ends[-1] - end,
    )


def proposed_links(overlay: Overlay) -> dict[Place, list[Cell]]:
    """What the run proposes for each segment, even where a decision overrules it."""
    found = defaultdict(list)
    for cell, row in overlay.proposals.items():
        for place in places_of(cell) if row.linked else ():
            found[place].append(cell)
    return found


def row_of(overlay: Overlay, place: Place) -> Row:
    return rows_of(overlay, [place])[0]


def rows_of(overlay: Overlay, places: Iterable[Place]) -> list[Row]:
    proposed = proposed_links(overlay)
    return [_row_of(overlay, place, proposed[place]) for place in places]


def _row_of(overlay: Overlay, place: Place, proposed: list[Cell]) -> Row:
    def name(place: Place) -> str:
        return segment_id(place[0], overlay.sides[place[0]].span(place[1]))

    segments, number = overlay.sides[place[0]], place[1]
    cells, page = overlay.cells_at(place).items(), segments.page_of(number)
    note = segments.note_of(number)
    return Row(
        id=name(place),
        number=str(number + 1),
        text=segments.html_of(number),
        page="" if number and page == segments.page_of(number - 1) else page,
        state=overlay.state(place),
        links=" ".join(f"{name(partner(place, cell))}:{s.state}" for cell, s in cells),
        proposals=" ".join(
            f"{name(partner(place, cell))}:{overlay.proposals[cell].score}"
            for cell in sorted(proposed)
        ),
        candidates=" ".join(name(partner(place, cell)) for cell in overlay.candidates(place)),
        mark=overlay.mark(place),
        note=overlay.note(place),
        remarks=" · ".join(dict.fromkeys(map(remark_line, overlay.place_remarks.get(place, ())))),
        opens_paragraph=segments.opens_paragraph(number),
        is_heading=segments.is_heading(number),
        called_from=f"{place[0]}-{segments.runs.running_offset(note.start)}" if note else "",
        opens_note=segments.opens_note(number),
        opens_notes=segments.starts[number] == segments.runs.marked.notes_start,
    )
