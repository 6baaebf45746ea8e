"""A cell of the synopsis as lines, the same in HTML and in Word."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from alignment.comparing import Ignore, Row, Stretch, Synopsis
from alignment.edition import Version
from alignment.marked_text import Aside
from alignment.spans import Span

_BREAK = re.compile(r"(\n\s*)")


@dataclass
class Line:
    """A line of verse, or prose up to a line break. It `opens` a paragraph or a stanza."""

    opens: bool
    is_heading: bool
    stretches: list[Stretch] = field(default_factory=list)

    @property
    def number(self) -> str:
        return next((one.line for one in self.stretches if one.line), "")

    @property
    def is_verse(self) -> bool:
        return any(one.in_verse for one in self.stretches)


class Lines:
    def __init__(self, synopsis: Synopsis, ignore: Ignore) -> None:
        self._synopsis, self._ignore = synopsis, ignore
        self._headings = [_heading_segments(version) for version in synopsis.edition.versions]

    def of(self, row: Row) -> list[list[Line]]:
        """Those of each cell."""
        cells = zip(row.cells, self._synopsis.wording(row, self._ignore), strict=True)
        return [
            _lines(
                [
                    (n in self._headings[at], self._with_findings(row, at, n, own))
                    for n, own in zip(cell.segments, wording, strict=True)
                ]
            )
            for at, (cell, wording) in enumerate(cells)
        ]

    def _with_findings(self, row: Row, at: int, n: int, stretches: list[Stretch]) -> list[Stretch]:
        """What a translation adds or drops is marked as within one language."""
        start = self._synopsis.edition.versions[at].segments[n][0]
        for pair in self._synopsis.pairs:
            for one in self._synopsis.findings(pair).get(row.number, ()):
                if (one.kind, at) == ("added", pair.b):
                    stretches = list(_marked(stretches, start, one.b, added=True))
                elif (one.kind, at) == ("dropped", pair.a):
                    stretches = list(_marked(stretches, start, one.a, dropped=True))
        return stretches


def _marked(stretches: list[Stretch], start: int, span: Span, **mark: Any) -> Iterator[Stretch]:
    for stretch in stretches:
        end = start + len(stretch.text)
        edges = [start, *(edge for edge in span if start < edge < end), end]
        for left, right in pairwise(edges):
            piece = replace(stretch, text=stretch.text[left - start : right - start])
            piece = replace(piece, page="", line="", breaks=0, before=()) if left > start else piece
            piece = replace(piece, after=()) if right < end else piece
            yield replace(piece, **mark) if span[0] <= left < span[1] else piece
        start = end


def _heading_segments(version: Version) -> set[int]:
    """Those that lie within a heading."""
    spans = version.segments
    return {
        n
        for start, end in version.headings
        for n in range(bisect_left(spans, (start,)), bisect_left(spans, (end,)))
        if spans[n][1] <= end
    }


def _lines(segments: list[tuple[bool, list[Stretch]]]) -> list[Line]:
    lines: list[Line] = []
    for is_heading, stretches in segments:
        breaks = stretches[0].breaks if stretches else 0
        if lines and not breaks:
            lines[-1].stretches.append(Stretch(" "))
        for piece in (piece for one in stretches for piece in _pieces(one)):
            if isinstance(piece, int):
                breaks += piece
                continue
            if not lines or (breaks and not _stays_with_speaker(lines[-1], piece)):
                lines.append(Line(breaks > 1 and not _is_speaker(lines), is_heading))
            elif breaks:
                lines[-1].stretches.append(Stretch(" "))
            lines[-1].stretches.append(piece)
            breaks = 0
    return lines


def _is_speaker(lines: list[Line]) -> bool:
    """Whether the last of them names a speaker, whose words then follow without a gap."""
    return bool(lines) and any(one.kind == "speaker" for one in lines[-1].stretches[0].markup)


def _stays_with_speaker(line: Line, piece: Stretch) -> bool:
    return _is_speaker([line]) and any(one.kind == "stage" for one in piece.markup)


def _pieces(stretch: Stretch) -> Iterator[Stretch | int]:
    """The stretch without its line breaks, and the number of those between its pieces."""
    if "\n" not in stretch.text:
        yield stretch
        return
    parts = _BREAK.split(stretch.text)
    for n, part in enumerate(parts):
        piece = replace(stretch, text=part, after=stretch.after if n == len(parts) - 1 else ())
        piece = replace(piece, page="", line="", before=()) if n else piece
        if n % 2:
            yield part.count("\n")
        elif part or piece.before or piece.after or piece.page:
            yield piece


def asides_in(lines: list[Line]) -> Iterator[tuple[str, Aside]]:
    """Each with its sign."""
    for one in (one for line in lines for one in line.stretches):
        for sign in (*one.before, *one.after):
            if isinstance(sign.source, Aside):
                yield sign.text, sign.source
