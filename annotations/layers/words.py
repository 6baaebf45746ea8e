"""The words and signs of today's segments, and which of them a decision is about."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from alignment._words import token_spans
from alignment.edition import WordDecision
from alignment.release import DecidedWords
from alignment.release._decided_words import Word
from alignment.spans import Span
from alignment.word_links._matching import has_changed
from annotations.layers.overlay import Place
from annotations.texts.segments import SIDES, Segments

Sides = Mapping[str, Segments]


def tokens_in(segments: Segments, span: Span) -> list[Span]:
    """The words and signs of which the span has a part."""
    start, end = span
    return [
        token
        for number in (segments.overlapping(start, end) if start < end else ())
        for token in _tokens(segments.starts[number], segments.text_of(number))
        if token[0] < end and start < token[1]
    ]


def words_of(sides: Sides, decision: WordDecision) -> list[Word]:
    return [
        (side, token)
        for side in SIDES
        for span in getattr(decision, side)
        for token in tokens_in(sides[side], span)
    ]


def places_under(sides: Sides, decision: WordDecision) -> set[Place]:
    """Also those in which a lost word stood."""
    return {
        (side, number)
        for side in SIDES
        for start, end in getattr(decision, side)
        for number in range(sides[side].at(start), sides[side].at(max(start, end - 1)) + 1)
    }


def decision_on(kind: str, words: Iterable[Word]) -> WordDecision:
    ordered = sorted(set(words))
    a, b = (tuple(span for own, span in ordered if own == side) for side in SIDES)
    return WordDecision(kind=kind, a=a, b=b)


def on_whole_words(sides: Sides, decision: WordDecision) -> WordDecision:
    """Equal for two that say the same of today's words."""
    return decision_on(decision.kind, words_of(sides, decision))


def decided_words(sides: Sides, decisions: Iterable[WordDecision]) -> DecidedWords:
    """What those say whose words are still there."""
    return DecidedWords.of(on_whole_words(sides, one) for one in decisions if not has_changed(one))


def as_decisions(sides: Sides, words: DecidedWords) -> list[WordDecision]:
    """Each with its `words` as they read today."""

    def worded(one: WordDecision) -> WordDecision:
        a, b = (" ".join(sides[s].text[x:y] for x, y in getattr(one, s)) for s in SIDES)
        return replace(one, words=(a, b))

    return list(map(worded, words.decisions(sides["a"].starts, sides["b"].starts)))


@lru_cache(maxsize=64)
def _tokens(offset: int, text: str) -> list[Span]:
    return [(offset + start, offset + end) for start, end in token_spans(text)]
