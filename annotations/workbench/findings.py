"""Going from one finding on words to the next, in the order of the first version."""

from annotations.models import Layer
from annotations.texts.segments import segments_of
from annotations.word_links.lighting import Column, shown_at
from annotations.word_links.passages import layer_passages

_SEGMENTS_AT_ONCE = 100


def columns_of(layer: Layer) -> dict[str, Column]:
    sides = {"a": layer.pair.a, "b": layer.pair.b}
    return {side: Column(side, one.version, segments_of(one)) for side, one in sides.items()}


def finding_after(layer: Layer, first: int, word: str, *, backwards: bool) -> dict[str, object]:
    """The ids of its first word and that word's segment, from segment `first` of `a` on.

    If a finding begins with `word`, only later ones count. The search ends at a passage that is
    `waiting` for its proposals, so that it asks for those of no more than a few pages.
    """
    columns = columns_of(layer)
    numbers = range(first, -1, -1) if backwards else range(first, len(columns["a"].segments))
    for at in range(0, len(numbers), _SEGMENTS_AT_ONCE):
        around = [("a", n) for n in numbers[at : at + _SEGMENTS_AT_ONCE]]
        passages = layer_passages(layer.pair, layer, around)
        for passage in reversed(passages) if backwards else passages:
            findings = sorted(passage.findings, key=lambda one: (one.a, one.b), reverse=backwards)
            stops = [columns[side].ids_at(start) for side, start in map(shown_at, findings)]
            passed = [n + 1 for n, stop in enumerate(stops) if stop["word"] == word]
            if later := stops[max(passed, default=0) :]:
                return {**later[0]}
            if passage.awaits_proposals:
                return {"waiting": True}
    return {}
