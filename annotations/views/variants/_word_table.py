"""A passage word by word, in lines that fit a page. Versions that read alike share a row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alignment.collating import Collation, Column, Passage
from alignment.collating._variants import WORDING, level_of
from alignment.spans import Span

_WIDTH, _PADDING, _TINTS = 104, 2, 6
"""A line has so many characters, with some between two words."""
_SIGNS_BEFORE = re.compile(r"(?:^|\s)([^\w\s]+)$")
_SIGNS_AFTER = re.compile(r"[^\w\s]*(?:[ \xa0][^\w\s]+(?=\s|$))*")
_REACH = 8


@dataclass(frozen=True)
class Cell:
    """A `tint`, from one, is that of all who differ from the base text in the same way.

    `signs_differ` is about those after the word.
    """

    word: str = ""
    signs: str = ""
    tint: int = 0
    signs_differ: bool = False
    is_lost: bool = False
    has_moved: bool = False


@dataclass(frozen=True)
class Row:
    versions: list[int]
    cells: tuple[Cell, ...]


class WordTable:
    """What the switches hide, or an editor dismissed, gets no tint."""

    def __init__(self, collation: Collation, passage: Passage) -> None:
        self._collation, self._passage = collation, passage
        self._texts = [version.text for version in collation.edition.versions]
        self._changed: defaultdict[int, set[int]] = defaultdict(set)
        """By version, the offsets in its words that differ."""
        self._replaced: defaultdict[int, set[int]] = defaultdict(set)
        """By version, the same for the base text."""
        self._repunctuated: defaultdict[int, set[int]] = defaultdict(set)
        self._moved: defaultdict[int, set[int]] = defaultdict(set)
        for variant in passage.variants:
            for reading in variant.differing:
                if level_of(reading.kind) == WORDING:
                    self._changed[reading.version].update(range(*reading.span))
                    self._replaced[reading.version].update(range(*variant.span))
                elif reading.kind == "punctuation":
                    self._repunctuated[reading.version].add(reading.span[0])
                elif reading.kind == "move":
                    self._moved[reading.version].update(range(*reading.span))

    def lines(self) -> Iterator[list[Row]]:
        """In each, the base text comes first."""
        line: list[list[Cell]] = []
        room = _WIDTH
        for cells in map(self._cells, self._passage.table):
            width = max(len(cell.word + cell.signs) for cell in cells) + _PADDING
            if line and width > room:
                yield self._rows(line)
                line, room = [], _WIDTH
            line.append(cells)
            room -= width
        if line:
            yield self._rows(line)

    def _rows(self, line: Sequence[Sequence[Cell]]) -> list[Row]:
        base, alike = self._collation.base, defaultdict(list)
        for version in sorted(range(len(self._texts)), key=lambda n: n != base):
            alike[tuple(cells[version] for cells in line)].append(version)
        return [Row(versions, cells) for cells, versions in alike.items()]

    def _cells(self, column: Column) -> list[Cell]:
        lemma, cells = column.words[self._collation.base], []
        tints: dict[str, int] = {}
        for version, span in enumerate(column.words):
            if not span and version in column.lacunae:
                cells.append(Cell(is_lost=True))
                continue
            key = self._key(version, span)
            differs = (span and span[0] in self._changed[version]) or (
                lemma and lemma[0] in self._replaced[version]
            )
            tint = 0
            if differs and key != self._key(self._collation.base, lemma):
                tint = tints.setdefault(key, len(tints) % _TINTS + 1)
            cells.append(self._word(version, span, tint) if span else Cell(tint=tint))
        return cells

    def _key(self, version: int, span: Span | None) -> str:
        word, collation = self._texts[version][slice(*span)] if span else "", self._collation
        if word and collation.ignore.spelling:
            return collation.spelling[word] + ("" if collation.ignore.case else str(word.istitle()))
        return word.casefold() if collation.ignore.case else word

    def _word(self, version: int, span: Span, tint: int) -> Cell:
        text, (start, end) = self._texts[version], span
        before = _SIGNS_BEFORE.search(text[max(start - _REACH, 0) : start])
        after = _SIGNS_AFTER.match(text, end)
        signs = after[0] if after else ""
        differ = not self._repunctuated[version].isdisjoint(range(end, end + len(signs) + 2))
        word = (before[1] if before else "") + text[start:end]
        return Cell(word, signs, tint, differ, has_moved=start in self._moved[version])
