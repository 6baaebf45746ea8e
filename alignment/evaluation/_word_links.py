"""Proposed word links against a gold of sure and possible ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from alignment.aligning import Candidate
from alignment.evaluation._scoring import Mistake
from alignment.pairs_file import PairRecord


@dataclass(frozen=True, kw_only=True)
class WordQuality:
    """A possible link counts for `precision`, and is not missed. `error_rate` is the alignment
    error rate of Och and Ney (2003), from 0 to 1. A ratio without a divisor is `None`."""

    precision: float | None
    recall: float | None
    error_rate: float | None
    mistakes: tuple[Mistake, ...]


def score_words(golds: Sequence[PairRecord], links: Sequence[Sequence[Candidate]]) -> WordQuality:
    """The counts are pooled over all passages."""
    mistakes = []
    for pair, (gold, own) in enumerate(zip(golds, links, strict=True)):
        scores = {(link.a, link.b): link.score for link in own}
        for a, b in sorted(scores.keys() - gold.links - gold.possible):
            mistakes.append(Mistake(kind="wrong", pair=pair, a=a, b=b, score=scores[a, b]))
        for a, b in sorted(gold.links - scores.keys()):
            mistakes.append(Mistake(kind="missed", pair=pair, a=a, b=b))
    proposed, sure = sum(map(len, links)), sum(len(gold.links) for gold in golds)
    wrong = sum(mistake.kind == "wrong" for mistake in mistakes)
    return WordQuality(
        precision=1 - wrong / proposed if proposed else None,
        recall=1 - (len(mistakes) - wrong) / sure if sure else None,
        error_rate=len(mistakes) / (proposed + sure) if proposed + sure else None,
        mistakes=tuple(mistakes),
    )
