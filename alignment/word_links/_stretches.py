"""The stretches of one side of a passage that the other side lacks."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from alignment.spans import Span
from alignment.word_links._weighing import Text

_LEAST = 2
"""A stretch has so many words of content. Single ones are mostly the linker's misses."""
_ENOUGH, _SLIGHT = 2, 0.25
"""What a stretch must weigh, and what each of its function words adds to that."""
_FREELY = 1.5
"""A free rendering may be so many times as heavy as what it renders."""
_DOUBT, _MOST_FOR_CLAUSE, _MOST_FOR_PHRASE = 0.5, 0.5, 2.5
"""A stretch must be heavier for each of its words that has a link, and for each loose word of
content on the other side, which may be a counterpart that was missed. A whole clause is seldom
missed, so it is doubted less."""
_LEAST_LINKED = 0.25
"""With less of the lighter side linked, the links do not tell what is missing."""
CLAUSE_ENDS = frozenset(",;:.!?()—–")


class Gaps:
    """What lies between the anchors of a side: the words of content that are linked to such.

    So the link of a comma or an article ends no gap. `beyond` is the weight without a counterpart
    that adjoins this side in its version, before the passage and after it.
    """

    def __init__(self, text: Text, other: Text, beyond: tuple[float, float] = (0, 0)) -> None:
        self.text = text
        self.anchors = {
            place: firm
            for place, partners in enumerate(text.partners)
            if text.weights[place] and (firm := [one for one in partners if other.weights[one]])
        }
        bounds = [-1, *self.anchors, len(text.keys)]
        self.gaps = [range(left + 1, right) for left, right in pairwise(bounds)]
        self._beside: dict[int, list[range]] = {bound: [] for bound in bounds}
        for gap in self.gaps:
            self._beside[gap.start - 1].append(gap)
            self._beside[gap.stop].append(gap)
        self._beyond = beyond

    def facing(self, gap: range, other: "Gaps") -> set[range]:
        """The other side's gap between the counterparts of the anchors that bound this one.
        Where the order of words differs, all the gaps beside these counterparts."""
        edges = {-1: [-1], len(self.text.keys): [len(other.text.keys)]}
        left, right = (
            {theirs for one in edges.get(end) or self.anchors[end] for theirs in other._beside[one]}
            for end in (gap.start - 1, gap.stop)
        )
        return left & right or left | right

    def spare(self, gaps: Collection[range]) -> float:
        """The weight in these gaps and beyond them."""
        within = sum(self.text.weights[place] for gap in gaps for place in gap)
        return within + self.beyond(gaps)

    def beyond(self, gaps: Collection[range]) -> float:
        """The weight outside the passage that adjoins these gaps."""
        before, after = self._beyond
        end = len(self.text.keys)
        return sum(before * (gap.start == 0) + after * (gap.stop == end) for gap in gaps)

    def around(self, place: int) -> list[range]:
        """The gap that holds a word, or the two beside an anchor."""
        return [gap for gap in self.gaps if gap.start - 1 <= place <= gap.stop]


def stretches(own: Gaps, other: Gaps) -> Iterator[Span]:
    text = own.text
    lighter = min(sum(text.weights), sum(other.text.weights))
    if not own.anchors or len(own.anchors) < _LEAST_LINKED * lighter:
        return
    missed = other.text.loose(range(len(other.text.keys)))
    for gap in own.gaps:
        core = _without_stubs(text, gap)
        if text.loose(core) < _LEAST:
            continue
        start, end = _trimmed(text, core)
        words = [one for one in range(start, end) if text.is_word(one)]
        strays = sum(bool(text.partners[one]) for one in words)
        weight = sum(text.weights[one] or _SLIGHT for one in words if not text.partners[one])
        most = _MOST_FOR_CLAUSE if _holds_clause(text, gap) else _MOST_FOR_PHRASE
        doubt = min(_DOUBT * (missed + strays), most)
        if weight >= _ENOUGH + doubt + _FREELY * other.spare(own.facing(gap, other)):
            yield start, end


def _holds_clause(text: Text, gap: range) -> bool:
    """Whether enough loose words stand between two of its signs, or the passage's edges."""
    ends = [
        place
        for place in range(gap.start - 1, gap.stop + 1)
        if place in (-1, len(text.keys)) or text.keys[place] in CLAUSE_ENDS
    ]
    return len(ends) > 1 and text.loose(range(ends[0] + 1, ends[-1])) >= _LEAST


def _without_stubs(text: Text, gap: range) -> range:
    """A single loose word in the clause of an anchor belongs there, not to the next clause."""
    ends = [place for place in gap if text.keys[place] in CLAUSE_ENDS]
    start, stop = gap.start, gap.stop
    if ends and start > 0 and text.loose(range(start, ends[0])) < _LEAST:
        start = ends[0]
    if ends and stop < len(text.keys) and text.loose(range(ends[-1], stop)) < _LEAST:
        stop = ends[-1]
    return range(start, stop)


def _trimmed(text: Text, gap: range) -> Span:
    """From the first loose word of content to the last, with the loose function words that
    lead up to it, and those that close its clause."""

    def is_loose_word(place: int) -> bool:
        return place in gap and not text.partners[place] and text.is_word(place)

    heavy = [place for place in gap if text.loose([place])]
    start, end = heavy[0], heavy[-1] + 1
    while is_loose_word(start - 1):
        start -= 1
    closed = end
    while is_loose_word(closed):
        closed += 1
    if closed == len(text.keys) or text.keys[closed] in CLAUSE_ENDS:
        end = closed
    inside, following = text.keys[start:end], text.keys[end : end + 1]
    closes_quote = following == ('"',) and inside.count('"') % 2 == 1
    closes_bracket = following == (")",) and inside.count("(") > inside.count(")")
    return start, end + (closes_quote or closes_bracket)
