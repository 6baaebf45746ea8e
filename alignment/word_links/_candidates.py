"""The stretches of a side that may have no counterpart, and the evidence on each."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import log, log1p, sqrt
from typing import NamedTuple

from alignment.spans import Span
from alignment.word_links._gaps import Gaps
from alignment.word_links._weighing import FIRM, Text

_CERTAIN = 0.99
"""No stretch holds an anchor that is firm and has a linked neighbour, or one that is certain."""
_NEIGHBOURS = tuple(product((-2, -1, 1, 2), range(-2, 3)))
_LEAST = 2
"""A stretch has so many words of content. Single ones are mostly the linker's misses."""
_MOST_BOUNDS = 10
"""Only so many of the first starts and the last ends are tried between two firm anchors."""
_LETTERS_A_WORD = 6


class Evidence(NamedTuple):
    """A word is loose as far as its best score is below 1, and is counted by its letters."""

    loose: float
    linked: float
    stray_links: float
    """The scores of its linked words that are no anchors."""
    is_clause: float
    opens_clause: float
    opens_phrase: float
    opens_lightly: float
    """With a function word, within a clause."""
    holds_sign: float
    left_over: float
    """The unlinked words between it and the next anchors."""
    loose_elsewhere: float
    loose_apart: float
    """On the other side, away from the place where it would stand. It may have moved there."""
    faced: float
    """How much of it the loose words at its place could render."""
    balance: float
    """How much better the two sides' loose words match in length without it."""


def candidates(own: Gaps, other: Gaps) -> Iterator[dict[Span, Evidence]]:
    """The rivals between each two firm anchors."""
    text = own.text
    firm = [place for place in own.anchors if _is_firm(text, place)]
    scales = None
    for left, right in pairwise([-1, *firm, len(text.keys)]):
        if right - left > _LEAST and (spans := _spans(text, left, right)):
            scales = scales or _Scales(own, other)
            yield {span: scales.evidence(*span) for span in spans}


def _is_firm(text: Text, place: int) -> bool:
    if not FIRM <= text.scores[place] < _CERTAIN:
        return text.scores[place] >= _CERTAIN
    return any(
        0 <= place + step < len(text.keys) and partner + shift in text.partners[place + step]
        for partner in text.partners[place]
        for step, shift in _NEIGHBOURS
    )


def _spans(text: Text, left: int, right: int) -> list[Span]:
    """From a sign or an unlinked word to another. Half of their content at least has no link."""
    content = [place for place in range(left + 1, right) if text.weights[place]]
    if len(content) < _LEAST or not text.loose(content):
        return []
    starts, ends = set[int](), set[int]()
    for before, place, after in zip([left, *content], content, [*content[1:], right], strict=False):
        starts.update(_starts(text, before, place, is_first=before == left))
        ends.update(_ends(text, place, after, is_last=after == right))
    return [
        (start, end)
        for start, end in product(sorted(starts)[:_MOST_BOUNDS], sorted(ends)[-_MOST_BOUNDS:])
        if _LEAST <= sum(text.weights[start:end]) <= 2 * text.loose(range(start, end))
    ]


def _starts(text: Text, before: int, place: int, *, is_first: bool) -> Iterator[int]:
    """Where a stretch may start whose first word of content is this, after the one `before`."""
    yield from [one + 1 for one in range(before, place) if text.ends_clause(one)][-1:]
    if not text.partners[place] and (is_first or text.partners[before] or before < place - 1):
        while place - 1 > before and text.is_word(place - 1) and text.scores[place - 1] < FIRM:
            place -= 1
        yield place


def _ends(text: Text, place: int, after: int, *, is_last: bool) -> Iterator[int]:
    """The function words that close its clause go with the last word of content."""
    signs = [one for one in range(place + 1, after + 1) if text.ends_clause(one)][:1]
    yield from signs
    is_closed = signs and max(text.scores[place + 1 : signs[0]], default=0) < FIRM
    is_break = is_last or text.partners[after] or after > place + 1
    if is_break and not (text.partners[place] or is_closed):
        yield place + 1


class _Scales:
    """The other side's letters are converted by the ratio between the passage's linked words."""

    def __init__(self, own: Gaps, other: Gaps) -> None:
        self._own, self._other = own, other
        self._ours, theirs = (
            [size * (1 - score) for size, score in zip(text.letters, text.scores, strict=True)]
            for text in (own.text, other.text)
        )
        linked = sum(own.text.letters) - sum(self._ours), sum(other.text.letters) - sum(theirs)
        ratio = (linked[0] + 10) / (linked[1] + 10)
        self._gaps = {gap: ratio * sum(theirs[gap.start : gap.stop]) for gap in other.gaps}
        self._totals = sum(self._ours), ratio * sum(theirs)

    def evidence(self, start: int, end: int) -> Evidence:
        own, other, text = self._own, self._other, self._own.text
        gap, words = own.widened(start, end), range(start, end)
        facing = own.facing(gap, other)
        loose = max(sum(self._ours[start:end]), 1)
        beside = max(sum(self._ours[gap.start : gap.stop]) - loose, 0)
        opposite = sum(self._gaps[one] for one in facing)
        apart = max((size for one, size in self._gaps.items() if one not in facing), default=0)
        ours, theirs = max(self._totals[0] - loose, 0), self._totals[1]
        gain = (abs(ours + loose - theirs) - abs(ours - theirs)) / sqrt(ours + theirs + 20)
        opens, is_light = text.ends_clause(start - 1), not text.weights[start]
        is_opener = text.keys[start] in text.lexicon.openers if text.lexicon else is_light / 2
        return Evidence(
            loose=log(loose),
            linked=log1p(max(sum(text.letters[start:end]) - loose, 0) / _LETTERS_A_WORD),
            stray_links=sum(
                text.scores[one] for one in words if text.is_word(one) and one not in own.anchors
            ),
            is_clause=opens and text.ends_clause(end),
            opens_clause=opens,
            opens_phrase=not opens and is_opener,
            opens_lightly=not opens and is_light,
            holds_sign=any(map(text.ends_clause, words)),
            left_over=log1p(text.loose(gap) - text.loose(words)),
            loose_elsewhere=log1p(ours / _LETTERS_A_WORD),
            loose_apart=min(apart / loose, 1),
            faced=min(max(opposite - beside, 0) / loose, 1),
            balance=min(max(gain, -4), 4),
        )
