"""What the variants of a work add up to."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rapidfuzz.distance import LCSseq, Postfix, Prefix

from alignment._differing.findings import FINDINGS
from alignment._words import word_count, word_spans, written_words
from alignment.collating._variants import KINDS, Reading, Variant
from alignment.collating._wording import Spelling
from alignment.spans import Span

if TYPE_CHECKING:
    from alignment.collating._collation import Collation

OF_WORDS = ("addition", "omission", "substitution")
"""The kinds that bring or take words."""

_LONGEST_RECURRING = 3
"""The words of a turn of phrase. What is longer and recurs is a refrain or a title page."""


@dataclass(frozen=True, kw_only=True)
class VersionTotals:
    """How one version differs from the base text. `kinds` counts the variants by its reading.

    The others count words: those `added` and `dropped`, and where it has other words, the base
    text's that were `replaced` and its own that are `replacing` them. The words that were
    found added or dropped in a translated passage count as such, and not as replaced.
    """

    version: int
    kinds: dict[str, int]
    added: int
    dropped: int
    replaced: int
    replacing: int

    @property
    def variants(self) -> int:
        return sum(self.kinds.values())


@dataclass(frozen=True, kw_only=True)
class Totals:
    """Counts of variants. One whose readings are of several kinds counts for each of those.

    `kinds` are in the order of `KINDS`, and of `categories` the most frequent comes first.
    `findings` counts those that word links showed in translations, by their own kinds.
    """

    variants: int
    kinds: dict[str, int]
    categories: dict[str, int]
    versions: tuple[VersionTotals, ...]
    findings: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RecurringChange:
    """`count` variants have `reading` for `lemma`, in these or in other spellings."""

    kind: str
    lemma: str
    reading: str
    count: int


def totals(collation: "Collation", variants: Iterable[Variant] | None = None) -> Totals:
    """Of all the collation's variants, or of those given."""
    variants = collation.variants() if variants is None else list(variants)
    kinds: Counter[str] = Counter()
    by_version = defaultdict(list)
    for variant in variants:
        readings = variant.differing
        kinds.update({reading.kind for reading in readings})
        for reading in readings:
            by_version[reading.version].append((variant, reading))
    others = (n for n in range(len(collation.edition.versions)) if n != collation.base)
    found = Counter(one.finding for one in variants)
    return Totals(
        variants=len(variants),
        kinds=_in_order(kinds),
        categories=dict(Counter(one.category for one in variants if one.category).most_common()),
        versions=tuple(_of_version(collation.spelling, n, by_version[n]) for n in others),
        findings={kind: found[kind] for kind in FINDINGS if found[kind]},
    )


def recurring_changes(
    collation: "Collation", variants: Iterable[Variant] | None = None, *, version: int | None = None
) -> list[RecurringChange]:
    """The additions, omissions and substitutions that occur twice or more, the most frequent first.

    They have up to three words, and are those of one `version`, or of any. Each is written as it
    is most often.
    """
    spelling = collation.spelling
    found: defaultdict[tuple[str, str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for variant in collation.variants() if variants is None else variants:
        own = {}
        for reading in variant.differing:
            if reading.kind in OF_WORDS and version in (None, reading.version):
                old, new = changed_words(spelling, variant.lemma, reading.text)
                keys = wording_key(spelling, old), wording_key(spelling, new)
                if keys[0] != keys[1] and max(map(word_count, (old, new))) <= _LONGEST_RECURRING:
                    own[_kind_of(*keys), *keys] = old, new
        for key, written in own.items():
            found[key][written] += 1
    changes = [
        RecurringChange(kind=kind, lemma=old, reading=new, count=forms.total())
        for (kind, *_), forms in found.items()
        if forms.total() > 1
        for (old, new), _ in forms.most_common(1)
    ]

    def rank(one: RecurringChange) -> tuple[int, int, str]:
        words = f"{one.lemma} {one.reading}"
        return -one.count, word_count(words), words.lower()

    return sorted(changes, key=rank)


def changed_words(spelling: Spelling, lemma: str, reading: str) -> tuple[str, str]:
    """Both without the words that they share at either end.

    A lemma is as long as any version needs it, so another may change only a part of it.
    """
    old, new = word_keys(spelling, lemma), word_keys(spelling, reading)
    if old == new:
        return lemma, reading
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return _without(lemma, head, tail), _without(reading, head, tail)


def wording_key(spelling: Spelling, text: str) -> str:
    """The same for all ways to spell, capitalise and punctuate these words."""
    return " ".join(word_keys(spelling, text))


def word_keys(spelling: Spelling, text: str) -> list[str]:
    return [spelling[word] for word in written_words(text)]


def _kind_of(old: str, new: str) -> str:
    """That of `changed_words`, which within a longer lemma may only add or only drop."""
    return "substitution" if old and new else "omission" if old else "addition"


def _without(text: str, head: int, tail: int) -> str:
    spans = word_spans(text)
    kept = spans[head : len(spans) - tail]
    return text[kept[0][0] : kept[-1][1]] if kept else ""


def _in_order(kinds: Counter[str]) -> dict[str, int]:
    return {kind: kinds[kind] for kind in KINDS if kinds[kind]}


def _is_inside(span: Span, passages: Sequence[Span]) -> bool:
    """A filter may have left a finding without its passage."""
    after = bisect_left(passages, (span[1],))
    return bool(after) and span[0] < passages[after - 1][1]


def _of_version(
    spelling: Spelling, version: int, readings: list[tuple[Variant, Reading]]
) -> VersionTotals:
    gone: Counter[str] = Counter()
    come: Counter[str] = Counter()
    whole = [two for two in readings if two[1].kind == "substitution" and not two[0].finding]
    lemmas, passages = sorted(one.span for one, _ in whole), sorted(own.span for _, own in whole)
    for variant, reading in readings:
        if variant.finding == "dropped":
            gone["omission"] += (count := word_count(variant.lemma))
            gone["substitution"] -= count * _is_inside(variant.span, lemmas)
        elif variant.finding == "added":
            come["addition"] += (count := word_count(reading.text))
            come["substitution"] -= count * _is_inside(reading.span, passages)
        elif reading.kind in OF_WORDS and not variant.finding:
            changed = changed_words(spelling, variant.lemma, reading.text)
            old, new = (word_keys(spelling, words) for words in changed)
            kind, kept = _kind_of(*changed), LCSseq.similarity(old, new)
            gone[kind] += len(old) - kept
            come[kind] += len(new) - kept
    return VersionTotals(
        version=version,
        kinds=_in_order(Counter(reading.kind for _, reading in readings)),
        added=come["addition"],
        dropped=gone["omission"],
        replaced=gone["substitution"],
        replacing=come["substitution"],
    )
