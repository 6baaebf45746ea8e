"""Text that is cut into lines before it is written, and must keep its markup meanwhile."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from alignment.reading._flow import Flow
from alignment.reading._marking import Tag

Run = tuple[str, frozenset[Tag]]

NEW_NAME = Tag("")
"""Among a run's tags: a name begins here, even if one of the same kind has just ended."""

_INK = re.compile(r"\S")


class StyledText:
    """Its pieces are written in order. They are found again by all but their white space."""

    def __init__(self, runs: Iterable[Run]) -> None:
        inks: list[str] = []
        self._starts, self._tags = [0], [frozenset[Tag]()]
        self._position = length = 0
        for text, tags in runs:
            if ink := "".join(text.split()):
                if tags != self._tags[-1] or NEW_NAME in tags:
                    self._starts.append(length)
                    self._tags.append(tags)
                inks.append(ink)
                length += len(ink)
        self._ink = "".join(inks) if len(self._starts) > 1 else ""

    def skip(self, piece: str) -> int:
        """Go past a piece, and return where it began, or -1."""
        ink = "".join(piece.split()) if self._ink else ""
        if (start := self._ink.find(ink, self._position) if ink else -1) >= 0:
            self._position = start + len(ink)
        return start

    def write(self, flow: Flow, piece: str) -> None:
        if (start := self.skip(piece)) < 0:
            if piece.strip():
                flow.style(())
            flow.text(piece)
            return
        first, end = (
            bisect_right(self._starts, start),
            bisect_right(self._starts, self._position - 1),
        )
        offsets = [ink.start() for ink in _INK.finditer(piece)] if first < end else []
        cuts = [0, *(offsets[at - start] for at in self._starts[first:end]), len(piece)]
        for count, run in enumerate(range(first - 1, end)):
            tags = self._tags[run]
            if NEW_NAME in tags and self._starts[run] >= start:
                flow.style(tag for tag in tags - {NEW_NAME} if tag.kind != "name")
            flow.style(tags - {NEW_NAME})
            flow.text(piece[cuts[count] : cuts[count + 1]])
