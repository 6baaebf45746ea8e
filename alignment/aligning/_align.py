"""The one way in: settings are completed, a method scores cells, and links are chosen."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from alignment._vectors import unit
from alignment.aligning._cells import Cells
from alignment.aligning._decoding import runners_up
from alignment.aligning._lesson import UNLIKE, Lesson
from alignment.aligning._limits import check_side, clipped, clipping_notices, out_of_memory
from alignment.aligning._notes import running_count
from alignment.aligning._settings import completed, level_of, signature
from alignment.aligning._table import Table
from alignment.aligning._task import Alignment, Candidate, Guidance, Settings, Side
from alignment.embedding import EmbeddingCache, ModelUnavailable
from alignment.embedding._source import locate
from alignment.messages import InputError, Message, Progress

_DEFAULTS = Settings()


def align(
    a: Side,
    b: Side,
    settings: Settings = _DEFAULTS,
    *,
    guidance: Guidance | None = None,
    lesson: Lesson | None = None,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Alignment:
    """Propose links. Confirmed links are among the result's, with the score 1.

    Scores are probabilities for the method "crossline", and similarities for the others.
    A `lesson` that was learned for something else is left aside, and a notice says so.
    The stages reported are "comparing", "embedding" and "linking", in this order.
    A version beyond the limits of aligning raises `InputError` before any work is done.
    So does a lack of memory, when it comes to that.
    """
    guidance, progress = guidance or Guidance(), progress or (lambda stage, done, total: None)
    check_pair(a, b, guidance)
    if is_swapped(a, b):
        swapped = align(
            b,
            a,
            settings,
            guidance=guidance.mirrored(),
            lesson=lesson,
            cache=cache,
            progress=progress,
        )
        return replace(
            swapped, links=_mirrored(swapped.links), alternatives=_mirrored(swapped.alternatives)
        )
    with suppress(MemoryError):
        return _aligned_or_by_wording(a, b, settings, guidance, lesson, cache, progress)
    # Raised out here, since the first error's traceback would keep all the arrays alive.
    raise out_of_memory()


def _aligned_or_by_wording(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    lesson: Lesson | None,
    cache: EmbeddingCache | None,
    progress: Progress,
) -> Alignment:
    try:
        return _aligned(a, b, completed(settings, a, b), guidance, lesson, cache, progress)
    except ModelUnavailable as error:
        lexical = completed(replace(settings, model=None), a, b)
        notices = error.message, Message("The versions were aligned by their wording alone.")
        found = _aligned(a, b, lexical, guidance, lesson, cache, progress)
        return replace(found, notices=(*notices, *found.notices))


def _aligned(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    lesson: Lesson | None,
    cache: EmbeddingCache | None,
    progress: Progress,
) -> Alignment:
    is_read = a.segments and b.segments
    revision = locate(settings.model).revision if settings.model and is_read else ""
    notices = clipping_notices(a, b)
    if not lesson or lesson.is_empty:
        lesson = None
    elif obstacle := lesson.obstacle(settings, level_of(a, b), revision or None):
        lesson, notices = None, (*notices, obstacle)
    glossary = lesson.glossary if lesson else ()
    table = Table(clipped(a), clipped(b), settings, guidance, cache, progress, glossary)
    scored, remarks = _taught(table, lesson) if lesson else (table.running(), ())
    cells, linked = table.decoded(scored)
    settings, notices = table.settings, (*notices, *remarks)
    links = _candidates(cells[linked], table.vectors, len(a.segments))
    alternatives = _candidates(runners_up(cells[~linked]), table.vectors, len(a.segments))
    progress("linking", 100, 100)
    return Alignment(
        links=links,
        alternatives=alternatives,
        settings=settings,
        signature=signature(settings, a, b, guidance, revision, lesson.name if lesson else ""),
        model_revision=revision,
        notices=notices,
    )


def _taught(table: Table, lesson: Lesson) -> tuple[Cells, tuple[Message, ...]]:
    """The running texts' cells, and notices. The lesson may allow n:m groups in the table."""
    from alignment.aligning._correcting import Correction, evidence_of
    from alignment.aligning._kinds import portrait

    if not lesson.correction:
        return table.running(), ()
    correction, evidence = Correction.of(lesson.correction), evidence_of(table)
    if not len(evidence.cells):
        return evidence.cells, ()
    pair = portrait(table.a, table.b, evidence.cells)
    if table.is_guided and correction.kinds.place_of(pair) is None:
        # Decisions take away doubt and links, and the kinds were portrayed without any.
        pair = portrait(table.a, table.b, table.unguided())
    if lesson.widens and correction.kinds.expect_n_to_m(pair):
        table.settings = replace(table.settings, many_to_many=True)
    is_felt = lesson.glossary or correction.kinds.include(pair)
    return correction.applied(evidence, pair), () if is_felt else (UNLIKE,)


def _candidates(cells: Cells, vectors: np.ndarray | None, height: int) -> tuple[Candidate, ...]:
    """A segment that was not embedded has a vector of zeros."""
    from alignment.aligning._meaning import products

    cosines = np.zeros(len(cells))
    if vectors is not None:
        cosines = np.clip(products(unit(vectors[:height]), unit(vectors[height:]), cells), -1, 1)
    columns = cells.rows, cells.columns, np.clip(cells.scores, 0, 1), cosines
    return tuple(
        Candidate(i, j, round(score, 4), round(cosine, 4) if cosine else None)
        for i, j, score, cosine in zip(*(column.tolist() for column in columns), strict=True)
    )


def is_swapped(a: Side, b: Side) -> bool:
    """Working in one fixed order makes even ties and rounding mirror when versions are swapped."""
    return _order(b) < _order(a)


def _order(side: Side) -> tuple[tuple[object, ...], ...]:
    notes = tuple(place or () for place in side.notes or ())
    beside = side.paragraphs, side.sentences, side.speakers, side.names
    return tuple(side.segments), *(tuple(one or ()) for one in beside), notes


def _mirrored(candidates: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
    swapped = (Candidate(c.b, c.a, c.score, c.cosine) for c in candidates)
    return tuple(sorted(swapped, key=lambda candidate: (candidate.a, candidate.b)))


def check_pair(a: Side, b: Side, guidance: Guidance) -> None:
    for side in (a, b):
        check_side(side)
        if any(
            n is not None and len(n) != len(side.segments)
            for n in (side.paragraphs, side.sentences)
        ):
            raise InputError("Paragraphs and sentences must be given for each segment.")
        beside = side.speakers, side.names, side.notes
        if any(n is not None and len(n) != len(side.segments) for n in beside):
            raise InputError("Speakers and notes must be given for each segment.")
        running = running_count(side)
        if any(not place or not 0 <= place[1] < running for place in (side.notes or ())[running:]):
            raise InputError("Notes must come last, and each must hang on the running text.")
    for i, j in guidance.confirmed:
        if not (0 <= i < len(a.segments) and 0 <= j < len(b.segments)):
            raise InputError("The confirmed link [%(i)s, %(j)s] has no segments.", i=i, j=j)
