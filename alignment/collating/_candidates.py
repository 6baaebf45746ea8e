"""Variants that may be no more than another spelling, for an editor to decide on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mean

from rapidfuzz.distance import Indel, Postfix, Prefix

from alignment._differing.spelling import spelling_key
from alignment._words import fold, words, written_words
from alignment.collating._collation import Collation
from alignment.collating._spellings import MOST_WORDS, identity
from alignment.collating._variants import Variant

_ALIKE = 0.65
"""The share of their letters that two candidates have in common."""
_LONGEST_PATTERN = 3
_SELDOM = 8
"""Two words are common if each stands so many times as often as one replaces the other."""
_HABIT = 3
"""A pattern that so many words share is a habit of the scribe or printer."""
_LEAST_IN_A_GROUP = 4
_NUMBER = re.compile(r".*\d.*|[IVXLCDM]+")
_OTHER_ENDING = re.compile(r"-[^-]+/-[^-]+")
_SYLLABLE = re.compile(r"|-[^-]+|[^-]+-|-[^-]{2,}-|.*[^-/]{3}.*")
"""Letters added at either end, two added inside, or more than two that differ."""


@dataclass(frozen=True, kw_only=True)
class SpellingCandidate:
    """Two `spellings` that face each other in `count` variants, of which `example` is the first.

    `pattern` names the letters that differ, such as "-e" at the end, "-e-" inside, or "f/s". It
    is empty if they differ in more. A `doubtful` one may well be two words: both are common, or
    they differ in an ending or a syllable, or listing it would make one word of three.
    """

    spellings: tuple[str, str]
    count: int
    pattern: str
    doubtful: bool = False
    example: Variant


@dataclass(frozen=True)
class CandidateGroup:
    """The candidates with one `pattern`. Without one, the `doubtful` ones or all the others."""

    pattern: str
    candidates: list[SpellingCandidate]
    doubtful: bool = False

    @property
    def count(self) -> int:
        return sum(one.count for one in self.candidates)


def spelling_candidates(
    collation: Collation, variants: Iterable[Variant] | None = None
) -> list[SpellingCandidate]:
    """Of all its substitutions or of those given, those whose two sides look alike.

    The most frequent come first.
    """
    language, found = collation.spelling.language, defaultdict(list)
    for variant in collation.variants() if variants is None else variants:
        if variant.finding:
            continue
        facing = {frozenset(_keys(two, language)): two for two in facing_words(variant, language)}
        for key, two in facing.items():
            found[key].append((two, variant))
    candidates = [
        SpellingCandidate(
            spellings=two, count=len(places), pattern=_shortest_pattern(two, language), example=at
        )
        for places in found.values()
        for two, at in places[:1]
        if _are_alike(two, language)
    ]
    candidates.sort(key=lambda one: (-one.count, fold(one.spellings[0])))
    doubts = _Doubts(collation, candidates)
    return [replace(one, doubtful=doubts.concern(one)) for one in candidates]


def grouped(candidates: Sequence[SpellingCandidate]) -> list[CandidateGroup]:
    """So that many can be decided at one go. The largest group is first, the doubtful one last."""
    likely = [one for one in candidates if not one.doubtful]
    counts = Counter(one.pattern for one in likely for _ in range(one.count))
    named = [own for own, count in counts.most_common() if own and count >= _LEAST_IN_A_GROUP]
    groups = [CandidateGroup(own, [one for one in likely if one.pattern == own]) for own in named]
    groups.append(CandidateGroup("", [one for one in likely if one.pattern not in named]))
    groups.append(CandidateGroup("", [one for one in candidates if one.doubtful], doubtful=True))
    return [group for group in groups if group.candidates]


class _Doubts:
    def __init__(self, collation: Collation, candidates: Sequence[SpellingCandidate]) -> None:
        edition, self._language = collation.edition, collation.spelling.language
        self._stands = [Counter(words(version.text)) for version in edition.versions]
        self._listed = {k for same in edition.equivalences for k in _keys(same, self._language)}
        self._counts = defaultdict(list)
        for one in candidates:
            for key in _keys(one.spellings, self._language):
                self._counts[key].append(one.count)
        self._sharing = Counter(one.pattern for one in candidates if not self._is_risky(one))

    def concern(self, one: SpellingCandidate) -> bool:
        is_habit = bool(one.pattern) and self._sharing[one.pattern] >= _HABIT
        return self._is_risky(one) or (not is_habit and self._is_unusual(one))

    def _is_risky(self, one: SpellingCandidate) -> bool:
        are_common = mean(self._rarer(one)) >= _SELDOM * one.count
        return are_common or bool(_OTHER_ENDING.fullmatch(one.pattern)) or self._joins_others(one)

    def _is_unusual(self, one: SpellingCandidate) -> bool:
        is_large = " " in "".join(one.spellings) or bool(_SYLLABLE.fullmatch(one.pattern))
        return any(self._rarer(one)) or (is_large and one.count < _LEAST_IN_A_GROUP)

    def _rarer(self, one: SpellingCandidate) -> list[int]:
        """How often each version has the one of the two that it has less often."""
        both = identity(one.spellings)
        return [min(stands[word] for word in both) for stands in self._stands]

    def _joins_others(self, one: SpellingCandidate) -> bool:
        """With "hatt" for "hatte", "hatt" for "hat" would hide a change of tense."""
        return any(
            key in self._listed or sum(count >= one.count for count in self._counts[key]) > 1
            for key in _keys(one.spellings, self._language)
        )


def facing_words(variant: Variant, language: str) -> Iterator[tuple[str, str]]:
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


def _keys(spellings: Iterable[str], language: str) -> list[str]:
    return ["".join(spelling_key(word, language) for word in one.split()) for one in spellings]


def _are_alike(two: tuple[str, str], language: str) -> bool:
    """Two numbers are not, however many digits they share. An abbreviation and its word are."""
    one, other = sorted(_keys(two, language), key=len)
    if one == other or len(identity(two)) < 2 or any(map(_NUMBER.fullmatch, two)):
        return False
    is_short = len(one) > _LONGEST_PATTERN and other.startswith(one)
    return is_short or Indel.normalized_similarity(one, other) >= _ALIKE


def _shortest_pattern(two: tuple[str, str], language: str) -> str:
    """A rule of spelling may hold for one of the two only, as for "gehn" and "gehen"."""
    patterns = _pattern(*_keys(two, language)), _pattern(*map(fold, two))
    return min(filter(None, patterns), key=len, default="")


def _pattern(one: str, other: str) -> str:
    head = Prefix.similarity(one, other)
    tail = Postfix.similarity(one[head:], other[head:])
    pieces = sorted(filter(None, (word[head : len(word) - tail] for word in (one, other))))
    if max(map(len, pieces)) > _LONGEST_PATTERN or " " in "".join(pieces):
        return ""
    if len(pieces) > 1 and tail:
        return "/".join(pieces)
    return "/".join(f"{'-' * bool(head)}{piece}{'-' * bool(tail)}" for piece in pieces)
