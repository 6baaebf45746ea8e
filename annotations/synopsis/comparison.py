"""A work or a pair as one user sees it, with their choice of versions, base and order.

Synopsis, overview and exports all start from this, and so they show the same.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Literal, TypeVar

from alignment._differing.groups import compares_emphasis
from alignment.collating import Collation, Variant
from alignment.comparing import Ignore, Synopsis
from alignment.edition import Edition, VariantDecision
from alignment.edition import Version as EditionVersion
from annotations.models import Pair, User, Work
from annotations.models.variant_lists import Equivalence
from annotations.synopsis.memory import following
from annotations.synopsis.variant_decisions import decisions_on
from annotations.synopsis.words import ColumnsWithWords

SWITCHES = ("spelling", "case", "punctuation", "emphasis")

_Value = TypeVar("_Value")


@dataclass(frozen=True, kw_only=True)
class ViewChoices:
    """Versions are named by their keys. One that cannot be shown is passed over.

    Without a `base`, the work's arrangement holds.
    """

    versions: Collection[int] = ()
    base: int | Literal["chain"] | None = None
    leading: int | None = None
    ignore: Collection[str] = ()
    colour: str = "distance"


class Comparison(ColumnsWithWords):
    """The columns as rows and as variants."""

    def __init__(self, user: User, subject: Work | Pair, choices: ViewChoices) -> None:
        super().__init__(user, subject)
        self._choose(choices)

    def _choose(self, choices: ViewChoices) -> None:
        self._show(choices.versions, choices.base, choices.leading)
        self.switches = [switch for switch in SWITCHES if switch in choices.ignore]
        self.ignore, self.colour = ignoring(self.switches), choices.colour

    @property
    def order(self) -> Hashable:
        """What the rows rest on, besides the links and the columns."""
        return (
            self.base,
            self.leading,
            self.ignore.emphasis,
            self.variant_state,
            self.finding_state(),
        )

    @property
    def has_emphasis(self) -> bool:
        """Whether two columns can differ in it, so that the switch is of use."""
        return self.remembered(
            "has emphasis",
            lambda: any(compares_emphasis(*two) for two in self._compared_versions()),
        )

    def _compared_versions(self) -> Iterable[tuple[EditionVersion, EditionVersion]]:
        versions = self.edition.versions
        return ((versions[a], versions[b]) for a, b in self.ends)

    @property
    def synopsis(self) -> Synopsis:
        name = "synopsis", tuple(v.pk for v in self.columns)
        return following(
            (self.user.pk, name, self.base, self.leading, self.ignore.emphasis),
            (self.state, name, self.order),
            lambda earlier: Synopsis(
                self.with_decisions(self.with_word_findings(self.edition)),
                self.leading,
                earlier=earlier,
                ignore=self.ignore,
            ),
        )

    @cached_property
    def equivalences(self) -> tuple[tuple[str, ...], ...]:
        listed = Equivalence.objects.filter(project=self.work.project_id, active=True)
        return tuple(listed.order_by("pk").values_list("one", "other"))

    @cached_property
    def variant_decisions(self) -> tuple[VariantDecision, ...]:
        """Those that the user sees, by the positions of `columns`."""
        return decisions_on(self.user, self.work, self.columns)

    @cached_property
    def variant_state(self) -> str:
        """With `state`, it changes whenever a variant does."""
        keyed = [(one.key, one) for one in self.variant_decisions]
        return sha256(repr((self.equivalences, keyed)).encode()).hexdigest()[:20]

    def with_decisions(self, edition: Edition) -> Edition:
        """An edition of the columns, with what the editors said about its variants."""
        decisions = self.variant_decisions
        return replace(edition, equivalences=self.equivalences, variant_decisions=decisions)

    @cached_property
    def collation(self) -> Collation:
        base, listed = self.apparatus_base, self.equivalences

        def undecided() -> Collation:
            edition = self.with_word_findings(self.arranged(self._variant_ends))
            return Collation(replace(edition, equivalences=listed), base, ignore=self.ignore)

        key = "collation", base, self.ignore, listed, self.finding_state(self._variant_ends)
        return self.remembered(key, undecided).decided(self.variant_decisions)

    def of_variants(self, name: Hashable, make: Callable[[], _Value]) -> _Value:
        """As `remembered`, for what rests on the `collation`."""
        states = self.variant_state, self.finding_state(self._variant_ends)
        return self.remembered((name, self.apparatus_base, self.ignore, states), make)

    @property
    def variants(self) -> list[Variant]:
        """All of them, but for the dismissed ones."""
        return self.of_variants("variants", lambda: self.collation.variants())


def ignoring(switches: Iterable[str]) -> Ignore:
    return Ignore(**dict.fromkeys(switches, True))
