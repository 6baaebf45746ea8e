"""A layer's decisions on words, as the engine takes them."""

from alignment.edition import WordDecision
from alignment.spans import Span
from annotations.models import Layer
from annotations.texts.places import carry_words
from annotations.texts.segments import SIDES, segments_of


def word_decisions_of(layer: Layer) -> tuple[WordDecision, ...]:
    """Those in force, oldest first, at the places that their words have today."""
    rows = list(layer.word_decisions.filter(active=True).order_by("pk"))
    today: dict[str, list[tuple[Span, ...]]] = {}
    for side in SIDES if rows else ():
        places = [
            [(getattr(row, f"{side}_text"), (start, end)) for start, end in getattr(row, side)]
            for row in rows
        ]
        text = segments_of(layer.pair.segmentation(side)).revision
        carried = carry_words(text, (place for own in places for place in own))
        today[side] = [tuple(carried[place].span for place in own) for own in places]
    return tuple(
        WordDecision(kind=row.kind, a=today["a"][n], b=today["b"][n], origin=row.origin, key=row.pk)
        for n, row in enumerate(rows)
    )
