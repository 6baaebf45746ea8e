"""Variants that may be no more than another spelling, for an editor to decide on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Indel, Postfix, Prefix

from alignment._words import fold, words, written_words
from alignment.collating._spellings import MOST_WORDS, identity
from alignment.collating._variants import Variant
from alignment.comparing._spelling import likely_language, spelling_key
from alignment.edition import Edition

_ALIKE = 0.65
"""The share of their letters that two candidates have in common."""
_LONGEST_PATTERN = 3
_SELDOM = 8
"""Two words are doubtful if each stands so many times as often as one replaces the other."""
_SAMPLE = 20_000


@dataclass(frozen=True, kw_only=True)
class SpellingCandidate:
    """Two `spellings` that face each other in `count` variants, of which `example` is the first.

    `pattern` names the letters that differ, such as "-e" at the end, "-e-" inside, or "f/s". It
    is empty if they differ in more. In a `doubtful` one, both are common words of these texts.
    """

    spellings: tuple[str, str]
    count: int
    pattern: str
    doubtful: bool
    example: Variant


def spelling_candidates(edition: Edition, variants: Iterable[Variant]) -> list[SpellingCandidate]:
    """The substitutions whose two sides look alike, the most frequent first."""
    text = edition.versions[0]
    language = text.language[:2].lower() or likely_language(text.text[:_SAMPLE])
    found = defaultdict(list)
    for variant in variants:
        for key, two in {identity(two): two for two in _facing(variant, language)}.items():
            found[key].append((two, variant))
    stands = Counter(word for version in edition.versions for word in words(version.text))
    candidates = []
    for key, places in found.items():
        (one, other), example = places[0]
        keys = _key(one, language), _key(other, language)
        if len(key) > 1 and keys[0] != keys[1] and _are_alike(*keys):
            rarer = min(stands[word] for word in key) / len(edition.versions)
            # A rule of spelling may hold for one of the two only, as for "gehn" and "gehen".
            patterns = filter(None, (_pattern(*keys), _pattern(fold(one), fold(other))))
            candidates.append(
                SpellingCandidate(
                    spellings=(one, other),
                    count=len(places),
                    pattern=min(patterns, key=len, default=""),
                    doubtful=rarer >= _SELDOM * len(places),
                    example=example,
                )
            )
    return sorted(candidates, key=lambda one: (-one.count, fold(one.spellings[0])))


def _facing(variant: Variant, language: str) -> Iterator[tuple[str, str]]:
    """Of many versions' lemma, a reading may change only some words."""
    for reading in variant.readings.values():
        if reading.kind == "substitution":
            old, new = written_words(variant.lemma), written_words(reading.text)
            a, b = ([spelling_key(word, language) for word in side] for side in (old, new))
            head = Prefix.similarity(a, b)
            tail = Postfix.similarity(a[head:], b[head:])
            old, new = old[head : len(old) - tail], new[head : len(new) - tail]
            if len(old) == len(new) <= MOST_WORDS:
                yield from zip(old, new, strict=True)
            elif min(len(old), len(new)) == 1 and max(len(old), len(new)) <= MOST_WORDS:
                yield " ".join(old), " ".join(new)


def _key(spelling: str, language: str) -> str:
    return "".join(spelling_key(word, language) for word in spelling.split())


def _are_alike(one: str, other: str) -> bool:
    """Two numbers are not, however many digits they share."""
    is_number = any(map(str.isdigit, one + other))
    return not is_number and Indel.normalized_similarity(one, other) >= _ALIKE


def _pattern(one: str, other: str) -> str:
    head = Prefix.similarity(one, other)
    tail = Postfix.similarity(one[head:], other[head:])
    pieces = sorted(filter(None, (word[head : len(word) - tail] for word in (one, other))))
    if max(map(len, pieces)) > _LONGEST_PATTERN or " " in "".join(pieces):
        return ""
    if len(pieces) > 1 and tail:
        return "/".join(pieces)
    return "/".join(f"{'-' * bool(head)}{piece}{'-' * bool(tail)}" for piece in pieces)
