"""Versions cut into bands: the paragraphs that stand level. Each version keeps its own order."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from alignment.comparing._layout import Slot
from alignment.exchange._blocks import Blocks

_MOST_DRIFT = 320
"""The characters by which one version may run ahead before another's paragraph is divided."""
_LONG = 2500
"""After so many characters a band ends at any version's paragraph, or for a drift."""
_LONG_FOR_MANY, _MANY = 600, 8
"""Many versions have so many variants that the apparatus would stand too far from its words."""
_LONGEST = 20_000
"""After these, a band ends at any sentence."""
_LOOK_AHEAD = 40
_INSIDE, _LINE, _PARAGRAPH = range(3)


@dataclass(eq=False)
class Band:
    """`cells` has the segments of each version that has any here."""

    cells: dict[int, range] = field(default_factory=dict)
    starts_chapter: bool = False

    def take(self, cells: dict[int, range]) -> None:
        for version, own in cells.items():
            self.cells[version] = range(self.cells.get(version, own).start, own.stop)


class Banding:
    """`slots` are those of the running text. A band starts at each of the `chapters`.

    Those are segments of the `leading` version. What has `moved` faces nothing else.
    """

    def __init__(
        self,
        layouts: Sequence[Blocks],
        slots: Iterable[Slot],
        leading: int,
        chapters: Container[int],
        moved: Container[Slot],
    ) -> None:
        self._layouts, self._leading, self._chapters = layouts, leading, chapters
        self._long = _LONG if len(layouts) < _MANY else _LONG_FOR_MANY
        self._edges = [_edges(layout) for layout in layouts]
        self._starts = [[block.span[0] for block in layout.running] for layout in layouts]
        standing = [slot for slot in slots if slot.standing]
        self._away = {(v, own[0]) for s in standing if s in moved for v, own in s.standing.items()}
        rows = [
            {version: range(min(own), max(own) + 1) for version, own in slot.standing.items()}
            for slot in standing
        ]
        self.bands = list(self._facing(list(self._cut(rows)))) or [Band()]

    def size(self, version: int, own: range) -> int:
        spans = self._layouts[version].version.segments
        return spans[own[-1]][1] - spans[own[0]][0]

    def _cut(self, rows: list[dict[int, range]]) -> Iterator[Band]:
        band, at = Band(), 0
        while at < len(rows):
            row = rows[at]
            is_chapter = any(n in self._chapters for n in row.get(self._leading, ()))
            if band.cells and (self._closes(band, rows, at) or is_chapter):
                yield band
                band = Band()
            band.starts_chapter |= is_chapter
            band.take(row)
            at += 1
        yield from [band] * bool(band.cells)

    def _closes(self, band: Band, rows: list[dict[int, range]], at: int) -> bool:
        """Whether the band ends before this row."""
        row = rows[at]
        edges = [self._edges[version][own.start] for version, own in row.items()]
        if min(edges) == _PARAGRAPH and self._finish(band, rows, at):
            return True
        size = max(self.size(*cell) for cell in band.cells.items())
        if size > _LONGEST:
            return True
        if len(row) == 1 and len(band.cells) > 1:
            return False
        if min(edges) > _INSIDE and not self._unfinished(band, _LINE):
            lines = {self._lines(version, band.cells.get(version)) for version in row}
            return len(lines) > 1 or size > self._long
        facing = [self.size(v, band.cells[v]) if v in band.cells else 0 for v in row]
        has_drifted = max(facing) - min(facing) > _MOST_DRIFT
        is_long = len(row) > 1 and size > self._long
        if max(edges) == _INSIDE:
            return is_long and (has_drifted or size > 2 * self._long)
        return is_long or has_drifted

    def _finish(self, band: Band, rows: list[dict[int, range]], at: int) -> bool:
        """Take in the later rows that end the band's paragraphs, if they can pass those between."""
        ahead, passed, taken = Band(dict(band.cells)), set(rows[at]), []
        for n in range(at + 1, min(at + _LOOK_AHEAD, len(rows))):
            unfinished = self._unfinished(ahead, _PARAGRAPH)
            if not unfinished or unfinished & passed:
                break
            if rows[n].keys() <= unfinished:
                ahead.take(rows[n])
                taken.append(n)
            else:
                passed |= rows[n].keys()
        if self._unfinished(ahead, _PARAGRAPH):
            return False
        band.cells = ahead.cells
        for n in reversed(taken):
            del rows[n]
        return True

    def _unfinished(self, band: Band, edge: int) -> set[int]:
        return {v for v, own in band.cells.items() if self._edges[v][own.stop] < edge}

    def _lines(self, version: int, own: range | None) -> int:
        if not own:
            return 0
        spans, starts = self._layouts[version].version.segments, self._starts[version]
        return bisect_left(starts, spans[own[-1]][1]) - bisect_left(starts, spans[own[0]][0])

    def _facing(self, bands: list[Band]) -> Iterator[Band]:
        """What some versions have in place of the others' paragraphs stands beside those."""
        runs: list[list[Band]] = []
        for band in bands:
            is_away = any((v, own.start) in self._away for v, own in band.cells.items())
            goes_on = runs and runs[-1][0].cells.keys() == band.cells.keys()
            is_new = all(run[0].cells.keys().isdisjoint(band.cells) for run in runs)
            if is_away or band.starts_chapter or not (goes_on or is_new):
                yield from self._level(runs)
                runs, goes_on = [], False
            if is_away:
                yield band
            elif goes_on:
                runs[-1].append(band)
            else:
                runs.append([band])
        yield from self._level(runs)

    def _level(self, runs: list[list[Band]]) -> Iterator[Band]:
        if len(runs) < 2:
            yield from (band for run in runs for band in run)
            return
        for first, *others in zip_longest(*map(self._joined, runs), fillvalue=None):
            band = first or Band()
            for other in filter(None, others):
                band.take(other.cells)
            yield band

    def _joined(self, run: list[Band]) -> Iterator[Band]:
        band = run[0]
        for following in run[1:]:
            if max(self.size(*cell) for cell in band.cells.items()) > _LONG:
                yield band
                band = following
            else:
                band.take(following.cells)
        yield band


def _edges(layout: Blocks) -> list[int]:
    """What starts with each segment of the running text, and then with its end."""
    version, blocks = layout.version, layout.running
    found = []
    for start, _ in version.segments[: version.running_count]:
        at = bisect_right(blocks, start, key=lambda block: block.span[1])
        if at < len(blocks) and blocks[at].span[0] < start:
            found.append(_INSIDE)
        else:
            found.append(_PARAGRAPH if at == len(blocks) or blocks[at].opens else _LINE)
    return [*found, _PARAGRAPH]
