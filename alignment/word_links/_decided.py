"""People's decisions on words laid over the proposals, a passage at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from alignment.aligning import Candidate
from alignment.edition import Pair, Version, WordDecision, WordFinding, WordLink
from alignment.spans import Span
from alignment.word_links._findings import findings_in_versions
from alignment.word_links._passages import Wording


@dataclass(frozen=True, kw_only=True)
class WordPassage:
    """The ends of `links` and the words of `decisions` are among the `spans` of `a` and `b`.

    While it `awaits_proposals`, it has only what people decided.
    """

    a: Wording
    b: Wording
    links: tuple[WordLink, ...]
    decisions: tuple[WordDecision, ...] = ()
    findings: tuple[WordFinding, ...] = ()
    awaits_proposals: bool = False


def word_passages(
    versions: tuple[Version, Version],
    wordings: Sequence[tuple[Wording, Wording]],
    proposals: Sequence[Sequence[Candidate] | None],
    decisions: Sequence[WordDecision] = (),
) -> list[WordPassage]:
    """`proposals` has those of each passage, or `None` where they are yet to come."""
    passages = [
        _laid(a, b, own, decisions) for (a, b), own in zip(wordings, proposals, strict=True)
    ]
    numbered = [
        [(one.a.spans.index(link.a), one.b.spans.index(link.b)) for link in one.links]
        for one in passages
    ]
    return [
        replace(
            one,
            findings=tuple(
                WordFinding(kind=f.kind, a=_span(one.a, f.a), b=_span(one.b, f.b)) for f in found
            ),
        )
        for one, found in zip(
            passages, findings_in_versions(versions, wordings, numbered), strict=True
        )
    ]


def with_words(pair: Pair, passages: Sequence[WordPassage]) -> Pair:
    return replace(
        pair,
        word_links=tuple(link for one in passages for link in one.links),
        word_decisions=tuple(decision for one in passages for decision in one.decisions),
        word_findings=tuple(finding for one in passages for finding in one.findings),
    )


def _laid(
    a: Wording, b: Wording, proposals: Sequence[Candidate] | None, decisions: Sequence[WordDecision]
) -> WordPassage:
    own = tuple(one for one in decisions if {*one.a} <= {*a.spans} and {*one.b} <= {*b.spans})
    in_a = {span for one in own if one.kind != "dismissed" for span in one.a}
    in_b = {span for one in own if one.kind != "dismissed" for span in one.b}
    links = [
        WordLink(a=a.spans[one.a], b=b.spans[one.b], score=one.score)
        for one in proposals or ()
        if a.spans[one.a] not in in_a and b.spans[one.b] not in in_b
    ]
    for one in own:
        if one.kind == "link":
            links += (WordLink(a=x, b=y, origin=one.origin) for x, y in product(one.a, one.b))
    ordered = tuple(sorted(links, key=lambda link: (link.a, link.b)))
    return WordPassage(a=a, b=b, links=ordered, decisions=own, awaits_proposals=proposals is None)


def _span(wording: Wording, words: Span | None) -> Span:
    if words is None:
        return wording.spans[0][0], wording.spans[0][0]
    return wording.spans[words[0]][0], wording.spans[words[1] - 1][1]
