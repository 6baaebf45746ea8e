"""The running text that every reader writes to, so all formats are joined by the same rules."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import StringIO

from alignment._files.decoding import without_controls
from alignment._files.limits import MAX_CHARACTERS, too_long
from alignment.marked_text import Markup
from alignment.messages import Message
from alignment.reading import _marks as marks
from alignment.reading._hyphens import HYPHENS
from alignment.reading._left_out import Kind, LeftOut, one_line
from alignment.reading._marking import Marking, Tag
from alignment.reading._note_signs import without_label
from alignment.reading._outline import chapters, language_code, unit_spans
from alignment.reading._result import Anchored, Offer, Reading
from alignment.reading._stated_hyphens import without_repeated_hyphens
from alignment.reading._unspaced import mark_newlines, runs_on
from alignment.spans import paragraph_spans

_BREAK = re.compile("[\n\r\v\f\u2028\u2029]")
_WHITE = re.compile("[\t\n\r\v\f\u2028\u2029]")
_HYPHEN_AT_SOURCE_LINE_END = re.compile(f"([{HYPHENS}])[ \t]*\r?\n")
_SENTENCE_END = re.compile(r"[.!?…:。！？؟۔׃।][\"'“”‘’«»‹›)\]_*]*(?: ?[–—])?$")
_KINDS_OF_NOTES: dict[Kind, str] = {
    "notes": "note",
    "stage": "stage",
    "captions": "caption",
    "editors_notes": "editor",
    "comments": "comment",
    "gaps": "gap",
}
_BY_OTHERS = ("editors_notes", "comments")


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


@dataclass
class _Stream:
    """The main text, or one note."""

    written: StringIO = field(default_factory=StringIO)
    anchors: list[Anchored] = field(default_factory=list)
    marking: Marking = field(default_factory=Marking)
    tail: str = ""
    has_begun_line: bool = False
    kind: Kind = "notes"
    label: str = ""
    remarks: list[tuple[str, Kind]] = field(default_factory=list)
    """What others say within a note of the author's. It is kept apart, behind that note."""


class Flow:
    def __init__(self, *, keep_spaces: bool = False) -> None:
        self.title = ""
        self.language: str | None = None
        self.records_emphasis = False
        self.left_out = LeftOut()
        self.notices: list[Message] = []
        self.offers: list[Offer] = []
        self._keep_spaces = keep_spaces
        self._main = self._stream = _Stream()
        self._mutes: dict[Hashable, Kind | None] = {}
        self._muted: list[str] = []
        self._size = 0

    def text(self, text: str | None) -> None:
        if not text:
            return
        self._count(text)
        if self._mutes:
            self._muted.append(text)
            return
        text = _HYPHEN_AT_SOURCE_LINE_END.sub(rf"\1{marks.LINE}", without_controls(text))
        ending = text.rstrip()[-12:].replace("\n", " ")
        if not self._keep_spaces:
            text = mark_newlines(self._stream.tail, text, marks.LINE)
        text = (_BREAK if self._keep_spaces else _WHITE).sub(" ", text)
        self._stream.written.write(text)
        self._stream.marking.count(text)
        self._stream.has_begun_line |= bool(ending)
        self._stream.tail = (self._stream.tail + ending)[-12:]

    def space_before(self, following: str) -> None:
        """A space between two words, if their script has one."""
        if not runs_on(self._stream.tail, following):
            self.text(" ")

    @property
    def tail(self) -> str:
        """The paragraph's last few characters."""
        return self._stream.tail

    @property
    def has_begun_paragraph(self) -> bool:
        return bool(self._stream.tail)

    @property
    def in_sentence(self) -> bool:
        """Whether the paragraph has begun a sentence that it has not ended."""
        return self.has_begun_paragraph and not ends_sentence(self._stream.tail)

    @property
    def in_note(self) -> bool:
        return self._stream is not self._main

    def line_end(self, *, within_word: bool = False) -> None:
        """A break that the page's width made."""
        self._mark(marks.JOIN if within_word else marks.LINE)

    def verse_end(self) -> None:
        """A break that the author made, within a paragraph."""
        self._mark(marks.VERSE)

    def paragraph(self, heading_level: int = 0) -> None:
        self._mark(marks.BLOCKS[max(min(heading_level, 9), 0)])
        if not self._mutes:
            self._stream.tail = ""

    def sentence(self) -> None:
        """Start a given sentence. It ends with the next one, the paragraph or `unit_end`."""
        self._mark(marks.SENTENCE)

    def edu(self) -> None:
        self._mark(marks.EDU)

    def unit_end(self) -> None:
        self._mark(marks.UNIT_END)

    def page(self, number: str = "") -> None:
        self._mark(marks.TURN)
        if (number := one_line(number)) and not self.in_note:
            self._anchor(marks.PAGE, Anchored(0, marks.composed(number)))

    def note(
        self, text: str, kind: Kind = "notes", label: str = "", markup: tuple[Markup, ...] = ()
    ) -> None:
        """`label` is the source's sign for the note, and `markup` that of its text."""
        if not (text := without_controls(text).replace("\f", " ").replace("\v", " ").strip()):
            return
        kind = "captions" if kind == "figures" else kind
        if self.in_note and kind in _BY_OTHERS and self._stream.kind not in _BY_OTHERS:
            self._stream.remarks += [] if self._mutes else [(text, kind)]
            self.cut()
        elif self.in_note:
            self.text(f" [{text}]")
        elif not self._mutes:
            self.left_out.add(kind, text)
            whose, text = _KINDS_OF_NOTES[kind], marks.composed(text)
            label = marks.composed(one_line(label))[:20]
            self._anchor(marks.NOTE, Anchored(0, text, kind=whose, label=label, markup=markup))

    def lacuna(self) -> None:
        """The source has lost text here."""
        if not self.in_note:
            self._mark(marks.LACUNA)

    def omission(self, text: str) -> None:
        """Other witnesses have this text here, and the one that is read never had it."""
        if (text := one_line(text)) and not self._mutes and not self.in_note:
            self._stream.anchors.append(Anchored(0, marks.composed(text)))
            self._mark(marks.OMISSION)

    def begin(self, key: Hashable, tag: Tag) -> None:
        """Markup starts, until `end`, the next `begin` of its key, or the end of the note."""
        self._stream.marking.begin(key, tag)

    def end(self, key: Hashable) -> None:
        self._stream.marking.end(key)

    @contextmanager
    def marking(self, *tags: Tag) -> Iterator[None]:
        """What is written meanwhile has this markup."""
        keys = [object() for _ in tags]
        for key, tag in zip(keys, tags, strict=True):
            self.begin(key, tag)
        yield
        for key in keys:
            self.end(key)

    def style(self, tags: Iterable[Tag]) -> None:
        """For formats of runs: from here on these tags hold, and none of the last call's others."""
        self._stream.marking.style(tags)

    @contextmanager
    def noting(
        self, kind: Kind = "notes", label: str = "", *, repeats_label: bool = False
    ) -> Iterator[None]:
        """What is written meanwhile becomes a note at this place."""
        outer, self._stream = self._stream, _Stream(kind=kind, label=label)
        yield
        text = self._joined().text
        note, self._stream = self._stream, outer
        markup = note.marking.markup(text)
        if repeats_label:
            text, markup = without_label(text, markup, note.label)
        self.note(text, note.kind, note.label, markup)
        for remark in note.remarks:
            self.note(*remark)

    def note_is(self, kind: Kind) -> None:
        """For a note that shows only within whose it is."""
        if self._stream.kind == "notes":
            self._stream.kind = kind

    def label_note(self, label: str) -> None:
        self._stream.label = label

    @contextmanager
    def rewriting(self, change: Callable[[str], str]) -> Iterator[None]:
        """What is written meanwhile goes through `change`, with its marks."""
        written = self._stream.written
        start = written.tell()
        yield
        written.seek(start)
        changed = change(written.read())
        written.seek(start)
        written.truncate()
        written.write(changed)

    def leave_out(self, kind: Kind, text: str) -> None:
        self._report(kind, text)
        self.cut()

    def cut(self) -> None:
        self._mark(marks.CUT)

    def mute(self, key: Hashable, kind: Kind | None) -> None:
        """Leave everything out until `unmute`, for stretches that do not nest with the markup."""
        self._mutes[key] = kind

    def unmute(self, key: Hashable) -> None:
        if key in self._mutes:
            if kind := self._mutes.pop(key):
                self._report(kind, "".join(self._muted))
            self._muted.clear()
            self.cut()

    def offer(self, option: str, values: Iterable[str], taken: str | None) -> None:
        self.offers.append(Offer(option, tuple(values), taken))

    def marked(self) -> str:
        return self._stream.written.getvalue()

    def replace_marked(self, marked: str) -> None:
        self._stream.written = StringIO(marked)

    def reading(self, format: str, encoding: str | None = None) -> Reading:
        for key in list(self._mutes):
            self.unmute(key)
        joined = self._joined()
        text = joined.text
        paragraphs = paragraph_spans(text)
        headings = [span for span in paragraphs if span[0] in joined.levels]
        ends = [*joined.starts[marks.UNIT_END], *(start for start, _ in paragraphs)]
        return Reading(
            text=text,
            format=format,
            encoding=encoding,
            title=one_line(self.title),
            language=language_code(self.language),
            headings=tuple(headings),
            pages=tuple(joined.pages),
            notes=tuple(joined.notes),
            lacunae=tuple(joined.lacunae),
            markup=self._main.marking.markup(text),
            records_emphasis=self.records_emphasis,
            left_out=self.left_out.messages(),
            sentences=unit_spans(text, joined.starts[marks.SENTENCE], ends),
            edus=unit_spans(text, joined.starts[marks.EDU], ends),
            chapters=chapters(text, headings, joined.levels),
            offers=tuple(self.offers),
            notices=tuple(dict.fromkeys(self.notices)),
        )

    def _report(self, kind: Kind, text: str) -> None:
        self.left_out.add(kind, text)
        if kind == "deletions" and not self._mutes and (words := marks.composed(one_line(text))):
            self._stream.marking.point(Tag("struck", "del", words))

    def _mark(self, mark: str) -> None:
        if not self._mutes:
            self._stream.written.write(mark)
            if mark in marks.BLOCKS + marks.VERSE + marks.LINE:
                self._stream.marking.count(" ")
                self._stream.has_begun_line = False

    def _anchor(self, mark: str, anchored: Anchored) -> None:
        self._count(anchored.text)
        self._stream.anchors.append(anchored)
        self._stream.written.write(mark)

    def _count(self, text: str) -> None:
        self._size += len(text)
        if self._size > MAX_CHARACTERS:
            raise too_long()

    def _joined(self) -> marks.Joined:
        marked = self.marked() if self._keep_spaces else re.sub("  +", " ", self.marked())
        marked = without_repeated_hyphens(marked, language_code(self.language))
        return marks.Joined(marked, self._stream.anchors)
