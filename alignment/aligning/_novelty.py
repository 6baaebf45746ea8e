"""Which words are new where they stand, and how far a cell matches those.

A segment takes up words of the ones before it, and these match the partners of those just as well.
What it adds tells its own partner, or that it has none, as when it explains a word.
"""

from typing import NamedTuple

import numpy as np

from alignment._vectors import unit
from alignment.aligning._cells import Cells, best_rivals
from alignment.aligning._matches import Matches
from alignment.aligning._senses import Senses, WordLinks

_BEFORE, _AFTER = 12, 3
_WORDS_A_STEP, _FARTHEST = 512, 1024
_OTHER_WORD, _SAME_WORD = 0.25, 0.75
"""The cosines between which a word counts as taken up in part."""


class Novelty(NamedTuple):
    """For each word of a version, from 0 to 1.

    It is `new` beside the segments before it, `taken` from the last one, and `passed` on to the
    next few.
    """

    new: np.ndarray
    taken: np.ndarray
    passed: np.ndarray


def novelty_of(senses: Senses) -> Novelty:
    owners = np.repeat(np.arange(len(senses.starts) - 1), np.diff(senses.starts))
    cosines = np.zeros((3, len(owners)), np.float32)
    for top in range(0, len(owners), _WORDS_A_STEP):
        own = slice(top, top + _WORDS_A_STEP)
        left, right = np.searchsorted(owners, owners[own][[0, -1]] + [-_BEFORE, _AFTER + 1])
        around = slice(max(left, top - _FARTHEST), min(right, own.stop + _FARTHEST))
        segments, firsts = np.unique(owners[around], return_index=True)
        block = unit(senses.vectors[own]) @ unit(senses.vectors[around]).T
        best, back = np.maximum.reduceat(block, firsts, axis=1), owners[own, None] - segments
        for row, (near, far) in enumerate(((1, _BEFORE), (1, 1), (-_AFTER, -1))):
            cosines[row, own] = best.max(axis=1, where=(near <= back) & (back <= far), initial=0)
    known, taken, passed = np.clip((cosines - _OTHER_WORD) / (_SAME_WORD - _OTHER_WORD), 0, 1)
    return Novelty(1 - known, taken, passed)


class NewWords:
    """The features of the cells from one `side`. Most stay the same from round to round."""

    def __init__(
        self, cells: Cells, links: WordLinks, novelty: tuple[Novelty, Novelty], side: int
    ) -> None:
        other = 1 - side
        self._matches: Matches = links.ways[side]
        self._new, self._taken, passed = (own[self._matches.slots] for own in novelty[side])
        partners = links.ways[other].slots[links.ends[other]]
        self._new_there = np.zeros_like(self._new)
        self._new_there[links.ends[side]] = novelty[other].new[partners]

        share, (strength, mutual) = self._matches.share, self._matches.kinds
        amount, matched = share(self._new), share(strength * self._new)
        covers = matched, matched / (amount + 0.02), share(mutual * self._new * self._new_there)
        self._lasting = [
            amount,
            *map(share, (self._taken, passed, strength * self._taken, strength * passed)),
            share(mutual * self._new_there),
            *covers,
            *(cover - best_rivals(cells.rows, cover) for cover in covers),
        ]

    def features(self, claims: np.ndarray, both: np.ndarray) -> list[np.ndarray]:
        """From how likely the cell wins each word, and `both` the word and its partner."""
        share, won = self._matches.share, both * self._new
        new_to_both = share(won * self._new_there) * self._matches.totals
        return [*self._lasting, share(won), np.log1p(new_to_both), share(claims * self._taken)]
