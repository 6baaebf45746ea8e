"""A table's columns for markup, the author's notes and asides. Empty ones are left out."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignment._differing.emphasis import described
from alignment._differing.groups import restyled_in, surviving
from alignment._differing.notes import anchor_segment
from alignment._importing.places import Opening, with_beside
from alignment._runs import Point, Runs
from alignment.comparing import ComparedGroup
from alignment.edition import Version
from alignment.marked_text import Aside, Markup
from alignment.messages import Message
from alignment.spans import Span

NOTE_COLUMNS = tuple(f"{name}_{side}" for name in ("part", "sign", "anchor") for side in "ab")
LISTING_COLUMNS = (
    *(f"{name}_{side}" for name in ("speaker", "lines", "markup", "asides") for side in "ab"),
    "emphasis_change",
)
"""An import does not read these."""

_PART = re.compile(r"(note|stage|caption)\s*\d*", re.IGNORECASE)


def marked_cells(version: Version, runs: Runs, span: Span) -> dict[str, str | int]:
    """By the columns' names without their side."""
    if not (version.markup or version.notes or version.asides):
        return {}
    asides = (one.source for one in runs.calls_in(span) if isinstance(one.source, Aside))
    cells: dict[str, str | int] = {
        "speaker": runs.speaker_at(span[0]),
        "lines": runs.line_numbers(span),
        "markup": "; ".join(_listed(runs, span)),
        "asides": "\n".join(f"{one.kind or 'note'}: {one.text}" for one in asides),
    }
    if number := bisect_right(version.notes, span[0], key=lambda note: note.start):
        note = version.notes[number - 1]
        anchor = anchor_segment(version, note.anchor) + 1
        cells |= {"part": f"{note.kind} {number}", "sign": note.label, "anchor": anchor}
    return cells


def _listed(runs: Runs, span: Span) -> Iterator[str]:
    found: dict[Markup, str] = {}
    for piece in runs.cut(span):
        if not isinstance(piece, Point):
            for one in piece.markup:
                found[one] = found.get(one, "") + runs.text[piece.start : piece.end]
        elif piece.kind == "struck" and isinstance(piece.source, Markup):
            found[piece.source] = piece.value
    for one, words in found.items():
        name = one.value if one.kind in ("emphasis", "name") else ""
        yield f"{name or one.kind}: {' '.join(words.split())}"


def emphasis_change(a: Version, b: Version, runs: tuple[Runs, Runs], group: ComparedGroup) -> str:
    """Such as "very: italics lost"."""
    if not group.emphasis:
        return ""
    passages = surviving(a, b, group)
    found = restyled_in(a, b, runs, group, passages)
    return "; ".join(f"{passages[1][slice(*one.b)]}: {described(one.how)}" for one in found)


def with_table_notes(
    version: Version, cells: Sequence[tuple[str, str, int | None]], notices: list[Message]
) -> Version:
    """`cells` has each segment's part, its sign, and the position of its anchor's segment."""
    first = next((n for n, (part, _, _) in enumerate(cells) if part), len(cells))
    kinds = [_PART.fullmatch(part) for part, _, _ in cells[first:]]
    if not kinds:
        return version
    openings = [
        Opening(n, version.segments[anchor][1], cells[n][1], kind[1].lower())
        for n, kind in enumerate(kinds, first)
        if kind and (anchor := cells[n][2]) is not None and anchor < first
    ]
    if len(openings) < len(kinds):
        notices.append(
            Message(
                "The author’s notes of %(siglum)s were read as running text. To count as notes, "
                "they must be its last segments, and each needs a part and an anchor.",
                siglum=version.siglum,
            )
        )
        return version
    firsts = (one for one in openings if cells[one.segment] != cells[one.segment - 1])
    # The page of a note is that of its anchor.
    pages = tuple(page for page in version.pages if page[0] < version.segments[first][0])
    return with_beside(replace(version, pages=pages), openings=firsts)
