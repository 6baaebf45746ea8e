"""Breaks and anchors as control characters in a text, and the one pass that resolves them.

No file's own text keeps these characters. So a word can be interrupted by any number of notes,
deletions and page breaks and is still joined afterwards.
"""

import re
import unicodedata
from collections import deque
from dataclasses import replace
from io import StringIO

from alignment.reading._hyphens import HYPHENS, REACH, Hyphenation
from alignment.reading._result import Anchored
from alignment.reading._unspaced import runs_on

PAGE, NOTE, SENTENCE, EDU, UNIT_END = "\x01\x02\x03\x04\x05"
CUT = "\x06"
"""Something was taken out here, so a space before it need not stay in front of a comma."""
LINE = "\x07"
JOIN = "\x08"
"""A line end within a word."""
TURN = "\x0e"
"""A page break, which ends a line only if a hyphen comes before it."""
VERSE = "\x0f"
BLOCKS = "\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19"
"""The start of a paragraph, then of a heading of level 1 to 9."""
LACUNA = "\x1a"
OMISSION = "\x1b"
"""Other witnesses have words here that this one leaves out."""

MARKS = "\x01-\x08\x0e-\x1b"
_GAP = re.compile(f"[{MARKS}][{MARKS}\\s]*")
_BLOCK = re.compile(f"[{BLOCKS}]")
_ANCHOR = re.compile(f"[{PAGE}{NOTE}{OMISSION}]")
_INTERRUPTION = re.compile(f"[{PAGE}{NOTE}{CUT}{TURN}{LACUNA}{OMISSION}\xad]")
# Old prints repeat the quotation mark on each line of a quotation, even in the middle of a word.
_QUOTE_WITHIN_WORD = re.compile(f"([{HYPHENS}](?<=\\w.) ?{LINE}[{MARKS} ]*+)[„»“](?=[a-zäöüſß])")
_PIECE = re.compile(r".{1,1000}[^\0-\x7f]{0,1000}", re.DOTALL)
_CLOSED_DASH = re.compile(r"[^\s-](?:—|--)$")


def composed(text: str) -> str:
    """NFC, piece by piece: its time is quadratic in a run of combining marks."""
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


class Joined:
    """A marked text, in which each run of marks became a space, a break or nothing."""

    def __init__(self, marked: str, anchors: list[Anchored]) -> None:
        self.pages: list[Anchored] = []
        self.notes: list[Anchored] = []
        self.lacunae: list[Anchored] = []
        self.levels: dict[int, int] = {}
        self.starts: dict[str, list[int]] = {SENTENCE: [], EDU: [], UNIT_END: []}
        self._anchors = deque(anchors)
        marked = re.sub(f"\xad(?! ?[{MARKS}])", "", marked)
        marked = _QUOTE_WITHIN_WORD.sub(r"\1", marked)
        self._marked = composed(f"{BLOCKS[0]}{marked}{BLOCKS[0]}")
        self._hyphenation = Hyphenation(self._marked, LINE)
        self.text = self._join()

    def _join(self) -> str:
        written = StringIO()
        length = position = 0
        tail = ""
        for found in _GAP.finditer(self._marked):
            spaced = self._marked[position : found.start()]
            piece = spaced.rstrip()
            gap, position = spaced[len(piece) :] + found[0], found.end()
            piece, space = self._resolve(tail, piece, gap, position)
            piece = piece.replace("\xad", "").rstrip()
            length += written.write(piece)
            if not piece and (not length or tail[-1].isspace()):
                space = ""
            self._record(gap, length, length + len(space))
            length += written.write(space)
            tail = (tail + piece[-REACH:] + space)[-REACH:]
        text = written.getvalue().rstrip()
        self.notes = [replace(note, offset=min(note.offset, len(text))) for note in self.notes]
        lost = {min(one.offset, len(text)): one.text for one in self.lacunae}
        self.lacunae = [Anchored(*one) for one in lost.items()]
        self.pages = [page for page in self.pages if page.offset < len(text)]
        return text

    def _resolve(self, tail: str, piece: str, gap: str, position: int) -> tuple[str, str]:
        """The piece before a gap, perhaps without its hyphen, and what stands for the gap."""
        if _BLOCK.search(gap):
            return piece, "\n\n"
        following = self._marked[position : position + 1]
        before = tail + piece[-REACH:]
        hyphen = bool(piece) and piece[-1] in HYPHENS and before[-2:-1].strip(" -") != ""
        if VERSE in gap and not (hyphen and following.islower() and SENTENCE not in gap):
            return piece, "\n"
        if hyphen and any(mark in gap for mark in (LINE, JOIN, TURN, VERSE)):
            after = _INTERRUPTION.sub("", self._marked[position : position + REACH])
            end, space = self._hyphenation.join(before, _GAP.sub(" ", after), one_word=JOIN in gap)
            return piece[:-REACH] + end[len(tail) :], space
        if JOIN in gap or (gap[-1] in (NOTE, CUT, LACUNA) and following in ",.;:!?)]"):
            return piece, ""
        if (LINE in gap or TURN in gap) and runs_on(before, following, spaced=gap[0] == " "):
            return piece, ""
        if LINE in gap:
            return piece, "" if _CLOSED_DASH.search(before[-3:]) else " "
        return piece, " " if any(map(str.isspace, gap)) else ""

    def _record(self, gap: str, end: int, start: int) -> None:
        """Notes and lacunae belong to the text before the gap, all else to the text after it."""
        omitted = []
        for mark in _ANCHOR.findall(gap):
            if mark == NOTE:
                self.notes.append(replace(self._anchors.popleft(), offset=end))
            elif mark == OMISSION:
                omitted.append(self._anchors.popleft().text)
            else:
                if self.pages and self.pages[-1].offset == start:
                    self.pages.pop()
                self.pages.append(replace(self._anchors.popleft(), offset=start))
        if LACUNA in gap:
            self.lacunae.append(Anchored(end, " ".join(omitted)))
        if (blocks := _BLOCK.findall(gap)) and blocks[-1] != BLOCKS[0]:
            self.levels[start] = BLOCKS.index(blocks[-1])
        for mark, starts in self.starts.items():
            if gap.rfind(mark) >= max(gap.rfind(UNIT_END), 0):
                starts.append(start)
