"""The negations of one side of a passage that nothing on the other side answers."""

from collections.abc import Iterator
from itertools import takewhile

from alignment.word_links._stretches import CLAUSE_ENDS, Gaps
from alignment.word_links._weighing import Text

_NEAR = 3
"""So many words from a negation, or from the counterparts of its neighbours, are its context."""


def lone_negations(own: Gaps, other: Gaps) -> Iterator[int]:
    """Only where the words around a negation are rendered closely. Elsewhere it may well be
    rendered by an opposite, as "not far" is by "nahe"."""
    ours, theirs = own.text, other.text
    if not (ours.lexicon and theirs.lexicon):
        return
    spare = _unanswered(theirs, ours)
    for place in _unanswered(ours, theirs):
        is_only = not ours.lexicon.excepting.isdisjoint(ours.keys[place + 1 : place + 2])
        if is_only or not _negates(ours, place):
            continue
        gaps = own.around(place)
        facing = {one for gap in gaps for one in own.facing(gap, other)}
        near = {one for gap in facing for one in range(gap.start - _NEAR, gap.stop + _NEAR)}
        answers = [one for one in spare if one in near or _nearly_negates(theirs, one)]
        if answers:
            spare.remove(min(answers, key=lambda one: one not in near))
            continue
        loose = ours.loose(one for gap in gaps for one in gap if one != place)
        is_close = loose <= 1 and not other.spare(facing)
        is_rendered = any(theirs.weights[one] for one in ours.partners[place])
        is_echo = any(_negates(theirs, one) for one in near if 0 <= one < len(theirs.keys))
        if own.anchors and is_close and not is_rendered and not (is_echo or _repeats(ours, place)):
            yield place


def _negates(text: Text, place: int) -> bool:
    return bool(text.lexicon and text.lexicon.negation.fullmatch(text.keys[place]))


def _repeats(text: Text, place: int) -> bool:
    """Whether its clause is negated already. The other language may go on with "or" there."""
    before = takewhile(lambda one: text.keys[one] not in CLAUSE_ENDS, reversed(range(place)))
    return any(_negates(text, one) for one in before)


def _nearly_negates(text: Text, place: int) -> bool:
    return bool(text.lexicon and text.keys[place] in text.lexicon.nearly) or _negates(text, place)


def _is_negative(text: Text, place: int) -> bool:
    is_privative = text.lexicon and text.lexicon.privative.fullmatch(text.keys[place])
    return bool(is_privative) or _nearly_negates(text, place)


def _unanswered(own: Text, other: Text) -> list[int]:
    """The negative words that are linked to no such word."""
    return [
        place
        for place, partners in enumerate(own.partners)
        if _is_negative(own, place) and not any(_is_negative(other, one) for one in partners)
    ]
