"""The running text of parallel segmentation, written for several versions at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from alignment._files.xml import Element
from alignment.exchange import _tei_frame as frame
from alignment.exchange._tei_excerpts import Excerpt, append_excerpt
from alignment.exchange._tei_tokens import Tokens
from alignment.exchange._xml import append_text, child

Positions = dict[int, int]
"""The next token of each version that reads on here. The first gives the wording."""


@dataclass(frozen=True)
class Step:
    """So many tokens of each version. They are the same, unless it has its own way to `write`."""

    sizes: Positions
    write: Callable[[Element, Positions], None] | None = None


class RunningText:
    """`ids` gathers the `xml:id` that opens each segment, by version and number."""

    def __init__(
        self, names: list[str], level: str, tokens: list[Tokens], excerpts: list[list[Excerpt]]
    ) -> None:
        self._names, self._level, self._tokens, self._excerpts = names, level, tokens, excerpts
        self.ids: dict[tuple[int, int], str] = {}
        self._spaced = dict.fromkeys(range(len(names)), 0)
        """For each version, the token before which a space was last written."""
        self._in_segment = False

    def pointers(self, versions: Sequence[int]) -> str:
        return " ".join(f"#{self._names[n]}" for n in sorted(versions))

    def shared(self, at: Positions, size: int) -> Iterator[Step]:
        """Equal tokens, cut where a version starts a segment or has its spaces otherwise."""
        cuts = {0, size}
        spaces = [self._tokens[n].spaced[first : first + size] for n, first in at.items()]
        if any(own != spaces[0] for own in spaces):
            cuts.update(k for k, own in enumerate(zip(*spaces, strict=True)) if len(set(own)) > 1)
        for n, first in at.items():
            firsts = self._tokens[n].firsts
            inside = firsts[bisect_left(firsts, first) : bisect_left(firsts, first + size)]
            cuts.update(one - first for one in inside)
        edges = sorted(cuts)
        return (Step(dict.fromkeys(at, b - a)) for a, b in pairwise(edges))

    def start_block(self, block: Element, at: Positions) -> None:
        """A new paragraph parts words, but not those of a version that runs on."""
        if joined := [n for n, first in at.items() if not self._tokens[n].is_spaced(first)]:
            child(block, "milestone", unit="word", edRef=self.pointers(joined), **{"break": "no"})
        self._spaced.update(at)

    def write(self, parent: Element, at: Positions, steps: Sequence[Step]) -> Positions:
        """Steps that make up one whole segment of every version are put into an element."""
        places = [at]
        for step in steps:
            places.append({n: first + step.sizes[n] for n, first in places[-1].items()})
        whole = {} if self._in_segment else self._whole_segments(places)
        outer, end = parent, None
        for k, step in enumerate(steps):
            if k in whole:
                self.space(outer, places[k], "\n")
                parent, end = self._open(outer, places[k], is_whole=True), whole[k]
                self._in_segment = True
            if step.write:
                self.space(parent, places[k])
                step.write(parent, places[k])
            else:
                self._text(parent, places[k], next(iter(step.sizes.values())))
            if k + 1 == end:
                parent, self._in_segment = outer, False
        return places[-1]

    def _whole_segments(self, places: list[Positions]) -> dict[int, int]:
        """The first step of each, and the one after its last."""
        found, start = {}, None
        for k, at in enumerate(places):
            if all(self._is_edge(n, first) for n, first in at.items()):
                if start is not None and self._is_one_segment(places[start], at):
                    found[start] = k
                start = k
        return found

    def _is_edge(self, version: int, token: int) -> bool:
        return token in self._tokens[version].opening or token == len(self._tokens[version].texts)

    def _is_one_segment(self, start: Positions, end: Positions) -> bool:
        counts = (
            bisect_left(self._tokens[n].firsts, end[n]) - bisect_left(self._tokens[n].firsts, first)
            for n, first in start.items()
        )
        return set(counts) == {1} and len({self._tokens[n].spaced[start[n]] for n in start}) == 1

    def _open(self, parent: Element, at: Positions, *, is_whole: bool = False) -> Element:
        """Starts the segments that begin here and are not open yet."""
        element = parent
        segments = [(n, self._tokens[n].opening.get(first, -1)) for n, first in at.items()]
        for is_spaced in (True, False):
            own = [
                (n, segment)
                for n, segment in segments
                if segment >= 0
                and (n, segment) not in self.ids
                and self._tokens[n].spaced[at[n]] == is_spaced
            ]
            if not own:
                continue
            name = f"{self._names[own[0][0]]}.{own[0][1] + 1}"
            self.ids |= dict.fromkeys(own, name)
            if is_whole:
                element = frame.add_segment(parent, self._level, name)
            else:
                only = self.pointers([n for n, _ in own]) if len(own) < len(at) else ""
                element = child(parent, "milestone", unit="segment", id_=name, edRef=only)
            if not is_spaced:
                element.set("rend", "joined")
        return element

    def space(self, parent: Element, at: Positions, space: str = " ") -> None:
        """Writes one if all of these versions have it before their next token."""
        is_due = any(self._spaced[n] != first for n, first in at.items())
        if is_due and all(self._tokens[n].is_spaced(first) for n, first in at.items()):
            append_text(parent, space)
            self._spaced.update(at)

    def _text(self, parent: Element, at: Positions, size: int) -> None:
        self.space(parent, at)
        owed = [n for n in at if self._tokens[n].spaced[at[n]] and self._spaced[n] != at[n]]
        if owed:
            child(parent, "c", " ", source=self.pointers(owed))
        self._open(parent, at)
        alike = {}
        for n, first in at.items():
            tokens = self._tokens[n]
            segment = self._excerpts[n][bisect_right(tokens.firsts, first) - 1]
            start, end = tokens.places[first][0], tokens.places[first + size - 1][1]
            alike[self._names[n]] = segment.part(start, end)
        append_excerpt(parent, alike)
