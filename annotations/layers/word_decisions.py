"""A layer's decisions on words: as the engine takes them, and as an edit stores them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from alignment.edition import WordDecision
from annotations.layers.overlay import Place
from annotations.models import Layer
from annotations.models.word_decisions import StoredWordDecision
from annotations.texts.segments import SIDES, Segments, sides_of
from annotations.texts.word_places import word_places

_KEYS_A_QUERY = 900
_MOST_LAYERS = 32


def word_decisions_of(
    layer: Layer, around: Iterable[Place] | None = None
) -> tuple[WordDecision, ...]:
    """Those that were not taken back, oldest first, at the places that their words have today.

    With `around`, only those that have a word in these segments.
    """
    if layer.word_stamp is None:
        return ()
    read = _read(layer)
    if around is None:
        return read.decisions
    numbers = {number for place in around for number in read.numbers_at.get(place, ())}
    return tuple(read.decisions[number] for number in sorted(numbers))


def places_under(sides: Mapping[str, Segments], decision: WordDecision) -> set[Place]:
    return {
        (side, number)
        for side in SIDES
        for start, end in getattr(decision, side)
        for number in range(sides[side].at(start), sides[side].at(max(start, end - 1)) + 1)
    }


@dataclass
class WordTurnover:
    """What an edit does to the decisions on words, which lie in these `places`."""

    added: list[StoredWordDecision] = field(default_factory=list)
    restored: set[int] = field(default_factory=set)
    removed: set[int] = field(default_factory=set)
    places: set[Place] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.added or self.restored or self.removed)

    def store(self, layer: Layer) -> dict[str, list[int]]:
        """Returns what history keeps for undo. The caller saves the layer."""
        for keys, active in (self.removed, False), (self.restored, True):
            for part in _in_parts(layer, keys):
                part.update(active=active)
        added = [row.pk for row in StoredWordDecision.objects.bulk_create(self.added, 500)]
        layer.word_stamp = uuid4()
        return {"added": sorted([*added, *self.restored]), "removed": sorted(self.removed)}

    def invert(self, layer: Layer, stored: Mapping[str, list[int]]) -> None:
        self.removed.update(stored["added"])
        self.restored.update(stored["removed"])
        rows = chain.from_iterable(map(_rows, _in_parts(layer, self.removed | self.restored)))
        for one in _placed(layer, list(rows)).values():
            self.places |= one.places


class _Row(NamedTuple):
    """Known by all that it says, since after a rollback another row can have its key."""

    key: int
    kind: str
    origin: str
    a: str
    b: str


class _Placed(NamedTuple):
    decision: WordDecision
    places: set[Place]


@dataclass(frozen=True)
class _Read:
    """Those in force at the layer's `stamp`, in the segmentations that have the stamps `texts`."""

    stamp: UUID | None
    texts: tuple[UUID, UUID]
    placed: dict[_Row, _Placed]

    @cached_property
    def decisions(self) -> tuple[WordDecision, ...]:
        return tuple(one.decision for one in self.placed.values())

    @cached_property
    def numbers_at(self) -> dict[Place, list[int]]:
        found = defaultdict(list)
        for number, one in enumerate(self.placed.values()):
            for place in one.places:
                found[place].append(number)
        return found


@lru_cache(maxsize=_MOST_LAYERS)
def _latest(pk: int, uuid: UUID) -> list[_Read]:
    """Holds at most one, so that after an edit only its own rows are carried."""
    return []


def _read(layer: Layer) -> _Read:
    latest, texts = _latest(layer.pk, layer.uuid), (layer.pair.a.stamp, layer.pair.b.stamp)
    earlier = next((one for one in latest if one.texts == texts), None)
    if earlier and earlier.stamp == layer.word_stamp:
        return earlier
    rows, known = _rows(layer.word_decisions.filter(active=True)), earlier.placed if earlier else {}
    new = _placed(layer, [row for row in rows if row not in known])
    read = _Read(layer.word_stamp, texts, {row: known.get(row) or new[row] for row in rows})
    latest[:] = [read]
    return read


def _rows(stored: QuerySet[StoredWordDecision]) -> list[_Row]:
    ends = (Cast(side, TextField()) for side in SIDES)
    return list(map(_Row._make, stored.order_by("pk").values_list("pk", "kind", "origin", *ends)))


def _placed(layer: Layer, rows: Sequence[_Row]) -> dict[_Row, _Placed]:
    sides, today = sides_of(layer.pair), []
    for side in SIDES:
        ends = [[(n, (s, e)) for n, s, e in json.loads(getattr(row, side))] for row in rows]
        places = word_places(sides[side].revision, chain.from_iterable(ends))
        today.append([[places[end] for end in own] for own in ends])
    found = {}
    for row, a, b in zip(rows, *today, strict=True):
        decision = WordDecision(
            kind=row.kind,
            a=tuple(word.span for word in a),
            b=tuple(word.span for word in b),
            origin=row.origin,
            key=row.key,
            words=(" ".join(word.written for word in a), " ".join(word.written for word in b)),
        )
        found[row] = _Placed(decision, places_under(sides, decision))
    return found


def _in_parts(layer: Layer, keys: Iterable[int]) -> Iterator[QuerySet[StoredWordDecision]]:
    waiting = iter(keys)
    while part := list(islice(waiting, _KEYS_A_QUERY)):
        yield layer.word_decisions.filter(pk__in=part)
