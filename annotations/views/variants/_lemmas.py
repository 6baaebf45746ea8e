"""The base text as HTML in which each stretch knows the entries that quote it."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from django.utils.safestring import SafeString

from alignment.spans import Span
from annotations.texts.landmarks import Landmarks

_LONGEST_UNDERLINED = 120
"""A line under more characters would hide the small variants among them."""


class Lemma(NamedTuple):
    """The entry `key` quotes `span`. What differs is `own`, which is empty for an addition."""

    key: str
    span: Span
    own: Span | None


class WithLemmas(Landmarks):
    """`numbers` are set before the words at their offsets."""

    def __init__(self, plain: Landmarks, lemmas: Iterable[Lemma], numbers: dict[int, int]) -> None:
        super().__init__(plain.runs)
        self.lines, self.headings = plain.lines, plain.headings
        self._lemmas = sorted(lemmas, key=lambda one: one.span[1] - one.span[0])
        self._numbers = numbers

    def inline(self, span: Span, skipped_page: int | None = None) -> SafeString:
        start, end = span
        near = [one for one in self._lemmas if one.span[0] < end and start < one.span[1]]
        edges = {at for one in near for at in (*one.span, *(one.own or ()))} | self._numbers.keys()
        gaps = defaultdict(list)
        for key, quoted, own in near:
            if own and own[0] == own[1]:
                gaps[min(max(own[0], quoted[0]), quoted[1])].append(key)
        html = []
        for left, right in pairwise([start, *sorted(at for at in edges if start < at < end), end]):
            if left in self._numbers:
                html.append(f'<span class="section" data-number="{self._numbers[left]}"></span>')
            words = super().inline((left, right), skipped_page)
            html += _gap(gaps.pop(left, [])), _marked(words, left, near)
        return SafeString("".join([*html, _gap(gaps.pop(end, []))]))


def _marked(words: str, offset: int, lemmas: list[Lemma]) -> str:
    """The shortest lemma is named first."""
    own = [one for one in lemmas if one.span[0] <= offset < one.span[1]]
    if not own:
        return words
    spans = (one.own for one in own if one.own)
    differs = any(a <= offset < b <= a + _LONGEST_UNDERLINED for a, b in spans)
    classes = ' class="differs"' if differs else ""
    return f'<span{classes} data-of="{" ".join(one.key for one in own)}">{words}</span>'


def _gap(keys: list[str]) -> str:
    return f'<span class="gap" data-of="{" ".join(keys)}"></span>' if keys else ""
