"""Word links as a page needs them, to light up counterparts and to mark findings.

Segments and words go by ids such as "a-120-188". A page finds a segment's words by reading them
off in order, and so never computes an offset.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._connected import connected
from alignment._differing.findings import FINDINGS
from alignment._words import token_spans, word_spans
from alignment.edition import WordFinding
from alignment.spans import Span
from alignment.word_links._decided import WordPassage
from alignment.word_links._passages import Wording
from annotations.models import Version
from annotations.texts.segments import Segments, segment_id

_MOST_ASKED = 200
_LONGEST_QUOTED = 80


@dataclass(frozen=True, eq=False)
class Column:
    """A version on a page. Its ids begin with `name`."""

    name: str
    version: Version
    segments: Segments

    def id_of(self, span: Span) -> str:
        return segment_id(self.name, span)

    def numbers_in(self, ids: Iterable[str]) -> set[int]:
        """Those of its segments. An id from before a correction or a split is passed over."""
        found = set()
        for one in ids:
            if (start := self.start_of(one)) is not None:
                number = self.segments.at(start)
                found |= {number} if self.id_of(self.segments.span(number)) == one else set()
        return found

    def start_of(self, given: str) -> int | None:
        """Where a segment or a word begins, if the id is one of this column's."""
        name, start, *_end = [*given.split("-"), ""]
        is_number = start.isascii() and start.isdigit() and len(start) < 10
        return int(start) if name == self.name and is_number else None

    def words_of(self, number: int) -> list[Span]:
        start = self.segments.starts[number]
        return [(start + s, start + e) for s, e in token_spans(self.segments.text_of(number))]

    def word_from(self, offset: int) -> Span:
        """The segment's first word from there on, or else its last sign."""
        spans, text = self.words_of(self.segments.at(offset)), self.segments.text
        words = (one for one in spans if one[0] >= offset and word_spans(text[one[0] : one[1]]))
        return next(words, spans[-1])

    def ids_at(self, offset: int) -> dict[str, str]:
        segment = self.segments.span(self.segments.at(offset))
        return {"segment": self.id_of(segment), "word": self.id_of(self.word_from(offset))}


LinkedColumns = tuple[Column, Column, Sequence[WordPassage]]


def asked_ids(listed: str) -> list[str]:
    return listed.split(",")[:_MOST_ASKED]


def lighting_for(
    asked: Iterable[tuple[Column, int]], pairs: Sequence[LinkedColumns]
) -> dict[str, Any]:
    """What `static/js/lighting/` reads, for these segments and the passages around them.

    A `linked` segment may be `waiting` for proposals. It is `changed` unless all its passages are
    identical.
    """
    segments = {c.id_of(c.segments.span(n)): _segment(c, n) for c, n in asked}
    phrases: list[dict[str, Any]] = []
    findings: list[dict[str, Any]] = []
    for at, (a, b, passages) in enumerate(pairs):
        for passage in passages:
            for column, wording in ((a, passage.a), (b, passage.b)):
                for n in wording.segments:
                    if (name := column.id_of(column.segments.span(n))) not in segments:
                        segments[name] = _segment(column, n)
                    segments[name]["linked"] = True
                    segments[name]["waiting"] |= passage.awaits_proposals
                    segments[name]["changed"] |= passage.a.words != passage.b.words
            phrases += ({"pair": at, **one} for one in _phrases(a, b, passage))
            findings += (_finding(a, b, passage, one) for one in passage.findings)
    return {"segments": segments, "phrases": phrases, "findings": findings}


def _segment(column: Column, number: int) -> dict[str, Any]:
    text = column.segments.text
    return {
        "siglum": column.version.siglum,
        "lang": column.version.language,
        "words": [(column.id_of(one), text[one[0] : one[1]]) for one in column.words_of(number)],
        "linked": False,
        "waiting": False,
        "changed": False,
    }


def _phrases(a: Column, b: Column, passage: WordPassage) -> Iterator[dict[str, Any]]:
    """A word that a person left without a link is a phrase by itself."""
    ties = [(a.id_of(link.a), b.id_of(link.b)) for link in passage.links]
    decided = {a.id_of(link.a) for link in passage.links if link.origin != "proposal"}
    for words in connected(ties):
        yield {"words": sorted(words), "decided": not decided.isdisjoint(words)}
    for one in passage.decisions:
        if one.kind in ("no-counterpart", "unlinked"):
            for word in (*map(a.id_of, one.a), *map(b.id_of, one.b)):
                yield {"words": [word], "decided": True}


def _finding(a: Column, b: Column, passage: WordPassage, finding: WordFinding) -> dict[str, Any]:
    sides = [_side(a, passage.a, finding.a), _side(b, passage.b, finding.b)]
    name = FINDINGS[finding.kind].translated(_)
    lacking = [c.version.siglum for c, side in zip((a, b), sides, strict=True) if not side["words"]]
    told = [name, *(_("not in %(siglum)s") % {"siglum": siglum} for siglum in lacking)]
    told.append(_("confirmed by a person") if finding.confirmed else _("the machine’s proposal"))
    return {
        "kind": finding.kind,
        "name": name,
        "told": ", ".join(told),
        "decided": finding.confirmed,
        "sides": sides,
    }


def _side(column: Column, wording: Wording, span: Span) -> dict[str, Any]:
    """Its words, or else the word or sign "after" or "before" which they would stand."""
    spans, segments = wording.spans, column.segments
    first, last = (bisect_left(spans, (edge, edge)) for edge in span)
    if first < last:
        text = Truncator(segments.text[span[0] : span[1]]).chars(_LONGEST_QUOTED)
        return {"words": [column.id_of(one) for one in spans[first:last]], "text": text}
    if not first or (first < len(spans) and span[0] == segments.starts[segments.at(span[0])]):
        return {"words": [], "before": column.id_of(spans[first])}
    # A caret would hide a comma, so it follows the signs that cling to its word.
    while first < len(spans) and spans[first][0] == spans[first - 1][1]:
        if word_spans(wording.words[first]):
            break
        first += 1
    return {"words": [], "after": column.id_of(spans[first - 1])}


def shown_at(finding: WordFinding) -> tuple[str, int]:
    """The side and the offset of its first word. Of words on both sides, those of the first."""
    return ("a", finding.a[0]) if finding.a[0] < finding.a[1] else ("b", finding.b[0])
