"""Proposed links against the gold."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from alignment._connected import connected
from alignment.agreement import Agreement, Annotation, agreement
from alignment.aligning import Candidate
from alignment.evaluation._gold import Gold
from alignment.messages import Message

_Link = tuple[int, int]


@dataclass(frozen=True)
class Figures:
    """Counts over all pairs. A ratio is `None` where there is nothing to divide by."""

    right: int
    proposed: int
    gold: int

    @property
    def precision(self) -> float | None:
        return self.right / self.proposed if self.proposed else None

    @property
    def recall(self) -> float | None:
        return self.right / self.gold if self.gold else None

    @property
    def f1(self) -> float | None:
        total = self.proposed + self.gold
        return 2 * self.right / total if total else None


@dataclass(frozen=True, kw_only=True, slots=True)
class Mistake:
    """A "wrong" proposal, or a "missed" link of the gold. `pair` is a position among the golds."""

    kind: Literal["wrong", "missed"]
    pair: int
    a: int
    b: int
    score: float | None = None


@dataclass(frozen=True, kw_only=True)
class Quality:
    """A group of connected segments is right only if it is exactly one of the gold's.

    `kappa` is over `items` decided segments. If it is `None`, `reason` says why.
    """

    links: Figures
    groups: Figures
    kappa: float | None
    items: int
    reason: Message | None
    mistakes: tuple[Mistake, ...]


def score(golds: Sequence[Gold], proposals: Sequence[Iterable[Candidate]]) -> Quality:
    """Measure one list of links a gold. A link counts if people's decisions say what it is."""
    scored = [{(link.a, link.b): link.score for link in links} for links in proposals]
    links, agreed = _compared(golds, scored), _agreed(golds, scored)
    mistakes = []
    for pair, (scores, (given, wanted)) in enumerate(zip(scored, links, strict=True)):
        for i, j in sorted(given ^ wanted):
            kind: Literal["wrong", "missed"] = "wrong" if (i, j) in given else "missed"
            mistakes.append(Mistake(kind=kind, pair=pair, a=i, b=j, score=scores.get((i, j))))
    return Quality(
        links=_figures(links),
        groups=_figures([(_groups(given), _groups(wanted)) for given, wanted in links]),
        kappa=agreed.kappa,
        items=agreed.items,
        reason=agreed.reason,
        mistakes=tuple(mistakes),
    )


def links_and_kappa(
    golds: Sequence[Gold], proposals: Sequence[Collection[_Link]]
) -> tuple[Figures, float | None]:
    """These two figures of `score`, in a fraction of its time."""
    return _figures(_compared(golds, proposals)), _agreed(golds, proposals).kappa


def _compared(
    golds: Sequence[Gold], proposals: Sequence[Collection[_Link]]
) -> list[tuple[set[_Link], set[_Link]]]:
    """For each gold, the links that were given and those that were wanted."""
    return [
        (_judged(links, gold), _judged(gold.annotation.links, gold))
        for gold, links in zip(golds, proposals, strict=True)
    ]


def _agreed(golds: Sequence[Gold], proposals: Sequence[Collection[_Link]]) -> Agreement:
    people = [gold.annotation for gold in golds]
    both = zip(people, proposals, strict=True)
    return agreement(people, [Annotation(one.size_a, one.size_b, links) for one, links in both])


def _judged(links: Iterable[_Link], gold: Gold) -> set[_Link]:
    a = gold.annotation.decided_a | {number for side, number in gold.lacunae if side == "a"}
    b = gold.annotation.decided_b | {number for side, number in gold.lacunae if side == "b"}
    return {(i, j) for i, j in links if i in a or j in b or (i, j) in gold.rejected}


def _groups(links: set[_Link]) -> set[frozenset[int]]:
    """Segments of `b` are given negative numbers."""
    return set(map(frozenset, connected((i, ~j) for i, j in links)))


def _figures(compared: Sequence[tuple[set, set]]) -> Figures:
    return Figures(
        sum(len(given & wanted) for given, wanted in compared),
        sum(len(given) for given, _ in compared),
        sum(len(wanted) for _, wanted in compared),
    )
