"""What word links show in a translation, as variants inside the substitution of their passage."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from alignment.collating._places import Places
from alignment.collating._variants import Reading, Variant
from alignment.collating._witness import Witness
from alignment.collating._wording import Words
from alignment.edition import WordFinding
from alignment.spans import span_at

_KINDS = {"added": "addition", "dropped": "omission"}


class Translations:
    def __init__(
        self, number: int, base: Words, witnesses: Sequence[Witness], places: Places
    ) -> None:
        self._number, self._base, self._places = number, base, places
        self._translated = [one for one in witnesses if one.sides.translated]
        self._others = [one for one in witnesses if not one.sides.translated]

    @cached_property
    def _by_segment(self) -> dict[int, list[tuple[Witness, WordFinding]]]:
        found = defaultdict(list)
        for witness in self._translated:
            for one in witness.pair.word_findings:
                found[span_at(self._base.version.segments, one.a[0])].append((witness, one))
        return dict(found)

    def variants(self, segments: range) -> tuple[Variant, ...]:
        """In the order of the base text. Each tells of one translation."""
        found = [two for n in segments for two in self._by_segment.get(n, ())]
        found.sort(key=lambda two: (two[1].a, two[0].number, two[1].b))
        return tuple(self._variant(*two) for two in found)

    def _variant(self, witness: Witness, found: WordFinding) -> Variant:
        base, kind = self._base, _KINDS.get(found.kind, "substitution")
        words, lemma = base.within(found.a), base.shown(found.a)
        first, stop = words.start, words.stop
        if not lemma and found.a[0] == base.version.notes_start and not base.version.notes:
            first = stop = base.divide
        own = Reading(
            version=witness.number, span=found.b, text=witness.own.shown(found.b), kind=kind
        )
        agreeing = Reading(version=self._number, span=found.a, text=lemma)
        # An empty lemma at the end of its segment is cited by the word before it.
        start, end = base.version.segments[span_at(base.version.segments, found.a[0])]
        at = max(min(found.a[0], end - 1), start)
        return Variant(
            lemma=lemma,
            span=found.a,
            kind=kind,
            groups=((agreeing, *self._agreeing(first, stop)), (own,)),
            place=self._places.of(found.a if lemma else (at, at + 1)),
            in_note=at >= base.version.notes_start,
            before="".join(base.written(max(first - 1, 0), first)),
            after="".join(base.written(stop, stop + 1)),
            finding=found.kind,
            confirmed=found.confirmed,
        )

    def _agreeing(self, first: int, stop: int) -> Iterator[Reading]:
        """The versions in the base text's language that have the lemma, however they spell it.

        By them, a decision holds against another base text too.
        """
        lemma = self._base.written(first, stop)
        for witness in self._others:
            witness.compare(first, stop)
            if first < stop:
                words = witness.facing(first, stop)
            else:
                at = witness.after.get(first, witness.first.get(first))
                words = None if at is None else (at, at)
            if words and witness.sides.spelling.is_respelled(lemma, witness.own.written(*words)):
                span = witness.own.span(*words)
                yield Reading(version=witness.number, span=span, text=witness.own.shown(span))
