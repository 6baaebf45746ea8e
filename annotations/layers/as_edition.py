"""Stored pairs as the engine's `Edition`, from which plots and exports are made alike."""

from collections.abc import Sequence

from alignment import edition
from alignment.comparing import with_lacunae
from annotations.layers.overlay import Cell, Overlay, shown_run
from annotations.models import Layer, Pair, Segmentation
from annotations.texts.segments import segments_of


def edition_of(
    shown: Sequence[tuple[Pair, Layer | None]], order: Sequence[Segmentation] = ()
) -> edition.Edition:
    """Pairs of one work and level, each as the given layer has it.

    The versions come in the `order` given, and else as the pairs name them.
    """
    named = (s for pair, _ in shown for s in (pair.a, pair.b))
    segmentations = list(dict.fromkeys([*order, *named]))
    stored = edition.Edition(
        title=shown[0][0].work.title,
        level=shown[0][0].level,
        versions=tuple(version_of(segmentation) for segmentation in segmentations),
        pairs=tuple(_pair(pair, layer, segmentations) for pair, layer in shown),
    )
    return with_lacunae(stored)


def version_of(segmentation: Segmentation) -> edition.Version:
    segments, version = segments_of(segmentation), segmentation.version
    return edition.Version(
        siglum=version.siglum,
        title=version.title,
        language=version.language,
        date=version.date,
        text=segments.text,
        segments=segments.spans(),
        headings=tuple((start, end) for start, end in segments.revision.headings),
        pages=tuple((offset, label) for offset, label in segments.revision.pages),
        lacunae=tuple((offset, cut) for offset, cut in segments.revision.lacunae),
    )


def _pair(pair: Pair, layer: Layer | None, segmentations: list[Segmentation]) -> edition.Pair:
    run = shown_run(pair, layer)
    overlay = Overlay(pair, layer, run)
    marks = (
        edition.Mark(side=at[0], segment=at[1], state=overlay.mark(at), note=overlay.note(at))
        for at in sorted(overlay.place_decisions)
    )
    return edition.Pair(
        a=segmentations.index(pair.a),
        b=segmentations.index(pair.b),
        links=tuple(_link(overlay, cell) for cell in overlay.links()),
        marks=tuple(mark for mark in marks if mark.state or mark.note),
        signature=run.signature if run else "",
    )


def _link(overlay: Overlay, cell: Cell) -> edition.Link:
    state, row = overlay.cells[cell].state, overlay.cells[cell].row
    # Nobody has confirmed a flagged link for the segments that it joins now.
    origin = "proposal" if state == "proposed" else state if state == "flagged" else row.origin
    remark = overlay.remark([cell]) if cell in overlay.cell_remarks else {}
    return edition.Link(a=cell[0], b=cell[1], origin=origin, score=row.score, **remark)
