"""How much of an editor's change in a shared layer can be taken back without harm to colleagues.

A passage is free if its decisions are just as the change left them. What was done and undone again
since does not count, whoever did it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q, QuerySet

from alignment._connected import connected
from annotations.layers.edit import Edit
from annotations.layers.overlay import Place, places_of
from annotations.layers.passages import passage_around
from annotations.layers.since import placed_decisions, places_of_cut, word_keys
from annotations.layers.word_decisions import places_of_words
from annotations.models import Change, Decision, Layer, Pair
from annotations.texts.places import carry_since
from annotations.texts.segments import SIDES, segments_of


class _Row(NamedTuple):
    """A decision on segments, or with `on_words` one on words."""

    on_words: bool
    pk: int


@dataclass
class Held:
    """The keys that must stay as they are, their `places`, and the `users` who worked there."""

    rows: set[int] = field(default_factory=set)
    words: set[int] = field(default_factory=set)
    places: set[Place] = field(default_factory=set)
    users: set[int] = field(default_factory=set)


def held_decisions(edit: Edit, change: Change) -> Held:
    """Those of the change's decisions that lie in a passage which is not free.

    A note on a segment rests on no link, so it holds only other notes, and only they hold it.
    """
    layer, held = edit.layer, Held()
    turned = _turned(layer.changes.filter(pk__gt=change.pk))
    if not turned:
        return held
    own = list(_rows_of(change))
    places, notes = _places(layer, [*own, *turned])
    passages = passage_around(edit.decided, {at for row in own for at in places[row]})
    nodes = {row: [(row in notes, at) for at in found] for row, found in places.items()}
    links = ([(False, at) for at in places_of(cell)] for cell in edit.decided(passages).links())
    groups = connected([*links, *(nodes[row] for row in own)])
    group_of = {node: number for number, group in enumerate(groups) for node in group}
    users: dict[int, set[int]] = {}
    for row, user in turned.items():
        for node in filter(group_of.__contains__, nodes[row]):
            users.setdefault(group_of[node], set()).add(user)
    for row in own:
        if found := nodes[row] and users.get(group_of[nodes[row][0]]):
            (held.words if row.on_words else held.rows).add(row.pk)
            held.places |= places[row]
            held.users |= found
    return held


def held_boundary(edit: Edit, change: Change) -> Held:
    """Whether anything has been built on a split or a merge, in any pair of its version."""
    assert change.boundary
    pair, side = edit.layer.pair, change.boundary["side"]
    segmentation, held = pair.segmentation(side), Held()
    around = places_of_cut(pair, side, change)
    numbers = {number for _side, number in around}
    later = Change.objects.filter(work=pair.work_id, pk__gt=change.pk)
    for theirs in SIDES:
        for layer in Layer.objects.filter(
            kind=Layer.Kind.SHARED, **{f"pair__{theirs}": segmentation}
        ):
            layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
            turned = _turned(later.filter(layer=layer))
            places, _notes = _places(layer, list(turned))
            wanted = {(theirs, number) for number in numbers}
            held.users |= {user for row, user in turned.items() if wanted & places[row]}
    segments = segments_of(segmentation)
    cuts: dict[int, int] = {}
    on_it = Q(boundary__side="a", layer__pair__a=segmentation)
    on_it |= Q(boundary__side="b", layer__pair__b=segmentation)
    for cut, user in later.filter(on_it).order_by("pk").values_list("boundary", "actor"):
        assert cut
        was = cut["offset"]
        offset, _end = carry_since(segments.revision, cut["text"], (was, was + 1))
        if cuts.pop(offset, None) is None:
            cuts[offset] = user
    held.users |= {u for at, u in cuts.items() if numbers & {segments.at(at - 1), segments.at(at)}}
    held.places = around if held.users else set()
    return held


def _turned(changes: QuerySet[Change]) -> dict[_Row, int]:
    """The decisions that these have made or taken back on balance, each with who did so last."""
    turned: dict[_Row, int] = {}
    for change in changes.order_by("pk"):
        for row in _rows_of(change):
            if turned.pop(row, None) is None:
                turned[row] = change.actor_id
    return turned


def _rows_of(change: Change) -> Iterator[_Row]:
    yield from (_Row(False, pk) for pk in (*change.added, *change.removed))
    yield from (_Row(True, pk) for pk in word_keys(change))


def _places(layer: Layer, rows: Sequence[_Row]) -> tuple[dict[_Row, set[Place]], set[_Row]]:
    """The segments under each, and which of them are notes."""
    decisions = placed_decisions(layer, {row.pk for row in rows if not row.on_words})
    places = {_Row(False, pk): found for pk, (_kind, found) in decisions.items()}
    words = places_of_words(layer, {row.pk for row in rows if row.on_words})
    places |= {_Row(True, pk): found for pk, found in words.items()}
    notes = {_Row(False, pk) for pk, (kind, _at) in decisions.items() if kind == Decision.Kind.NOTE}
    return places, notes
