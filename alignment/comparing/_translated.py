"""The findings of word links in the rows of a synopsis, and their numbers."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from alignment._differing.findings import FINDINGS, undismissed
from alignment._differing.groups import shared_language
from alignment._words import word_count
from alignment.comparing._rows import Row
from alignment.edition import Edition, Pair, WordFinding
from alignment.spans import span_at

ByRow = Mapping[int, Sequence[WordFinding]]
Findings = Mapping[tuple[int, int], ByRow]
"""By the two versions of each pair."""


@dataclass(frozen=True, kw_only=True)
class FindingCount:
    """`count` findings of one `kind` stand in so many `rows`, and hold so many `words`."""

    kind: str
    count: int
    confirmed: int
    rows: int
    words: int


def findings_by_row(edition: Edition, pair: Pair, row_of: Callable[[int, int], int]) -> ByRow:
    """A passage may lie in several rows. A finding goes with its words, the later ones first."""
    if not pair.word_findings:
        return {}
    if shared_language(edition.versions[pair.a], edition.versions[pair.b]) is not None:
        return {}
    found = defaultdict(list)
    for one in undismissed(pair.word_findings, pair, edition.variant_decisions):
        at, (start, _) = (pair.b, one.b) if one.b[0] < one.b[1] else (pair.a, one.a)
        found[row_of(at, span_at(edition.versions[at].segments, start))].append(one)
    return dict(found)


def with_findings(rows: tuple[Row, ...], findings: Findings) -> tuple[Row, ...]:
    found = list(rows)
    for (_, column), by_row in findings.items():
        for number, own in by_row.items():
            cells = list(found[number].cells)
            cells[column] = replace(cells[column], findings=(*cells[column].findings, *own))
            found[number] = replace(found[number], cells=tuple(cells))
    return tuple(found)


def words_of(edition: Edition, pair: Pair, finding: WordFinding) -> int:
    """Of both sides."""
    sides = (pair.a, finding.a), (pair.b, finding.b)
    return sum(word_count(edition.versions[at].text[start:end]) for at, (start, end) in sides)


def counted(edition: Edition, pair: Pair, findings: ByRow, rows: range) -> tuple[FindingCount, ...]:
    """The kinds that occur in these rows."""
    by_kind = defaultdict(list)
    for row in filter(findings.__contains__, rows) if findings else ():
        for one in findings[row]:
            by_kind[one.kind].append((row, one))
    return tuple(
        FindingCount(
            kind=kind,
            count=len(own),
            confirmed=sum(one.confirmed for _, one in own),
            rows=len({row for row, _ in own}),
            words=sum(words_of(edition, pair, one) for _, one in own),
        )
        for kind in FINDINGS
        if (own := by_kind[kind])
    )
