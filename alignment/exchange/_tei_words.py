"""Word links, decisions on words and findings, in the `standOff` of stand-off TEI.

They are `span` elements, so that a program which takes every `link` for one between segments works.
"""

from collections.abc import Iterator
from itertools import pairwise

from alignment._files.xml import Element
from alignment._importing.word_details import DECISIONS, FINDING, LINKS
from alignment.edition import Edition, Pair
from alignment.exchange._tei_decisions import anchor_id
from alignment.exchange._tei_frame import witness_ids
from alignment.exchange._xml import child
from alignment.messages import InputError
from alignment.spans import Span

_LEGEND = (
    "A span of the group word-links joins the word in target to the one in corresp. Its type is "
    "proposal (a program's, with its score in cert), or else a person made it. A span of the group "
    "word-decisions is what a person said of its words: link (they correspond), no-counterpart "
    "(the other version lacks them), unlinked (they have no link, which is no finding) or "
    "dismissed (what was found there is no finding). A word-finding follows from these, and has a "
    "span in each version. Its cert is high if a person said so."
)


def word_ids(edition: Edition, version: int) -> dict[Span, str]:
    """The `xml:id` of each word that a link or a decision names, in the order of the text."""
    spans: set[Span] = set()
    for pair, side in _sides_of(edition, version):
        spans.update(getattr(link, side) for link in pair.word_links)
        spans.update(span for one in pair.word_decisions for span in getattr(one, side))
    edges = [0, *(edge for span in sorted(spans) for edge in span)]
    edges.append(len(edition.versions[version].text))
    if any(x > y for x, y in pairwise(edges)) or any(start == end for start, end in spans):
        raise InputError(
            "The linked words of %(siglum)s overlap or lie outside its text.",
            siglum=edition.versions[version].siglum,
        )
    name = witness_ids(edition)[version]
    return {span: f"{name}.w.{number}" for number, span in enumerate(sorted(spans), 1)}


def finding_anchors(edition: Edition, version: int) -> dict[int, str]:
    name = witness_ids(edition)[version]
    return {
        offset: anchor_id(name, offset)
        for pair, side in _sides_of(edition, version)
        for finding in pair.word_findings
        for offset in getattr(finding, side)
    }


def add_words(root: Element, edition: Edition, ids: list[dict[Span, str]]) -> None:
    """After `add_links`. `ids` has the `word_ids` of each version."""
    stand_off, names = root.find("{*}standOff"), witness_ids(edition)
    if any(pair.word_links or pair.word_decisions or pair.word_findings for pair in edition.pairs):
        child(next(root.iter("{*}interpretation")), "p", _LEGEND)
    for number, pair in enumerate(edition.pairs, 1):
        a, b, of_pair = ids[pair.a], ids[pair.b], f"#pair.{number}"
        if pair.word_links:
            group = child(stand_off, "spanGrp", type=LINKS, corresp=of_pair)
            for link in pair.word_links:
                ends = {"target": f"#{a[link.a]}", "corresp": f"#{b[link.b]}"}
                child(group, "span", **ends, type=link.origin, cert=_certainty(link.score))
        if pair.word_decisions:
            group = child(stand_off, "spanGrp", type=DECISIONS, corresp=of_pair)
            for one in pair.word_decisions:
                words = [*(f"#{a[span]}" for span in one.a), *(f"#{b[span]}" for span in one.b)]
                child(group, "span", target=" ".join(words), type=one.kind, subtype=one.origin)
        for finding in pair.word_findings:
            said = {"subtype": finding.kind, "cert": "high" * finding.confirmed}
            group = child(stand_off, "spanGrp", type=FINDING, **said, corresp=of_pair)
            for at, span in ((pair.a, finding.a), (pair.b, finding.b)):
                start, end = (f"#{anchor_id(names[at], offset)}" for offset in span)
                child(group, "span", **{"from": start, "to": end})


def _sides_of(edition: Edition, version: int) -> Iterator[tuple[Pair, str]]:
    both = ((pair, side) for pair in edition.pairs for side in "ab")
    return ((pair, side) for pair, side in both if getattr(pair, side) == version)


def _certainty(score: float | None) -> str:
    """A word link's score is a chance, and TEI takes nothing else."""
    return "" if score is None else repr(min(max(float(score), 0.0), 1.0))
