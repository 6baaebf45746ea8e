"""The stretches of one side of a passage that the other side lacks."""

from collections.abc import Iterator
from math import exp
from operator import mul

from alignment.spans import Span
from alignment.word_links._candidates import Evidence, candidates
from alignment.word_links._gaps import Gaps
from alignment.word_links._numbers import in_shared_numbers
from alignment.word_links._weighing import Text

_WEIGHTS = Evidence(
    loose=2.08,
    linked=-1.80,
    stray_links=-0.48,
    is_clause=1.95,
    opens_clause=0.48,
    opens_phrase=1.13,
    opens_lightly=0.68,
    holds_sign=-1.16,
    left_over=-1.45,
    loose_elsewhere=-1.04,
    loose_apart=-0.83,
    faced=-1.65,
    balance=0.56,
)
_BIAS = -4.20
"""They give the log odds of a stretch against none. `benchmarks.word_recall --fit` prints them."""
_ENOUGH = 8
"""The odds that some stretch between two firm anchors is lacking, for the best to be marked."""
_LEAST_LINKED = 0.25
"""With less of the lighter side linked, the links do not tell what is missing."""
_ELSEWHERE = 0.5
"""A stretch is not marked if so much of its weight is loose in the other side's next sentence,
where it may stand, or lies in a number that both sides state."""


def stretches(own: Gaps, other: Gaps) -> Iterator[Span]:
    text = own.text
    lighter = min(sum(text.weights), sum(other.text.weights))
    if not own.anchors or len(own.anchors) < _LEAST_LINKED * lighter:
        return
    for rivals in candidates(own, other):
        odds = {span: exp(_BIAS + sum(map(mul, _WEIGHTS, one))) for span, one in rivals.items()}
        for start, end in sorted(_likeliest(odds)):
            outside = other.outside(own.facing(own.widened(start, end), other))
            numbers = in_shared_numbers(text, other.text).intersection(range(start, end))
            if outside + text.loose(numbers) < _ELSEWHERE * text.loose(range(start, end)):
                yield _trimmed(text, start, end)


def _likeliest(odds: dict[Span, float]) -> Iterator[Span]:
    while sum(odds.values()) >= _ENOUGH:
        start, end = max(odds, key=odds.__getitem__)
        yield start, end
        odds = {span: one for span, one in odds.items() if span[1] <= start or end <= span[0]}


def _trimmed(text: Text, start: int, end: int) -> Span:
    """From word to word, with the sign that closes a quotation or a bracket within."""
    while not text.is_word(start):
        start += 1
    while not text.is_word(end - 1):
        end -= 1
    inside, following = text.keys[start:end], text.keys[end : end + 1]
    closes_quote = following == ('"',) and inside.count('"') % 2 == 1
    closes_bracket = following == (")",) and inside.count("(") > inside.count(")")
    return start, end + (closes_quote or closes_bracket)
