"""What the workbench says about one segment: its links, their word diff, and its candidates."""

import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from alignment._pairing import is_too_long
from alignment._words import searchable
from alignment.comparing import Piece, word_diff
from alignment.edition import Remark
from alignment.paraphrases import scores
from annotations.layers.anchored_rows import KnownRows
from annotations.layers.overlay import Cell, Overlay, Place, partner
from annotations.layers.remarks import remark_of
from annotations.layers.segment_names import id_of
from annotations.models import Layer, Pair, Run, Version
from annotations.texts.segments import SIDES, other, sides_of

_MOST_HITS = 40
_CONTEXT = 40


@dataclass(frozen=True)
class Counterpart:
    """A segment of the other version, and the decision or proposal that holds its scores."""

    id: str
    number: int
    text: str
    state: str
    scores: Any


@dataclass(frozen=True)
class DiffSide:
    """One version's linked segments, with the words that differ."""

    version: Version
    numbers: str
    pieces: list[Piece]


@dataclass(frozen=True)
class Details:
    id: str
    state: str
    other_version: Version
    passages: list[DiffSide]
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
            state=standing.state if standing else "",
            scores=overlay.proposals.get(cell) or (standing and standing.row),
        )

    passages = _passages(pair, group) if len(group) > 1 else []
    texts = ["".join(piece.text for piece in passage.pieces) for passage in passages]
    return Details(
        id=id_of(pair, place),
        state=overlay.state(place),
        other_version=pair.segmentation(other(place[0])).version,
        passages=passages,
        links=[counterpart(cell) for cell in overlay.links_at(place)],
        candidates=[counterpart(cell) for cell in overlay.candidates(place)],
        metrics=scores(*texts) if texts else {},
        places=group,
        remarks=[remark_of(pair, row) for row in overlay.place_remarks.get(place, ())],
        is_too_long=len(group) > 1 and not passages,
        joins_several=len(group) > 2,
        one_language=pair.a.version.language == pair.b.version.language,
        awaits_cosine=bool(run.model) if run and not run.is_draft else _has_model(),
    )


def _has_model() -> bool:
    return bool(settings.EMBEDDING_MODELS[0] != "none")


def _passages(pair: Pair, group: set[Place]) -> list[DiffSide]:
    sides = sides_of(pair)
    numbers = {side: sorted(n for s, n in group if s == side) for side in SIDES}
    a, b = (" ".join(map(sides[side].text_of, numbers[side])) for side in SIDES)
    if is_too_long(a, b):
        return []
    language = pair.a.version.language
    # Across languages every word differs, and marking them all would say nothing.
    if language == pair.b.version.language:
        pieces = word_diff(a, b, language=language)
    else:
        pieces = [Piece(a, False)], [Piece(b, False)]
    return [
        DiffSide(
            pair.segmentation(side).version, ", ".join(str(n + 1) for n in numbers[side]), part
        )
        for side, part in zip(SIDES, pieces, strict=True)
    ]


@dataclass(frozen=True)
class Hit:
    id: str
    version: Version
    number: int
    before: str
    found: str
    after: str


def search(pair: Pair, query: str) -> tuple[list[Hit], int]:
    """The first segments of each version that hold the words, and the number of all."""
    wanted = searchable(query)
    hits, total = [], 0
    for side, segments in sides_of(pair).items() if wanted else ():
        numbers = [number for number, text in enumerate(segments.folded) if wanted in text]
        total += len(numbers)
        for number in numbers[:_MOST_HITS]:
            text = segments.text_of(number)
            # Folding changes lengths, so a hit in another spelling is listed without its place.
            match = re.search(re.escape(query.strip()), text, re.IGNORECASE)
            start, end = match.span() if match else (0, 0)
            before = f"…{text[start - _CONTEXT : start]}" if start > _CONTEXT else text[:start]
            place = id_of(pair, (side, number)), pair.segmentation(side).version, number + 1
            hits.append(Hit(*place, before, text[start:end], text[end : end + 3 * _CONTEXT]))
    return hits, total
