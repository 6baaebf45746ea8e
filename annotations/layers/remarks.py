"""What people wrote about passages, found wherever those passages show.

A note or a remark is stored in the layer of one pair. Its spans are of the versions' texts, so it
has a place in every other pair, order and level too.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.expressions import Combinable

from alignment.edition import Remark
from annotations import access
from annotations.layers.overlay import Cell, Place, cells_between
from annotations.models import Decision, Layer, Pair, Segmentation, User
from annotations.texts.segments import SIDES, segments_of, span_of


def ends_of(pair: Pair, row: Any) -> dict[str, range]:
    """The segments that it stands on, for each side that it has."""
    spans = {side: span for side in SIDES if (span := span_of(row, side))[0] is not None}
    return {s: segments_of(pair.segmentation(s)).overlapping(*span) for s, span in spans.items()}


def remark_of(pair: Pair, row: Any) -> Remark:
    """At segment 0, until a caller places it."""
    names = []
    for side, numbers in ends_of(pair, row).items():
        start, end = span_of(row, side)
        places = "–".join(str(n + 1) for n in dict.fromkeys((numbers[0], numbers[-1])))
        names.append(f"{pair.segmentation(side).version.siglum} {places if start < end else '[…]'}")
    said = {"change": row.change, "labels": tuple(row.labels or ()), "note": row.note}
    return Remark(segment=0, about=" ↔ ".join(names), key=row.pk, **said)


def remarks_on(
    segmentation: Segmentation, layers: Iterable[Layer], shown: Mapping[Layer, Container[Cell]]
) -> tuple[Remark, ...]:
    """The layers' remarks on this version, but for those that are in sight anyway.

    `shown` has the layers that are on screen with their notes, and the links of each.
    """
    segments = segments_of(segmentation)
    return tuple(
        replace(remark_of(layer.pair, row), segment=segments.overlapping(*span_of(row, side))[0])
        for layer in layers
        for side in SIDES
        if layer.pair.segmentation(side).version_id == segmentation.version_id
        for row in Decision.objects.written().filter(
            layer=layer, **{f"{side}_start__isnull": False}
        )
        if layer not in shown or _is_loose(layer.pair, row, shown[layer])
    )


def remarks_elsewhere(layer: Layer, user_id: int, places: Iterable[Place]) -> Iterator[Remark]:
    """What the user wrote about these segments in their other layers of the work.

    The shared layers that they see count as theirs.
    """
    near = Q()
    for (side, number), theirs in product(places, SIDES):
        segmentation = layer.pair.segmentation(side)
        start, end = segments_of(segmentation).span(number)
        version = {f"layer__pair__{theirs}__version": segmentation.version_id}
        near |= Q(**version, **{f"{theirs}_start__lt": end, f"{theirs}_end__gt": start})
    rows = written_elsewhere(user_id, layer.pair.work_id, layer.pk).filter(near)
    seen = access.layers_with_remarks(User(pk=user_id), layer.pair.work) if rows else []
    pairs = {one.pk: one.pair for one in seen}
    return (remark_of(pairs[row.layer_id], row) for row in rows if row.layer_id in pairs)


def written_elsewhere(
    user: int | Combinable, work: int | Combinable, layer: int | Combinable
) -> QuerySet[Decision]:
    """Also in shared layers that are hidden from the user."""
    own = Q(layer__annotator=user) | Q(layer__kind=Layer.Kind.SHARED)
    return Decision.objects.written().filter(own, layer__pair__work=work).exclude(layer=layer)


def _is_loose(pair: Pair, row: Decision, links: Container[Cell]) -> bool:
    if row.kind == Decision.Kind.NOTE:
        return False
    is_whole = row.a_start != row.a_end and row.b_start != row.b_end
    cells = cells_between(*ends_of(pair, row).values()) if is_whole else ()
    return not any(cell in links for cell in cells)
