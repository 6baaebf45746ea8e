"""Labelled pairs, and how to give them as many negatives as positives."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from alignment._words import word_spans, words
from alignment.messages import InputError
from alignment.paraphrases._edit import edit
from alignment.paraphrases._tokenised import Tokenised

_SHORTEST_QUASI_EQUAL = 4
_MOST_MISSES = 2000


class LabelledPair(NamedTuple):
    paraphrase: bool
    a: str
    b: str


def quasi_equal(a: str, b: str) -> bool:
    """Whether two sentences have the same words, or have four or more and differ in one."""
    one, other = Tokenised(a), Tokenised(b)
    shorter = min(len(one.words), len(other.words))
    return edit(one, other) <= (1 if shorter >= _SHORTEST_QUASI_EQUAL else 0)


def balanced(
    pairs: Sequence[LabelledPair],
    sentences: Iterable[str] | None = None,
    *,
    equal: float = 0.0,
    nearly_equal: float = 0.0,
    seed: int = 0,
) -> list[LabelledPair]:
    """`pairs`, followed by as many new negative pairs as there are too few.

    They are drawn from `sentences`, or else from the pairs' own. `equal` is the share of them that
    repeat a sentence, and `nearly_equal` the share that repeat it less one word. The rest are two
    random sentences that are neither quasi-equal nor one of the given pairs.
    """
    if not (equal >= 0 and nearly_equal >= 0 and equal + nearly_equal <= 1):
        raise InputError(
            "The shares of equal and quasi-equal pairs must add up to between 0 and 1."
        )
    if sentences is None:
        sentences = (sentence for pair in pairs for sentence in (pair.a, pair.b))
    pool = [sentence for sentence in dict.fromkeys(sentences) if words(sentence)]
    missing = max(sum(1 if pair.paraphrase else -1 for pair in pairs), 0)
    repeated = round(missing * equal)
    alike = round(missing * (equal + nearly_equal))
    chance = Random(seed)
    taken = {frozenset((pair.a, pair.b)) for pair in pairs}
    added = [
        *_new(((s, s) for s in chance.sample(pool, len(pool))), repeated, taken),
        *_new(_shortened(pool, chance), alike - repeated, taken),
        *_new(_unrelated(pool, chance), missing - alike, taken),
    ]
    if len(added) < missing:
        raise InputError(
            "%(sentences)s different sentences are too few to make %(pairs)s negative pairs.",
            sentences=len(pool),
            pairs=missing,
        )
    return [*pairs, *added]


def _new(
    offers: Iterator[tuple[str, str] | None], count: int, taken: set[frozenset[str]]
) -> list[LabelledPair]:
    """Up to `count` of the offers. It gives up when they have long been of no use."""
    found: list[LabelledPair] = []
    misses = 0
    while len(found) < count and misses < _MOST_MISSES:
        offer = next(offers, None)
        misses += 1
        if offer and frozenset(offer) not in taken:
            taken.add(frozenset(offer))
            found.append(LabelledPair(False, *offer))
            misses = 0
    return found


def _shortened(pool: list[str], chance: Random) -> Iterator[tuple[str, str]]:
    for sentence in chance.sample(pool, len(pool)):
        if len(spans := word_spans(sentence)) > _SHORTEST_QUASI_EQUAL:
            start, end = chance.choice(spans)
            yield sentence, f"{sentence[:start].rstrip()} {sentence[end:].lstrip()}".strip()


def _unrelated(pool: list[str], chance: Random) -> Iterator[tuple[str, str] | None]:
    while len(pool) > 1:
        a, b = chance.sample(pool, 2)
        yield None if quasi_equal(a, b) else (a, b)
