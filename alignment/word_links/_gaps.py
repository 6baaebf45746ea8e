"""What lies between the linked words of one side of a passage, and what faces it on the other."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable
from itertools import pairwise

from alignment.word_links._weighing import Text


class Gaps:
    """The `anchors` are the words of content that are linked to such, or by a person.

    So the link of a comma or an article ends no gap. `beyond` is the weight without a counterpart
    that adjoins this side in its version, before the passage and after it.
    """

    def __init__(self, text: Text, other: Text) -> None:
        self.text = text
        self.anchors = {
            place: [one for one in partners if other.weights[one]] or partners
            for place, partners in enumerate(text.partners)
            if text.weights[place]
            and (place in text.decided or any(other.weights[one] for one in partners))
        }
        self._bounds = [-1, *self.anchors, len(text.keys)]
        self.gaps = [range(left + 1, right) for left, right in pairwise(self._bounds)]
        self.beyond = 0.0, 0.0

    def widened(self, start: int, end: int) -> range:
        """These words with all up to the next anchor on either side."""
        left, right = bisect_left(self._bounds, start) - 1, bisect_left(self._bounds, end)
        return range(self._bounds[left] + 1, self._bounds[right])

    def around(self, place: int) -> list[range]:
        """The gap that holds a word, or the two beside an anchor."""
        first = max(bisect_left(self._bounds, place) - 1, 0)
        return self.gaps[first : bisect_right(self._bounds, place)]

    def facing(self, gap: range, other: "Gaps") -> set[range]:
        """The other side's gap between the counterparts of the anchors that bound this one.
        Where the order of words differs, all the gaps beside these counterparts."""
        edges = {-1: [-1], len(self.text.keys): [len(other.text.keys)]}
        left, right = (
            {theirs for one in edges.get(end) or self.anchors[end] for theirs in other.around(one)}
            for end in (gap.start - 1, gap.stop)
        )
        return left & right or left | right

    def near(self, gaps: Iterable[range], reach: int) -> set[int]:
        """The words in these gaps, and so many on either side of each."""
        end = len(self.text.keys)
        return {
            place
            for gap in gaps
            for place in range(max(gap.start - reach, 0), min(gap.stop + reach, end))
        }

    def outside(self, gaps: Collection[range]) -> float:
        """The weight beyond the passage that adjoins these gaps."""
        before, after = self.beyond
        end = len(self.text.keys)
        return sum(before * (gap.start == 0) + after * (gap.stop == end) for gap in gaps)
