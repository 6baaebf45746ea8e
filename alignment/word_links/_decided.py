"""People's decisions on words laid over the proposals, a passage at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product

from alignment._differing.groups import are_two_languages
from alignment._differing.link_groups import link_groups
from alignment.aligning import Candidate
from alignment.edition import Link, Pair, Version, WordDecision, WordFinding, WordLink
from alignment.word_links._findings import Finding, findings_in_versions
from alignment.word_links._matching import Lapsed, Matched, by_passage, matched
from alignment.word_links._passages import Wording, _wording
from alignment.word_links._standing_findings import standing_findings

_Links = dict[tuple[int, int], WordLink]
"""By the numbers of their words in the passage."""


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
    lapsed: tuple[Lapsed, ...] = ()

    @property
    def is_decided(self) -> bool:
        """Whether a person has linked each word and sign, or said that it has no link."""
        ruling = [one for one in self.decisions if one.kind != "dismissed"]
        a, b = {span for one in ruling for span in one.a}, {s for one in ruling for s in one.b}
        return (len(a), len(b)) == (len(self.a.spans), len(self.b.spans))


def word_passages(
    versions: tuple[Version, Version],
    wordings: Sequence[tuple[Wording, Wording]],
    proposals: Sequence[Sequence[Candidate] | None],
    decisions: Sequence[WordDecision] = (),
    *,
    finds: bool = True,
) -> list[WordPassage]:
    """`proposals` has those of each passage, or `None` where they are yet to come.

    Findings are computed across two languages, for passages that have proposals, unless `finds`
    says that these are too weak for it. Those that people confirmed are always there.
    """
    near = by_passage(versions, [(a.segments, b.segments) for a, b in wordings], decisions)
    decided = [matched(a, b, own) for (a, b), own in zip(wordings, near, strict=True)]
    links = [
        _links(a, b, own or (), standing)
        for (a, b), own, (standing, _lapsed) in zip(wordings, proposals, decided, strict=True)
    ]
    computed: dict[int, tuple[Finding, ...]] = {}
    if finds and are_two_languages(versions[0].language, versions[1].language):
        # The others count as unlinked, so they may hold what a neighbour seems to lack.
        ready = [n for n, own in enumerate(proposals) if own]
        scored = [[(*ends, link.score) for ends, link in links[n].items()] for n in ready]
        found = findings_in_versions(versions, [wordings[n] for n in ready], scored)
        computed = dict(zip(ready, found, strict=True))
    return [
        WordPassage(
            a=a,
            b=b,
            links=tuple(links[n].values()),
            decisions=tuple(_by_spans(a, b, one) for one in standing),
            findings=standing_findings(
                versions, (a, b), [*links[n]], standing, computed.get(n, ())
            ),
            awaits_proposals=proposals[n] is None,
            lapsed=tuple(lapsed),
        )
        for n, ((a, b), (standing, lapsed)) in enumerate(zip(wordings, decided, strict=True))
    ]


def decided_passages(
    versions: tuple[Version, Version], links: Iterable[Link], decisions: Sequence[WordDecision]
) -> list[WordPassage]:
    """Those of the linked passages that have decisions, without proposals. No other is read."""
    groups, (a, b) = link_groups(links) if decisions else [], versions
    near = by_passage(versions, [(one.a, one.b) for one in groups], decisions)
    wordings = [(_wording(a, one.a), _wording(b, one.b)) for one in compress(groups, near)]
    return word_passages(versions, wordings, [()] * len(wordings), decisions, finds=False)


def with_words(pair: Pair, passages: Sequence[WordPassage]) -> Pair:
    return replace(
        pair,
        word_links=tuple(link for one in passages for link in one.links),
        word_decisions=tuple(decision for one in passages for decision in one.decisions),
        word_findings=tuple(finding for one in passages for finding in one.findings),
    )


def _links(
    a: Wording, b: Wording, proposals: Sequence[Candidate], decided: Sequence[Matched]
) -> _Links:
    ruling = [one for one in decided if one.decision.kind != "dismissed"]
    in_a, in_b = {i for one in ruling for i in one.a}, {j for one in ruling for j in one.b}
    links = {
        (one.a, one.b): WordLink(a=a.spans[one.a], b=b.spans[one.b], score=one.score)
        for one in proposals
        if one.a not in in_a and one.b not in in_b
    }
    for made in ruling:
        for i, j in product(made.a, made.b) if made.decision.kind == "link" else ():
            links[i, j] = WordLink(a=a.spans[i], b=b.spans[j], origin=made.decision.origin)
    return dict(sorted(links.items()))


def _by_spans(a: Wording, b: Wording, one: Matched) -> WordDecision:
    ours, theirs = tuple(a.spans[i] for i in one.a), tuple(b.spans[j] for j in one.b)
    return replace(one.decision, a=ours, b=theirs)
