"""Which words of the text reledmac is given for each entry.

An `\\edtext` must lie within one block, and within any other that it overlaps. Where a lemma does
not, its `\\edtext` takes only the start, and labels at both ends give the lines.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alignment._words import word_spans
from alignment.collating import Entry
from alignment.exchange._blocks import Block
from alignment.spans import Span

_LONGEST_EDTEXT = 200
"""reledmac slows down over longer ones."""
_A_LINE = 130
"""More characters than a printed line has."""


@dataclass(slots=True)
class Lemma:
    """`span` is what the `\\edtext` holds, which is `depth` deep from 1.

    If the lemma's words recur nearby, `word` is the first of them and `twins` has it and its like.
    """

    entry: Entry
    span: Span
    depth: int
    needs_labels: bool
    word: Span | None = None
    twins: Sequence[Span] = ()


def lemmas_in(
    text: str, block: Block, entries: Sequence[Entry], cuts: Sequence[int]
) -> list[Lemma]:
    """`entries` start in the block. No word is counted that one of the ordered `cuts` divides."""
    found = list(_nested(text, block, entries))
    start, end = block.span
    spans = [(start + a, start + b) for a, b in word_spans(text[start:end])] if found else []
    words = [text[a:b] for a, b in spans]
    for lemma in found:
        quoted = lemma.entry.lemma[0].span if lemma.entry.lemma else None
        first, stop = (bisect_left(spans, (at,)) for at in quoted or (0, 0))
        if first == stop or spans[first][1] > lemma.span[1]:
            continue
        reach = end - start if block.kind == "verse" else _A_LINE
        near = range(*(bisect_left(spans, (spans[first][0] + far,)) for far in (-reach, reach)))
        if sum(words[n : n + stop - first] == words[first:stop] for n in near) > 1:
            twins = [spans[n] for n in near if words[n] == words[first]]
            if all(bisect_right(cuts, a) == bisect_left(cuts, b) for a, b in twins):
                lemma.word, lemma.twins = spans[first], twins
    return found


def _nested(text: str, block: Block, entries: Sequence[Entry]) -> Iterator[Lemma]:
    ends: list[int] = []
    for one in entries:
        start, end = one.span
        while ends and ends[-1] <= start:
            ends.pop()
        end = min(end, ends[-1] if ends else block.span[1])
        ends.append(end if end - start <= _LONGEST_EDTEXT else start)
        # A sign stays on the line of the word on which it leans.
        rest = text[ends[-1] : one.span[1]]
        needs_labels = any(sign.isspace() or sign.isalnum() for sign in rest)
        yield Lemma(one, (start, ends[-1]), len(ends), needs_labels)
