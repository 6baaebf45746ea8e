"""The versions of a comparison, and the links between their segments that one user sees."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256
from typing import TypeVar

from alignment._connected import connected
from alignment.comparing import pair_between
from alignment.edition import Edition
from alignment.edition import Pair as EditionPair
from annotations import access
from annotations.layers.as_edition import put_together
from annotations.layers.overlay import shown_run
from annotations.layers.remarks import remarks_on
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Pair, Segmentation, User, Version, Work
from annotations.synopsis.layer_links import layer_links
from annotations.synopsis.memory import following, remembered
from annotations.synopsis.shown_pairs import ShownPair
from annotations.works.arranging import arrangement_of, compared

_Value = TypeVar("_Value")


class Columns:
    """`aligned` are the versions that links connect, and `columns` those of them on screen.

    `base` and `leading` are positions in `columns`, as are the versions of `edition`.
    """

    def __init__(self, user: User, subject: Work | Pair) -> None:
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
        self._show((), None, None)

    def _show(self, versions: Collection[int], base: int | str | None, leading: int | None) -> None:
        chosen = [version for version in self.aligned if version.pk in versions]
        self.columns = chosen if len(chosen) > 1 else self.aligned
        places: dict[object, int] = {version.pk: at for at, version in enumerate(self.columns)}
        self.base = places.get(self.usual_base if base is None else base)
        self.leading = places.get(leading, self.base or 0)

    @cached_property
    def state(self) -> str:
        """Changes whenever anything that can be shown does."""
        versions = [
            (v.pk, v.siglum, v.title, v.date, v.language, v.source_note) for v in self.aligned
        ]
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
    def apparatus_base(self) -> int:
        """The column against which variants are told. In a chain it is the leading one."""
        return self.leading if self.base is None else self.base

    @property
    def _variant_ends(self) -> list[tuple[int, int]]:
        return compared(range(len(self.columns)), self.apparatus_base)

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


def _connected(pairs: list[ShownPair]) -> list[ShownPair]:
    """The first pair, and all that links lead to from there."""
    reached = next(iter(connected(seen.versions for seen in pairs)), set())
    return [seen for seen in pairs if seen.versions <= reached]
