"""The words of the passages that a pair's links connect."""

from dataclasses import dataclass

from alignment._differing.link_groups import link_groups
from alignment._words import token_spans
from alignment.edition import Edition, Pair, Version
from alignment.spans import Span


@dataclass(frozen=True, slots=True)
class Wording:
    """Some `segments` of a version, as `words` and signs at these `spans` of its text."""

    segments: tuple[int, ...]
    words: tuple[str, ...]
    spans: tuple[Span, ...]


def linked_wordings(edition: Edition, pair: Pair) -> list[tuple[Wording, Wording]]:
    """In the order of the first version. Links that share a segment make one passage."""
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    return [(_wording(a, group.a), _wording(b, group.b)) for group in link_groups(pair.links)]


def _wording(version: Version, segments: tuple[int, ...]) -> Wording:
    spans = tuple(
        (start + first, start + last)
        for start, end in (version.segments[number] for number in segments)
        for first, last in token_spans(version.text[start:end])
    )
    return Wording(segments, tuple(version.text[start:end] for start, end in spans), spans)


def words_in(text: str) -> tuple[str, ...]:
    """The words and signs of a `Wording`, given its `text_of`."""
    return tuple(text[start:end] for start, end in token_spans(text))


def text_of(version: Version, segments: tuple[int, ...]) -> str:
    return "\n".join(version.text[slice(*version.segments[number])] for number in segments)
