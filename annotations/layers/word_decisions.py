"""A layer's decisions on words: as the engine takes them, and as an edit stores them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from alignment.edition import WordDecision
from alignment.release._decided_words import DecidedWords, agreed_words
from annotations.layers.overlay import Place
from annotations.layers.words import Sides, as_decisions, decided_words, places_under
from annotations.models import Layer, Pair
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.word_decisions import StoredWordDecision
from annotations.texts.segments import SIDES, sides_of
from annotations.texts.word_places import word_places

_MOST_LAYERS = 32


def word_decisions_of(
    layer: Layer, around: Iterable[Place] | None = None
) -> tuple[WordDecision, ...]:
    """Those that were not taken back, oldest first, at the places that their words have today.

    With `around`, only those that have a word in these segments. A gold also has, without a `key`,
    what its annotators agree on for the other words.
    """
    if layer.word_stamp is None:
        return ()
    read = _read(layer)
    if around is None:
        return read.decisions
    numbers = {number for place in around for number in read.numbers_at.get(place, ())}
    return tuple(read.decisions[number] for number in sorted(numbers))


def stored_word_decisions(
    layer: Layer, around: Iterable[Place] | None = None
) -> list[WordDecision]:
    """Those that an edit of this layer can take back."""
    return [one for one in word_decisions_of(layer, around) if one.key]


def authors_of_words(layer: Layer, keys: Iterable[int]) -> dict[int, int | None]:
    """The key of whoever made each of these decisions in a shared layer."""
    return {
        pk: by for part in _in_parts(layer, keys) for pk, by in part.values_list("pk", "author")
    }


def places_of_words(layer: Layer, keys: Iterable[int]) -> dict[int, set[Place]]:
    """The segments under these decisions, in force or not."""
    rows = list(chain.from_iterable(map(_rows, _in_parts(layer, keys))))
    return {row.key: one.places for row, one in _placed(layer, rows).items()} if rows else {}


def agreed_on(pair: Pair) -> DecidedWords:
    """By all who are assigned to it, once they have submitted."""
    assigned = list(pair.assignments.select_related("layer"))
    if not all(one.submitted_at and one.layer.word_stamp for one in assigned):
        return DecidedWords()
    readings = []
    for one in assigned:
        one.layer.pair = pair
        readings.append(_read(one.layer).words)
    return agreed_words(readings)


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
        self.places.update(*places_of_words(layer, self.removed | self.restored).values())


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
    sides: Sides
    placed: dict[_Row, _Placed]
    agreed: DecidedWords

    @cached_property
    def words(self) -> DecidedWords:
        """Of the stored ones."""
        return decided_words(self.sides, (one.decision for one in self.placed.values()))

    @cached_property
    def in_force(self) -> list[_Placed]:
        rest = self.agreed
        if rest:
            decided, lacking = self.words.decided, self.words.no_counterpart
            rest = rest.where(lambda word: word not in decided)
            rest = replace(rest, dismissed=self.agreed.dismissed - lacking)
        others = (_Placed(d, places_under(self.sides, d)) for d in as_decisions(self.sides, rest))
        return [*others, *self.placed.values()]

    @cached_property
    def decisions(self) -> tuple[WordDecision, ...]:
        return tuple(one.decision for one in self.in_force)

    @cached_property
    def numbers_at(self) -> dict[Place, list[int]]:
        found = defaultdict(list)
        for number, one in enumerate(self.in_force):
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
    placed = {row: known.get(row) or new[row] for row in rows}
    agreed = agreed_on(layer.pair) if layer.kind == Layer.Kind.GOLD else DecidedWords()
    latest[:] = [read := _Read(layer.word_stamp, texts, sides_of(layer.pair), placed, agreed)]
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
    for part in in_parts(keys, KEYS_A_QUERY):
        yield layer.word_decisions.filter(pk__in=part)
