"""The negations of one side of a passage that nothing on the other side answers."""

from collections.abc import Iterator
from itertools import compress, count

from alignment.word_links._gaps import Gaps
from alignment.word_links._weighing import FIRM, Text

_NEAR = 3
"""So many words from the counterparts of a negation's neighbours are its context."""
_CLOSE = 0.6
"""The mean score of the words of content in a clause that is rendered closely."""
_SPARE = 1
"""So many unlinked words of content may adjoin the negation in its clause."""


def lone_negations(own: Gaps, other: Gaps) -> Iterator[int]:
    """Only in a clause that is rendered closely. Elsewhere a negation may well be rendered by an
    opposite, as "not far" is by "nahe"."""
    ours, theirs = own.text, other.text
    if not (ours.lexicon and theirs.lexicon):
        return
    lone = [
        place
        for place in compress(count(), map(ours.lexicon.negation.fullmatch, ours.keys))
        if not _is_answered(ours, place, theirs) and _denies(ours, place)
    ]
    spare = _unanswered(theirs, ours) if lone else []
    for place in lone:
        facing = {one for gap in own.around(place) for one in own.facing(gap, other)}
        near = other.near(facing, _NEAR)
        if answers := [one for one in spare if one in near or _nearly_negates(theirs, one)]:
            spare.remove(min(answers, key=lambda one: one not in near))
        elif not other.outside(facing) and _is_missing(own, place, theirs, other.near(facing, 0)):
            yield place


def _is_missing(own: Gaps, place: int, theirs: Text, facing: set[int]) -> bool:
    """Whether its clause has a close rendering, in which nothing negates or might."""
    ours, clause = own.text, _clause(own.text, place)
    content = [one for one in clause if ours.weights[one] and one != place]
    partners = {partner for one in content for partner in own.anchors.get(one, ())}
    rendering = {one for partner in partners for one in _clause(theirs, partner)}
    beside = [one for gap in own.around(place) for one in gap if one in content]
    is_close = sum(ours.scores[one] for one in content) > _CLOSE * len(content)
    if not is_close or ours.loose(beside) > _SPARE or theirs.loose(facing & rendering):
        return False
    # After a first negation, the other language may go on with "or".
    repeats = any(_negates(ours, one) for one in range(clause.start, place))
    is_rendered = any(theirs.weights[one] for one in ours.partners[place])
    return not (repeats or is_rendered or any(_negates(theirs, one) for one in rendering))


def _clause(text: Text, place: int) -> range:
    before, after = (next(filter(text.ends_clause, count(place + step, step))) for step in (-1, 1))
    return range(before + 1, after)


def _denies(text: Text, place: int) -> bool:
    """Not in "nothing but" or "not until", nor in a question, where it mostly invites assent."""
    rest = text.keys[place + 1 : _clause(text, place).stop]
    is_only = text.lexicon and text.lexicon.excepting.intersection(rest)
    end = next((key for key in text.keys[place:] if key in (".", "!", "?", ";", ":")), "")
    return not is_only and end != "?"


def _negates(text: Text, place: int) -> bool:
    return bool(text.lexicon and text.lexicon.negation.fullmatch(text.keys[place]))


def _nearly_negates(text: Text, place: int) -> bool:
    return bool(text.lexicon and text.keys[place] in text.lexicon.nearly) or _negates(text, place)


def _is_negative(text: Text, place: int) -> bool:
    is_privative = text.lexicon and text.lexicon.privative.fullmatch(text.keys[place])
    return bool(is_privative) or _nearly_negates(text, place)


def _unanswered(own: Text, other: Text) -> list[int]:
    """The negative words that are linked to no such word. A function word such as "but" is none
    if it firmly renders another, such as "sondern"."""
    return [
        place
        for place, score in enumerate(own.scores)
        if _is_negative(own, place)
        and (own.weights[place] or score < FIRM or _nearly_negates(own, place))
        and not _is_answered(own, place, other)
    ]


def _is_answered(own: Text, place: int, other: Text) -> bool:
    return any(_is_negative(other, one) for one in own.partners[place])
