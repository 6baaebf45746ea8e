"""Learning a project's manner from the links that people checked."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from alignment.aligning._align import check_pair
from alignment.aligning._decoding import decode
from alignment.aligning._lesson import CheckedPair, Lesson
from alignment.aligning._settings import completed, level_of
from alignment.aligning._table import Table
from alignment.aligning._task import Guidance, Settings
from alignment.embedding import EmbeddingCache
from alignment.embedding._source import locate
from alignment.messages import InputError, Progress

FEWEST_CHECKED_LINKS = 50
_DEFAULTS = Settings()


def learn(
    pairs: Sequence[CheckedPair],
    settings: Settings = _DEFAULTS,
    *,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Lesson:
    from alignment.aligning._correcting import shifted

    if settings.method != "crossline":
        raise InputError("Only the method crossline can learn from checked links.")
    count = sum(len(pair.links) for pair in pairs)
    if count < FEWEST_CHECKED_LINKS:
        raise InputError(
            "Learning needs at least %(fewest)s checked links, and there are %(count)s.",
            fewest=FEWEST_CHECKED_LINKS,
            count=count,
        )
    settings = completed(settings, pairs[0].a, pairs[0].b)
    shifts, sums = (0, -1, 1, -2, 2), np.zeros((5, 2))
    for done, p in enumerate(pairs):
        check_pair(p.a, p.b, Guidance(confirmed=p.links))
        cells = Table(p.a, p.b, settings, Guidance(), cache, lambda *_: None).running()
        for k, shift in enumerate(shifts):
            found = set(cells[decode(shifted(cells, shift), settings, Guidance())].ends())
            if p.decided_a is not None and p.decided_b is not None:
                found = {(i, j) for i, j in found if i in p.decided_a or j in p.decided_b}
            sums[k] += 2 * len(found & p.links), len(found) + len(p.links)
        if progress:
            progress("learning", done + 1, len(pairs))
    f1 = (sums[:, 0] / sums[:, 1]).tolist()
    lesson = Lesson(
        links=count,
        f1_without=f1[0],
        f1_with=max(f1),
        level=level_of(pairs[0].a, pairs[0].b),
        model=settings.model,
        model_revision=locate(settings.model).revision if settings.model else "",
    )
    return replace(lesson, correction=(shifts[f1.index(max(f1))],)) if max(f1) > f1[0] else lesson
