"""How alike the two segments of a cell are, before anything is known about other links."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from alignment.aligning._cells import Cells, best_rivals
from alignment.aligning._meaning import Meaning, products
from alignment.aligning._network import Features
from alignment.aligning._profile import Profile
from alignment.aligning._senses import word_links
from alignment.aligning._ticks import Tick
from alignment.aligning._wording import Wording, rarity

_CELLS_A_STEP, _CHARACTERS_A_STEP = 8192, 4_000_000


def likeness(
    cells: Cells,
    wording: Wording,
    sides: tuple[Profile, Profile],
    meaning: Meaning | None,
    tick: Tick,
) -> Features:
    """The first shared column is the measure that says most, the first of each side its cover."""
    a, b = sides
    overlaps = [_Overlap(wording, matrix) for matrix in (wording.grams, wording.phrases)]
    steps = []
    size = min(_CELLS_A_STEP, _CHARACTERS_A_STEP // int(a.lengths.mean() + b.lengths.mean()) + 1)
    for start in range(0, len(cells), size):
        tick(start / len(cells))
        part = cells[start : start + size]
        shared = [measure for overlap in overlaps for measure in overlap.of(part)]
        steps.append(np.array([*shared, *_covers(part, a, b, meaning)], np.float32))
    measures = list(np.concatenate(steps, axis=1, dtype=np.float32))
    grams, phrases, covers_a, covers_b = measures[0], measures[3], measures[6::2], measures[7::2]
    words = [np.sqrt(one * other) for one, other in zip(covers_a, covers_b, strict=True)]
    shared = [grams, phrases, *words]
    if meaning is not None and a.vectors is not None and b.vectors is not None:
        cosines = products(a.vectors, b.vectors, cells)
        shared.append(np.where(cosines == 0, grams, meaning.rescaled(cosines)))
        for view in meaning.views:
            seen = products(view[: len(a)], view[len(a) :], cells)
            shared.append(np.where(cosines == 0, grams, seen))
    # The last two views depend on the neighbours, and so are no part of the overall likeness.
    overall = np.mean([grams, *shared[2:8]], axis=0)
    shared.insert(0, overall)
    compared = [overall, grams, *shared[3:]]
    of_a = _one_way(cells, a, b, compared, [*covers_a, measures[1], measures[4]])
    of_b = _one_way(cells.mirrored(), b, a, compared, [*covers_b, measures[2], measures[5]])
    shared += [np.sqrt(np.maximum(measure, 0)) for measure in shared[1:4]]
    gap = abs((cells.rows + 0.5) / len(a) - (cells.columns + 0.5) / len(b))
    shared += [abs(_places(a)[cells.rows] - _places(b)[cells.columns])]
    shared += [np.full(len(cells), wording.common_ground())]
    shared += [gap, *(a.marks[:, cells.rows] & b.marks[:, cells.columns])]
    shared += [abs(np.log(a.lengths[cells.rows] / b.lengths[cells.columns]))]
    # Feature by feature, since a list of them all would double the peak of memory.
    feature = np.dtype((np.float32, (len(cells),)))
    return Features(*(np.fromiter(own, feature) for own in (shared, of_a, of_b)))


def _places(side: Profile) -> np.ndarray:
    """Where the middle of each segment stands among the version's characters, from 0 to 1."""
    return (np.cumsum(side.lengths, dtype=float) - side.lengths / 2) / side.lengths.sum()


class _Overlap:
    """Cosine, and containment each way, of the letter groups or the phrases of two segments."""

    def __init__(self, wording: Wording, matrix: csr_array) -> None:
        self._weights = np.stack([rarity(matrix) ** 2, rarity(matrix)], axis=1)
        self._a, self._b = wording.halves(matrix.astype(bool))
        self._totals = [half @ self._weights + 1e-6 for half in (self._a, self._b)]

    def of(self, cells: Cells) -> list[np.ndarray]:
        squares, sums = ((self._a[cells.rows] * self._b[cells.columns]) @ self._weights).T
        (squares_a, sums_a), (squares_b, sums_b) = (
            self._totals[0][cells.rows].T,
            self._totals[1][cells.columns].T,
        )
        return [squares / np.sqrt(squares_a * squares_b), sums / sums_a, sums / sums_b]


def _covers(cells: Cells, a: Profile, b: Profile, meaning: Meaning | None) -> list[np.ndarray]:
    """For each kind of likeness, both ways. Spelling stands in where nothing was embedded."""
    ways = a.words.matched_in(b.words, cells), b.words.matched_in(a.words, cells.mirrored())
    spelled = [way.share(way.kinds[0]) for way in ways]
    if meaning is None:
        return spelled
    ways = word_links(cells, meaning.senses).ways
    return spelled + [
        np.where(way.totals > 0.01, way.share(way.kinds[kind]), cover)
        for kind in range(len(ways[0].kinds))
        for way, cover in zip(ways, spelled, strict=True)
    ]


def _one_way(
    cells: Cells,
    own: Profile,
    other: Profile,
    measures: Sequence[np.ndarray],
    covers: Sequence[np.ndarray],
) -> Iterator[np.ndarray]:
    rows = cells.rows
    totals = (own.words.has @ own.words.weights)[rows]
    yield from covers
    yield from (np.log1p(cover * totals) for cover in covers[:-2])
    yield np.log1p(totals)
    for measure in (*measures, *covers[:-1]):
        rival = best_rivals(rows, measure)
        yield from (measure - rival, (measure - rival) / (abs(measure) + rival + 0.05))
    overall = cells.scored(measures[0])
    leaders = overall.best_of_rows(4)
    typical = np.bincount(leaders.rows, leaders.scores, len(own)) / min(len(other), 4)
    best = np.zeros(len(own), np.float32)
    np.maximum.at(best, rows, overall.scores)
    relative = cells.scored(overall.scores / (best[rows] + 0.05))
    for step in ((1, 1), (-1, -1), (2, 2), (-2, -2), (0, 1), (0, -1), (1, 2), (-1, -2)):
        yield relative.scores_at(cells.shifted(*step))
    yield from (overall.scores_at(cells.shifted(way, way)) for way in (1, -1))
    opens = np.diff(own.paragraphs, prepend=-1) > 0
    lengths = (np.log(np.roll(own.lengths, step)) for step in (0, 1, -1))
    closes = np.append(opens[1:], True)
    for of_segments in (*own.marks, np.roll(own.marks[2], 1), typical, *lengths, opens, closes):
        yield of_segments[rows]
    yield from (rows == 0, rows == len(own) - 1)
    for of_version in (best.mean(), opens[1:].sum() / len(own), np.log(min(len(own), 200))):
        yield np.full(len(rows), of_version)
