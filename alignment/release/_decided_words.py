"""Decisions on words in a form that is equal where they say the same."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, product

from alignment._connected import connected
from alignment.edition import WordDecision
from alignment.spans import Span

Word = tuple[str, Span]
"""The side "a" or "b", and the span of a word or a sign in its text."""

MARKS = {"no_counterpart": "no-counterpart", "unlinked": "unlinked", "dismissed": "dismissed"}
"""The fields of `DecidedWords` that list words, each with its kind of `WordDecision`."""


@dataclass(frozen=True)
class DecidedWords:
    """What people decided on a pair's words, however they grouped them. See `WordDecision`."""

    links: frozenset[tuple[Span, Span]] = frozenset()
    no_counterpart: frozenset[Word] = frozenset()
    unlinked: frozenset[Word] = frozenset()
    dismissed: frozenset[Word] = frozenset()

    def __bool__(self) -> bool:
        return any(vars(self).values())

    @classmethod
    def of(cls, decisions: Iterable[WordDecision]) -> "DecidedWords":
        links: set[tuple[Span, Span]] = set()
        marks: dict[str, set[Word]] = defaultdict(set)
        for one in decisions:
            if one.kind == "link":
                links.update(product(one.a, one.b))
            else:
                marks[one.kind].update(product("a", one.a), product("b", one.b))
        return cls(frozenset(links), *(frozenset(marks[kind]) for kind in MARKS.values()))

    @property
    def decided(self) -> frozenset[Word]:
        """A dismissed finding decides no word."""
        linked = (word for link in self.links for word in _ends(link))
        return self.no_counterpart.union(self.unlinked, linked)

    def decisions(self, a_starts: Sequence[int], b_starts: Sequence[int]) -> list[WordDecision]:
        """One for each phrase, and for each kind of the other words in each segment."""
        partners: dict[Span, list[Span]] = defaultdict(list)
        for ours, theirs in sorted(self.links):
            partners[ours].append(theirs)
        phrases: dict[tuple[Span, ...], list[Span]] = defaultdict(list)
        for ours, all_theirs in partners.items():
            phrases[tuple(all_theirs)].append(ours)
        found = [WordDecision(kind="link", a=tuple(x), b=y) for y, x in phrases.items()]

        def segment(word: Word) -> tuple[str, int]:
            return word[0], bisect_right(a_starts if word[0] == "a" else b_starts, word[1][0])

        for name, kind in MARKS.items():
            for (side, _number), words in groupby(sorted(getattr(self, name)), segment):
                spans = tuple(span for _side, span in words)
                x, y = (spans, ()) if side == "a" else ((), spans)
                found.append(WordDecision(kind=kind, a=x, b=y))
        return found

    def where(self, is_kept: Callable[[Word], bool]) -> "DecidedWords":
        links = frozenset(link for link in self.links if all(map(is_kept, _ends(link))))
        marks = (frozenset(filter(is_kept, getattr(self, name))) for name in MARKS)
        return DecidedWords(links, *marks)

    def mirrored(self) -> "DecidedWords":
        marks = (
            frozenset(("b" if side == "a" else "a", span) for side, span in getattr(self, name))
            for name in MARKS
        )
        return DecidedWords(frozenset((y, x) for x, y in self.links), *marks)

    def differing(self, other: "DecidedWords") -> set[Word]:
        """The words of which the two do not say the same."""
        words = {word for link in self.links ^ other.links for word in _ends(link)}
        return words.union(*(getattr(self, name) ^ getattr(other, name) for name in MARKS))


def agreed_words(readings: Sequence[DecidedWords]) -> DecidedWords:
    """A phrase counts if all have linked it alike, with all its words.

    A word that all left without a link is a finding only if all say so.
    """
    if not readings:
        return DecidedWords()
    first = readings[0]
    by_all = frozenset.intersection(*(one.links for one in readings))
    by_any = frozenset.union(*(one.links for one in readings))
    differing = {word for link in by_any - by_all for word in _ends(link)}
    phrases = connected(map(_ends, by_any))
    disputed = set[Word]().union(*(one for one in phrases if not differing.isdisjoint(one)))
    lacking = frozenset.intersection(*(one.no_counterpart for one in readings))
    alone = frozenset.intersection(*(one.no_counterpart | one.unlinked for one in readings))
    return DecidedWords(
        frozenset(link for link in by_all if ("a", link[0]) not in disputed),
        lacking,
        alone - lacking,
        first.dismissed.intersection(*(one.dismissed for one in readings)),
    )


def _ends(link: tuple[Span, Span]) -> tuple[Word, Word]:
    return ("a", link[0]), ("b", link[1])
