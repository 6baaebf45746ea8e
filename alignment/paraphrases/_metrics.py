"""The five metrics side by side."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType

from alignment.paraphrases._bleu import bleu
from alignment.paraphrases._edit import edit
from alignment.paraphrases._exclusive_ngram import exclusive_ngram
from alignment.paraphrases._ngram import ngram
from alignment.paraphrases._sumo import sumo
from alignment.paraphrases._tokenised import Sentence, Tokenised, tokenised

Metric = Callable[[Sentence, Sentence], float]

METRICS: Mapping[str, Metric] = MappingProxyType(
    {"edit": edit, "ngram": ngram, "exclusive_ngram": exclusive_ngram, "bleu": bleu, "sumo": sumo}
)


def scores(a: Sentence, b: Sentence) -> dict[str, float]:
    """All five metrics, by name."""
    a, b = tokenised(a), tokenised(b)
    return {name: metric(a, b) for name, metric in METRICS.items()}


def score_pairs(
    a: Sequence[str], b: Sequence[str], pairs: Iterable[tuple[int, int]], metric: Metric = sumo
) -> list[float]:
    """Score `a[i]` against `b[j]` for each `(i, j)`, splitting each segment at most once."""
    split = cache(Tokenised)
    return [metric(split(a[i]), split(b[j])) for i, j in pairs]
