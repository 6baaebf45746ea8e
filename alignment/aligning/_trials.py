"""Aligning the checked pairs without a glossary and with one, to see what is worth keeping."""

from collections.abc import Sequence

import numpy as np

from alignment.aligning._associating import glossary_of, passages
from alignment.aligning._correcting import Evidence, evidence_of
from alignment.aligning._glossary import Glossary
from alignment.aligning._lesson import CheckedPair
from alignment.aligning._table import Table
from alignment.aligning._task import Guidance, Settings
from alignment.aligning._ticks import Tick, part
from alignment.aligning._validating import Example, Gain, folds_of, gain_over, link_f1
from alignment.embedding import EmbeddingCache, MemoryCache

_FOLDS = 4
_FEWEST_ENTRIES = 10
_WORTH_A_GLOSSARY = 0.01
"""The link F1 that it must gain. Less may be chance."""
_ALIGNED, _GLOSSED, _SEEN, _CORRECTED = 0.5, 0.7, 0.8, 0.9


class Trials:
    """`usual` is the link F1 of the pairs without any lesson."""

    def __init__(
        self,
        pairs: Sequence[CheckedPair],
        settings: Settings,
        may_widen: bool,
        cache: EmbeddingCache | None,
        tick: Tick,
    ) -> None:
        self._pairs, self._settings, self._tick = pairs, settings, tick
        self._may_widen = may_widen
        self._cache = MemoryCache() if cache is None else cache
        self._plain = self._examples((), part(tick, 0, _ALIGNED))
        self.usual = self._link_f1(self._plain)

    def without_glossary(self) -> Gain:
        return gain_over(
            self.usual,
            self._plain,
            self._settings,
            self._may_widen,
            part(self._tick, _CORRECTED, 1),
        )

    def with_glossary(self) -> tuple[Glossary, Gain] | None:
        """If it gains clearly where each fold has only the words of the others."""
        if self.usual > 1 - _WORTH_A_GLOSSARY:
            return None
        folds = folds_of(self._pairs, _FOLDS)
        linked = [
            (of_rows[passage.row], passage)
            for pair, of_rows in zip(self._pairs, folds, strict=True)
            for passage in passages(pair)
        ]
        whole = glossary_of([passage for _, passage in linked])
        if len(whole) < _FEWEST_ENTRIES:
            return None
        others = {
            fold: glossary_of([passage for own, passage in linked if own != fold])
            for fold in np.unique(np.concatenate(folds)).tolist()
        }
        unseen = self._held_out(folds, others, part(self._tick, _ALIGNED, _GLOSSED))
        if (reached := self._link_f1(unseen)) < self.usual + _WORTH_A_GLOSSARY:
            return None
        seen = self._examples(whole, part(self._tick, _GLOSSED, _SEEN))
        gain = gain_over(
            reached, unseen, self._settings, self._may_widen, part(self._tick, _SEEN, _CORRECTED)
        )
        return (whole, gain) if gain.measured_on(seen, self._settings) >= self.usual else None

    def _held_out(
        self, folds: Sequence[np.ndarray], glossaries: dict[int, Glossary], tick: Tick
    ) -> list[Example]:
        """A pair is aligned once for each of its folds, and gives the rows of that fold."""
        examples = []
        for number, (pair, of_rows) in enumerate(zip(self._pairs, folds, strict=True)):
            step = part(tick, number / len(folds), (number + 1) / len(folds))
            parts = [
                self._evidence(pair, glossaries[fold], step).of_rows(of_rows == fold)
                for fold in np.unique(of_rows).tolist()
            ]
            examples.append(Example(pair, Evidence.joined(parts)))
        return examples

    def _examples(self, glossary: Glossary, tick: Tick) -> list[Example]:
        count = len(self._pairs)
        return [
            Example(pair, self._evidence(pair, glossary, part(tick, n / count, (n + 1) / count)))
            for n, pair in enumerate(self._pairs)
        ]

    def _evidence(self, pair: CheckedPair, glossary: Glossary, tick: Tick) -> Evidence:
        def show_life(stage: str, done: int, total: int) -> None:
            tick(0)

        table = Table(pair.a, pair.b, self._settings, Guidance(), self._cache, show_life, glossary)
        return evidence_of(table)

    def _link_f1(self, examples: Sequence[Example]) -> float:
        return link_f1(examples, (example.evidence.cells for example in examples), self._settings)
