"""The running text that every reader writes to, and that is joined in one way for all of them.

Breaks and anchors are written into the text as control characters, which no file's own text keeps.
So a word can be interrupted by any number of them and is still joined afterwards.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable
from io import StringIO

from alignment.messages import Message
from alignment.reading._encodings import storable
from alignment.reading._hyphens import HYPHENS, REACH, Hyphenation
from alignment.reading._left_out import Kind, LeftOut, one_line
from alignment.reading._limits import MAX_CHARACTERS, too_long
from alignment.reading.result import Anchored, Chapter, Offer, Reading
from alignment.spans import Span, paragraph_spans, trimmed

_PAGE, _NOTE, _CUT, _LINE, _JOIN, _VERSE, _SENTENCE, _EDU = "\x01\x02\x03\x04\x05\x06\x07\x08"
_BLOCKS = "\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19"
"""The start of a paragraph, then of a heading of level 1 to 9."""

_MARKS = "\x01-\x08\x10-\x19"
_GAP = re.compile(f"[{_MARKS}][{_MARKS}\\s]*")
_BLOCK = re.compile(f"[{_BLOCKS}]")
_ANCHOR = re.compile(f"[{_PAGE}{_NOTE}]")
_INTERRUPTION = re.compile(f"[{_PAGE}{_NOTE}{_CUT}\xad]")
_WHITE = re.compile("[\t\n\r\v\f\x1c-\x1f\x85\u2028\u2029]")
_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")
_CLOSED_DASH = re.compile(r"\w(?:—|--)$")


class Flow:
    def __init__(self, *, keep_spaces: bool = False) -> None:
        self.title = ""
        self.language: str | None = None
        self.left_out = LeftOut()
        self.notices: list[Message] = []
        self.offers: list[Offer] = []
        self._keep_spaces = keep_spaces
        self._written = StringIO()
        self._anchors: list[str] = []
        self._size = 0

    def text(self, text: str | None) -> None:
        if text:
            self._count(text)
            white = _BREAK if self._keep_spaces else _WHITE
            self._written.write(white.sub(" ", storable(text)))

    def line_end(self, *, within_word: bool = False) -> None:
        """A break that the page's width made."""
        self._written.write(_JOIN if within_word else _LINE)

    def verse_end(self) -> None:
        """A break that the author made, within a paragraph."""
        self._written.write(_VERSE)

    def paragraph(self, heading_level: int = 0) -> None:
        self._written.write(_BLOCKS[max(min(heading_level, 9), 0)])

    def sentence(self) -> None:
        self._written.write(_SENTENCE)

    def edu(self) -> None:
        self._written.write(_EDU)

    def page(self, number: str) -> None:
        if number := one_line(number):
            self._anchor(_PAGE, number)

    def note(self, text: str, kind: Kind = "notes") -> None:
        if text := storable(text).strip():
            self.left_out.add(kind, text)
            self._anchor(_NOTE, text)

    def leave_out(self, kind: Kind, text: str) -> None:
        self.left_out.add(kind, text)
        self._written.write(_CUT)

    def offer(self, option: str, values: Iterable[str], taken: str | None) -> None:
        self.offers.append(Offer(option, tuple(values), taken))

    def plain(self) -> str:
        """The joined text alone, as for a note."""
        return self._joined().text

    def reading(self, format: str, encoding: str | None = None) -> Reading:
        joined = self._joined()
        text = joined.text
        paragraphs = paragraph_spans(text) if joined.levels or joined.starts else []
        headings = [span for span in paragraphs if span[0] in joined.levels]
        return Reading(
            text=text,
            format=format,
            encoding=encoding,
            title=one_line(self.title),
            language=_language_code(self.language),
            headings=tuple(headings),
            pages=tuple(page for page in joined.pages if page.offset < len(text)),
            notes=tuple(joined.notes),
            left_out=self.left_out.messages(),
            sentences=_spans(text, joined.starts.get(_SENTENCE), paragraphs),
            edus=_spans(text, joined.starts.get(_EDU), paragraphs),
            chapters=_chapters(text, headings, joined.levels),
            offers=tuple(self.offers),
            notices=tuple(dict.fromkeys(self.notices)),
        )

    def _anchor(self, mark: str, text: str) -> None:
        self._count(text)
        self._anchors.append(unicodedata.normalize("NFC", _WHITE.sub(_kept_break, text)))
        self._written.write(mark)

    def _count(self, text: str) -> None:
        self._size += len(text)
        if self._size > MAX_CHARACTERS:
            raise too_long()

    def _joined(self) -> "_Joined":
        marked = re.sub(f"\xad(?! ?[{_MARKS}])", "", self._written.getvalue())
        if not self._keep_spaces:
            marked = re.sub("  +", " ", marked)
        return _Joined(unicodedata.normalize("NFC", _BLOCKS[0] + marked), self._anchors)


class _Joined:
    """One pass that replaces each run of marks with a space, a break or nothing."""

    def __init__(self, marked: str, anchors: list[str]) -> None:
        self.pages: list[Anchored] = []
        self.notes: list[Anchored] = []
        self.levels: dict[int, int] = {}
        self.starts: dict[str, list[int]] = {}
        self._anchors = deque(anchors)
        self._marked = marked + _BLOCKS[0]
        self._hyphenation = Hyphenation(marked, _LINE)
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
            piece = piece.replace("\xad", "")
            length += written.write(piece)
            if not piece and (not length or tail[-1:].isspace()):
                space = ""
            self._record(gap, length, length + len(space))
            length += written.write(space)
            tail = (tail + piece[-REACH:] + space)[-REACH:]
        return written.getvalue().rstrip()

    def _resolve(self, tail: str, piece: str, gap: str, position: int) -> tuple[str, str]:
        """The piece before a gap, perhaps without its hyphen, and what stands for the gap."""
        if _BLOCK.search(gap):
            return piece, "\n\n"
        if _VERSE in gap and _JOIN not in gap:
            return piece, "\n"
        following = self._marked[position : position + 1]
        if _LINE not in gap and _JOIN not in gap:
            closes = gap[-1] in (_NOTE, _CUT) and following in ",.;:!?)]"
            return piece, " " if not closes and any(map(str.isspace, gap)) else ""
        before = tail + piece[-REACH:]
        if piece and piece[-1] in HYPHENS and not before.endswith("--"):
            after = _INTERRUPTION.sub("", self._marked[position : position + REACH])
            end, space = self._hyphenation.join(before, _GAP.sub(" ", after), one_word=_JOIN in gap)
            stem = piece[:-REACH] + end[len(tail) :]
            return stem, space
        closed = _CLOSED_DASH.search(before[-3:]) or _UNSPACED.match(before[-1:] + following)
        closes = _CUT in gap and following in ",.;:!?"
        return piece, "" if _JOIN in gap or closed or closes else " "

    def _record(self, gap: str, end: int, start: int) -> None:
        """A note belongs to the text before the gap, everything else to the text after it."""
        for mark in _ANCHOR.findall(gap):
            if mark == _NOTE:
                self.notes.append(Anchored(end, self._anchors.popleft()))
                continue
            if self.pages and self.pages[-1].offset == start:
                self.pages.pop()
            self.pages.append(Anchored(start, self._anchors.popleft()))
        if (blocks := _BLOCK.findall(gap)) and blocks[-1] != _BLOCKS[0]:
            self.levels[start] = _BLOCKS.index(blocks[-1])
        for mark in (_SENTENCE, _EDU):
            if mark in gap:
                self.starts.setdefault(mark, []).append(start)


def _kept_break(white: re.Match[str]) -> str:
    return "\n" if white[0] == "\n" else " "


def _spans(text: str, starts: list[int] | None, paragraphs: list[Span]) -> tuple[Span, ...] | None:
    if not starts:
        return None
    cuts = sorted({*starts, *(start for start, _ in paragraphs), len(text)})
    spans = (trimmed(text, span) for span in zip(cuts, cuts[1:], strict=False))
    return tuple((start, end) for start, end in spans if start < end)


def _chapters(text: str, headings: list[Span], levels: dict[int, int]) -> tuple[Chapter, ...]:
    """Headings of one level that follow each other, as "§ 1" and its title do, make one chapter."""
    opened: list[tuple[int, int, int]] = []
    for start, end in headings:
        if opened and opened[-1][1:] == (start - 2, levels[start]):
            start = opened.pop()[0]
        opened.append((start, end, levels[start]))
    ranks = {level: rank for rank, level in enumerate(sorted(set(levels.values())), 1)}
    ends = dict.fromkeys(ranks, len(text))
    chapters = []
    for start, end, level in reversed(opened):
        chapters.append(Chapter(one_line(text[start:end]), ranks[level], (start, ends[level])))
        ends.update({deeper: start - 2 for deeper in ranks if deeper >= level})
    return tuple(reversed(chapters))


def _language_code(tag: str | None) -> str | None:
    code = re.split("[-_]", (tag or "").strip().lower())[0]
    code = _TWO_LETTERS.get(code, code)
    return code if re.fullmatch("[a-z]{2,3}", code) and code not in {"und", "mul", "zxx"} else None


_TWO_LETTERS = {
    name: code
    for code, names in {
        "de": "deu ger german deutsch",
        "en": "eng english",
        "fr": "fra fre french",
        "it": "ita italian",
        "es": "spa spanish",
        "nl": "nld dut dutch",
        "la": "lat latin",
        "pt": "por portuguese",
        "ru": "rus russian",
    }.items()
    for name in names.split()
}
