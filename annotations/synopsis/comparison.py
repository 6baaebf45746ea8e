"""A work or a pair as one user sees it, with their choice of versions, base and order.

Synopsis, overview and exports all start from this, and so they show the same.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import sha256
from typing import Literal, TypeVar

from alignment._connected import connected
from alignment._differing.groups import compares_emphasis
from alignment.collating import Collation, Variant
from alignment.comparing import Ignore, Synopsis, pair_between
from alignment.edition import Edition, VariantDecision
from alignment.edition import Pair as EditionPair
from alignment.edition import Version as EditionVersion
from alignment.word_links._decided import WordPassage, with_words
from annotations import access
from annotations.layers.as_edition import put_together
from annotations.layers.overlay import shown_run
from annotations.layers.remarks import remarks_on
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Pair, Segmentation, User, Version, Work
from annotations.models.variant_lists import Equivalence
from annotations.synopsis.layer_links import layer_links
from annotations.synopsis.memory import following, remembered
from annotations.synopsis.shown_pairs import ShownPair
from annotations.synopsis.variant_decisions import decisions_on
from annotations.synopsis.words import ComparedWords
from annotations.word_links.asking import WordProgress
from annotations.works.arranging import arrangement_of, compared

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


class Comparison:
    """`aligned` are the versions that links connect, and `columns` those of them on screen.

    `base` and `leading` are positions in `columns`, as are the versions of `edition`.
    """

    def __init__(self, user: User, subject: Work | Pair, choices: ViewChoices) -> None:
        self.user, self.usual_base = user, None
        self.pair = subject if isinstance(subject, Pair) else None
        self.work = subject.work if isinstance(subject, Pair) else subject
        self.role = access.require(user, self.work.project_id)
        if self.pair:
            self.versions, pairs = [self.pair.a.version, self.pair.b.version], [self.pair]
        else:
            arrangement = arrangement_of(self.work)
            self.versions, self.usual_base = arrangement.versions(), arrangement.base_id
            pairs = list(self.work.pairs.with_versions().listed().filter(level=arrangement.level))
        layers = {pair: layer_to_show(pair=pair, actor=user) for pair in pairs}
        self.pairs = [
            ShownPair(pair, layer, shown_run(pair, layer)) for pair, layer in layers.items()
        ]
        self.seen = _connected([seen for seen in self.pairs if seen.has_links])
        self.aligned = [v for v in self.versions if any(v in seen.versions for seen in self.seen)]
        self._choose(choices)

    def _choose(self, choices: ViewChoices) -> None:
        chosen = [version for version in self.aligned if version.pk in choices.versions]
        self.columns = chosen if len(chosen) > 1 else self.aligned
        places: dict[object, int] = {version.pk: at for at, version in enumerate(self.columns)}
        self.base = places.get(self.usual_base if choices.base is None else choices.base)
        self.leading = places.get(choices.leading, self.base or 0)
        self.switches = [switch for switch in SWITCHES if switch in choices.ignore]
        self.ignore, self.colour = ignoring(self.switches), choices.colour

    @cached_property
    def state(self) -> str:
        """Changes whenever anything that can be shown does."""
        versions = [(v.pk, v.siglum, v.title, v.date, v.language) for v in self.aligned]
        links = [seen.state for seen in self.seen]
        links += [ShownPair(layer.pair, layer, None).state for layer in self.remarked]
        return sha256(repr((self.work.title, versions, links)).encode()).hexdigest()[:20]

    @cached_property
    def remarked(self) -> list[Layer]:
        return access.layers_with_remarks(self.user, self.work)

    def remembered(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        """Made once for these links and columns, however many requests ask at the same time."""
        return remembered((self.state, tuple(v.pk for v in self.columns), self.base, key), make)

    def remembered_for_texts(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        """For what rests on the columns' segments alone, and so outlasts an edit of links."""
        return remembered((tuple(self.segmentation(v).stamp for v in self.columns), key), make)

    def segmentation(self, version: Version) -> Segmentation:
        sides = (side for seen in self.seen for side in (seen.pair.a, seen.pair.b))
        return next(side for side in sides if side.version_id == version.pk)

    def between(self, one: Version, other: Version) -> ShownPair | None:
        return next((seen for seen in self.seen if seen.versions == {one, other}), None)

    @property
    def stored(self) -> Edition:
        """All `aligned` versions, with the pairs of `seen` as they are stored."""
        order = [self.segmentation(version) for version in self.aligned]
        return remembered(
            self.state, lambda: put_together({s.pair: self._links(s) for s in self.seen}, order)
        )

    def _links(self, shown: ShownPair) -> EditionPair:
        make = partial(layer_links, shown.pair, shown.edited_layer, shown.run)
        return following(("links", self.user.pk, shown.pair.pk), ("links", shown.state), make).pair

    @property
    def ends(self) -> list[tuple[int, int]]:
        return compared(range(len(self.columns)), self.base)

    @property
    def edition(self) -> Edition:
        return self.remembered("edition", lambda: self.arranged(self.ends))

    def arranged(self, ends: list[tuple[int, int]]) -> Edition:
        """The columns with these pairs, whose links may be derived through hidden versions."""
        stored, at = self.stored, [self.aligned.index(version) for version in self.columns]
        pairs = (replace(pair_between(stored, at[a], at[b]), a=a, b=b) for a, b in ends)
        used = [{self.columns[a], self.columns[b]} for a, b in ends]
        shown = {
            seen.layer: {(link.a, link.b) for link in pair.links}
            for seen, pair in zip(self.seen, stored.pairs, strict=True)
            if seen.layer and seen.layer in self.remarked and seen.versions in used
        }
        remarks = (remarks_on(self.segmentation(v), self.remarked, shown) for v in self.columns)
        versions = (replace(stored.versions[n], remarks=next(remarks)) for n in at)
        return replace(stored, versions=tuple(versions), pairs=tuple(pairs))

    def in_sequence(self) -> Edition:
        """From each column to the next, whatever the base text, as the crossing lines run."""
        return self.arranged(compared(range(len(self.columns)), None))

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

    @property
    def apparatus_base(self) -> int:
        """The column against which variants are told. In a chain it is the leading one."""
        return self.leading if self.base is None else self.base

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

    @property
    def _variant_ends(self) -> list[tuple[int, int]]:
        return compared(range(len(self.columns)), self.apparatus_base)

    def of_variants(self, name: Hashable, make: Callable[[], _Value]) -> _Value:
        """As `remembered`, for what rests on the `collation`."""
        states = self.variant_state, self.finding_state(self._variant_ends)
        return self.remembered((name, self.apparatus_base, self.ignore, states), make)

    @property
    def variants(self) -> list[Variant]:
        """All of them, but for the dismissed ones."""
        return self.of_variants("variants", lambda: self.collation.variants())

    def derived(self) -> list[tuple[Version, Version]]:
        """The versions that are compared on screen although nobody aligned them."""
        ends = ((self.columns[a], self.columns[b]) for a, b in self.ends)
        return [two for two in ends if not self.between(*two)]

    def may_edit(self, seen: ShownPair) -> bool:
        if seen.layer is None:
            return access.may_annotate(self.user, seen.pair)
        seen.layer.pair = seen.pair
        return access.may_edit(self.user, seen.layer)

    def golds(self) -> list[Pair]:
        return [one.pair for one in self.seen if one.layer and one.layer.kind == Layer.Kind.GOLD]


def ignoring(switches: Iterable[str]) -> Ignore:
    return Ignore(**dict.fromkeys(switches, True))


def _connected(pairs: list[ShownPair]) -> list[ShownPair]:
    """The first pair, and all that links lead to from there."""
    reached = next(iter(connected(seen.versions for seen in pairs)), set())
    return [seen for seen in pairs if seen.versions <= reached]
