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


@dataclass(frozen=True)
class Row:
    """A line of verse, or what stands between those: a speaker, a stage direction, prose.

    `line` is the numbered one that starts in it. `after` has two breaks where a stanza ends.
    """

    span: Span
    classes: str
    after: str
    line: Markup | None = None

    def html(self, words: str, attributes: str = "") -> str:
        words = _BREAK.sub(" ", words)
        return f'<span class="{self.classes}"{attributes}>{words}{self.after}</span>'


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
        rows = (self._row_html(row, skipped, links) for row in self.rows_in(span))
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

    def rows_in(self, span: Span) -> Iterator[Row]:
        """A stage direction stays in its speaker's row."""
        start, end = span
        for gap in _BREAK.finditer(self._text, start, end):
            if not (self.is_in("speaker", start) and self.is_in("stage", gap.end())):
                yield self._row((start, gap.start()), gap[0])
                start = gap.end()
        yield self._row((start, end), "")

    def _row(self, span: Span, gap: str) -> Row:
        if not (lines := self.runs.lines_in(span)):
            return Row(span, "prose", gap[:1])
        after, line = "\n" * min(gap.count("\n"), 2), lines[0]
        if not line.value or line.start < span[0]:
            return Row(span, "verse", after)
        classes = "verse completing" if self.lines.completes_another(line) else "verse"
        return Row(span, classes, after, line)

    def _row_html(self, row: Row, skipped: int | None, links: LineLinks | None) -> str:
        number = self._number(row.line, links) if row.line else ""
        is_here = links and row.line and links.here == row.line
        return row.html(number + self.inline(row.span, skipped), ' id="here"' if is_here else "")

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
