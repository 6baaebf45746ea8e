"""A layer's word links as its pages show them: without findings dismissed as variants."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from alignment._differing.findings import undismissed
from alignment.edition import Pair
from alignment.word_links._decided import WordPassage
from annotations.layers.overlay import Place
from annotations.models import Layer, User
from annotations.synopsis.variant_decisions import decisions_on
from annotations.word_links.passages import layer_passages

_IN_ORDER = Pair(a=0, b=1, links=())


def passages_for(user: User, layer: Layer) -> Callable[[Iterable[Place]], list[WordPassage]]:
    """Reads those that hold some segments. What the layer has confirmed is its own, and stays."""
    pair = layer.pair
    decisions = cache(lambda: decisions_on(user, pair.work, [pair.a.version, pair.b.version]))

    def shown(passage: WordPassage) -> WordPassage:
        if all(one.confirmed for one in passage.findings):
            return passage
        left = undismissed(passage.findings, _IN_ORDER, decisions())
        kept = (one for one in passage.findings if one.confirmed or one in left)
        return replace(passage, findings=tuple(kept))

    return lambda places: [shown(one) for one in layer_passages(pair, layer, places)]
