"""What word links show: stretches that a side lacks, and numbers and negations that differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from alignment.edition import Version
from alignment.spans import Span
from alignment.word_links._gaps import Gaps
from alignment.word_links._negations import lone_negations
from alignment.word_links._numbers import differing_numbers
from alignment.word_links._passages import Wording, _wording
from alignment.word_links._stretches import stretches
from alignment.word_links._weighing import Links, scored, text_of


@dataclass(frozen=True, slots=True)
class Finding:
    """`a` and `b` count a passage's words and signs from zero, up to an end that is not included.

    A side that has nothing to show is `None`: `a` of what is added, and `b` of what is dropped.
    """

    kind: Literal["added", "dropped", "number", "negation"]
    a: Span | None
    b: Span | None


def findings(
    a: Sequence[str], b: Sequence[str], links: Links, languages: tuple[str, str]
) -> tuple[Finding, ...]:
    """Of one passage. A link is `(i, j, score)`. One without a score is a person's, and firm."""
    return _found(*_sides(a, b, links, languages))


def findings_in_versions(
    versions: tuple[Version, Version],
    wordings: Sequence[tuple[Wording, Wording]],
    links: Sequence[Links],
) -> list[tuple[Finding, ...]]:
    """Of each passage, given the word links of each.

    A stretch at a passage's edge is no finding if the other version goes on there with words
    that have no counterpart either: the sentences may only be divided or linked differently.
    """
    languages = versions[0].language, versions[1].language
    sides = [
        _sides(a.words, b.words, own, languages)
        for (a, b), own in zip(wordings, links, strict=True)
    ]
    for side, version in enumerate(versions):
        own = [one[side] for one in sides]
        beyond = _beyond(version, [one[side] for one in wordings], own)
        for gaps, weights in zip(own, beyond, strict=True):
            gaps.beyond = weights
    return [_found(a, b) for a, b in sides]


def _sides(
    a: Sequence[str], b: Sequence[str], links: Links, languages: tuple[str, str]
) -> tuple[Gaps, Gaps]:
    forth = list(map(scored, links))
    for i, j, _score in forth:
        if not (0 <= i < len(a) and 0 <= j < len(b)):
            raise ValueError(f"The link {i}-{j} names a word that the passage does not have.")
    ours = text_of(a, languages[0], forth)
    theirs = text_of(b, languages[1], ((j, i, score) for i, j, score in forth))
    return Gaps(ours, theirs), Gaps(theirs, ours)


def _beyond(
    version: Version, wordings: Sequence[Wording], sides: Sequence[Gaps]
) -> Iterator[tuple[float, float]]:
    """For each passage, the loose weight that adjoins it in this version, before and after."""
    opening: dict[int, float] = {}
    closing: dict[int, float] = {}
    for wording, side in zip(wordings, sides, strict=True):
        opening |= dict.fromkeys(wording.segments, 0.0)
        closing |= dict.fromkeys(wording.segments, 0.0)
        opening[wording.segments[0]] = side.text.loose(side.gaps[0])
        closing[wording.segments[-1]] = side.text.loose(side.gaps[-1])

    def loose(segment: int, linked: dict[int, float]) -> float:
        if segment in linked or not 0 <= segment < len(version.segments):
            return linked.get(segment, 0)
        return sum(text_of(_wording(version, (segment,)).words, version.language).weights)

    for wording in wordings:
        yield loose(wording.segments[0] - 1, closing), loose(wording.segments[-1] + 1, opening)


def _found(a: Gaps, b: Gaps) -> tuple[Finding, ...]:
    """A number or a negation within a stretch is not named again."""
    dropped, added = list(stretches(a, b)), list(stretches(b, a))
    details = [
        *(Finding("number", *spans) for spans in differing_numbers(a, b)),
        *(Finding("negation", (i, i + 1), None) for i in lone_negations(a, b)),
        *(Finding("negation", None, (j, j + 1)) for j in lone_negations(b, a)),
    ]
    return (
        *(Finding("dropped", span, None) for span in dropped),
        *(Finding("added", None, span) for span in added),
        *(one for one in details if _is_outside(one.a, dropped) or _is_outside(one.b, added)),
    )


def _is_outside(span: Span | None, marked: Sequence[Span]) -> bool:
    return span is not None and not any(start <= span[0] < end for start, end in marked)
