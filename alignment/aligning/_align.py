"""The one way in: settings are completed, a method scores cells, and links are chosen."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._decoding import decode, permitted, runners_up
from alignment.aligning._limits import check_side, clipped, clipping_notices, out_of_memory
from alignment.aligning._settings import completed, signature
from alignment.aligning._task import Alignment, Candidate, Guidance, Settings, Side
from alignment.aligning._ticks import ticks
from alignment.embedding import EmbeddingCache, ModelUnavailable, embed
from alignment.embedding._source import locate
from alignment.messages import InputError, Message, Progress

_DEFAULTS = Settings()


def align(
    a: Side,
    b: Side,
    settings: Settings = _DEFAULTS,
    *,
    guidance: Guidance | None = None,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Alignment:
    """Propose links. Confirmed links are among the result's, with the score 1.

    Scores are probabilities for the method "crossline", and similarities for the others.
    The stages reported are "comparing", "embedding" and "linking", in this order.
    A version beyond the limits of aligning raises `InputError` before any work is done.
    So does a lack of memory, when it comes to that.
    """
    guidance, progress = guidance or Guidance(), progress or (lambda stage, done, total: None)
    _check(a, b, guidance)
    # Working in one fixed order makes even ties and rounding mirror when the versions are swapped.
    if _order(b) < _order(a):
        swapped = align(
            b, a, settings, guidance=guidance.mirrored(), cache=cache, progress=progress
        )
        return replace(
            swapped, links=_mirrored(swapped.links), alternatives=_mirrored(swapped.alternatives)
        )
    with suppress(MemoryError):
        return _aligned_or_by_wording(a, b, settings, guidance, cache, progress)
    # Raised out here, since the first error's traceback would keep all the arrays alive.
    raise out_of_memory()


def _aligned_or_by_wording(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    cache: EmbeddingCache | None,
    progress: Progress,
) -> Alignment:
    try:
        return _aligned(a, b, completed(settings, a, b), guidance, cache, progress)
    except ModelUnavailable as error:
        lexical = completed(replace(settings, model=None), a, b)
        notices = error.message, Message("The versions were aligned by their wording alone.")
        found = _aligned(a, b, lexical, guidance, cache, progress)
        return replace(found, notices=(*notices, *found.notices))


def _aligned(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    cache: EmbeddingCache | None,
    progress: Progress,
) -> Alignment:
    is_read = a.segments and b.segments
    revision = locate(settings.model).revision if settings.model and is_read else ""
    cells, vectors = _scored(clipped(a), clipped(b), settings, guidance, cache, progress)
    cells = Cells.joined([Cells.of(guidance.confirmed), cells]).distinct()
    cells = cells[permitted(cells, guidance)]
    linked = decode(cells, settings, guidance)
    links = _candidates(cells[linked], vectors, len(a.segments))
    alternatives = _candidates(runners_up(cells[~linked]), vectors, len(a.segments))
    progress("linking", 100, 100)
    return Alignment(
        links=links,
        alternatives=alternatives,
        settings=settings,
        signature=signature(settings, a, b, guidance, revision),
        model_revision=revision,
        notices=clipping_notices(a, b),
    )


def _scored(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    cache: EmbeddingCache | None,
    progress: Progress,
) -> tuple[Cells, np.ndarray | None]:
    """The plausible cells, and the segments' embeddings."""
    # SciPy is imported only now, since every page and command imports this package.
    from alignment.aligning import _paper
    from alignment.aligning._learned import likely_cells

    if not a.segments or not b.segments:
        return Cells.of(), None
    model = settings.model
    embedder = partial(embed, model=model, cache=cache, progress=progress) if model else None
    if settings.method == "crossline":
        return likely_cells(a, b, guidance, embedder, progress)
    vectors = embedder([*a.segments, *b.segments]) if embedder else None
    compared = _paper.wording_vectors(a.segments, b.segments) if vectors is None else vectors
    return _paper.similar_cells(a, b, compared, settings, ticks(progress, "linking")), vectors


def _candidates(cells: Cells, vectors: np.ndarray | None, height: int) -> tuple[Candidate, ...]:
    """A segment that was not embedded has a vector of zeros."""
    from alignment.aligning._meaning import products, unit

    cosines = np.zeros(len(cells))
    if vectors is not None:
        cosines = np.clip(products(unit(vectors[:height]), unit(vectors[height:]), cells), -1, 1)
    columns = cells.rows, cells.columns, np.clip(cells.scores, 0, 1), cosines
    return tuple(
        Candidate(i, j, round(score, 4), round(cosine, 4) if cosine else None)
        for i, j, score, cosine in zip(*(column.tolist() for column in columns), strict=True)
    )


def _order(side: Side) -> tuple[tuple[str | int, ...], ...]:
    return tuple(side.segments), tuple(side.paragraphs or ()), tuple(side.sentences or ())


def _mirrored(candidates: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
    swapped = (Candidate(c.b, c.a, c.score, c.cosine) for c in candidates)
    return tuple(sorted(swapped, key=lambda candidate: (candidate.a, candidate.b)))


def _check(a: Side, b: Side, guidance: Guidance) -> None:
    for side in (a, b):
        check_side(side)
        if any(
            n is not None and len(n) != len(side.segments)
            for n in (side.paragraphs, side.sentences)
        ):
            raise InputError("Paragraphs and sentences must be given for each segment.")
    for i, j in guidance.confirmed:
        if not (0 <= i < len(a.segments) and 0 <= j < len(b.segments)):
            raise InputError("The confirmed link [%(i)s, %(j)s] has no segments.", i=i, j=j)
