"""What a release holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from alignment.agreement import Annotation
from alignment.aligning import Side
from alignment.marked_text import MarkedText
from alignment.release._decided_words import DecidedWords
from alignment.spans import Span, enclosing, paragraph_spans

Place = tuple[str, int]
"""The side "a" or "b", and the number of a segment on it."""


@dataclass(frozen=True)
class Decisions:
    """What people decided on a pair. Any segment that this does not name is not reviewed."""

    links: frozenset[tuple[int, int]] = frozenset()
    no_counterpart: frozenset[Place] = frozenset()
    lacunae: frozenset[Place] = frozenset()

    @property
    def linked(self) -> frozenset[Place]:
        return frozenset(place for i, j in self.links for place in (("a", i), ("b", j)))

    @property
    def decided(self) -> frozenset[Place]:
        return self.linked | self.no_counterpart | self.lacunae

    def annotation(self, size_a: int, size_b: int) -> Annotation:
        """A lacuna makes no item: nobody can say what the lost passage held."""
        judged = self.linked | self.no_counterpart
        a, b = ([number for on, number in judged if on == side] for side in "ab")
        return Annotation(size_a, size_b, self.links, decided_a=a, decided_b=b)

    def within(self, places: frozenset[Place]) -> "Decisions":
        links = frozenset((i, j) for i, j in self.links if {("a", i), ("b", j)} <= places)
        return Decisions(links, self.no_counterpart & places, self.lacunae & places)


@dataclass(frozen=True, kw_only=True)
class ReleasedVersion(MarkedText):
    """Versions with one `work` number belong together. `text` is empty if it was withheld."""

    work: int
    work_title: str
    siglum: str
    sentences: tuple[Span, ...]
    title: str = ""
    date: str = ""
    language: str = ""
    source_note: str = ""


@dataclass(frozen=True, kw_only=True)
class RawLayer:
    """One annotator's submitted work, and what may have influenced it."""

    annotator: str
    decisions: Decisions
    saw_proposals: bool = False
    began_earlier: bool = False
    could_see_others: bool = False
    words: DecidedWords = field(default_factory=DecidedWords)


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """How the dispute over segments `a` and `b` ended: an annotator's name, "neither" or "new"."""

    a: tuple[int, ...]
    b: tuple[int, ...]
    choice: str
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class ReleasedPair:
    """`a` and `b` are positions among the release's versions."""

    id: str
    level: str
    a: int
    b: int
    a_spans: tuple[Span, ...]
    b_spans: tuple[Span, ...]
    gold: Decisions
    layers: tuple[RawLayer, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    gold_words: DecidedWords = field(default_factory=DecidedWords)


@dataclass(frozen=True, kw_only=True)
class Contents:
    """`shapes` is "1:1", "1:n" or "n:m". `figures` are statistics and agreement as JSON values.

    `version_keys` has a key for each version, which stays the same from one release of a study to
    the next, as `study_key` does for the study. Releases of Crossline 0.1.0 have neither.
    """

    name: str
    licence: str
    date: str
    versions: tuple[ReleasedVersion, ...]
    pairs: tuple[ReleasedPair, ...]
    description: str = ""
    guidelines: str = ""
    shapes: str = "1:n"
    with_texts: bool = True
    left_out: int = 0
    figures: Mapping[str, Any] = field(default_factory=dict)
    version_keys: tuple[str, ...] = ()
    study_key: str = ""

    def side(self, pair: ReleasedPair, side: str) -> Side:
        version = self.versions[pair.a if side == "a" else pair.b]
        spans = pair.a_spans if side == "a" else pair.b_spans
        return Side(
            tuple(version.text[start:end] for start, end in spans),
            tuple(enclosing(paragraph_spans(version.text), spans)),
            tuple(enclosing(version.sentences, spans)) if pair.level == "edu" else None,
        )


def checksum(content: bytes) -> str:
    return sha256(content).hexdigest()
