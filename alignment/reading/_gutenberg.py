"""Project Gutenberg's books: the work without licence and credits, and their plain-text markup."""

import re
from dataclasses import replace

from alignment.reading._flow import Flow
from alignment.reading._left_out import LeftOut, one_line
from alignment.reading._outline import language_code
from alignment.reading._parts import part
from alignment.reading._result import Chapter, Reading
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
    r"\[(Illustration|Footnote|Fußnote|Sidenote)\b((?:[^\[\]]|\[[^\[\]]*+\])*+)\]"
)
_NOTE_SIGN = re.compile(r"\[(\w{1,3})\]")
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
        left_out=reading.left_out + left_out.messages(),
        chapters=tuple(_shifted(chapter, start, len(work.text)) for chapter in chapters),
    )


def _field(header: str, name: str) -> str:
    found = re.search(rf"^{name}: (.+?)(?: Author: .*)?$", header, re.MULTILINE)
    return found[1].strip() if found else ""


def _shifted(chapter: Chapter, by: int, length: int) -> Chapter:
    return replace(chapter, span=(chapter.span[0] - by, min(chapter.span[1] - by, length)))


class GutenbergMarkup:
    """`_italics_` lose their signs, and `[Footnote 1: ...]` goes to the `[1]` before it."""

    def __init__(self, flow: Flow, text: str) -> None:
        self._flow = flow
        self._notes: list[str] = []
        text = _ITALICS.sub(r"\1", text.replace("\U0010fffd", ""))
        self._signs = [(sign.span(), sign[1]) for sign in _NOTE_SIGN.finditer(text)][::-1]
        self._open: dict[str, tuple[int, int]] = {}
        edits = sorted(edit for found in _BRACKETED.finditer(text) for edit in self._edits(found))
        pieces, position = [], 0
        for (start, end), replacement in edits:
            if start >= position:
                pieces += [text[position:start], replacement]
                position = end
        self.text = "".join([*pieces, text[position:]])

    def write(self, line: str) -> None:
        for index, piece in enumerate(_PLACE.split(line)):
            if index % 2:
                self._flow.note(self._notes[int(piece)])
            else:
                self._flow.text(piece)

    def _edits(self, found: re.Match[str]) -> list[tuple[tuple[int, int], str]]:
        while self._signs and self._signs[-1][0][0] < found.end():
            span, sign = self._signs.pop()
            if span[0] < found.start():
                self._open[sign] = span
        if found[1] == "Illustration":
            self._flow.left_out.add("figures", found[0])
            return [(found.span(), "")]
        label, _, note = found[2].partition(":")
        self._notes.append(one_line(note or label))
        place = f"\U0010fffd{len(self._notes) - 1}\U0010fffc"
        if sign_span := self._open.pop(label.strip(), None):
            return [(sign_span, place), (found.span(), "")]
        return [(found.span(), place)]
