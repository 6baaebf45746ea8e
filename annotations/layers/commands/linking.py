"""Commands that say which segments correspond, and which have no counterpart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from alignment.paraphrases import sumo
from alignment.spans import Span
from annotations.layers.edit import Anchor, Command, Edit
from annotations.layers.overlay import (
    MARKS,
    Cell,
    Overlay,
    Place,
    cells_between,
    partner,
    places_of,
)
from annotations.layers.segment_names import segment_names
from annotations.layers.shapes import made_earlier
from annotations.models import Decision
from annotations.refusals import Refused
from annotations.texts.segments import span_of

Ends = tuple[Span, Span]
"""A span of the first version and one of the second."""


@dataclass(frozen=True)
class Link(Command):
    """Confirm links, proposed or not, and reject those that they are `replacing`.

    A whole screen leaves out the links that break the project's rule on shapes.
    """

    action = "link"
    links: Sequence[Ends]
    replacing: Sequence[Ends] = ()
    origin: str = Decision.Origin.SINGLE

    def apply(self, edit: Edit) -> None:
        cells = cells_of(edit, self.links)
        if self.origin == Decision.Origin.SCREEN:
            cells = edit.spare(cells, places_of)
        rejected = [cell for cell in cells_of(edit, self.replacing) if cell not in cells]
        overlay = _overlay_with_partners(edit, [*cells, *rejected])
        fitting = _within_shapes(edit, overlay, cells, rejected)
        if len(fitting) < len(cells) and self.origin == Decision.Origin.SINGLE:
            raise Refused(
                _(
                    "That would link several segments to several others, which this project does "
                    "not allow. Remove a link first, or split or merge the segments."
                )
            )
        _confirm(edit, overlay, fitting, self.origin, rejected)


@dataclass(frozen=True)
class Reject(Command):
    """Say that segments do not correspond. No later run brings the link back."""

    action = "reject"
    links: Sequence[Ends]

    def apply(self, edit: Edit) -> None:
        cells = cells_of(edit, self.links)
        _confirm(edit, edit.overlay(_ends(cells)), [], Decision.Origin.SINGLE, cells)


@dataclass(frozen=True)
class AcceptAbove(Command):
    """Accept every open proposal with at least this score, which is not a review."""

    action = "accept-above"
    score: float

    def apply(self, edit: Edit) -> None:
        overlay = edit.overlay(None)
        proposed = [(s.row.score, c) for c, s in overlay.cells.items() if s.state == "proposed"]
        cells = [cell for score, cell in sorted(proposed, reverse=True) if score >= self.score]
        cells = _within_shapes(edit, overlay, edit.spare(cells, places_of), [])
        _confirm(edit, overlay, cells, Decision.Origin.THRESHOLD, [])
        edit.details["score"] = self.score
        accepted = ngettext(
            "%(count)d proposal was accepted for its score.",
            "%(count)d proposals were accepted for their score.",
            len(cells),
        ) % {"count": len(cells)}
        edit.notice = f"{accepted} {edit.notice}".strip()


@dataclass(frozen=True)
class Mark(Command):
    """Say that segments have no counterpart, or that the other version has a lacuna there."""

    action = "mark"
    segments: Sequence[Anchor]
    state: str
    origin: str = Decision.Origin.SINGLE

    def apply(self, edit: Edit) -> None:
        places = _places(edit, self.segments)
        if self.origin == Decision.Origin.SCREEN:
            places = edit.spare(places, lambda place: [place])
        overlay = edit.overlay(places)
        withdraw(edit, overlay, [cell for p in places for cell in overlay.links_at(p)], places)
        for place in places:
            edit.decide(self.state, [place], origin=self.origin)


@dataclass(frozen=True)
class Unlink(Command):
    """Take back the links, rejections and marks of segments, so that they are unreviewed again."""

    action = "unlink"
    segments: Sequence[Anchor]

    def apply(self, edit: Edit) -> None:
        places = _places(edit, self.segments)
        overlay = edit.overlay(places)
        withdraw(edit, overlay, [cell for p in places for cell in overlay.cells_at(p)], places)


def withdraw(edit: Edit, overlay: Overlay, cells: Iterable[Cell], places: Iterable[Place]) -> None:
    """Take back what was decided on the cells, and the marks on the places.

    A decision from before a split also lies on other segments. There it stays in force.
    """
    cells, places = set(cells), set(places)
    on_cells = {row.pk: row for cell in cells for row in overlay.cell_decisions.get(cell, ())}
    for row in on_cells.values():
        edit.removed.add(row.pk)
        for cell in set(overlay.cells_under(row)) - cells:
            flagged = row.kind == Decision.Kind.LINK
            edit.decide(row.kind, places_of(cell), flagged=flagged, **_source_of(row))
    on_places = (row for place in places for row in overlay.place_decisions.get(place, ()))
    for row in {row.pk: row for row in on_places if row.kind in MARKS}.values():
        edit.removed.add(row.pk)
        for side, number in set(overlay.places_under(row)) - places:
            # A segment that was merged since holds more than was marked.
            (start, end), (first, last) = overlay.sides[side].span(number), span_of(row, side)
            span = {f"{side}_start": max(start, first), f"{side}_end": min(end, last)}
            edit.added.append(Decision(layer=edit.layer, kind=row.kind, **_source_of(row), **span))


def _source_of(row: Any) -> dict[str, Any]:
    return {"origin": row.origin, "author_id": row.author_id}


def _confirm(
    edit: Edit, overlay: Overlay, cells: list[Cell], origin: str, rejected: list[Cell]
) -> None:
    cells = [cell for cell in cells if not _stands_as(overlay, cell, "confirmed")]
    rejected = [cell for cell in rejected if not _stands_as(overlay, cell, "rejected")]
    withdraw(edit, overlay, [*cells, *rejected], _ends(cells))
    for cell in cells:
        edit.decide(Decision.Kind.LINK, places_of(cell), origin=origin, **_scores(overlay, cell))
    for cell in rejected:
        edit.decide(Decision.Kind.REJECTED, places_of(cell), **_scores(overlay, cell))


def _stands_as(overlay: Overlay, cell: Cell, state: str) -> bool:
    return cell in overlay.cells and overlay.cells[cell].state == state


def _scores(overlay: Overlay, cell: Cell) -> dict[str, Any]:
    proposal = overlay.proposals.get(cell)
    # Beyond four digits, a mere candidate's score holds only its place in the list.
    score = proposal and (proposal.score if proposal.linked else round(proposal.score, 4))
    return {
        "score": score,
        "cosine": proposal.cosine if proposal else None,
        "sumo": sumo(*(overlay.sides[side].text_of(n) for side, n in places_of(cell))),
    }


def _within_shapes(
    edit: Edit, overlay: Overlay, cells: list[Cell], rejected: list[Cell]
) -> list[Cell]:
    """Those of the cells, taken in order, that join no several segments to several others."""
    if edit.layer.pair.work.project.many_to_many:
        return cells
    partners: dict[Place, set[Place]] = defaultdict(set)

    def join(cell: Cell) -> None:
        for place in places_of(cell):
            partners[place].add(partner(place, cell))

    # Flagged links do not count, or no part of a split 1:n link could be confirmed.
    for cell, standing in overlay.cells.items():
        if standing.state in ("confirmed", "threshold") and cell not in rejected:
            join(cell)
    fitting = []
    for cell in cells:
        a, b = places_of(cell)
        reached = partners[a] | partners[b]
        in_star = not (partners[a] and partners[b]) and all(len(partners[p]) == 1 for p in reached)
        if b in partners[a] or in_star or _is_earlier(edit, overlay, cell, partners):
            join(cell)
            fitting.append(cell)
    if left_out := set(cells) - set(fitting):
        edit.notice = ngettext(
            "%(count)d proposal was left open, since it would link several segments to several: "
            "%(segments)s.",
            "%(count)d proposals were left open, since they would link several segments to "
            "several: %(segments)s.",
            len(left_out),
        ) % {"count": len(left_out), "segments": segment_names(edit.layer.pair, _ends(left_out))}
    return fitting


def _is_earlier(
    edit: Edit, overlay: Overlay, cell: Cell, partners: dict[Place, set[Place]]
) -> bool:
    """Whether this only confirms again a shape that was allowed when it was made."""
    if not _stands_as(overlay, cell, "flagged"):
        return False
    near = set(places_of(cell)).union(*(partners[end] for end in places_of(cell)))
    beside = {(min(p, q)[1], max(p, q)[1]) for p in near for q in partners[p]}
    return made_earlier(edit.layer, {cell, *beside})


def _overlay_with_partners(edit: Edit, cells: list[Cell]) -> Overlay:
    ends = _ends(cells)
    overlay = edit.overlay(ends)
    linked = {
        partner(place, cell)
        for place in ends
        for cell, standing in overlay.links_at(place).items()
        if standing.state != "proposed"
    }
    return overlay if linked <= ends else edit.overlay(ends | linked)


def cells_of(edit: Edit, links: Sequence[Ends]) -> list[Cell]:
    def numbers(anchor: Anchor) -> list[int]:
        return [number for _side, number in edit.places(anchor)]

    found = (cells_between(numbers(("a", a)), numbers(("b", b))) for a, b in links)
    return list(dict.fromkeys(cell for cells in found for cell in cells))


def _places(edit: Edit, anchors: Sequence[Anchor]) -> list[Place]:
    return list(dict.fromkeys(place for anchor in anchors for place in edit.places(anchor)))


def _ends(cells: Iterable[Cell]) -> set[Place]:
    return {place for cell in cells for place in places_of(cell)}
