"""Found passages as pages show them: with their places, and their words linked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from alignment._pairing import abridged
from alignment.paraphrases import word_links
from alignment.spans import Span
from annotations.models import Level, Pair
from annotations.models.reuse import Finding, FoundPassage, ReuseSearch

Word = tuple[str, int]
"""A stretch of a sentence, and the number of its link from one, or 0 if it has none."""

FILTERS: dict[str, dict[str, object]] = {
    "reworded": {"words_differ": True},
    "asymmetric": {"asymmetric": True},
}
"""The kinds of pairs that a list can be narrowed to."""


@dataclass(frozen=True)
class Member:
    """`pair_id` names the pair in whose workbench the passage can be opened."""

    passage: FoundPassage
    words: list[Word]
    pair_id: int | None


@dataclass(frozen=True)
class Shown:
    finding: Finding
    members: list[Member]

    @property
    def left_out(self) -> int:
        return len(self.finding.members) - len(self.members)


class Workbenches:
    """The pairs of sentences that some versions are part of."""

    def __init__(self, work_ids: Iterable[int]) -> None:
        self._partners: dict[int, dict[int, int]] = defaultdict(dict)
        pairs = Pair.objects.listed().filter(work__in=set(work_ids), level=Level.SENTENCE)
        for pk, a, b in pairs.values_list("pk", "a__version", "b__version"):
            self._partners[a][b] = self._partners[b][a] = pk

    def pair_id(self, version_id: int, beside: Iterable[int] = ()) -> int | None:
        """A pair with one of the versions `beside` if there is one, or else the first."""
        partners = self._partners[version_id]
        preferred = [partners[other] for other in beside if other in partners]
        return next(iter(preferred or partners.values()), None)


def findings_of(search: ReuseSearch, grouping: str, only: str) -> QuerySet[Finding]:
    """`only` names one of the `FILTERS`, or is empty."""
    return search.findings.filter(grouping=grouping, **FILTERS.get(only, {}))


def shown(search: ReuseSearch, findings: Iterable[Finding], part: slice) -> list[Shown]:
    """That `part` of each finding's members, in two queries."""
    wanted = {finding: finding.members[part] for finding in findings}
    positions = {position for members in wanted.values() for position in members}
    rows = search.passages.filter(position__in=positions).select_related("version__work")
    passages = {passage.position: passage for passage in rows}
    benches = Workbenches(passage.version.work_id for passage in passages.values())
    return [
        Shown(finding, _members([passages[position] for position in members], benches))
        for finding, members in wanted.items()
    ]


def linked_words(first: str, others: Sequence[str]) -> list[list[Word]]:
    """All the sentences cut at their links. A link has the number of its word in `first`."""
    first, others = abridged(first), [abridged(other) for other in others]
    links = [word_links(first, other) for other in others]
    spans = sorted({span for found in links for span, _ in found})
    numbers = {span: number for number, span in enumerate(spans, 1)}
    return [
        _cut(first, numbers),
        *(
            _cut(other, {there: numbers[here] for here, there in found})
            for other, found in zip(others, links, strict=True)
        ),
    ]


def _members(passages: list[FoundPassage], benches: Workbenches) -> list[Member]:
    first, *others = (passage.wording for passage in passages)
    versions = [passage.version_id for passage in passages]
    return [
        Member(passage, words, benches.pair_id(passage.version_id, versions))
        for passage, words in zip(passages, linked_words(first, others), strict=True)
    ]


def _cut(text: str, numbers: Mapping[Span, int]) -> list[Word]:
    words, reached = [], 0
    for (start, end), number in sorted(numbers.items()):
        # Folding parts "½" into two words, which then have one span.
        words += [(text[reached:start], 0), (text[max(start, reached) : end], number)]
        reached = end
    return [word for word in (*words, (text[reached:], 0)) if word[0]]
