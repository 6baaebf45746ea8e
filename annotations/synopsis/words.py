"""The word links of a comparison's pairs, whichever way round the columns have them."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from threading import Lock

from alignment._differing.deriving import turned
from alignment.edition import WordFinding
from alignment.word_links._decided import WordPassage
from annotations.word_links import asking
from annotations.word_links.findings import Known, findings_of
from annotations.word_links.passages import PairWords
from annotations.word_links.proposals import Texts


@dataclass(frozen=True)
class Found:
    word_state: str
    findings: tuple[WordFinding, ...]
    state: str
    missing: Sequence[Texts]


@dataclass
class KeptWords:
    """What a process keeps for one state of a work's links. It is filled as pairs are asked for.

    All states of the work share `known`, so that each holds little by itself.
    """

    known: dict[Hashable, Known]
    pairs: dict[Hashable, PairWords] = field(default_factory=dict)
    found: dict[Hashable, Found] = field(default_factory=dict)
    lock: Lock = field(default_factory=Lock)


@dataclass(frozen=True)
class ColumnWords:
    """`words` lead one way whatever the base text is, and the columns may be `turned` to that."""

    kept: KeptWords
    key: Hashable
    is_turned: bool

    @property
    def words(self) -> PairWords:
        return self.kept.pairs[self.key]

    def passages(self, around: Collection[int] | None, finds: bool) -> list[WordPassage]:
        side = "b" if self.is_turned else "a"
        places = None if around is None else [(side, number) for number in around]
        found = self.words.read(places, finds=finds)
        if not self.is_turned:
            return found
        return sorted(map(_turned, found), key=lambda one: one.a.segments)

    def found(self, word_state: str) -> Found:
        """It asks for the passages that lack proposals."""
        kept, words = self.kept, self.words
        with kept.lock:
            found = kept.found.get(self.key)
            if found is None or found.word_state != word_state:
                missing = words.missing()
                new = findings_of(words, kept.known.get(self.key, {}))
                kept.known[self.key] = new.known
                kept.found[self.key] = found = Found(word_state, new.findings, new.state, missing)
        asking.ask(words.source, found.missing, are_wanted=False)
        return found

    def oriented(self, findings: tuple[WordFinding, ...]) -> tuple[WordFinding, ...]:
        return _in_order(list(map(turned, findings)) if self.is_turned else findings)


def _turned(passage: WordPassage) -> WordPassage:
    return replace(
        passage,
        a=passage.b,
        b=passage.a,
        links=tuple(sorted(map(turned, passage.links), key=lambda link: (link.a, link.b))),
        decisions=tuple(map(turned, passage.decisions)),
        findings=_in_order(list(map(turned, passage.findings))),
        lapsed=tuple(replace(one, decision=turned(one.decision)) for one in passage.lapsed),
    )


def _in_order(findings: Sequence[WordFinding]) -> tuple[WordFinding, ...]:
    return tuple(sorted(findings, key=lambda one: (one.a, one.b, one.kind)))
