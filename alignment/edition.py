"""Versions together with the links between them: what is compared, exported and imported."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate
from operator import sub
from typing import Any

from alignment.marked_text import MarkedText
from alignment.spans import Span, enclosing, paragraph_spans

__all__ = [
    "ORIGINS",
    "Edition",
    "Link",
    "Mark",
    "Original",
    "Pair",
    "Remark",
    "VariantDecision",
    "Version",
    "WordDecision",
    "WordFinding",
    "WordLink",
]

ORIGINS = ("proposal", "threshold", "single", "screen", "imported", "derived", "flagged")


@dataclass(frozen=True, kw_only=True, slots=True)
class Remark:
    """What a person wrote about a segment, where no link or mark of the edition carries it.

    `about` names what it was written on, such as "A 5 ↔ B 7". It stands at both of those ends,
    and the two are equal. `key` is the caller's own.
    """

    segment: int = field(compare=False)
    about: str
    change: str = ""
    labels: tuple[str, ...] = ()
    note: str = ""
    key: int | None = None


@dataclass(frozen=True)
class Original:
    """The names and bytes of the files that a version was read from.

    `options` are fields of `ReadingOptions`. Those that are not given are found from the text.
    """

    files: tuple[tuple[str, bytes], ...] = field(repr=False)
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Version(MarkedText):
    """`segments` cover the running text first, and then the author's notes.

    Only a format that `needs_sources` asks for the `original`, and only the web edition shows
    the `source_note`.
    """

    siglum: str
    segments: tuple[Span, ...]
    title: str = ""
    language: str = ""
    date: str = ""
    source_note: str = field(default="", compare=False)
    remarks: tuple[Remark, ...] = ()
    original: Original | None = field(default=None, compare=False)

    def segment_texts(self) -> list[str]:
        return [self.text[start:end] for start, end in self.segments]

    def segment_paragraphs(self) -> list[int]:
        """The number of each segment's paragraph, from zero.

        A blank line within a segment, as after a speaker's name, does not begin one.
        """
        paragraphs = paragraph_spans(self.text)
        firsts = enclosing(paragraphs, self.segments)
        lasts = enclosing(paragraphs, [(max(start, end - 1), end) for start, end in self.segments])
        inner = accumulate(map(sub, lasts, firsts), initial=0)
        return list(map(sub, firsts, inner))

    @property
    def running_count(self) -> int:
        """How many of the segments belong to the running text."""
        return bisect_left(self.segments, (self.notes_start,))


@dataclass(frozen=True, kw_only=True, slots=True)
class Link:
    """Two segments by number, from zero. A 1:n link is several of these that share a segment.

    `origin` is "proposal" (the machine's, unreviewed), "threshold" (accepted unseen for its
    score), "single" or "screen" (confirmed by a person), "imported" (confirmed elsewhere),
    "derived" (through a third version) or "flagged" (confirmed, but its segments have changed
    since). `change` is an editor's override of the kind of change.
    """

    a: int
    b: int
    origin: str = "proposal"
    score: float | None = None
    change: str = ""
    labels: tuple[str, ...] = ()
    note: str = ""

    @property
    def confirmed(self) -> bool:
        """Whether a person looked at this link and agreed."""
        return self.origin in ("single", "screen", "imported")


@dataclass(frozen=True, kw_only=True, slots=True)
class Mark:
    """What a person said of one segment on `side` "a" or "b".

    `state` is "no-counterpart", "lacuna", or empty where there is only a note. An `inferred`
    state is nobody's decision: it follows from a version's `lacunae` and the links around them.
    """

    side: str
    segment: int
    state: str = ""
    note: str = ""
    inferred: bool = field(default=False, compare=False)


@dataclass(frozen=True, kw_only=True, slots=True)
class WordLink:
    """A word or a sign of each version. A phrase is several of these that share their ends.

    `origin` is "proposal", or that of the decision which made the link.
    """

    a: Span
    b: Span
    origin: str = "proposal"
    score: float | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class WordDecision:
    """What a person said of some words, each given by its span.

    | `kind` | Says |
    | "link" | Each word of `a` corresponds to each word of `b`. |
    | "no-counterpart" | The other version lacks these words, which is a finding. |
    | "unlinked" | These words have no link, and that is no finding. |
    | "dismissed" | What was found on these words is no finding. Their links stay. |

    All but the last overrule every proposal for their words. An empty span stands for a word that
    the text has lost since. `origin` is "single" or "imported". `key` is the caller's own, and so
    are `words`: those of each side as they read when this was decided.
    """

    kind: str
    a: tuple[Span, ...] = ()
    b: tuple[Span, ...] = ()
    origin: str = "single"
    key: int | None = field(default=None, compare=False)
    words: tuple[str, str] = field(default=("", ""), compare=False)


@dataclass(frozen=True, kw_only=True, slots=True)
class WordFinding:
    """Words that are "added" in `b` or "dropped" from `a`, or a differing "number" or "negation".

    Each span lies within one segment. That of a side without such words is empty, and stands where
    they would. A finding is `confirmed` if a person said so.
    """

    kind: str
    a: Span
    b: Span
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Pair:
    """`a` and `b` are positions in the edition's versions.

    `rejected` has the links that a person took away in an imported file. No export has them.
    `word_links` are those in force: the ones of the `word_decisions`, and the proposals that
    these leave. `word_findings` follow from them, and are there also where the links are not.
    """

    a: int
    b: int
    links: tuple[Link, ...]
    marks: tuple[Mark, ...] = ()
    signature: str = ""
    rejected: tuple[tuple[int, int], ...] = ()
    word_links: tuple[WordLink, ...] = ()
    word_decisions: tuple[WordDecision, ...] = ()
    word_findings: tuple[WordFinding, ...] = ()

    @property
    def derived(self) -> bool:
        """Whether all its links were found through other versions."""
        return bool(self.links) and all(link.origin == "derived" for link in self.links)


@dataclass(frozen=True, kw_only=True, slots=True)
class VariantDecision:
    """What an editor said about one variant.

    `spans` has a version's position and its words, first for the base text of that time and then
    for each version that differed. The `agreeing` versions can stand in for that base text.
    `is_bounded` says that the editor chose those boundaries. `kind` is that of the variant, which
    tells it from a move or an emphasis of the same words. `key` is the caller's own.
    """

    spans: tuple[tuple[int, Span], ...]
    kind: str = ""
    is_bounded: bool = False
    dismissed: bool = False
    as_spelling: bool = False
    category: str = ""
    note: str = ""
    agreeing: tuple[tuple[int, Span], ...] = field(default=(), compare=False)
    key: int | None = field(default=None, compare=False)

    def among(self, positions: Mapping[int, int]) -> "VariantDecision | None":
        """For an edition that has only these versions, at these new positions.

        It is `None` unless two of them differed.
        """

        def kept(spans: tuple[tuple[int, Span], ...]) -> tuple[tuple[int, Span], ...]:
            return tuple((positions[n], span) for n, span in spans if n in positions)

        same = kept((self.spans[0], *self.agreeing))
        spans = same[:1] + kept(self.spans[1:])
        return replace(self, spans=spans, agreeing=same[1:]) if len(spans) > 1 else None


@dataclass(frozen=True, kw_only=True)
class Edition:
    """Each of the `equivalences` lists spellings of one word."""

    versions: tuple[Version, ...]
    pairs: tuple[Pair, ...]
    title: str = ""
    level: str = "sentence"
    equivalences: tuple[tuple[str, ...], ...] = ()
    variant_decisions: tuple[VariantDecision, ...] = ()
