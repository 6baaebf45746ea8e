"""What the collation gives a reading page: marks in each version, and the apparatus."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from alignment._differing.deriving import pair_between
from alignment._differing.groups import shared_language
from alignment.collating import KINDS, Collation, Entry, Reading, Variant, entry
from alignment.collating._entries import arrival_entries, lacuna_entry
from alignment.edition import Edition
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._view import View
from alignment.spans import Span

LETTERS = {"spelling": "s", "case": "c", "punctuation": "p", "emphasis": "e"}
"""The slight kinds, as a page names them."""
_WORDING, _LACKING = "w", "x"


class Marking(NamedTuple):
    """Words of one version that belong to an `entry`, by its number, or differ from others.

    Each of `differs` is a version's position and a letter: one of `LETTERS`, "x" if that version
    lacks the words, and else "w".
    """

    span: Span
    entry: int | None = None
    differs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Listed:
    """`letters` are those of its readings' kinds. It stands in the band of the base's `offset`."""

    entry: Entry
    letters: str
    offset: int


class Variants:
    """Versions in another language than the base text are marked against the first of theirs."""

    def __init__(self, arrangement: Arrangement, view: View) -> None:
        self._arrangement, self._view = arrangement, view
        self._edition = edition = arrangement.edition
        self.markings: list[list[Marking]] = [[] for _ in edition.versions]
        self.listed: list[Listed] = []
        base = view.apparatus_base
        left = [base, *(n for n in range(len(edition.versions)) if n != base)]
        while left:
            linked = [n for n in left if n in arrangement.compared.get(left[0], left[:1])]
            alike = [n for n in linked if not self._is_translation(left[0], n)]
            if left[0] == base and len(linked) > 1:
                self._collate_with_base(linked, alike)
            elif len(alike) > 1:
                for variant in Collation(_among(edition, alike), ignore=view.ignore).variants():
                    self._mark(variant, alike)
            left = [n for n in left if n not in alike]
        for at, linked_with in arrangement.compared.items():
            self._mark_untranslated(at, [n for n in linked_with if self._is_translation(at, n)])

    def _mark_untranslated(self, at: int, translations: list[int]) -> None:
        arrangement = self._arrangement
        for n, span in enumerate(self._edition.versions[at].segments if translations else ()):
            spot = Spot(at, n)
            if differs := tuple(
                f"{other}{_LACKING}"
                for other in translations
                if not arrangement.counterparts(spot, other)
                and not arrangement.is_lost(other, spot)
            ):
                self.markings[at].append(Marking(span, differs=differs))

    def _is_translation(self, one: int, other: int) -> bool:
        return shared_language(self._edition.versions[one], self._edition.versions[other]) is None

    def _collate_with_base(self, linked: list[int], alike: list[int]) -> None:
        view, positions = self._view, sorted(linked)
        edition, base = _among(self._edition, positions, linked[0]), positions.index(linked[0])
        own = {positions.index(n) for n in alike}
        lost: dict[Span, list[tuple[int, Span]]] = {}
        passages = Collation(edition, base, ignore=view.ignore).passages()
        for passage in view.counting(passages, len(edition.versions[base].segments)):
            for variant in filter(None, (_to_show(one, own) for one in passage.for_print)):
                letters = "".join({LETTERS.get(r.kind, _WORDING): 0 for r in variant.differing})
                self._mark(variant, positions, len(self.listed))
                found = entry(variant, edition, view.translate, with_lacunae=False)
                self._list(found, positions, base, letters)
                for found in arrival_entries(variant, edition, view.translate):
                    self._list(found, positions, base)
            for one in passage.lacunae:
                lost.setdefault(one.base_span, []).append((one.version, one.span))
        for span, lacunae in lost.items():
            found = lacuna_entry(span, lacunae, edition, base, view.translate, view.ignore)
            self._list(found, positions, base)

    def _list(self, found: Entry, positions: list[int], base: int, letters: str = _WORDING) -> None:
        lemma, readings = (
            tuple(p if p.version is None else p._replace(version=positions[p.version]) for p in own)
            for own in (found.lemma, found.readings)
        )
        self.markings[positions[base]].append(Marking(found.span, len(self.listed)))
        found = replace(found, lemma=lemma, readings=readings)
        self.listed.append(Listed(found, _WORDING if found.note else letters, found.span[0]))

    def _mark(self, variant: Variant, positions: list[int], number: int | None = None) -> None:
        for group in variant.groups:
            for reading in group:
                if reading.span[0] < reading.span[1]:
                    differs = tuple(self._differences(variant, group, reading, positions))
                    marking = Marking(reading.span, number, differs)
                    self.markings[positions[reading.version]].append(marking)

    def _differences(
        self, variant: Variant, group: tuple[Reading, ...], own: Reading, positions: list[int]
    ) -> Iterator[str]:
        at, readings = positions[own.version], variant.readings
        spot = self._arrangement.spot_at(at, own.span[0])
        if variant.kind == "move" and any(self._arrangement.elsewhere(spot)):
            return  # A pointer says so.
        for n, version in enumerate(positions):
            other = readings.get(n)
            if n in variant.lacunae or other in group:
                continue
            if self._is_translation(at, version) and not variant.finding:
                continue
            if other is None:
                # Another variant says what that version has, and it is not this reading.
                if own.kind and not variant.finding and not self._is_translation(at, version):
                    yield f"{version}{LETTERS.get(own.kind, _WORDING)}"
                continue
            kind = min(filter(None, (own.kind, other.kind)), key=KINDS.index, default="")
            yield f"{version}{LETTERS.get(kind, _WORDING if other.text else _LACKING)}"


def _to_show(variant: Variant, alike: set[int]) -> Variant | None:
    """That a translation has other words needs no entry. No finding is called a proposal."""
    if variant.finding:
        return replace(variant, confirmed=True)
    if variant.note or variant.category:
        return variant
    groups = [tuple(one for one in group if one.version in alike) for group in variant.groups]
    kept = tuple(filter(None, groups))
    return replace(variant, groups=kept) if len(kept) > 1 else None


def _among(edition: Edition, positions: list[int], base: int | None = None) -> Edition:
    """Only these versions, each paired with the `base`, or else with the first."""
    if positions == list(range(len(edition.versions))):
        return edition
    new = {old: n for n, old in enumerate(positions)}
    first = positions[0] if base is None else base
    pairs = (
        replace(pair_between(edition, first, n), a=new[first], b=new[n])
        for n in positions
        if n != first
    )
    return replace(
        edition,
        versions=tuple(edition.versions[n] for n in positions),
        pairs=tuple(pairs),
        variant_decisions=tuple(
            filter(None, (one.among(new) for one in edition.variant_decisions))
        ),
    )
