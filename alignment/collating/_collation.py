"""All versions of an edition against a base text, a passage at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from threading import RLock

from alignment._differing.deriving import against_base
from alignment._differing.findings import FINDING
from alignment._differing.groups import language_of, shared_language
from alignment._differing.lacunae import with_lacunae
from alignment._differing.word_diff import NOTHING, Ignore
from alignment.collating._apparatus import Apparatus
from alignment.collating._bounding import Boundaries, Bounded
from alignment.collating._decisions import Decisions
from alignment.collating._paths import Path
from alignment.collating._sides import Sides
from alignment.collating._table import Column, table
from alignment.collating._translations import Translations
from alignment.collating._variants import Lacuna, Variant
from alignment.collating._witness import SLOTS, Change, Witness
from alignment.collating._wording import Spelling, Words
from alignment.edition import Edition, VariantDecision


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A segment of the base text, or several where a change reaches from one into the next.

    The `loose` decisions were made here, on a variant that this collation does not have.
    The `findings` in translations stand apart from the `variants`, which say what each version
    reads, and stay there when they are dismissed.
    """

    segments: range
    variants: tuple[Variant, ...]
    lacunae: tuple[Lacuna, ...]
    dismissed: tuple[Variant, ...] = ()
    loose: tuple[VariantDecision, ...] = ()
    findings: tuple[Variant, ...] = ()
    _table: Callable[[], tuple[Column, ...]] = field(repr=False, compare=False)

    def listed(self, *, with_dismissed: bool = False) -> Sequence[Variant]:
        """The variants and the findings, in the order of the base text."""
        more = [*self.dismissed, *self.findings]
        more = [one for one in more if with_dismissed or not one.dismissed]
        if not more:
            return self.variants
        return sorted([*self.variants, *more], key=lambda one: one.span[0])

    @property
    def for_print(self) -> list[Variant]:
        """Without the machine's findings that no editor has confirmed or written on."""
        listed = self.listed()
        return [one for one in listed if one.review != "proposal" or one.category or one.note]

    @cached_property
    def table(self) -> tuple[Column, ...]:
        """Each word of each version is in one column of one passage."""
        return self._table()


class Collation:
    """The edition's pairs may be a chain, or those of any one version with the others.

    `equivalences` add to the edition's own. Words are compared only where they are asked for, and
    a part has the same variants as it has in the whole. Threads may share a collation.
    """

    def __init__(
        self,
        edition: Edition,
        base: int = 0,
        *,
        ignore: Ignore = NOTHING,
        equivalences: Iterable[Sequence[str]] = (),
    ) -> None:
        if not 0 <= base < len(edition.versions):
            raise ValueError(f"The edition has no version {base}.")
        self.edition, self.base, self.ignore = edition, base, ignore
        text, listed = edition.versions[base], [*edition.equivalences, *equivalences]
        self._words = words = Words(text)
        self.spelling = spelling = Spelling(language_of(text, *edition.versions), listed, ignore)
        self._lock = RLock()
        """Held while the witnesses are read, since they fill as they go. Copies share it."""
        self._witnesses = []
        for pair in with_lacunae(against_base(with_lacunae(edition), base)).pairs:
            version = edition.versions[pair.b]
            sides = Sides(words, Words(version), spelling, shared_language(text, version) is None)
            self._witnesses.append(Witness(pair.b, sides, pair))
        self._apparatus = Apparatus(base, words, self._witnesses, spelling)
        self._translations = Translations(base, words, self._witnesses, self._apparatus.places)
        firsts = (words.of_segments(n, n).start for n in range(1, len(text.segments)))
        self._edges = [0, *firsts, len(words.spans)]
        """The first word of each segment, and the end of the last."""
        self._computed: dict[range, Passage] = {}
        """Without decisions, so that copies share them."""
        self._lay(edition.variant_decisions)

    def _lay(self, decisions: Sequence[VariantDecision]) -> None:
        self._decisions = Decisions(decisions, self._words, self.base, self._witnesses)
        self._boundaries = Boundaries(decisions, self.base, self._witnesses, self._apparatus)

    def decided(self, decisions: Iterable[VariantDecision]) -> "Collation":
        """With these in place of the edition's decisions. No words are compared anew."""
        other = copy(self)
        other.edition = replace(self.edition, variant_decisions=tuple(decisions))
        other._lay(other.edition.variant_decisions)
        return other

    def variants(self, segments: range | None = None) -> list[Variant]:
        """Those of `passages`, with the findings in translations, in the order of the base text."""
        return [variant for passage in self.passages(segments) for variant in passage.listed()]

    def passages(self, segments: range | None = None) -> Iterator[Passage]:
        """Those that hold any of these segments of the base text, or all."""
        for own in self._ranges(segments):
            with self._lock:
                passage = self._decided(own) if self._decisions.given else self._plain(own)
            yield passage

    def _ranges(self, segments: range | None) -> Iterator[range]:
        count = len(self._edges) - 1
        segments = range(count) if segments is None else segments
        first, stop = max(segments.start, 0), min(segments.stop, count)
        while 0 < first < stop and not self._parts_at(first):
            first -= 1
        while first < stop:
            end = first + 1
            while end < count and not self._parts_at(end):
                end += 1
            yield range(first, end)
            first = end

    def _parts_at(self, segment: int) -> bool:
        """Whether a passage can start here. Segments without words go with their neighbours."""
        word = self._edges[segment]
        if word in (self._edges[segment - 1], self._edges[-1]):
            return False
        with self._lock:
            for witness in self._witnesses:
                witness.compare(word, word)
                if (change := witness.changed.get(word)) and change.box.a < word:
                    return False
            return not self._boundaries.reach_across(word)

    def _words_of(self, segments: range) -> range:
        return range(self._edges[segments.start], self._edges[segments.stop])

    def _decided(self, segments: range) -> Passage:
        variants, used = self._laid_over(segments)
        loose = [n for n in self._decisions.placed_in(segments) if n not in used]
        # A variant between two passages may be told with the other one.
        for other in self._ranges(range(segments.start - 1, segments.stop + 1)) if loose else ():
            used |= self._laid_over(other)[1]
        unused = (self._decisions.given[n] for n in loose if n not in used)
        return replace(
            self._plain(segments),
            variants=tuple(one for one in variants if not one.dismissed and not one.finding),
            dismissed=tuple(one for one in variants if one.dismissed and not one.finding),
            findings=tuple(one for one in variants if one.finding),
            # Nobody misses a finding that they dismissed.
            loose=tuple(one for one in unused if one.kind != FINDING or one.note or one.category),
        )

    def _laid_over(self, segments: range) -> tuple[list[Variant], set[int]]:
        """A passage's variants, and the positions of the decisions that lie on them."""
        found, used, plain = [], set[int](), self._plain(segments)
        bounded = self._boundaries.laid_over(plain.variants, self._words_of(segments))
        for variant, bounds in (*bounded, *map(Bounded, plain.findings)):
            if not (numbers := sorted({*bounds, *self._decisions.on(variant)})):
                found.append(variant)
            elif left := self._decisions.applied(variant, numbers, hides=self.ignore.spelling):
                found.append(left)
                used.update(numbers)
            else:
                # It is a spelling, as they said. Only a note would be missed.
                used.update(n for n in numbers if not self._decisions.given[n].note)
        return found, used

    def _plain(self, segments: range) -> Passage:
        if segments not in self._computed:
            self._computed[segments] = self._passage(segments)
        return self._computed[segments]

    def _paths(self, segments: range) -> dict[int, Path]:
        """How each version runs beside the passages of these segments, before any decision."""
        with self._lock:
            ranges = list(self._ranges(segments))
            variants = [one for own in ranges for one in self._plain(own).variants]
            words = self._words_of(range(ranges[0].start, ranges[-1].stop))
            return self._boundaries.paths(variants, words)

    def _passage(self, segments: range) -> Passage:
        first, end = self._edges[segments.start], self._edges[segments.stop]
        start = SLOTS * first + 1 if first else 0
        stop = SLOTS * end + 1 if end < self._edges[-1] else SLOTS * (end + 1)
        changes, gaps = [], set()
        around = range(first, end + 1)
        for witness in self._witnesses:
            witness.compare(first, end)
            for n in filter(witness.changes.__contains__, around):
                changes += [one for one in witness.changes[n] if start <= one.start < stop]
            if not self.ignore.punctuation:
                gaps.update(witness.repunctuated(around[bool(first) :]))
        own = {witness.number: witness.own for witness in self._witnesses}
        return Passage(
            segments=segments,
            variants=self._apparatus.variants(changes, sorted(gaps)),
            lacunae=tuple(
                Lacuna(
                    version=one.version,
                    span=own[one.version].span(one.box.b, one.box.b_end),
                    base_span=self._words.span(one.box.a, one.box.a_end),
                )
                for one in changes
                if one.kind == "lacuna"
            ),
            findings=self._translations.variants(segments),
            _table=partial(self._table, range(first, end), changes),
        )

    def _table(self, words: range, changes: Sequence[Change]) -> tuple[Column, ...]:
        with self._lock:
            return table(self.base, self._words, self._witnesses, words, changes)
