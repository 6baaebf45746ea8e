"""A text as pages set it: with its markup, and with pages, notes and lines at their places."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from urllib.parse import quote

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from alignment._runs import Point, Run, Runs, run_html, struck_html
from alignment.marked_text import NOTE_KINDS, Aside, Markup, Note
from alignment.spans import Span
from annotations.texts.verse import LineIndex

_LONGEST_TIP = 300
_BREAK = re.compile(r"\n\s*")
_ONE_BREAK = re.compile(r"(?<!\n)\n(?!\n)")
_LINE_END = '<span class="hint"> / </span>'
_NOTE_NAMES = {
    "stage": _("Stage direction"),
    "caption": _("Caption"),
    "editor": _("Editor’s note"),
    "comment": _("Comment"),
    "gap": _("Gap in the source"),
}


@dataclass(frozen=True)
class SourceNote:
    """A note of the source, as opposed to an annotator's. `kind` is a `Note`'s or an `Aside`'s."""

    sign: str
    kind: str
    html: str

    @property
    def is_authors(self) -> bool:
        return self.kind in NOTE_KINDS

    @property
    def name(self) -> str:
        """What it is, unless it is just a note."""
        return str(_NOTE_NAMES.get(self.kind, ""))


@dataclass(frozen=True)
class LineLinks:
    """Each line's number leads to that line on the page at `url`. `here` is the one asked for."""

    url: str
    here: Markup | None


class Landmarks:
    def __init__(self, runs: Runs) -> None:
        self.runs = runs
        self._text = runs.text

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.runs.lines)

    @cached_property
    def headings(self) -> set[Span]:
        return set(self.runs.marked.headings)

    @cached_property
    def has_struck_words(self) -> bool:
        """Those that are not in the text, and so can be hidden."""
        return any(one.kind == "struck" and one.start == one.end for one in self.runs.marked.markup)

    def notes_in(self, span: Span, *, of_author: bool = True) -> list[SourceNote]:
        found = []
        for _offset, _kind, sign, source in self.runs.calls_in(span):
            if isinstance(source, Aside):
                # An editor may write in another direction than the author.
                words = format_html("<bdi>{}</bdi>", source.text)
                found.append(SourceNote(sign, source.kind, words))
            elif isinstance(source, Note) and of_author:
                lead = self.sign_at(source.start)
                found.append(SourceNote(lead, source.kind, self.html(source[:2])))
        return found

    def html(
        self, span: Span, *, opening_page: bool = True, links: LineLinks | None = None
    ) -> SafeString:
        """Verse and speeches come in rows, and all else as it stands."""
        skipped = None if opening_page else span[0]
        if not self.runs.lines_in(span) and not self.is_in("speaker", span[0]):
            return self.inline(span, skipped)
        rows = (self._row(row, after, skipped, links) for row, after in self._rows(span))
        return SafeString("".join(rows))

    def sign_at(self, offset: int) -> str:
        """The sign to put before the author's note that starts there, unless it has its own."""
        note = self.runs.marked.note_at(offset)
        needs_one = note and note.start == offset and not self.runs.printed_sign(note)
        return self.runs.call_of(note).value if note and needs_one else ""

    def inline(self, span: Span, skipped_page: int | None = None) -> SafeString:
        """The words with all that stands among them, but for a page that starts at that offset."""
        pieces = []
        for piece in self.runs.cut(span):
            if isinstance(piece, Run):
                pieces.append(run_html(self._text, piece))
            elif piece.kind == "struck":
                pieces.append(struck_html(self._text, piece))
            elif piece.kind == "page" and piece.offset != skipped_page:
                pieces.append(f'<span class="turn">{escape(piece.value)}</span>')
            elif piece.kind in ("note", "aside"):
                pieces.append(self._call(piece))
        return SafeString("".join(pieces))

    def run_in(self, span: Span) -> SafeString:
        """The words on one line, as in a quotation. Only the signs of notes stand among them."""
        pieces = []
        for piece in self.runs.cut(span):
            if isinstance(piece, Run):
                pieces.append(run_html(self._text, piece))
                if self.runs.lines_in((piece.start - 1, piece.end)):
                    pieces[-1] = _ONE_BREAK.sub(_LINE_END, pieces[-1])
            elif piece.kind in ("note", "aside"):
                pieces.append(self._call(piece))
        return SafeString("".join(pieces))

    def between(self, end: int, start: int) -> str:
        """What `run_in` has between a passage that ends and a later one that starts."""
        breaks = self._text[end : end + 1] == "\n" or self._text[start - 1] == "\n"
        return _LINE_END if breaks and self.runs.lines_in((end - 1, end)) else " "

    def is_in(self, kind: str, offset: int) -> bool:
        runs = self.runs.runs_in((offset, offset + 1))
        return any(one.kind == kind for run in runs for one in run.markup)

    def _rows(self, span: Span) -> Iterator[tuple[Span, str]]:
        """Each with the white space after it. A stage direction stays in its speaker's row."""
        start, end = span
        for gap in _BREAK.finditer(self._text, start, end):
            if not (self.is_in("speaker", start) and self.is_in("stage", gap.end())):
                yield (start, gap.start()), gap[0]
                start = gap.end()
        yield (start, end), ""

    def _row(self, row: Span, after: str, skipped: int | None, links: LineLinks | None) -> str:
        words: str = self.inline(row, skipped)
        if not (lines := self.runs.lines_in(row)):
            if self.is_in("speaker", row[0]):
                words = _BREAK.sub(" ", words)
            return f'<span class="prose">{words}{after[:1]}</span>'
        line, classes, here, number = lines[0], "verse", "", ""
        if line.value and line.start >= row[0]:
            number = self._number(line, links)
            classes += " completing" if self.lines.completes_another(line) else ""
            here = ' id="here"' if links and links.here == line else ""
        return f'<span class="{classes}"{here}>{number}{words}{after}</span>'

    def _number(self, line: Markup, links: LineLinks | None) -> str:
        """It is no part of the words that are copied or read aloud. Every fifth always shows."""
        classes = "line-number fifth" if line.value.endswith(("0", "5")) else "line-number"
        # Without links it stands among the numbers of segments, and so says what it counts.
        label = line.value if links else _("l. %(lines)s") % {"lines": line.value}
        common = f'class="{classes}" data-line="{escape(label)}" aria-hidden="true"'
        if not links:
            return f"<span {common}></span>"
        address = f"{links.url}?line={quote(self.lines.address_of(line))}#here"
        return f'<a {common} tabindex="-1" href="{escape(address)}"></a>'

    def _call(self, call: Point) -> str:
        source = call.source
        if isinstance(source, Note):
            words, more = self._text[source.start : source.end], f' data-note="{source.start}"'
        else:
            assert isinstance(source, Aside)
            words, more = source.text, " data-aside" if source.kind else ""
        return f'<sup class="call" title="{escape(tip_of(words))}"{more}>{escape(call.value)}</sup>'


def tip_of(note: str) -> str:
    """Its beginning, for pointing at its sign."""
    return " ".join(note[:_LONGEST_TIP].split()) + ("…" if note[_LONGEST_TIP:] else "")
