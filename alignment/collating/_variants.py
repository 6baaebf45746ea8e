"""What a collation finds."""

from dataclasses import dataclass

from alignment._differing.emphasis import Restyling
from alignment._differing.findings import FINDING
from alignment.collating._places import Place
from alignment.edition import VariantDecision
from alignment.messages import Message
from alignment.spans import Span

KIND_NAMES = {
    "substitution": Message("substitution"),
    "addition": Message("addition"),
    "omission": Message("omission"),
    "transposition": Message("transposition"),
    "move": Message("move"),
    "spelling": Message("spelling"),
    "case": Message("case"),
    "punctuation": Message("punctuation"),
    "emphasis": Message("emphasis"),
}
KINDS = tuple(KIND_NAMES)
"""The kinds of variants, the weightiest first."""
WORDING = "wording"
FINDING_REVIEWS = {"proposal": Message("proposal"), "confirmed": Message("confirmed")}


def level_of(kind: str) -> str:
    """A move, punctuation and emphasis may lie on the same words as a change of the `WORDING`.

    So may a `FINDING`.
    """
    return kind if kind in ("move", "punctuation", "emphasis", FINDING) else WORDING


@dataclass(frozen=True, kw_only=True, slots=True)
class Reading:
    """What one version has for a lemma: the `span` in its own text, and that with single spaces.

    `kind` is empty if it agrees with the lemma. Words that moved stand at the offset `moved_to`
    of the base text.
    """

    version: int
    span: Span
    text: str
    kind: str = ""
    moved_to: int | None = None
    emphasis: Restyling | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class Variant:
    """`span` is that of the `lemma` in the base text. Both are empty for an addition.

    `groups` are the readings that agree with one another, those of the base text first. A version
    has no reading if it is one of the `lacunae`, or if another variant that overlaps this one
    says what it has. `before` and `after` are the base text's words on either side.
    A move has `carried` along the notes that hang on its words, whose moves are listed only there.
    `dismissed`, `category` and `note` come from the editor's `decisions` that lie on it.

    One with a `finding` is a `WordFinding` of that kind, and lies inside the substitution that a
    translated passage is. It is a proposal unless it is `confirmed`. A number or a negation is a
    substitution, also where one side has none.
    """

    lemma: str
    span: Span
    kind: str
    groups: tuple[tuple[Reading, ...], ...]
    place: Place
    in_note: bool = False
    lacunae: tuple[int, ...] = ()
    before: str = ""
    after: str = ""
    carried: tuple["Variant", ...] = ()
    dismissed: bool = False
    category: str = ""
    note: str = ""
    decisions: tuple[VariantDecision, ...] = ()
    finding: str = ""
    confirmed: bool = False

    @property
    def level(self) -> str:
        return FINDING if self.finding else level_of(self.kind)

    @property
    def review(self) -> str:
        """One of `FINDING_REVIEWS` for a finding, and else empty."""
        return self.finding and ("confirmed" if self.confirmed else "proposal")

    @property
    def readings(self) -> dict[int, Reading]:
        """By version, in the edition's order."""
        found = {reading.version: reading for group in self.groups for reading in group}
        return dict(sorted(found.items()))

    @property
    def differing(self) -> list[Reading]:
        """The readings that are not those of the base text, in the edition's order."""
        return [reading for reading in self.readings.values() if reading.kind]


@dataclass(frozen=True, kw_only=True, slots=True)
class Lacuna:
    """Words that `version` or the base text has lost. The span of the damaged one is empty."""

    version: int
    span: Span
    base_span: Span
