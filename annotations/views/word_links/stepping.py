"""Going from one finding on words to the next, in the order of the first version."""

from collections.abc import Iterator

from alignment.word_links._decided import WordPassage
from annotations.layers.overlay import Place
from annotations.models import Layer, User
from annotations.texts.segments import segments_of
from annotations.variants.layer_findings import passages_for
from annotations.word_links.lighting import Column, shown_at

_SEGMENTS_AT_ONCE = 50


def columns_of(layer: Layer) -> dict[str, Column]:
    sides = {"a": layer.pair.a, "b": layer.pair.b}
    return {side: Column(side, one.version, segments_of(one)) for side, one in sides.items()}


def batches(numbers: range) -> Iterator[list[Place]]:
    for first in range(0, len(numbers), _SEGMENTS_AT_ONCE):
        yield [("a", number) for number in numbers[first : first + _SEGMENTS_AT_ONCE]]


def passages_beginning(user: User, layer: Layer, numbers: range) -> Iterator[WordPassage]:
    """Those that begin at these segments of the first version, in that order.

    They are read as they are needed, since reading a passage makes its proposals urgent.
    """
    read = passages_for(user, layer)
    for places in batches(numbers):
        found = {one.a.segments[0]: one for one in read(places)}
        yield from (found[number] for _side, number in places if number in found)


def finding_after(
    user: User, layer: Layer, number: int, word: str, *, backwards: bool
) -> dict[str, object]:
    """The ids of its first word and that word's segment, from the passage of a segment of `a` on.

    If a finding begins with `word`, only later ones count. The search ends at a passage that is
    `waiting` for its proposals.
    """
    columns = columns_of(layer)
    own = passages_for(user, layer)([("a", number)])
    first = own[0].a.segments[0] if own else number
    numbers = range(first, -1, -1) if backwards else range(first, len(columns["a"].segments))
    for passage in passages_beginning(user, layer, numbers):
        findings = sorted(passage.findings, key=lambda one: (one.a, one.b), reverse=backwards)
        stops = [columns[side].ids_at(start) for side, start in map(shown_at, findings)]
        passed = [n + 1 for n, stop in enumerate(stops) if stop["word"] == word]
        if later := stops[max(passed, default=0) :]:
            return {**later[0]}
        if passage.awaits_proposals:
            return {"waiting": True}
    return {}
