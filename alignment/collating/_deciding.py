"""An editor's edits. Each gives a collation with the decisions that carry it out.

A decision that only says something else now keeps its `key`. An edit that cannot be made is an
`InputError`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rapidfuzz.distance import Indel

from alignment.collating._candidates import facing_words
from alignment.collating._collation import Collation
from alignment.collating._decisions import decision_on, lies_on, says
from alignment.collating._spellings import MOST_WORDS
from alignment.collating._variants import WORDING, Variant
from alignment.edition import VariantDecision
from alignment.messages import InputError
from alignment.spans import Span, span_at


def decide(
    collation: Collation,
    variants: Iterable[Variant],
    *,
    dismissed: bool | None = None,
    as_spelling: bool | None = None,
    category: str | None = None,
    note: str | None = None,
) -> Collation:
    """What is `None` stays as it is."""
    given = {"dismissed": dismissed, "as_spelling": as_spelling, "category": category, "note": note}
    chosen = list(variants)
    for variant in chosen if as_spelling else ():
        require_wording(variant)
    changed: dict[int, VariantDecision] = {}
    added = []
    for name, value in given.items():
        if value is None:
            continue
        waiting = [one for one in chosen if not value or _said(one, name) != value]
        spared = set(waiting)
        for variant in waiting:
            holders = [one for one in variant.decisions if getattr(one, name) and value is not True]
            # The parts of a divided variant share its decisions, and the others keep what they say.
            sharing = _sharing(collation, holders)
            for other in (one for one in sharing if one not in spared):
                spared.add(other)
                if had := _said(other, name):
                    added.append(_saying(decision_on(other), name, had))
            # One that was made on other words or versions must not come to hide those.
            is_new = value is True or bool(value and (not holders or len(sharing) > 1))
            for one in holders:
                changed[id(one)] = _saying(changed.get(id(one), one), name, "" if is_new else value)
            if is_new:
                added.append(_saying(decision_on(variant), name, value))
    kept = (changed.get(id(one), one) for one in collation.edition.variant_decisions)
    return collation.decided(one for one in (*kept, *added) if says(one) or one.is_bounded)


def spellings_in(
    collation: Collation, variant: Variant, version: int | None = None
) -> list[tuple[str, str]]:
    """The equivalences that would make a spelling of that version's reading.

    Without a `version`, it is the reading that is most like the lemma.
    """
    if variant.finding:
        require_wording(variant)
    readings = [
        replace(one, kind="substitution")
        for one in variant.differing
        if one.kind in ("substitution", "spelling", "case") and version in (None, one.version)
    ]
    readings.sort(key=lambda one: -Indel.normalized_similarity(variant.lemma, one.text))
    for reading in readings:
        if found := list(
            facing_words(replace(variant, groups=((reading,),)), collation.spelling.language)
        ):
            return found
    if readings and not any(one.kind == "substitution" for one in variant.differing):
        raise InputError("That counts as a spelling everywhere already.")
    raise InputError(
        "Only up to %(most)d words that replace others can be a spelling everywhere.",
        most=MOST_WORDS,
    )


def reset(
    collation: Collation, variants: Iterable[Variant], *, only_boundaries: bool = False
) -> Collation:
    """Back to what was computed. Both parts of a divided variant lose their boundaries."""
    plain, decisions = collation.decided(()), collation.edition.variant_decisions
    bounded = [one for one in decisions if one.is_bounded]
    unbounded, gone = set(), set()
    for variant in variants:
        gone |= set() if only_boundaries else set(map(id, variant.decisions))
        unbounded |= set(map(id, variant.decisions))
        for computed in variants_around(plain, variant.span) if bounded else ():
            if lies_on(decision_on(variant), computed):
                unbounded |= {id(one) for one in bounded if lies_on(one, computed)}
    return collation.decided(
        without_bounds((one for one in decisions if id(one) not in gone), unbounded)
    )


def require_wording(variant: Variant) -> None:
    if variant.finding:
        raise InputError("This follows from word links. Correct those in the synopsis.")
    if variant.level != WORDING:
        raise InputError("That works for changed words, not for a move, punctuation or emphasis.")


def segments_around(collation: Collation, span: Span) -> range:
    """The segments under a span of the base text, with one on either side."""
    segments = collation.edition.versions[collation.base].segments
    return range(span_at(segments, span[0]) - 1, span_at(segments, span[1]) + 2)


def variants_around(collation: Collation, span: Span) -> list[Variant]:
    """The dismissed ones too."""
    passages = collation.passages(segments_around(collation, span))
    return [one for passage in passages for one in passage.listed(with_dismissed=True)]


def without_bounds(decisions: Iterable[VariantDecision], ids: set[int]) -> list[VariantDecision]:
    found = (
        replace(d, is_bounded=False) if d.is_bounded and id(d) in ids else d for d in decisions
    )
    return [one for one in found if says(one) or one.is_bounded]


def _saying(decision: VariantDecision, name: str, value: str | bool) -> VariantDecision:
    said: dict[str, Any] = {name: value}
    return replace(decision, **said)


def _said(variant: Variant, name: str) -> str | bool:
    if name == "as_spelling":
        return all(reading.kind == "spelling" for reading in variant.differing)
    value: str | bool = getattr(variant, name)
    return value


def _sharing(collation: Collation, decisions: Sequence[VariantDecision]) -> list[Variant]:
    """The variants on which any of them lies."""
    ids = set(map(id, decisions))
    lemmas = [dict(one.agreeing + one.spans).get(collation.base) for one in decisions]
    found = (one for span in filter(None, lemmas) for one in variants_around(collation, span))
    return list(dict.fromkeys(one for one in found if not ids.isdisjoint(map(id, one.decisions))))
