"""Choosing variants by their kind, version, category, chapter and words."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from alignment._differing.findings import FINDINGS
from alignment._differing.searching import Search
from alignment.collating._collation import Collation
from alignment.collating._figures import changed_words, wording_key
from alignment.collating._variants import FINDING_REVIEWS, KINDS, Reading, Variant

DISMISSED = ("without", "with", "only")
NO_WORDS = "–"
_SAME_WORDS = ("transposition", "move", "emphasis")


@dataclass(frozen=True, kw_only=True)
class Selection:
    """A variant must meet every field that is given, and one of the values of each.

    One reading that differs from the lemma must meet `kinds`, `versions` and the words. `query` is
    that of a `Search`, and follows the collation's spelling switch. It looks at lemma, reading,
    category and note, and a phrase may reach into the words around them. `within` "added", the
    reading must have it more often than the lemma, and `within` "cut" less often.

    `lemma` and `reading` are the very words that went and came, in any spelling and case, or "–"
    for none. The empty category is that of the variants that have none.

    `findings` are kinds of `WordFinding`. They and `kinds` are one field, so a variant need meet
    only one of them. `reviews` keeps the findings that are a "proposal", or "confirmed".
    """

    kinds: Collection[str] = ()
    versions: Collection[int] = ()
    categories: Collection[str] = ()
    chapters: Collection[str] = ()
    query: str = ""
    within: str = ""
    lemma: str = ""
    reading: str = ""
    dismissed: Literal["without", "with", "only"] = "without"
    findings: Collection[str] = ()
    reviews: Collection[str] = ()

    def __post_init__(self) -> None:
        known = {"kind": KINDS, "finding": tuple(FINDINGS), "review": tuple(FINDING_REVIEWS)}
        for name, values in known.items():
            if unknown := [one for one in getattr(self, f"{name}s") if one not in values]:
                raise ValueError(f"A variant's {name} is one of {values}, not {unknown[0]!r}.")
        if self.dismissed not in DISMISSED:
            raise ValueError(f"`dismissed` is one of {DISMISSED}, not {self.dismissed!r}.")


@dataclass(frozen=True, kw_only=True)
class Selected:
    """The `variants` in the order of the base text, and the `search` that found their words.

    The counts say how many variants each value would give in place of those chosen for its field.
    `dismissed` counts those that meet all other fields.
    """

    variants: list[Variant]
    search: Search
    kinds: Counter[str]
    versions: Counter[int]
    categories: Counter[str]
    chapters: Counter[str]
    dismissed: int
    findings: Counter[str]
    reviews: Counter[str]


def with_dismissed(collation: Collation) -> list[Variant]:
    """All variants, in the order of the base text."""
    return [one for own in collation.passages() for one in own.listed(with_dismissed=True)]


def select(
    collation: Collation, selection: Selection, variants: Iterable[Variant] | None = None
) -> Selected:
    """Of all the collation's variants, or of those given."""
    wording = _Wording(collation, selection)
    found: list[Variant] = []
    kinds, categories, chapters = Counter[str](), Counter[str](), Counter[str]()
    versions, findings, reviews, dismissed = Counter[int](), Counter[str](), Counter[str](), 0
    any_kind = not (selection.kinds or selection.findings)
    for variant in with_dismissed(collation) if variants is None else variants:
        if not (readings := list(wording.met_by(variant))):
            continue
        is_wanted = any_kind or variant.finding in selection.findings
        of_kind = [one for one in readings if is_wanted or one.kind in selection.kinds]
        of_version = [one for one in readings if _among(one.version, selection.versions)]
        is_read = any(_among(one.version, selection.versions) for one in of_kind)
        in_category = _among(variant.category, selection.categories)
        in_chapter = _among(variant.place.chapter, selection.chapters)
        meets_rest = is_read and in_category and in_chapter
        in_review = _among(variant.review, selection.reviews)
        dismissed += variant.dismissed and meets_rest and in_review
        if selection.dismissed == ("without" if variant.dismissed else "only"):
            continue
        if variant.finding and meets_rest:
            reviews[variant.review] += 1
        if not in_review:
            continue
        if in_category and in_chapter:
            if variant.finding and of_version:
                findings[variant.finding] += 1
            kinds.update({one.kind for one in of_version})
            versions.update([one.version for one in of_kind])
        if is_read:
            categories[variant.category] += in_chapter
            chapters[variant.place.chapter] += in_category
            if in_category and in_chapter:
                found.append(variant)
    return Selected(
        variants=found,
        search=wording.search,
        kinds=kinds,
        versions=versions,
        categories=+categories,
        chapters=+chapters,
        dismissed=dismissed,
        findings=findings,
        reviews=reviews,
    )


def _among(value: object, chosen: Collection[object]) -> bool:
    return not chosen or value in chosen


class _Wording:
    """What a selection asks of the words."""

    def __init__(self, collation: Collation, selection: Selection) -> None:
        self._versions, self._spelling = collation.edition.versions, collation.spelling
        self._language = collation.spelling.language
        self.search = Search(
            selection.query,
            within=selection.within,
            spelling=collation.ignore.spelling,
            equivalences=collation.edition.equivalences,
        )
        self._finds = cache(lambda text: self.search.finds(text, self._language))
        self._count = cache(lambda text: len(self.search.spans(text, self._language)))
        self._key = cache(lambda text: wording_key(self._spelling, text) or "".join(text.split()))
        given = enumerate((selection.lemma, selection.reading))
        self._exact = [(n, "" if one == NO_WORDS else self._key(one)) for n, one in given if one]

    def met_by(self, variant: Variant) -> Iterator[Reading]:
        """The readings that differ from the lemma, and have those words."""
        is_enough = not self.search or (not self.search.within and self._is_shared(variant))
        for group in variant.groups[1:]:
            for reading in group:
                is_found = is_enough or self._is_found(variant, reading)
                if is_found and (not self._exact or self._is_exact(variant, reading)):
                    yield reading

    def _is_shared(self, variant: Variant) -> bool:
        is_said = self._finds(variant.note) or self._finds(variant.category)
        return is_said or self._is_touched(variant.groups[0][0])

    def _is_found(self, variant: Variant, reading: Reading) -> bool:
        if not (within := self.search.within):
            return self._is_touched(reading)
        more, fewer = (reading.text, variant.lemma)[:: 1 if within == "added" else -1]
        is_in = reading.kind not in _SAME_WORDS and self._finds(more)
        return is_in and self._count(more) > self._count(fewer)

    def _is_touched(self, reading: Reading) -> bool:
        if len(self.search.terms) < 2:
            return self._finds(reading.text)
        text = self._versions[reading.version].text
        return bool(self.search.spans_at(text, reading.span, self._language))

    def _is_exact(self, variant: Variant, reading: Reading) -> bool:
        whole = variant.lemma, reading.text
        if not all(key in self._key(whole[n]) for n, key in self._exact):
            return False
        changed = changed_words(self._spelling, *whole)
        return all(self._key(changed[n]) == key for n, key in self._exact)
