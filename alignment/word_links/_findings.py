"""What word links show: stretches that a side lacks, and numbers and negations that differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from alignment.edition import Version
from alignment.spans import Span
from alignment.word_links._negations import lone_negations
from alignment.word_links._numbers import differing_numbers
from alignment.word_links._passages import Wording, _wording
from alignment.word_links._stretches import Gaps, stretches
from alignment.word_links._weighing import Text, text_of

Links = Iterable[tuple[int, int] | tuple[int, int, float | None]]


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
    """Of one passage. It makes no difference whether a model or a person made the links."""
    ours, theirs = _texts(a, b, links, languages)
    return _found(Gaps(ours, theirs), Gaps(theirs, ours))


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
    texts = [
        _texts(a.words, b.words, own, languages)
        for (a, b), own in zip(wordings, links, strict=True)
    ]
    beyond_a, beyond_b = (
        _beyond(versions[side], [one[side] for one in wordings], texts, side) for side in (0, 1)
    )
    return [
        _found(Gaps(ours, theirs, in_a), Gaps(theirs, ours, in_b))
        for (ours, theirs), in_a, in_b in zip(texts, beyond_a, beyond_b, strict=True)
    ]


def _texts(
    a: Sequence[str], b: Sequence[str], links: Links, languages: tuple[str, str]
) -> tuple[Text, Text]:
    forth = {(link[0], link[1]) for link in links}
    for i, j in forth:
        if not (0 <= i < len(a) and 0 <= j < len(b)):
            raise ValueError(f"The link {i}-{j} names a word that the passage does not have.")
    return text_of(a, languages[0], forth), text_of(b, languages[1], ((j, i) for i, j in forth))


def _beyond(
    version: Version, wordings: Sequence[Wording], texts: Sequence[tuple[Text, Text]], side: int
) -> Iterator[tuple[float, float]]:
    """For each passage, the loose weight that adjoins it in this version, before and after."""
    opening: dict[int, float] = {}
    closing: dict[int, float] = {}
    for wording, pair in zip(wordings, texts, strict=True):
        text, gaps = pair[side], Gaps(pair[side], pair[1 - side]).gaps
        opening |= dict.fromkeys(wording.segments, 0.0)
        closing |= dict.fromkeys(wording.segments, 0.0)
        opening[wording.segments[0]] = text.loose(gaps[0])
        closing[wording.segments[-1]] = text.loose(gaps[-1])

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
