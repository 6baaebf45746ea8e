"""A pair's links as a layer has them. After an edit, only those near it are worked out again.

What changed is found by comparing the layer's decisions, so it does not matter which process
made the edit, or how many edits there were.
"""

from dataclasses import dataclass, replace

from alignment import edition
from annotations.layers.anchored_rows import DecisionRow, decisions_of
from annotations.layers.as_edition import pair_of
from annotations.layers.overlay import Overlay, Place, places_of
from annotations.models import Decision, Layer, Pair, Run

_MOST_DECISIONS = 200


@dataclass(frozen=True)
class LayerLinks:
    """`pair` leads from version 0 to version 1.

    It follows from `basis`, which names the segments and the run, and from `decisions`. Those are
    `None` if the layer was edited while it was read.
    """

    pair: edition.Pair
    basis: tuple[object, ...]
    decisions: dict[int, DecisionRow] | None


def layer_links(
    pair: Pair, layer: Layer | None, run: Run | None, earlier: LayerLinks | None
) -> LayerLinks:
    basis = pair.a.stamp, pair.b.stamp, run and run.pk
    rows = {row.pk: row for row in decisions_of(layer, None)} if layer else {}
    found = None
    if earlier and earlier.basis == basis and (before := earlier.decisions) is not None:
        changed = [row for pk, row in rows.items() if before.get(pk) != row]
        changed += [row for pk, row in before.items() if rows.get(pk) != row]
        found = _patched(earlier.pair, pair, layer, run, changed)
    found = found or pair_of(Overlay(pair, layer, run), run)
    is_edited = layer and not Layer.objects.filter(pk=layer.pk, revision=layer.revision).exists()
    return LayerLinks(found, basis, None if is_edited else rows)


def _patched(
    before: edition.Pair, pair: Pair, layer: Layer | None, run: Run | None, rows: list[DecisionRow]
) -> edition.Pair | None:
    """`None` where the whole pair had better be read."""
    if len(rows) > _MOST_DECISIONS:
        return None
    locate = Overlay(pair, None, None)
    places: set[Place] = {place for row in rows for place in locate.places_under(row)}
    overlay = Overlay(pair, layer, run, places)
    if _hangs_on_order(overlay, places):
        return None
    near = pair_of(overlay, run, places)
    in_a, in_b = ({n for own, n in places if own == side} for side in "ab")
    links = [link for link in before.links if link.a not in in_a and link.b not in in_b]
    marks = [mark for mark in before.marks if (mark.side, mark.segment) not in places]
    return replace(
        before,
        links=tuple(sorted([*links, *near.links], key=lambda link: (link.a, link.b))),
        marks=tuple(sorted([*marks, *near.marks], key=lambda mark: (mark.side, mark.segment))),
    )


def _hangs_on_order(overlay: Overlay, places: set[Place]) -> bool:
    """Whether a merge brought several decisions together. Read by stretch, their order differs."""
    by_cell = (*overlay.cell_decisions.items(), *overlay.cell_remarks.items())
    lists = [rows for cell, rows in by_cell if not places.isdisjoint(places_of(cell))]
    for place in places:
        rows = overlay.place_decisions.get(place, [])
        notes = [row for row in rows if row.kind == Decision.Kind.NOTE]
        lists += [notes, [row for row in rows if row not in notes]]
    return any(len(rows) > 1 for rows in lists)
