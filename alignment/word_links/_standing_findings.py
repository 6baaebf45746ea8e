"""A passage's findings once people have had their say, at their places in the texts."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from alignment._differing.broken import breaks_in
from alignment._words import word_count
from alignment.edition import Version, WordFinding
from alignment.spans import Span
from alignment.word_links._findings import Finding
from alignment.word_links._matching import Matched
from alignment.word_links._passages import Wording
from alignment.word_links._weighing import text_of

_LEAST_REST = 2
"""What is left of a stretch beside decided words must have so many words of content."""


class _Side:
    """Spans count the words and signs of one side of a passage, unless they say otherwise."""

    def __init__(
        self,
        version: Version,
        wording: Wording,
        links: Iterable[tuple[int, int]],
        decided: Iterable[tuple[str, tuple[int, ...]]],
    ) -> None:
        self.version, self.wording = version, wording
        self.last_partners = dict(sorted(links))
        self.kinds: dict[int, set[str]] = {}
        for kind, words in decided:
            for word in words if kind != "link" else ():
                self.kinds.setdefault(word, set()).add(kind)

    def lacking(self) -> list[Span]:
        """The runs of words that a person found no counterpart for, with the signs between."""
        runs: list[Span] = []
        for word in sorted(n for n, kinds in self.kinds.items() if kinds == {"no-counterpart"}):
            between = self.wording.words[runs[-1][1] : word] if runs else None
            is_next = between is not None and not any(map(word_count, between))
            runs.append((runs.pop()[0] if is_next else word, word + 1))
        return runs

    def is_open(self, span: Span | None) -> bool:
        return span is None or self.kinds.keys().isdisjoint(range(*span))

    def open_parts(self, span: Span) -> Iterator[Span]:
        if self.is_open(span):
            yield span
            return
        text = text_of(self.wording.words, self.version.language, self.last_partners.items())
        for is_decided, run in groupby(range(*span), self.kinds.__contains__):
            words = [word for word in run if text.is_word(word)]
            if not is_decided and text.loose(words) >= _LEAST_REST:
                yield words[0], words[-1] + 1

    def pieces(self, span: Span) -> Iterator[Span]:
        """As spans of the text, one for each segment."""
        segments, start = self.version.segments, itemgetter(0)
        tokens = self.wording.spans[slice(*span)]
        for _segment, run in groupby(tokens, lambda s: bisect_right(segments, s[0], key=start)):
            own = list(run)
            yield own[0][0], own[-1][1]

    def place_in(self, other: "_Side", word: int) -> Span:
        """In the other's text, the empty span after the counterpart of the linked word before."""
        before = next((n for n in range(word - 1, -1, -1) if n in self.last_partners), None)
        spans = other.wording.spans
        at = spans[0][0] if before is None else spans[self.last_partners[before]][1]
        return at, at


def standing_findings(
    versions: tuple[Version, Version],
    wordings: tuple[Wording, Wording],
    links: Sequence[tuple[int, int]],
    decided: Sequence[Matched],
    computed: Sequence[Finding],
) -> tuple[WordFinding, ...]:
    """Those that people confirmed, and of the `computed` ones what is left on other words."""
    if not (decided or computed):
        return ()
    turned = ((j, i) for i, j in links)
    a = _Side(versions[0], wordings[0], links, ((one.decision.kind, one.a) for one in decided))
    b = _Side(versions[1], wordings[1], turned, ((one.decision.kind, one.b) for one in decided))
    # What a damaged passage lacks may have stood in its lacuna.
    in_a, in_b = (breaks_in(side.version, side.wording.segments) for side in (a, b))
    computed = [one for one in computed if (one.a or not in_a) and (one.b or not in_b)]
    found = (
        placed
        for finding, is_confirmed in _standing(a, b, computed)
        for placed in _placed(a, b, finding, is_confirmed)
    )
    return tuple(sorted(found, key=lambda one: (one.a, one.b, one.kind)))


def _standing(a: _Side, b: _Side, computed: Sequence[Finding]) -> Iterator[tuple[Finding, bool]]:
    dropped, added = a.lacking(), b.lacking()
    for one in computed:
        if one.kind == "dropped" and one.a:
            yield from ((Finding("dropped", part, None), False) for part in a.open_parts(one.a))
        elif one.kind == "added" and one.b:
            yield from ((Finding("added", None, part), False) for part in b.open_parts(one.b))
        elif a.is_open(one.a) and b.is_open(one.b):
            yield one, False
        elif one.a in (None, *dropped) and one.b in (None, *added):
            # A negation or a number that a person found no counterpart for is still called that.
            dropped = [span for span in dropped if span != one.a]
            added = [span for span in added if span != one.b]
            yield one, True
    yield from ((Finding("dropped", span, None), True) for span in dropped)
    yield from ((Finding("added", None, span), True) for span in added)


def _placed(a: _Side, b: _Side, finding: Finding, confirmed: bool) -> Iterator[WordFinding]:
    both: Iterable[tuple[Span, Span]] = ()
    if finding.a and finding.b:
        both = [(next(a.pieces(finding.a)), next(b.pieces(finding.b)))]
    elif finding.a:
        both = ((piece, a.place_in(b, finding.a[0])) for piece in a.pieces(finding.a))
    elif finding.b:
        both = ((b.place_in(a, finding.b[0]), piece) for piece in b.pieces(finding.b))
    return (WordFinding(kind=finding.kind, a=x, b=y, confirmed=confirmed) for x, y in both)
