"""Markup that may overlap, as elements that nest."""

from collections.abc import Callable, Sequence

from alignment._files.xml import Element
from alignment.marked_text import Markup


class Nesting:
    """The open elements below `root`. Markup that overlaps is closed, and `opened` again."""

    def __init__(self, root: Element, opened: Callable[[Element, Markup], Element]) -> None:
        self._opened = opened
        self._elements = [root]
        self._open: list[Markup] = []

    def inside(self, markup: Sequence[Markup]) -> Element:
        """The element for what has this markup, which is given with the outermost first."""
        if not markup and not self._open:
            return self._elements[0]
        same = (one == other for one, other in zip(self._open, markup, strict=False))
        kept = [*same, False].index(False)
        del self._open[kept:], self._elements[kept + 1 :]
        for one in markup[kept:]:
            self._open.append(one)
            self._elements.append(self._opened(self._elements[-1], one))
        return self._elements[-1]

    def between(self, markup: Sequence[Markup]) -> Element:
        """For what stands before words with this markup. It opens nothing."""
        return self.inside([one for one in markup if one in self._open])
