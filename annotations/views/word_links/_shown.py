"""A passage's words, findings and lapsed decisions as the dialog's template shows them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from alignment._differing.findings import FINDINGS
from alignment.edition import WordFinding
from alignment.spans import Span
from alignment.word_links._decided import WordPassage
from alignment.word_links._passages import Wording
from annotations.layers.segment_names import segment_names
from annotations.models import Pair, Version
from annotations.texts.segments import SIDES, segment_id, sides_of

_TURNED = {"added": "dropped", "dropped": "added"}
_CLASSES = {"added": "only-here", "dropped": "only-here dropped"}


@dataclass(frozen=True)
class Word:
    """`state` is the kind of the decision on it, or else "proposed" or "open".

    `gap` is the white space before it, and `to` names its counterparts.
    """

    id: str
    text: str
    gap: str
    to: str
    state: str
    is_decided: bool
    classes: str


@dataclass(frozen=True)
class Side:
    name: str
    version: Version
    place: str
    words: list[Word]


@dataclass(frozen=True)
class Finding:
    """`quotes` has the words of each version that has any."""

    name: str
    quotes: list[tuple[Version, str]]
    words: list[str]
    spans: list[str]
    classes: str
    is_stretch: bool
    confirmed: bool


@dataclass(frozen=True)
class Lapse:
    key: int | None
    kind: str
    quotes: list[tuple[Version, str]]
    cause: str


class ShownPassage:
    """`backwards` puts the pair's second version first, and then what it added is dropped."""

    def __init__(self, pair: Pair, passage: WordPassage, *, backwards: bool) -> None:
        self.pair, self.passage, self.backwards = pair, passage, backwards
        self.order = SIDES[::-1] if backwards else SIDES
        self._segments = sides_of(pair)
        self._wordings: dict[str, Wording] = {"a": passage.a, "b": passage.b}
        self._versions = {side: pair.segmentation(side).version for side in SIDES}

    @property
    def segments(self) -> list[str]:
        return [
            segment_id(side, self._segments[side].span(number))
            for side in SIDES
            for number in self._wordings[side].segments
        ]

    def word_at(self, side: str, offset: int) -> str:
        spans = self._wordings[side].spans
        return segment_id(side, next((span for span in spans if span[1] > offset), spans[-1]))

    def first_word(self) -> str:
        """That of the first open finding, if there is one."""
        found = (word for one in self.findings if not one.confirmed for word in one.words)
        return next(found, None) or self.word_at(self.order[0], 0)

    @property
    def sides(self) -> list[Side]:
        to: dict[str, list[str]] = defaultdict(list)
        for link in self.passage.links:
            a, b = segment_id("a", link.a), segment_id("b", link.b)
            to[a].append(b)
            to[b].append(a)
        kinds = {
            segment_id(side, span): one.kind
            for one in sorted(self.passage.decisions, key=lambda one: one.kind != "dismissed")
            for side in SIDES
            for span in getattr(one, side)
        }
        return [self._side(side, to, kinds) for side in self.order]

    def _side(self, side: str, to: dict[str, list[str]], kinds: dict[str, str]) -> Side:
        wording, text = self._wordings[side], self._segments[side].text
        classes = {word: one.classes for one in self.findings for word in one.words}
        words, reached = [], wording.spans[0][0]
        for span, written in zip(wording.spans, wording.words, strict=True):
            name, between = segment_id(side, span), text[reached : span[0]]
            kind = kinds.get(name, "dismissed")
            undecided = "proposed" if to[name] else "open"
            word = Word(
                id=name,
                text=written,
                gap=" […] " if between.strip() else "\n" if "\n" in between else between[:1],
                to=" ".join(to[name]),
                state=undecided if kind == "dismissed" else kind,
                is_decided=name in kinds,
                classes=classes.get(name, ""),
            )
            words.append(word)
            reached = span[1]
        place = segment_names(self.pair, [(side, number) for number in wording.segments])
        return Side(side, self._versions[side], place, words)

    @cached_property
    def findings(self) -> list[Finding]:
        return [self._finding(one) for one in self.passage.findings]

    def _finding(self, finding: WordFinding) -> Finding:
        kind = _TURNED.get(finding.kind, finding.kind) if self.backwards else finding.kind
        ends: dict[str, Span] = {side: getattr(finding, side) for side in self.order}
        spans = {side: span for side, span in ends.items() if span[0] < span[1]}
        return Finding(
            name=FINDINGS[kind].translated(_),
            quotes=[
                (self._versions[side], self._segments[side].text[start:end])
                for side, (start, end) in spans.items()
            ],
            words=[
                segment_id(side, word)
                for side, (start, end) in spans.items()
                for word in self._wordings[side].spans
                if start <= word[0] < end
            ],
            spans=[segment_id(side, span) for side, span in spans.items()],
            classes=_CLASSES.get(kind, "differs"),
            is_stretch=kind in _TURNED,
            confirmed=finding.confirmed,
        )

    @property
    def lapses(self) -> list[Lapse]:
        found = []
        for decision, cause in ((one.decision, one.cause) for one in self.passage.lapsed):
            words = dict(zip(SIDES, decision.words, strict=True))
            quotes = [(self._versions[side], words[side]) for side in self.order if words[side]]
            found.append(Lapse(decision.key, decision.kind, quotes, cause))
        return found
