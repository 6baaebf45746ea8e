"""Where the base text has a lacuna, another version stands in for it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from alignment._differing.word_diff import NOTHING, Ignore
from alignment.collating._collation import Collation
from alignment.collating._places import Places
from alignment.collating._variants import Reading, Variant
from alignment.collating._wording import Words
from alignment.edition import Edition, Link, Pair, Version
from alignment.spans import Span

_NEARLY_WHOLE = 0.8


class Supplied(NamedTuple):
    """The lost words as `version` has them, and how the `others` that have them differ from that.

    The lemmas and places of the `variants` are those of this version.
    """

    version: int
    span: Span
    others: tuple[int, ...]
    variants: tuple[Variant, ...]


def supplied(
    edition: Edition, lacunae: Iterable[tuple[int, Span]], ignore: Ignore = NOTHING
) -> Supplied:
    """`lacunae` has the versions with their spans. The first that has nearly all stands in."""
    spans: dict[int, Span] = {}
    for number, (start, end) in sorted(lacunae):
        spans[number] = spans.get(number, (start,))[0], end
    enough = _NEARLY_WHOLE * max(end - start for start, end in spans.values())
    first = next(number for number, (start, end) in spans.items() if end - start >= enough)
    numbers = [first, *(number for number in spans if number != first)]
    excerpts = Edition(
        versions=tuple(_excerpt(edition.versions[n], *spans[n]) for n in numbers),
        pairs=tuple(Pair(a=0, b=n, links=(Link(a=0, b=0),)) for n in range(1, len(numbers))),
        equivalences=edition.equivalences,
    )
    words = Words(edition.versions[first])
    places = Places(words)

    def of_reading(reading: Reading) -> Reading:
        number, to = numbers[reading.version], reading.moved_to
        start, end = (spans[number][0] + edge for edge in reading.span)
        to = None if to is None else spans[first][0] + to
        return replace(reading, version=number, span=(start, end), moved_to=to)

    def of_variant(variant: Variant) -> Variant:
        groups = tuple(tuple(map(of_reading, group)) for group in variant.groups)
        span = groups[0][0].span
        return replace(
            variant,
            span=span,
            groups=groups,
            place=places.of(span),
            in_note=words.version.note_at(span[0]) is not None,
            lacunae=tuple(numbers[n] for n in variant.lacunae),
        )

    variants = Collation(excerpts, ignore=ignore).variants()
    return Supplied(first, spans[first], tuple(numbers[1:]), tuple(map(of_variant, variants)))


def _excerpt(version: Version, start: int, end: int) -> Version:
    return Version(
        siglum=version.siglum,
        text=version.text[start:end],
        segments=((0, end - start),),
        language=version.language,
        lacunae=tuple((at - start, cut) for at, cut in version.lacunae if start <= at <= end),
    )
