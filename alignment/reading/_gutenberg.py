"""Project Gutenberg's books: the work without licence and credits, and their plain-text markup."""

import re
from dataclasses import replace

from alignment.marked_text import Markup
from alignment.reading._emphasis import tags_of
from alignment.reading._flow import Flow
from alignment.reading._left_out import LeftOut, one_line
from alignment.reading._outline import language_code
from alignment.reading._parts import part
from alignment.reading._result import Chapter, Reading
from alignment.reading._styled_text import Run, StyledText
from alignment.spans import paragraph_spans

_START = re.compile(
    r"\*\*\* ?START OF (?:TH\w+ )?PROJECT GUTENBERG[^*]{0,400}\*\*\*+"
    r"|\*END\*? ?THE SMALL PRINT[^\n]{0,200}",
    re.IGNORECASE,
)
_END = re.compile(
    r"(?:\*\*\* ?|^)(?:END OF (?:TH\w+ )?|Ende dieses )PROJE[CK]T GUTENBERG",
    re.IGNORECASE | re.MULTILINE,
)
_CREDIT = re.compile(
    r"\A\W{0,5}(?:(?:this )?e-?(?:text|book) (?:was )?|this file was )?"
    r"(?:produced|prepared|transcribed|scanned|digitized|contributed) (?:by|from|for)\b"
    r"|distributed proofread|pgdp\.net|proje[ck]t gutenberg|gutenberg\.(?:org|net)|internet archive"
    r"|\A\W{0,5}(?:transcriber'?’?s? note|anmerkungen zur transkription)",
    re.IGNORECASE,
)
_ON_TRANSCRIBING = re.compile(
    r"spelling|typograph|italic|punctuation|printer|druckfehler|schreibweise|gesperrt",
    re.IGNORECASE,
)
_ITALICS = re.compile(r"(?<!_)_(?=[^\s_])([^_]{1,2000})_(?!_)")
_BRACKETED = re.compile(
    r"\[(Illustration|Footnote|Fußnote|Sidenote)\b((?>(?:[^\[\]]|\[[^\[\]]*+\])*))\]"
)
_NOTE_SIGN = re.compile(r"\[(\w{1,3})\]")
_ITALIC = tags_of(["italic"])
_SLANT = re.compile(b"(\x01+)|\x00+")
_PLACE = re.compile("\U0010fffd([0-9]{1,9})\U0010fffc")


def is_gutenberg(text: str) -> bool:
    return bool(_START.search(text[:40_000]))


def work_only(reading: Reading) -> Reading:
    text = reading.text
    if not (opening := _START.search(text[:40_000])):
        return reading
    closing = _END.search(text, opening.end())
    start, end = opening.end(), closing.start() if closing else len(text)
    credit = ""
    for left, right in paragraph_spans(text[start : min(end, start + 5000)])[:6]:
        paragraph = text[opening.end() + left : opening.end() + right]
        explains = re.search("(?i)trans[ck]ri", credit) and _ON_TRANSCRIBING.search(paragraph)
        if len(paragraph) > 1000 or not (explains or _CREDIT.search(paragraph)):
            break
        start, credit = opening.end() + right, credit if explains else paragraph
    start = end - len(text[start:end].lstrip())
    work = part(reading, (start, end))
    left_out = LeftOut()
    left_out.add("licence", text[:start])
    left_out.add("licence", text[end:])
    chapters = [chapter for chapter in reading.chapters if start <= chapter.span[0] < end]
    return replace(
        work,
        title=_field(text[: opening.start()], "Title") or reading.title,
        language=language_code(_field(text[: opening.start()], "Language")) or reading.language,
        markup=_counted_anew(work.markup) if reading.format == "text" else work.markup,
        left_out=reading.left_out + left_out.messages(),
        chapters=tuple(_shifted(chapter, start, len(work.text)) for chapter in chapters),
    )


def _counted_anew(markup: tuple[Markup, ...]) -> tuple[Markup, ...]:
    """Where a whole file is taken as verse, the lines of the licence must not count."""
    found, count = list(markup), 0
    for at, one in enumerate(markup):
        if one.kind == "line":
            if one.value == "1":
                break
            found[at] = one._replace(value=str(count := count + 1))
    return tuple(found)


def _field(header: str, name: str) -> str:
    found = re.search(rf"^{name}: (.+?)(?: Author: .*)?$", header, re.MULTILINE)
    return found[1].strip() if found else ""


def _shifted(chapter: Chapter, by: int, length: int) -> Chapter:
    return replace(chapter, span=(chapter.span[0] - by, min(chapter.span[1] - by, length)))


class GutenbergMarkup:
    """`_italics_` lose their signs, and `[Footnote 1: ...]` goes to the `[1]` before it."""

    def __init__(self, flow: Flow, text: str) -> None:
        self._flow = flow
        self._notes: list[tuple[str, list[Run]]] = []
        parts = _ITALICS.split(text.replace("\U0010fffd", ""))
        flow.records_emphasis = len(parts) > 1  # The oldest books have capitals for italics.
        self._bare = text = "".join(parts)
        self._slants = b"".join(bytes([at % 2]) * len(part) for at, part in enumerate(parts))
        self._signs = [(sign.span(), sign[1]) for sign in _NOTE_SIGN.finditer(text)][::-1]
        self._open: dict[str, tuple[int, int]] = {}
        edits = sorted(edit for found in _BRACKETED.finditer(text) for edit in self._edits(found))
        runs: list[Run] = []
        position = 0
        for (start, end), replacement in edits:
            if start >= position:
                runs += [*self._runs(position, start), (replacement, frozenset())]
                position = end
        runs += self._runs(position, len(text))
        self.text = "".join(piece for piece, _ in runs)
        self._styled = StyledText(run for run in runs if not _PLACE.fullmatch(run[0]))

    def write(self, line: str) -> None:
        for index, piece in enumerate(_PLACE.split(line)):
            if index % 2:
                self._write_note(*self._notes[int(piece)])
            else:
                self._styled.write(self._flow, piece)

    def _write_note(self, label: str, runs: list[Run]) -> None:
        with self._flow.noting("notes", label):
            StyledText(runs).write(self._flow, one_line("".join(piece for piece, _ in runs)))

    def _runs(self, start: int, end: int) -> list[Run]:
        return [
            (self._bare[slice(*run.span())], _ITALIC if run[1] else frozenset())
            for run in _SLANT.finditer(self._slants, start, end)
        ]

    def _edits(self, found: re.Match[str]) -> list[tuple[tuple[int, int], str]]:
        while self._signs and self._signs[-1][0][0] < found.end():
            span, sign = self._signs.pop()
            if span[0] < found.start():
                self._open[sign] = span
        if found[1] == "Illustration":
            self._flow.left_out.add("figures", found[0])
            return [(found.span(), "")]
        label, _, note = found[2].partition(":")
        start = found.start(2) + (len(label) + 1 if note else 0)
        runs = self._runs(start, start + len(note or label))
        self._notes.append((label if note else "", runs))
        place = f"\U0010fffd{len(self._notes) - 1}\U0010fffc"
        if sign_span := self._open.pop(label.strip(), None):
            return [(sign_span, place), (found.span(), "")]
        return [(found.span(), place)]
