"""What the probabilities of the other cells say about a cell."""

import numpy as np

from alignment.aligning._cells import Cells, best_rivals, spread, sums_of_others
from alignment.aligning._network import Features
from alignment.aligning._profile import Profile

_REACH, _FAR = 6, 9
_CELLS_A_STEP = 8192
# Regions around a cell, as ranges of rows and of columns. Each has a twin on the opposite side.
_REGIONS = (
    *(((0, 0), columns) for columns in ((1, 1), (2, 2), (3, 8), (_FAR, _FAR))),
    *(((1, 1), columns) for columns in ((1, 1), (2, 2), (3, 8), (-1, -1), (-8, -2))),
    *(((2, 2), columns) for columns in ((1, 1), (2, 2), (3, 8))),
    *(((3, _REACH), columns) for columns in ((1, 2), (3, 8))),
    ((2, _REACH), (-8, -1)),
    ((1, 2), (_FAR, _FAR)),
    ((1, 2), (-_FAR, -_FAR)),
    ((3, _REACH), (-_FAR, -_FAR)),
)


def _region_numbers() -> np.ndarray:
    numbers = np.full((2 * _REACH + 1, 2 * _FAR + 1), 2 * len(_REGIONS))
    for number, ((top, bottom), (left, right)) in enumerate(_REGIONS):
        region = slice(_REACH + top, _REACH + bottom + 1), slice(_FAR + left, _FAR + right + 1)
        numbers[region] = 2 * number
        numbers[::-1, ::-1][region] = 2 * number + 1
    return numbers


_REGION_NUMBERS = _region_numbers()


def context(cells: Cells, alike: np.ndarray, sides: tuple[Profile, Profile]) -> Features:
    """The cells' scores are the last round's probabilities, and `alike` their likeness."""
    a, b = sides
    chance = np.clip(cells.scores, 1e-4, 1 - 1e-4)
    usual = (chance @ alike + 0.4) / (chance.sum() + 1)
    shared = [chance, np.log(chance / (1 - chance)), np.full(len(cells), usual), alike / usual]
    return Features.of(shared, _one_way(cells, a, b), _one_way(cells.mirrored(), b, a))


def _one_way(cells: Cells, own: Profile, other: Profile) -> list[np.ndarray]:
    linked = np.minimum(np.bincount(cells.rows, cells.scores, len(own)), 1)
    anchors = cells[cells.scores > 0.4].best_of_rows(1).distinct()
    rivals = sums_of_others(cells.rows, cells.scores)
    # A rival that is one of several in its own column leaves no room for a second link here.
    taken = cells.scores * np.minimum(sums_of_others(cells.columns, cells.scores), 1)
    rival = best_rivals(cells.rows, cells.scores)
    bordered = np.pad(linked, 1, constant_values=1)
    nearby = np.convolve(linked, np.ones(11))[5:-5] - linked
    present = np.convolve(np.ones(len(own)), np.ones(11))[5:-5] - 1
    return [
        rival,
        np.minimum(rivals, 4),
        np.log((cells.scores + 0.01) / (rival + 0.01)),
        np.minimum(sums_of_others(cells.rows, taken), 2),
        bordered[cells.rows],
        bordered[cells.rows + 2],
        ((nearby + 0.5) / (present + 1))[cells.rows],
        *_surroundings(cells),
        *_between_anchors(cells, anchors, own, other),
        *_paragraph_support(cells, own, other),
        *_as_group(cells, own, other, linked),
        *_in_proportion(cells, own, other),
        *(np.full(len(cells), habit) for habit in _habits(cells, anchors, linked)),
    ]


def _surroundings(cells: Cells) -> np.ndarray:
    likely = cells[cells.scores > 0.03].best_of_rows(8).distinct()
    starts = range(0, len(cells), _CELLS_A_STEP)
    return np.hstack([_by_region(cells[k : k + _CELLS_A_STEP], likely) for k in starts])


def _by_region(cells: Cells, likely: Cells) -> np.ndarray:
    owners, places = spread(
        np.searchsorted(likely.rows, cells.rows - _REACH),
        np.searchsorted(likely.rows, cells.rows + _REACH, side="right"),
    )
    down = likely.rows[places] - cells.rows[owners]
    right = np.clip(likely.columns[places] - cells.columns[owners], -_FAR, _FAR)
    regions, count = _REGION_NUMBERS[down + _REACH, right + _FAR], 2 * len(_REGIONS) + 1
    sums = np.bincount(regions * len(cells) + owners, likely.scores[places], count * len(cells))
    return np.minimum(sums.reshape(count, -1)[:-1], 3).astype(np.float32)


def _between_anchors(
    cells: Cells, anchors: Cells, own: Profile, other: Profile
) -> list[np.ndarray]:
    """How the cell lies to the nearest likely link in the rows above it, and in those below."""
    rows = np.concatenate([[-1], anchors.rows, [len(own)]])
    columns = np.concatenate([[-1], anchors.columns, [len(other)]])
    trust = np.concatenate([[0.5], anchors.scores, [0.5]])
    # Columns that have no link are passed for free, since leaving text out is no move.
    occupied = np.minimum(np.bincount(cells.columns + 1, cells.scores, len(other) + 2), 1)
    passed = np.cumsum(occupied) - occupied / 2
    found = []
    for way, side, back in ((1, "left", 1), (-1, "right", 0)):
        anchor = np.searchsorted(rows, cells.rows, side=side) - back  # type: ignore[call-overload]
        down, right = way * (cells.rows - rows[anchor]), way * (cells.columns - columns[anchor])
        ends = cells.columns + 1, columns[anchor] + 1
        skipped = (
            abs(passed[ends[0]] - passed[ends[1]]) - (occupied[ends[0]] + occupied[ends[1]]) / 2
        )
        found += [
            trust[anchor],
            1 / down,
            right == 0,
            right < 0,
            np.log1p(np.minimum(abs(right), 30)),
            np.log1p(np.minimum(abs(right - down), 30)),
            np.exp(-np.maximum(skipped, 0)) * (right > 0),
            np.log1p(np.clip(skipped, 0, 20)),
        ]
    return found


def _paragraph_support(cells: Cells, own: Profile, other: Profile) -> list[np.ndarray]:
    """How many links of the rest of the paragraph go to the cell's paragraph, and elsewhere."""
    here, there = own.paragraphs[cells.rows], other.paragraphs[cells.columns]

    def mass(keys: np.ndarray) -> np.ndarray:
        groups = np.unique(keys, return_inverse=True)[1]
        return np.bincount(groups, cells.scores)[groups]

    together = mass(here << 32 | there) - mass(cells.rows << 32 | there)
    everywhere = mass(here) - mass(cells.rows)
    known = own.paragraphs[-1] > 0 and other.paragraphs[-1] > 0
    in_row = mass(cells.rows << 32 | there) - cells.scores
    return [
        known * together / (everywhere + 0.5),
        known * (everywhere - together) / (everywhere + 0.5),
        np.minimum(mass(cells.rows) - cells.scores - in_row, 1),
    ]


def _as_group(cells: Cells, own: Profile, other: Profile, linked: np.ndarray) -> list[np.ndarray]:
    """Whether the lengths agree better with this cell among the row's links, or without it."""
    lengths, theirs = own.lengths[cells.rows], other.lengths[cells.columns]
    share = cells.scores / (1 + sums_of_others(cells.columns, cells.scores))
    totals = np.bincount(cells.rows, share * theirs, len(own))
    trust = linked**4
    ratios = np.log((totals + 1) / (own.lengths * linked + 1))
    usual = trust @ ratios / (trust.sum() + 1)
    scatter = (trust @ abs(ratios - usual) + 0.6) / (trust.sum() + 2)
    rest = np.maximum(totals[cells.rows] - share * theirs, 0)
    found = [np.full(len(cells), scatter)]
    for length in (theirs, rest + theirs, rest):
        excess = np.clip(np.log((length + 5) / (lengths + 5)) - usual, -2, 2)
        found += [excess, np.minimum(abs(excess) / scatter, 6)]
    return found


def _in_proportion(cells: Cells, own: Profile, other: Profile) -> list[np.ndarray]:
    """How far the two segments cover each other, if the stretches that hold them are laid side by
    side: from the likely link in the rows above to the one in the rows below.
    """
    likely = cells[cells.scores > 0.5].distinct()
    rows = np.concatenate([[-1], likely.rows, [len(own)]])
    columns = np.concatenate([[-1], likely.columns, [len(other)]])
    above, below = np.searchsorted(rows, cells.rows) - 1, np.searchsorted(rows, cells.rows, "right")
    inside = (columns[above] < cells.columns) & (cells.columns < columns[below])
    spans, wholes = [], []
    for side, anchors, segments in ((own, rows, cells.rows), (other, columns, cells.columns)):
        starts = np.concatenate([[0], np.cumsum(side.lengths, dtype=float)])
        start = starts[anchors[above] + 1]
        wholes.append(np.maximum(starts[anchors[below]] - start, 1))
        spans.append([(starts[segments + end] - start) / wholes[-1] for end in (0, 1)])
    (top, bottom), (left, right) = spans
    shared = np.minimum(bottom, right) - np.maximum(top, left)
    usual = np.log(other.lengths[likely.columns].sum() + 99) - np.log(
        own.lengths[likely.rows].sum() + 99
    )
    return [
        inside,
        inside * np.clip(shared / (bottom - top), -1, 1),
        inside * np.clip(shared / (right - left), -1, 1),
        inside * np.clip(np.log(wholes[1] / wholes[0]) - usual, -2, 2),
    ]


def _habits(cells: Cells, anchors: Cells, linked: np.ndarray) -> list[float]:
    """How this pair of versions behaves: how much is linked, split, and kept in order."""
    steps = np.diff(anchors.columns)
    trust = anchors.scores[1:] * anchors.scores[:-1]
    extra = np.maximum(np.bincount(cells.rows, cells.scores) - 1, 0)
    return [
        (linked.sum() + 0.5) / (len(linked) + 1),
        (np.minimum(extra, 2).sum() + 0.2) / (linked.sum() + 2),
        (trust @ ((steps >= 0) & (steps <= 2)) + 1.2) / (trust.sum() + 2),
        (trust @ (steps < 0) + 0.3) / (trust.sum() + 2),
        (anchors.scores.sum() + 0.7) / (len(anchors) + 1),
    ]
