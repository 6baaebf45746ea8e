"""A pair's word links, decisions and findings, as JSONL and stand-off TEI hold them.

Reading refuses no single entry. One that has the wrong form gets the span `NOWHERE`, so that it is
counted with all that names no words.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import product
from typing import Any

from alignment._files.xml import XML_ID, Element, below, pointers
from alignment._pair_lines import whole_number
from alignment.edition import Edition, Pair, WordDecision, WordFinding, WordLink
from alignment.messages import InputError
from alignment.spans import Span

NOWHERE = (-1, -1)
LINKS, DECISIONS, FINDING = "word-links", "word-decisions", "word-finding"
"""The types of TEI's `spanGrp`."""
_MOST_IN_A_SPAN = 25
"""Word links. We write one, and a person may write a short phrase."""

Places = Mapping[str, tuple[int, Span]]
"""By `xml:id`, the version and the span of each word and each anchor."""


def word_details(pair: Pair) -> dict[str, Any]:
    """A pair has only the keys for which it has entries."""
    details = {
        "word_links": [[*one.a, *one.b, one.origin, one.score] for one in pair.word_links],
        "word_decisions": [
            {"kind": one.kind, "a": one.a, "b": one.b, "origin": one.origin}
            for one in pair.word_decisions
        ],
        "word_findings": list(map(asdict, pair.word_findings)),
    }
    return {key: entries for key, entries in details.items() if entries}


def with_detailed_words(pair: Pair, record: Mapping[str, Any], origin: str) -> Pair:
    """The inverse of `word_details`. `origin` is for links that name none."""
    findings = (one for one in _listed(record, "word_findings") if type(one) is dict)
    return replace(
        pair,
        word_links=tuple(_link(one, origin) for one in _listed(record, "word_links")),
        word_decisions=tuple(map(_decision, _listed(record, "word_decisions"))),
        word_findings=tuple(
            WordFinding(
                kind=str(one.get("kind")),
                a=_span(one.get("a")),
                b=_span(one.get("b")),
                confirmed=one.get("confirmed") is True,
            )
            for one in findings
        ),
    )


def _listed(record: Mapping[str, Any], key: str) -> list[Any]:
    entries = record.get(key) or []
    if type(entries) is not list:
        raise InputError("“%(key)s” must be a list. Correct or remove it.", key=key)
    return entries


def _link(entry: object, origin: str) -> WordLink:
    given = entry if type(entry) is list else []
    said, score = [*given[4:], None, None][:2]
    return WordLink(
        a=_span(given[:2]), b=_span(given[2:4]), origin=_origin(said, origin), score=score_of(score)
    )


def _decision(entry: object) -> WordDecision:
    given = entry if type(entry) is dict else {}
    a, b = (
        tuple(map(_span, own)) if type(own) is list else (NOWHERE,)
        for own in (given.get("a") or [], given.get("b") or [])
    )
    return WordDecision(kind=str(given.get("kind")), a=a, b=b, origin=_by(given.get("origin")))


def _span(given: object) -> Span:
    if type(given) is not list or len(given) != 2:
        return NOWHERE
    start, end = map(whole_number, given)
    return NOWHERE if start is None or end is None else (start, end)


def _origin(said: object, otherwise: str) -> str:
    return said if said in ("proposal", "single", "imported") and type(said) is str else otherwise


def _by(said: object) -> str:
    """A decision is a person's, whatever the file calls its origin."""
    return "single" if said == "single" else "imported"


def score_of(given: Any) -> float | None:
    """A word link's score is a chance."""
    with suppress(TypeError, ValueError, OverflowError):
        if math.isfinite(score := float(given)):
            return min(max(score, 0.0), 1.0)
    return None


def with_words_in_tei(edition: Edition, root: Element, places: Places, origin: str) -> Edition:
    groups: dict[tuple[str, str], list[Element]] = {}
    for group in root.iterfind("{*}standOff/{*}spanGrp[@corresp]"):
        key = "".join(pointers(group, "corresp")), group.get("type", "")
        groups.setdefault(key, []).append(group)

    def entries(name: str, kind: str) -> Iterator[Element]:
        return (span for group in groups.get((name, kind), ()) for span in below(group, "span"))

    pairs = []
    for pair, links in zip(edition.pairs, below(root, "linkGrp"), strict=True):
        name, reader = links.get(XML_ID, ""), _SpanReader(pair, places)
        word_links = (x for span in entries(name, LINKS) for x in reader.links(span, origin))
        pairs.append(
            replace(
                pair,
                word_links=tuple(word_links),
                word_decisions=tuple(map(reader.decision, entries(name, DECISIONS))),
                word_findings=tuple(map(reader.finding, groups.get((name, FINDING), ()))),
            )
        )
    return replace(edition, pairs=tuple(pairs))


class _SpanReader:
    def __init__(self, pair: Pair, places: Places) -> None:
        self.pair, self.places = pair, places

    def links(self, span: Element, origin: str) -> Iterator[WordLink]:
        a, b = self._sides([*pointers(span, "target"), *pointers(span, "corresp")])
        origin, score = _origin(span.get("type"), origin), score_of(span.get("cert"))
        ends = product(a, b) if 0 < len(a) * len(b) <= _MOST_IN_A_SPAN else [(NOWHERE, NOWHERE)]
        return (WordLink(a=x, b=y, origin=origin, score=score) for x, y in ends)

    def decision(self, span: Element) -> WordDecision:
        a, b = self._sides(pointers(span, "target"))
        return WordDecision(kind=span.get("type", ""), a=a, b=b, origin=_by(span.get("subtype")))

    def finding(self, group: Element) -> WordFinding:
        ends = (pointers(span, end) for span in below(group, "span") for end in ("from", "to"))
        a, b = (
            (own[0][0], own[-1][1]) if own else NOWHERE
            for own in self._sides(["".join(end) for end in ends])
        )
        confirmed = group.get("cert") == "high"
        return WordFinding(kind=group.get("subtype", ""), a=a, b=b, confirmed=confirmed)

    def _sides(self, names: list[str]) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
        """What is in neither version counts for the first, and lies nowhere."""
        found = [self.places.get(name, (-1, NOWHERE)) for name in names]
        a = (span if at == self.pair.a else NOWHERE for at, span in found if at != self.pair.b)
        return tuple(a), tuple(span for at, span in found if at == self.pair.b)
