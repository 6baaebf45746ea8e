"""A version's text as a book sets it: in headings, paragraphs and verses."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from alignment._runs import Point, Runs
from alignment.edition import Version
from alignment.marked_text import Note
from alignment.spans import Span, trimmed

_BREAK = re.compile(r"\n\s*")
_SPACES = re.compile(r"[^\S\xa0\u202f]+")


@dataclass(frozen=True, slots=True)
class Block:
    """What starts on a new line. `kind` is heading, prose, verse, speaker, stage or note.

    It `opens` a paragraph or a stanza. `number` is that of a verse, or the sign that is to stand
    before an author's note. One that `goes_on` is only part of a paragraph.
    """

    span: Span
    kind: str
    opens: bool
    number: str = ""
    goes_on: bool = False

    def is_apart_from(self, before: "Block") -> bool:
        """Whether space stands between them. Paragraphs of prose are only indented."""
        return self.opens and not (self.kind == before.kind and self.kind in ("prose", "note"))


class Blocks:
    """`running` and those of the notes cover all but white space."""

    def __init__(self, version: Version) -> None:
        self.version, self.runs = version, Runs(version)
        self.running = list(self._laid_out())

    def of_note(self, note: Note) -> list[Block]:
        notes = self.version.notes
        after = bisect_right(notes, note.start, key=lambda one: one.start)
        end = notes[after].start if after < len(notes) else len(self.version.text)
        sign = self.call(note)
        return [
            Block(span, "note", opens, "" if n else sign)
            for n, (span, opens) in enumerate(self._lines((note.start, end)))
        ]

    def call(self, note: Note) -> str:
        """A note's sign. It is empty where the text itself has it."""
        return "" if self.runs.printed_sign(note) else self.runs.call_of(note).value

    def with_notes(self) -> Iterator[Block]:
        """Each note follows the paragraph or stanza that calls it, so it can have an apparatus."""
        waiting = sorted(self.version.notes, key=lambda note: (-note.anchor, -note.start))
        for block in self.running:
            while block.opens and waiting and self._is_called(waiting[-1], block.span[0]):
                yield from self.of_note(waiting.pop())
            yield block
        while waiting:
            yield from self.of_note(waiting.pop())

    def divided(self, block: Block, size: int) -> Iterator[Block]:
        """Prose of more than twice that many characters, in parts of about that size."""
        while block.kind == "prose" and block.span[1] - block.span[0] > 2 * size:
            start, end = block.span
            if not (space := _SPACES.search(self.version.text, start + size, end)):
                break
            yield replace(
                block, span=trimmed(self.version.text, (start, space.start())), goes_on=True
            )
            block = replace(block, span=trimmed(self.version.text, (space.end(), end)), opens=False)
        yield block

    @cached_property
    def is_verse(self) -> bool:
        """Whether the text is cited by its verses, and not by the lines of the printed page."""
        verses = [one for one in self.running if one.kind == "verse"]
        prose = [one for one in self.running if one.kind == "prose"]
        return _length(verses) > _length(prose)

    def _is_called(self, note: Note, before: int) -> bool:
        return self.runs.call_of(note).offset <= before

    def _lines(self, span: Span) -> Iterator[tuple[Span, bool]]:
        text, opens = self.version.text, True
        start, end = trimmed(text, span)
        for found in _BREAK.finditer(text, start, end):
            yield trimmed(text, (start, found.start())), opens
            start, opens = found.end(), found[0].count("\n") > 1
        if start < end:
            yield (start, end), opens

    def _laid_out(self) -> Iterator[Block]:
        """A speaker's name takes the direction after it along, and the words follow closely."""
        last = None
        for span, opens in self._lines((0, self.version.notes_start)):
            block = self._block(span, opens)
            if last and last.kind == "speaker" and block.kind == "stage":
                last = replace(last, span=(last.span[0], span[1]))
                continue
            if last:
                yield last
            is_spoken = last and last.kind == "speaker" and block.kind in ("prose", "verse")
            last = replace(block, opens=False) if is_spoken else block
        if last:
            yield last

    def _block(self, span: Span, opens: bool) -> Block:
        if any(start <= span[0] and span[1] <= end for start, end in self.version.headings):
            return Block(span, "heading", opens)
        if lines := self.runs.lines_in(span):
            return Block(span, "verse", opens, lines[0].value)
        text = self.version.text
        kinds = [
            {one.kind for one in run.markup} & {"speaker", "stage"}
            for run in self.runs.runs_in(span)
            if any(map(str.isalnum, text[run.start : run.end]))
        ]
        if kinds and all(kinds):
            return Block(span, "speaker" if "speaker" in kinds[0] else "stage", opens)
        return Block(span, "prose", opens)


def spaced(words: str) -> str:
    """With one space for any white space that may break a line."""
    return _SPACES.sub(" ", words)


def struck_words(text: str, point: Point) -> str:
    """Struck-out words that are not in the text, with the space that sets them off from it."""
    opens = not text[point.offset - 1 : point.offset].strip()
    return f"{point.value} " if opens else f" {point.value}"


def _length(blocks: Sequence[Block]) -> int:
    return sum(end - start for start, end in (one.span for one in blocks))
