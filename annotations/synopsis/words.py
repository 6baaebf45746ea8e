"""The word links between a comparison's columns, whichever of them is the base text."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from threading import Lock

from alignment._differing.deriving import pair_between, turned
from alignment._differing.groups import are_two_languages
from alignment.edition import Edition, WordFinding
from alignment.edition import Pair as EditionPair
from alignment.word_links._decided import WordPassage, with_words
from annotations.models import Version
from annotations.synopsis.columns import Columns
from annotations.synopsis.memory import following
from annotations.synopsis.shown_pairs import ShownPair
from annotations.word_links import asking
from annotations.word_links.asking import WordProgress
from annotations.word_links.findings import Findings, Known, Translation, findings_of
from annotations.word_links.passages import PairWords, decisions_in, indexed, progress_of
from annotations.word_links.proposals import Source, joined, source_of, state_of

Ends = tuple[int, int]
"""Two columns by their positions."""


@dataclass
class _Kept:
    """What a process keeps for one state of a work's links. It is filled as pairs are asked for.

    `found` has a pair's latest findings, with the state of the proposals that they rest on. All
    states of the work share `known`.
    """

    known: dict[Hashable, Known]
    pairs: dict[Hashable, PairWords] = field(default_factory=dict)
    found: dict[Hashable, tuple[str, Findings]] = field(default_factory=dict)
    lock: Lock = field(default_factory=Lock)


@dataclass
class ComparedWords:
    """For one request. `stored` gives the `aligned` versions with the pairs of `seen`.

    A pair is always worked out in one direction, and then turned if the columns have it otherwise.
    """

    links_state: str
    seen: Sequence[ShownPair]
    aligned: Sequence[Version]
    columns: Sequence[Version]
    stored: Callable[[], Edition]
    _asked: dict[Hashable, Findings] = field(default_factory=dict)

    @cached_property
    def state(self) -> str:
        shown = [source.work for source in self._sources if not source.is_hidden]
        proposals = state_of(shown[0]) if shown else ()
        return sha256(repr((proposals, self._sources)).encode()).hexdigest()[:20]

    def translations(self, ends: Iterable[Ends]) -> list[Ends]:
        languages = [version.language for version in self.columns]
        return [(a, b) for a, b in ends if are_two_languages(languages[a], languages[b])]

    def source(self, ends: Ends) -> Source:
        seen = self._shown(ends)
        return self._sources[self.seen.index(seen)] if seen else joined(self._sources)

    def progress(self, ends: Iterable[Ends]) -> WordProgress:
        return progress_of(map(self._words, ends))

    def passages(
        self, ends: Ends, around: Collection[int] | None, finds: bool
    ) -> list[WordPassage]:
        side = "b" if self._is_turned(ends) else "a"
        places = None if around is None else [(side, number) for number in around]
        found = self._words(ends).read(places, finds=finds)
        if side == "b":
            found = sorted(map(_turned, found), key=lambda one: one.a.segments)
        return [replace(one, findings=_in_order(one.findings)) for one in found]

    def findings(self, ends: Ends) -> tuple[WordFinding, ...]:
        found = self._found(ends).findings
        return _in_order(map(turned, found) if self._is_turned(ends) else found)

    def finding_state(self, ends: Iterable[Ends]) -> str:
        """Changes with the findings between these columns, and no oftener."""
        return "".join(self._found(two).state for two in self.translations(ends))

    def _found(self, ends: Ends) -> Findings:
        """It asks for the passages that lack proposals."""
        key = self._key(ends)
        if key not in self._asked:
            kept, words = self._kept, self._words(ends)
            with kept.lock:
                if key not in kept.found or kept.found[key][0] != self.state:
                    a, b = self._direction(ends)
                    of = Translation(a.pk, b.pk, self.seen[0].pair.level)
                    found, kept.known[key] = findings_of(words, of, kept.known.get(key, {}))
                    kept.found[key] = self.state, found
                self._asked[key] = kept.found[key][1]
            asking.ask(words.source, self._asked[key].missing, are_wanted=False)
        return self._asked[key]

    @cached_property
    def _sources(self) -> tuple[Source, ...]:
        return tuple(source_of(one.pair, one.layer, one.run) for one in self.seen)

    @cached_property
    def _kept(self) -> _Kept:
        pair = self.seen[0].pair
        return following(
            ("words", pair.work_id, pair.level),
            ("words", self.links_state, self._sources),
            lambda earlier: _Kept(earlier.known if earlier else {}),
        )

    def _shown(self, ends: Ends) -> ShownPair | None:
        versions = {self.columns[at] for at in ends}
        return next((seen for seen in self.seen if seen.versions == versions), None)

    def _direction(self, ends: Ends) -> list[Version]:
        if seen := self._shown(ends):
            return [seen.pair.a.version, seen.pair.b.version]
        return sorted((self.columns[at] for at in ends), key=lambda version: version.pk)

    def _is_turned(self, ends: Ends) -> bool:
        return self._direction(ends)[0] != self.columns[ends[0]]

    def _key(self, ends: Ends) -> Hashable:
        return *(version.pk for version in self._direction(ends)), self.source(ends).is_hidden

    def _words(self, ends: Ends) -> PairWords:
        key, pairs = self._key(ends), self._kept.pairs
        if key not in pairs:
            stored, seen = self.stored(), self._shown(ends)
            a, b = map(self.aligned.index, self._direction(ends))
            pairs[key] = PairWords(
                (stored.versions[a], stored.versions[b]),
                indexed(pair_between(stored, a, b).links),
                decisions_in(seen.pair, seen.edited_layer) if seen else lambda _around: (),
                self.source(ends),
            )
        return pairs[key]


class ColumnsWithWords(Columns):
    """What pages and exports read of the columns' word links."""

    @cached_property
    def words(self) -> ComparedWords:
        seen, aligned, columns = self.seen, self.aligned, self.columns
        return ComparedWords(self.state, seen, aligned, columns, lambda: self.stored)

    def word_passages(
        self, pair: EditionPair, around: Collection[int] | None = None, *, finds: bool = True
    ) -> list[WordPassage]:
        """For a pair between two columns: all its passages, or those with these segments of `a`."""
        return self.words.passages((pair.a, pair.b), around, finds)

    @property
    def word_state(self) -> str:
        """With `state`, it changes whenever a word link does."""
        return self.words.state

    @cached_property
    def word_progress(self) -> WordProgress:
        """Of the translations on screen, and of those from which the variants are told."""
        ends = {(min(two), max(two)) for two in (*self.ends, *self._variant_ends)}
        return self.words.progress(self.words.translations(sorted(ends)))

    def finding_state(self, ends: Iterable[tuple[int, int]] | None = None) -> str:
        """Changes with the findings between these columns, or those on screen, and no oftener."""
        return self.words.finding_state(self.ends if ends is None else ends)

    def with_word_findings(self, edition: Edition) -> Edition:
        """An edition of the columns, with the `word_findings` of its pairs."""
        translations = self.words.translations((pair.a, pair.b) for pair in edition.pairs)
        found = {ends: self.words.findings(ends) for ends in translations}
        pairs = (replace(p, word_findings=found.get((p.a, p.b), ())) for p in edition.pairs)
        return replace(edition, pairs=tuple(pairs)) if any(found.values()) else edition

    def with_word_links(self, edition: Edition) -> Edition:
        """An edition of the columns, with all that its pairs have on words."""
        pairs = (with_words(pair, self.word_passages(pair)) for pair in edition.pairs)
        return replace(edition, pairs=tuple(pairs))


def _turned(passage: WordPassage) -> WordPassage:
    return replace(
        passage,
        a=passage.b,
        b=passage.a,
        links=tuple(sorted(map(turned, passage.links), key=lambda link: (link.a, link.b))),
        decisions=tuple(map(turned, passage.decisions)),
        findings=tuple(map(turned, passage.findings)),
        lapsed=tuple(replace(one, decision=turned(one.decision)) for one in passage.lapsed),
    )


def _in_order(findings: Iterable[WordFinding]) -> tuple[WordFinding, ...]:
    return tuple(sorted(findings, key=lambda one: (one.a, one.b, one.kind)))
