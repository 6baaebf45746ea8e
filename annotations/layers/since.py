"""What has changed in a layer since a token, and who changed it.

A token such as `57.3.1` holds the revisions of the layer and of its two segmentations. In a shared
layer, the answer to an edit that overtook colleagues' changes is like `57.3.1~50.2.1`: its holder
has seen the second state, and after that only their own chain of edits, which ends at the first.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from alignment.spans import Span
from annotations.layers.overlay import Overlay, Place
from annotations.layers.segment_names import segment_names
from annotations.layers.word_decisions import places_of_words
from annotations.models import Change, Decision, Layer, Pair, Segmentation, Text, User
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.refusals import Refused, Stale
from annotations.texts.places import carry_since
from annotations.texts.segments import SIDES, segments_of

_SPANS = "a_start", "a_end", "b_start", "b_end"
_STATE = r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})"
_TOKEN = re.compile(rf"(?:(\d{{1,9}})\.\d{{1,9}}\.\d{{1,9}}~)?{_STATE}", re.ASCII)


class Seen(NamedTuple):
    """The revisions that a token's holder has seen, and that of their `own` last edit, or 0."""

    own: int
    layer: int
    a: int
    b: int

    @classmethod
    def of(cls, token: str) -> "Seen | None":
        if match := _TOKEN.fullmatch(token):
            return cls(*(int(number or 0) for number in match.groups()))
        return None

    def and_then(self, token: str) -> str:
        """For whoever has also made the edit that led to this token."""
        return f"{token}~{self.layer}.{self.a}.{self.b}"


@dataclass(frozen=True)
class Since:
    """Each change, oldest first, with the segments that it touched, by today's numbers.

    With `anywhere`, something else has happened too that has no place, such as a new segmentation.
    With `recut`, segments may have other numbers and spans than before.
    """

    touches: list[tuple[Change, set[Place]]] = field(default_factory=list)
    anywhere: bool = False
    recut: bool = False

    def __bool__(self) -> bool:
        return bool(self.touches or self.anywhere)

    @cached_property
    def places(self) -> set[Place]:
        return {place for _change, places in self.touches for place in places}

    @property
    def has_cuts(self) -> bool:
        """Whether one of these changes may have given segments other numbers or spans."""
        return self.anywhere or any("cut" in change.details for change, _at in self.touches)

    def users(self, at: Iterable[Place] | None = None) -> list[User]:
        """Who made the changes, or those of them that touched these segments."""
        wanted = None if at is None else set(at)
        near = (change for change, places in self.touches if wanted is None or wanted & places)
        return list(User.objects.filter(pk__in={one.actor_id for one in near}).order_by("username"))

    def has_edit_by(self, user: User, layer: Layer) -> bool:
        return any((one.actor_id, one.layer_id) == (user.pk, layer.pk) for one, _at in self.touches)

    def left_alone(self, pair: Pair, places: set[Place]) -> str:
        names = {"people": names_of(self.users(places)), "segments": segment_names(pair, places)}
        return _("Left alone, since %(people)s worked there meanwhile: %(segments)s.") % names

    def require_apart(self, pair: Pair, places: set[Place], actor: User) -> None:
        """Refuse an edit of these segments if one of the changes has touched any of them.

        After a plain `Stale` a page may send all its edits anew, so no colleague's must be unseen.
        """
        if met := places & self.places:
            is_alone = self.users(self.places) == [actor]
            raise Stale if is_alone else Conflict(pair, self.users(met), met)

    def require_same_stack(self, layer: Layer, actor: User) -> None:
        """Refuse an undo or redo that would turn the actor's edit from another tab."""
        if self.has_edit_by(actor, layer):
            if self.users(self.places) == [actor]:
                raise Stale
            raise Refused(_("You have edited in another tab since, so that step was not taken."))


class Conflict(Stale):
    """These `users` have changed the `places` of an edit, and its sender has not seen that."""

    def __init__(self, pair: Pair, users: list[User], places: set[Place]) -> None:
        self.users, self.places = users, places
        names = {"people": names_of(users), "segments": segment_names(pair, places)}
        super().__init__(_("%(segments)s was changed meanwhile by %(people)s.") % names)


def names_of(users: Iterable[User]) -> str:
    return ", ".join(user.username for user in users)


def since(layer: Layer, token: str) -> Since:
    """Up to the state that this object has. It costs no query if that is the token's."""
    if token == layer.token:
        return Since()
    seen, pair = Seen.of(token), layer.pair
    now = layer.revision, pair.a.revision, pair.b.revision
    if not seen or any(then > one for then, one in zip(seen[1:], now, strict=True)):
        return Since(anywhere=True, recut=True)
    edits, own = _edits(layer, seen)
    touches = list(zip(edits, places_of_changes(layer, edits), strict=True))
    anywhere = recut = False
    for side in SIDES:
        segmentation, first = pair.segmentation(side), getattr(seen, side)
        cuts = _cuts(pair, segmentation, first)
        anywhere |= len(cuts) < segmentation.revision - first
        recut |= segmentation.revision > first
        touches += ((one, places_of_cut(pair, side, one)) for one in cuts if one.pk not in own)
    return Since(sorted(touches, key=lambda touch: touch[0].pk), anywhere, recut)


def places_of_changes(layer: Layer, changes: list[Change]) -> Iterator[set[Place]]:
    """Where the decisions lie that each of them made or took back."""
    rows = placed_decisions(layer, {pk for one in changes for pk in (*one.added, *one.removed)})
    words = places_of_words(layer, {pk for one in changes for pk in word_keys(one)})
    for one in changes:
        places = {at for pk in (*one.added, *one.removed) for at in rows[pk][1]}
        yield places.union(*(words[pk] for pk in word_keys(one)))


def placed_decisions(layer: Layer, keys: Iterable[int]) -> dict[int, tuple[str, set[Place]]]:
    """The kind of each and the segments under it, in force or not. There may be thousands."""
    locate, found = Overlay(layer.pair, None, None), {}
    for part in in_parts(keys, KEYS_A_QUERY):
        rows = Decision.objects.filter(pk__in=part)
        for row in rows.values_list("id", "kind", *_SPANS, named=True):
            found[row.id] = row.kind, set(locate.places_under(row))
    return found


def word_keys(change: Change) -> list[int]:
    return [pk for keys in change.details.get("words", {}).values() for pk in keys]


def places_of_cut(pair: Pair, side: str, change: Change) -> set[Place]:
    """The segments on both sides of a split or a merge, or those whose words were corrected."""
    segmentation = pair.segmentation(side)
    segments = segments_of(segmentation)
    # A boundary that was mended for a study belongs to no layer's edit.
    if "offset" in (cut := change.boundary or change.details):
        offset, number = cut["offset"], cut["text"]
        start, _end = carry_since(segments.revision, number, (offset, offset + 1))
        return {(side, segments.at(start - 1)), (side, segments.at(start))}
    number = change.details["number"]
    texts = Text.objects.filter(version=segmentation.version_id, number=number)
    spans: list[Span] = [(s, e) for *_old, s, e in texts.values_list("replacements").get()[0]]
    # A word that was cut from the end of a segment leaves no span inside it.
    spans = [(max(start - (start == end), 0), end) for start, end in spans]
    carried = (carry_since(segments.revision, number, span) for span in spans)
    return {(side, found) for span in carried for found in segments.overlapping(*span)}


def _edits(layer: Layer, seen: Seen) -> tuple[list[Change], set[int]]:
    """The layer's changes that the token's holder has not seen, and the keys of their own."""
    unseen, own, next_own = [], set(), seen.own
    for change in _newest_first(layer.changes.all()):
        revision = int(change.token.partition(".")[0])
        if revision <= seen.layer:
            break
        if revision == next_own:
            own.add(change.pk)
            next_own = change.details.get("follows", 0)
        elif revision <= layer.revision and not change.boundary:
            unseen.append(change)
    return unseen, own


def _cuts(pair: Pair, segmentation: Segmentation, first: int) -> list[Change]:
    """The splits, merges and typo fixes after this revision, in whichever pair they were made."""
    if segmentation.revision == first:
        return []
    found, name = [], str(segmentation.pk)
    cuts = Change.objects.filter(details__has_key="cut", work=pair.work_id)
    for change in _newest_first(cuts):
        revision = change.details["cut"].get(name)
        if revision and first < revision <= segmentation.revision:
            found.append(change)
        if revision and revision <= first + 1:
            break
    return found


def _newest_first(changes: QuerySet[Change]) -> Iterator[Change]:
    """Callers stop after a few, and `iterator` would have PostgreSQL put all of them aside."""
    rest, size = changes, 8
    while part := list(rest.order_by("-pk")[:size]):
        yield from part
        rest, size = changes.filter(pk__lt=part[-1].pk), size * 4
