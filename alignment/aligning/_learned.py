"""The default method: compare the wording, then embed only what that left unsure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._copies import against_other_copies
from alignment.aligning._decoding import among, permitted
from alignment.aligning._glossary import Glossary
from alignment.aligning._likeness import likeness
from alignment.aligning._meaning import Embedded, Meaning, read_meaning, texts_to_embed
from alignment.aligning._network import Network, shipped_networks
from alignment.aligning._profile import Profile, profiles
from alignment.aligning._rounds import Rounds
from alignment.aligning._search import by_wording, with_surroundings
from alignment.aligning._sentences import (
    SentenceLinks,
    in_sentences,
    sentence_guidance,
    sentence_numbers,
)
from alignment.aligning._short_cuts import open_segments
from alignment.aligning._task import Guidance, Side
from alignment.aligning._ticks import Tick, part, ticks
from alignment.aligning._wording import Wording
from alignment.messages import Progress

Embedder = Callable[[Sequence[str]], Embedded]
Finish = Callable[[Rounds, Sequence[Network], Tick], Cells]
"""Runs the rounds whose scores are the result. A lesson steps in here."""

_TELLING = 0.1


class Comparison:
    """Two versions, prepared once for both kinds of scoring."""

    def __init__(
        self, a: Side, b: Side, guidance: Guidance, tick: Tick, glossary: Glossary = ()
    ) -> None:
        self._texts, self._guidance = (*a.segments, *b.segments), guidance
        self._wording = Wording(a.segments, b.segments, glossary)
        tick(0.3)
        self._sides = profiles(a, b, self._wording)
        self._found = [by_wording(self._wording, part(tick, 0.5, 1)), Cells.of(guidance.confirmed)]
        self._is_open = np.ones(len(self._texts), bool)
        self._settled = self.set_aside = Cells.of()
        self.vectors: np.ndarray | None = None

    def by_wording(self, sentences: SentenceLinks | None, tick: Tick) -> Rounds:
        return self._rounds([], self._sides, None, sentences, tick)

    def settle(self, draft: Rounds, book: int | None = None) -> None:
        """Keep the draft's score for each cell of which a segment will not be embedded."""
        plausible = draft.plausible()
        cells = draft.cells[plausible]
        cover = np.minimum(draft.likeness.of_a[0], draft.likeness.of_b[0])[plausible]
        self._is_open = open_segments(cells, cover, self._wording.shape, book)
        closed = cells[~self._open(cells)]
        is_telling = closed.scores > _TELLING
        self._settled, self.set_aside = closed[is_telling], closed[~is_telling]

    def texts_to_embed(self) -> list[str]:
        return texts_to_embed(self._texts, self._is_open)

    def by_meaning(self, embedded: Embedded, sentences: SentenceLinks | None, tick: Tick) -> Rounds:
        height = self._wording.shape[0]
        meaning = read_meaning(embedded, height, self._is_open, part(tick, 0, 0.5))
        self.vectors = meaning.vectors
        a, b = self._sides
        sides = replace(a, vectors=self.vectors[:height]), replace(b, vectors=self.vectors[height:])
        found = [*meaning.candidates, self._settled]
        return self._rounds(found, sides, meaning, sentences, part(tick, 0.5, 1))

    def _open(self, cells: Cells) -> np.ndarray:
        return self._is_open[cells.rows] & self._is_open[cells.columns + self._wording.shape[0]]

    def _rounds(
        self,
        found: list[Cells],
        sides: tuple[Profile, Profile],
        meaning: Meaning | None,
        sentences: SentenceLinks | None,
        tick: Tick,
    ) -> Rounds:
        cells = with_surroundings([*self._found, *found], self._wording.shape)
        if sentences:
            cells = Cells.joined([cells, sentences.candidates()])
        cells = Cells.joined([cells[self._open(cells)], self._settled, self._found[-1]]).distinct()
        fixed = self._settled.scores_at(cells, missing=np.nan)
        fixed[~permitted(cells, self._guidance)] = 0
        fixed[among(cells, self._guidance.confirmed)] = 1
        leaning = sentences.leaning(cells) if sentences else np.zeros(len(cells), np.float32)
        if self._guidance.confirmed:
            leaning = leaning + against_other_copies(
                cells, self._texts, len(sides[0]), self._guidance
            )
        alike = likeness(cells, self._wording, sides, meaning, tick)
        return Rounds(cells, alike, sides, meaning, fixed, leaning)


def likely_cells(
    a: Side,
    b: Side,
    guidance: Guidance,
    embedder: Embedder | None,
    progress: Progress,
    finish: Finish = Rounds.run,
    glossary: Glossary = (),
) -> tuple[Cells, np.ndarray | None]:
    """Cells with their probabilities, and a vector a segment, of zeros if it was not embedded.

    EDUs are scored after their sentences, first by wording and then by meaning.
    """
    tasks = [(a, b, guidance)]
    if a.sentences or b.sentences:
        tasks.insert(0, (in_sentences(a), in_sentences(b), sentence_guidance(guidance, a, b)))

    def steps(stage: str) -> list[Tick]:
        whole, count = ticks(progress, stage), len(tasks)
        return [part(whole, level / count, (level + 1) / count) for level in range(count)]

    levels, context = [], None
    for task, tick in zip(tasks, steps("comparing"), strict=True):
        tick(0)
        levels.append(Comparison(*task, part(tick, 0, 0.4), glossary))
        draft = levels[-1].by_wording(context, part(tick, 0.4, 0.8))
        run = finish if embedder is None and task is tasks[-1] else Rounds.run
        cells = run(draft, shipped_networks()["wording"], part(tick, 0.8, 1))
        levels[-1].settle(draft)
        context = SentenceLinks(cells, sentence_numbers(a), sentence_numbers(b))
        del draft  # Its features would stay in memory beside the model and the next ones.
    if embedder is None:
        return cells, None

    wanted, context = [level.texts_to_embed() for level in levels], None
    vectors, words = embedder([text for texts in wanted for text in texts])
    parts = slice(len(wanted[0])), slice(len(wanted[0]), None)
    for level, own, tick in zip(levels, parts, steps("linking"), strict=False):
        refined = level.by_meaning((vectors[own], words[own]), context, part(tick, 0, 0.6))
        run = finish if level is levels[-1] else Rounds.run
        cells = run(refined, shipped_networks()["meaning"], part(tick, 0.6, 1))
        context = SentenceLinks(cells, sentence_numbers(a), sentence_numbers(b))
        del refined
    return Cells.joined([cells, levels[-1].set_aside]), levels[-1].vectors
