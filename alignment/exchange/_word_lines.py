"""JSONL with the words of one passage in each line: a gold, or what `align --level word` wrote."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from alignment._importing.assembling import assembled
from alignment._importing.word_details import score_of
from alignment._pair_lines import PairLine
from alignment.edition import Edition, Link, Pair, Version, WordDecision, WordLink
from alignment.exchange._source import Source
from alignment.messages import InputError, Message
from alignment.spans import Span


def edition_of_words(lines: Sequence[PairLine], source: Source) -> Edition:
    """All lines make one pair, in which each passage is a segment. A gold's links are people's."""
    for line in lines:
        if not line.is_of_words():
            raise InputError(
                "Line %(line)s links segments, while others link words. Put them into two files.",
                line=line.number,
            )
        if not (line.has_segments("a") and line.has_segments("b")):
            raise InputError(
                "Line %(line)s links words by their numbers, but lacks the words. Add them as "
                "“a” and “b” from the file that it was made for.",
                line=line.number,
            )
    a, b = _Side(lines, "a"), _Side(lines, "b")
    links, word_links, decisions, possible = [], list[WordLink](), list[WordDecision](), 0
    for n, line in enumerate(lines):
        origin = "imported" if line.is_graded() else source.origin
        ends = line.links("sure" if line.is_graded() else "links")
        doubtful = line.links("possible") if line.fields.get("possible") else []
        possible += len(set(doubtful) - set(ends))
        links.append(Link(a=a.segments[n], b=b.segments[n], origin=origin))
        word_links += (
            WordLink(a=a.spans[n][i], b=b.spans[n][j], origin=origin, score=score_of(score))
            for (i, j), score in zip(ends, _scores(line, len(ends)), strict=True)
        )
        if origin != "proposal":
            decisions += _unlinked(a.spans[n], b.spans[n], [*ends, *doubtful])
    if possible:
        notice = Message(
            "Word links that are only possible were left out: %(count)s.", count=possible
        )
        source.notices.append(notice)
    pair = Pair(
        a=0,
        b=1,
        links=tuple(links),
        word_links=tuple(word_links),
        word_decisions=tuple(decisions),
    )
    return Edition(versions=(a.version, b.version), pairs=(pair,))


def _scores(line: PairLine, count: int) -> list[Any]:
    scores = line.fields.get("scores") or [None] * count
    if type(scores) is not list or len(scores) != count:
        raise InputError(
            "Line %(line)s has more or fewer links than scores. Give one for each link, or none.",
            line=line.number,
        )
    return scores


def _unlinked(a: list[Span], b: list[Span], ends: list[tuple[int, int]]) -> Iterator[WordDecision]:
    """Whoever checked a passage also left its other words alone."""
    in_a, in_b = {i for i, _ in ends}, {j for _, j in ends}
    ours = tuple(span for i, span in enumerate(a) if i not in in_a and span[0] < span[1])
    theirs = tuple(span for j, span in enumerate(b) if j not in in_b and span[0] < span[1])
    if ours or theirs:
        yield WordDecision(kind="unlinked", a=ours, b=theirs, origin="imported")


class _Side:
    """For each line, `segments` has its number in the `version`, and `spans` its words there."""

    def __init__(self, lines: Sequence[PairLine], side: str) -> None:
        places = [_places(line, side) for line in lines]
        order = list(range(len(lines)))
        if all(places):
            order.sort(key=lambda n: places[n][0])
        passages = [
            _joined(line.segments(side), own) for line, own in zip(lines, places, strict=True)
        ]
        self.version: Version = assembled(side.upper(), (passages[n][0] for n in order))
        self.segments = {n: segment for segment, n in enumerate(order)}
        starts = (self.version.segments[self.segments[n]][0] for n in range(len(lines)))
        self.spans = [
            [(at + start, at + end) for start, end in spans]
            for at, (_, spans) in zip(starts, passages, strict=True)
        ]


def _places(line: PairLine, side: str) -> list[Span]:
    """Where its words stood in their text, if the line says so for each."""
    given = line.fields.get(f"{side}_spans") or []
    is_whole = len(given) == len(line.segments(side))
    return [(int(start), int(end)) for start, end in given] if is_whole else []


def _joined(words: list[str], places: list[Span]) -> tuple[str, list[Span]]:
    """With a space between two words, unless they are known to have touched."""
    touching = {n for n, (one, other) in enumerate(pairwise(places), 1) if one[1] == other[0]}
    version = assembled("", words, joined=touching)
    return version.text, list(version.segments)
