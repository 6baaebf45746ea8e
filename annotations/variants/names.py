"""Names for variants that outlast new links and corrections of the text, and their states."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import NamedTuple

from alignment.collating import Variant
from alignment.collating._deciding import segments_around
from alignment.spans import Span
from annotations.models import Text
from annotations.synopsis.comparison import Comparison
from annotations.texts.places import carry_words
from annotations.texts.segments import segments_of

_END = r"(\d{1,18})-(\d{1,9})-(\d{1,9})-(\d{1,9})"
_NAME = re.compile(rf"([wmpef]){_END}-{_END}", re.ASCII)


class _Named(NamedTuple):
    """The first letter of a variant's level, and its spans today by column."""

    level: str
    spans: dict[int, Span]


def name_of(comparison: Comparison, variant: Variant) -> str:
    """For the lemma and the first reading that differs: version, revision, start and length."""
    numbers = []
    for reading in (variant.groups[0][0], variant.groups[1][0]):
        text, (start, end) = text_of(comparison, reading.version), reading.span
        numbers += [text.version_id, text.number, start, end - start]
    return variant.level[0] + "-".join(map(str, numbers))


def state_of(variant: Variant) -> str:
    """Changes with its words and with what was decided about it. An edit names the one it saw."""
    read = [(len(group), group[0].text) for group in variant.groups]
    keys = [decision.key for decision in variant.decisions]
    return sha256(repr((read, keys)).encode()).hexdigest()[:12]


def variant_named(comparison: Comparison, name: str) -> Variant | None:
    """It may be a dismissed one. If its boundaries have moved, it is the one that has its words."""
    return variants_named(comparison, [name]).get(name)


def variants_named(comparison: Comparison, names: Iterable[str]) -> dict[str, Variant]:
    """As `variant_named`. The names that name none are left out."""
    found = {}
    for name, named in _today(comparison, names).items():
        fits = ((_fit(named, one), one) for one in _candidates(comparison, named))
        fit, best = max(fits, key=lambda two: two[0], default=(0, None))
        if best and fit:
            found[name] = best
    return found


def text_of(comparison: Comparison, column: int) -> Text:
    return segments_of(comparison.segmentation(comparison.columns[column])).revision


def _today(comparison: Comparison, names: Iterable[str]) -> dict[str, _Named]:
    columns = {version.pk: at for at, version in enumerate(comparison.columns)}
    given: defaultdict[int, dict[str, tuple[int, Span]]] = defaultdict(dict)
    for match in filter(None, map(_NAME.fullmatch, names)):
        numbers = list(map(int, match.groups()[1:]))
        for pk, revision, start, length in (numbers[:4], numbers[4:]):
            if pk in columns:
                given[columns[pk]][match[0]] = max(revision, 1), (start, start + length)
    found: dict[str, _Named] = {}
    for column, places in given.items():
        carried = carry_words(text_of(comparison, column), places.values())
        for name, place in places.items():
            found.setdefault(name, _Named(name[0], {})).spans[column] = carried[place].span
    return found


def _candidates(comparison: Comparison, named: _Named) -> Iterator[Variant]:
    collation = comparison.collation
    span = named.spans.get(collation.base)
    for passage in collation.passages(segments_around(collation, span) if span else None):
        variants = passage.listed(with_dismissed=True)
        yield from (one for one in variants if one.level[0] == named.level)


def _fit(named: _Named, variant: Variant) -> int:
    """Zero unless the two share some words or signs."""
    readings = variant.readings
    both = [(span, readings[at].span) for at, span in named.spans.items() if at in readings]
    shared = sum(max(one[0], other[0]) < min(one[1], other[1]) for one, other in both)
    differs = any(readings[at].kind for at in named.spans if at in readings)
    return shared and shared + 4 * differs + 2 * sum(one == other for one, other in both)
