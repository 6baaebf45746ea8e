"""The sentences that EDUs belong to, as context for aligning the EDUs."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from alignment.aligning._cells import Cells, spread
from alignment.aligning._limits import clipped
from alignment.aligning._profile import runs
from alignment.aligning._task import Guidance, Side

_PULL, _NEUTRAL = 3.0, 0.6
_WORTH_A_LOOK, _LARGEST_BLOCK = 0.1, 400


@dataclass(frozen=True)
class SentenceLinks:
    """Scored pairs of sentences, with the sentence of each EDU of `a` and of `b`."""

    cells: Cells
    of_a: np.ndarray
    of_b: np.ndarray

    def candidates(self) -> Cells:
        """All pairs of EDUs within sentences that may correspond."""
        likely = self.cells[self.cells.scores > _WORTH_A_LOOK]
        top, bottom = (np.searchsorted(self.of_a, likely.rows + end) for end in (0, 1))
        left, right = (np.searchsorted(self.of_b, likely.columns + end) for end in (0, 1))
        sizes = (bottom - top) * (right - left)
        blocks, places = spread(sizes * 0, np.where(sizes > _LARGEST_BLOCK, 0, sizes))
        down, across = np.divmod(places, (right - left)[blocks])
        return Cells(top[blocks] + down, left[blocks] + across, likely.scores[blocks])

    def leaning(self, edus: Cells) -> np.ndarray:
        """Log odds for EDUs whose sentences are linked, and against the others."""
        around = Cells(self.of_a[edus.rows], self.of_b[edus.columns], edus.scores)
        return _PULL * (self.cells.scores_at(around) - _NEUTRAL)


def sentence_numbers(side: Side) -> np.ndarray:
    """A version that has no EDUs, for want of a segmenter, is in sentences already."""
    return runs(side.sentences or tuple(range(len(side.segments))), len(side.segments))


def in_sentences(side: Side) -> Side:
    """The same version with its EDUs joined into their sentences."""
    numbers = sentence_numbers(side)
    sentences = [list(edus) for _, edus in groupby(range(len(side.segments)), numbers.__getitem__)]
    joined = Side(
        tuple(" ".join(side.segments[k] for k in edus) for edus in sentences),
        side.paragraphs and tuple(side.paragraphs[edus[0]] for edus in sentences),
    )
    return clipped(joined)


def sentence_guidance(guidance: Guidance, a: Side, b: Side) -> Guidance:
    """A confirmed link between EDUs links their sentences. A rejected one says nothing of them."""
    of_a, of_b = sentence_numbers(a).tolist(), sentence_numbers(b).tolist()
    return Guidance(confirmed=frozenset((of_a[i], of_b[j]) for i, j in guidance.confirmed))
