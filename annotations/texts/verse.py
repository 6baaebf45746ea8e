"""Lines of verse by their numbers."""

from bisect import bisect_right
from collections.abc import Sequence

from alignment.marked_text import Markup


class LineIndex:
    """Where a number comes again, a new poem has begun. "3.12" is then line 12 of the third."""

    def __init__(self, lines: Sequence[Markup]) -> None:
        self._poems: list[dict[str, Markup]] = []
        self._starts: list[int] = []
        before = None
        for line in lines:
            if before is None or (line.value != before and line.value in self._poems[-1]):
                self._poems.append({})
                self._starts.append(line.start)
            self._poems[-1].setdefault(line.value, line)
            before = line.value

    def address_of(self, line: Markup) -> str:
        """Unlike an offset, it outlasts corrections."""
        return f"{self._poem_at(line.start) + 1}.{line.value}" if self._starts[1:] else line.value

    def completes_another(self, line: Markup) -> bool:
        """As when one speaker finishes the line of another."""
        return self._poems[self._poem_at(line.start)][line.value].start != line.start

    def find(self, asked: str, near: int = 0) -> list[Markup]:
        """The lines of that number or address, from the poem at the offset `near` onwards."""
        first = self._poem_at(near)
        poems = [*self._poems[first:], *self._poems[:first]]
        found = [poem[asked] for poem in poems if asked in poem]
        count, _, number = asked.partition(".")
        if not found and count.isdecimal() and len(count) < 9 and int(count):
            named = self._poems[int(count) - 1 : int(count)]
            return [poem[number] for poem in named if number in poem]
        return found

    def _poem_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)
