"""What the workbench says about one segment: its links, their word diff, and its candidates."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from alignment.edition import Remark
from alignment.paraphrases import scores
from annotations import terms
from annotations.layers.anchored_rows import KnownRows
from annotations.layers.authors import Authors
from annotations.layers.overlay import Cell, Overlay, Place, partner
from annotations.layers.remarks import remark_of
from annotations.layers.segment_names import id_of, segment_name
from annotations.models import Decision, Layer, Run, User, Version
from annotations.texts.segments import other
from annotations.workbench.differences import DiffSide, compared
from annotations.workbench.note_calls import NoteCall, call_of

_LONGEST_LISTED = 160
_WRITTEN = {Decision.Kind.NOTE: _("note"), Decision.Kind.REMARK: _("note on the link")}


@dataclass(frozen=True)
class Counterpart:
    """A segment of the other version, and the decision or proposal that holds its scores."""

    id: str
    number: int
    text: str
    html: str
    state: str
    scores: Any


@dataclass(frozen=True)
class Details:
    id: str
    state: str
    other_version: Version
    passages: list[DiffSide]
    restylings: list[str]
    """How their emphasis differs."""
    call: NoteCall | None
    links: list[Counterpart]
    candidates: list[Counterpart]
    metrics: dict[str, float]
    """Of the linked passages, each as one text."""
    is_too_long: bool
    """To be compared. There are no `passages` or `metrics` then."""
    joins_several: bool
    one_language: bool
    awaits_cosine: bool
    places: set[Place]
    """The segment, and all that are linked with it."""
    remarks: list[Remark]
    authors: list[tuple[str, int]]
    """In a shared layer, what was decided or written here, and by whom."""


def details_of(
    layer: Layer, run: Run | None, place: Place, known: KnownRows | None = None
) -> Details:
    """`run` is the one that the layer shows."""
    pair, known = layer.pair, known or KnownRows()
    overlay = Overlay(pair, layer, run, [place], known)
    group = {place, *(partner(place, cell) for cell in overlay.links_at(place))}
    if len(group) == 2:
        overlay = Overlay(pair, layer, run, group, known)
        group |= {partner(end, cell) for end in group for cell in overlay.links_at(end)}

    def counterpart(cell: Cell) -> Counterpart:
        side, number = partner(place, cell)
        standing = overlay.cells.get(cell)
        return Counterpart(
            id=id_of(pair, (side, number)),
            number=number + 1,
            text=overlay.sides[side].text_of(number),
            html=overlay.sides[side].quoted(number, _LONGEST_LISTED),
            state=standing.state if standing else "",
            scores=overlay.proposals.get(cell) or (standing and standing.row),
        )

    passages, restylings = compared(pair, group) if len(group) > 1 else ([], [])
    texts = ["".join(piece.text for piece in passage.pieces) for passage in passages]
    return Details(
        id=id_of(pair, place),
        state=overlay.state(place),
        other_version=pair.segmentation(other(place[0])).version,
        passages=passages,
        restylings=restylings,
        call=call_of(pair, place),
        links=[counterpart(cell) for cell in overlay.links_at(place)],
        candidates=[counterpart(cell) for cell in overlay.candidates(place)],
        metrics=scores(*texts) if texts else {},
        places=group,
        remarks=[remark_of(pair, row) for row in overlay.place_remarks.get(place, ())],
        authors=_authors(overlay, place) if layer.is_shared else [],
        is_too_long=len(group) > 1 and not passages,
        joins_several=len(group) > 2,
        one_language=pair.a.version.language == pair.b.version.language,
        awaits_cosine=bool(run.model) if run and not run.is_draft else _has_model(),
    )


def signed(details: Details, user: User, has_colleagues: bool) -> list[tuple[str, str]]:
    """What each person did here. Somebody who works alone is named only beside one who has left."""
    keys = {key for _what, key in details.authors}
    if not keys or (keys == {user.pk} and not has_colleagues):
        return []
    names = Authors(None)
    names[user.pk] = user.username
    return [
        (names[key] or "", ", ".join(what for what, by in details.authors if by == key))
        for key in dict.fromkeys(key for _what, key in details.authors)
    ]


def _authors(overlay: Overlay, place: Place) -> list[tuple[str, int]]:
    found = [
        (f"{segment_name(overlay.pair, partner(place, cell))} {terms.STATES[one.state]}", one.row)
        for cell, one in overlay.cells_at(place).items()
        if one.state != "proposed"
    ]
    for row in (*overlay.place_decisions.get(place, ()), *overlay.place_remarks.get(place, ())):
        if row.kind in _WRITTEN or row.kind == overlay.mark(place):
            found.append((str(_WRITTEN.get(row.kind) or terms.STATES[row.kind]), row))
    return list(dict.fromkeys((what, row.author_id) for what, row in found if row.author_id))


def _has_model() -> bool:
    return bool(settings.EMBEDDING_MODELS[0] != "none")
