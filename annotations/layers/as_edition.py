"""Stored pairs as the engine's `Edition`, from which plots and exports are made alike."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from alignment import edition
from alignment.comparing import with_lacunae
from annotations.layers.overlay import Cell, Overlay, Place, places_of, shown_run
from annotations.models import Layer, Pair, Run, Segmentation
from annotations.texts.segments import segments_of


def edition_of(
    shown: Sequence[tuple[Pair, Layer | None]], order: Sequence[Segmentation] = ()
) -> edition.Edition:
    """Pairs of one work and level, each as the given layer has it.

    The versions come in the `order` given, and else as the pairs name them.
    """
    named = (s for pair, _ in shown for s in (pair.a, pair.b))
    segmentations = list(dict.fromkeys([*order, *named]))
    runs = [shown_run(pair, layer) for pair, layer in shown]
    links = {
        pair: pair_of(Overlay(pair, layer, run), run)
        for (pair, layer), run in zip(shown, runs, strict=True)
    }
    return put_together(links, segmentations)


def put_together(
    links: Mapping[Pair, edition.Pair], order: Sequence[Segmentation]
) -> edition.Edition:
    """The edition of what `pair_of` gave for each pair."""
    first = next(iter(links))
    stored = edition.Edition(
        title=first.work.title,
        level=first.level,
        versions=tuple(map(version_of, order)),
        pairs=tuple(
            replace(own, a=order.index(p.a), b=order.index(p.b)) for p, own in links.items()
        ),
    )
    return with_lacunae(stored)


def version_of(segmentation: Segmentation) -> edition.Version:
    segments, version = segments_of(segmentation), segmentation.version
    return edition.Version(
        siglum=version.siglum,
        title=version.title,
        language=version.language,
        date=version.date,
        source_note=version.source_note,
        segments=segments.spans(),
        **segments.revision.marked.marked_fields(),
    )


def pair_of(overlay: Overlay, run: Run | None, only: Set[Place] | None = None) -> edition.Pair:
    """From version 0 to version 1. With `only`, just the links and marks of those segments."""
    marks = (
        edition.Mark(side=at[0], segment=at[1], state=overlay.mark(at), note=overlay.note(at))
        for at in sorted(overlay.place_decisions)
        if only is None or at in only
    )
    cells = (c for c in overlay.links() if only is None or not only.isdisjoint(places_of(c)))
    return edition.Pair(
        a=0,
        b=1,
        links=tuple(_link(overlay, cell) for cell in cells),
        marks=tuple(mark for mark in marks if mark.state or mark.note),
        signature=run.signature if run else "",
    )


def _link(overlay: Overlay, cell: Cell) -> edition.Link:
    state, row = overlay.cells[cell].state, overlay.cells[cell].row
    # Nobody has confirmed a flagged link for the segments that it joins now.
    origin = "proposal" if state == "proposed" else state if state == "flagged" else row.origin
    remark = overlay.remark([cell]) if cell in overlay.cell_remarks else {}
    return edition.Link(a=cell[0], b=cell[1], origin=origin, score=row.score, **remark)
