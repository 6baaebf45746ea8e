"""Plain text, where the work is to tell what a line end means."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from alignment.reading._flow import Flow, ends_sentence
from alignment.reading._hyphens import HYPHENS

_SAMPLE = 20_000
_LINE = re.compile(r"([^\n]*+)\n((?>(?:[^\S\n]*+\n)*))")
_DIVISIONS = (
    "volume|vol\\.|band|tome",
    "book|buch|part|teil|theil|livre|partie|liber|act|akt|aufzug|acte|abteilung|abtheilung",
    "chapter|[ck]apitel|chapitre|capitolo|capítulo|caput|letter|brief|lettre|canto|gesang"
    "|scene|szene|scène|auftritt|abschnitt|section",
)
_NUMBER = (
    r"(?:\d{1,3}|(?-i:[IVXLC]{1,7})|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|premier)"
)
_ORDINAL = r"(?:\d{1,3}\.|[IVXLC]{1,7}\.|\w+te[sr]|first|second|third|\w+th)"
_HEADINGS = [
    re.compile(
        rf"(?:(?:{names}) {_NUMBER}|{_ORDINAL} (?:{names}))"
        r"(?:\.?|(?:[.:]| ?[-–—]) ?.+| (?-i:[^a-z]+))",
        re.IGNORECASE,
    )
    for names in _DIVISIONS
]
_BARE_HEADING = re.compile(
    r"(?:(?-i:[IVXL]{1,7})|(?:§\.? ?)?\d{1,3}|preface|introduction|prologue?|epilogue?|conclusion"
    r"|appendix|vorwort|vorrede|einleitung|nachwort|anhang)\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    indent: int
    blanks: int
    """How many blank lines follow."""

    @property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)

    @property
    def ends_in_hyphen(self) -> bool:
        return self.text[-1] in HYPHENS and self.text[-2:-1].strip(" -") != ""


@dataclass(frozen=True)
class _Layout:
    lines: str
    width: int
    blanks_in_paragraph: int
    """1 if a blank line follows every line, as in a double-spaced typescript."""
    has_blank_lines: bool


def write_plain(
    flow: Flow,
    text: str,
    lines: str | None,
    *,
    write: Callable[[str], None] | None = None,
    pages: dict[int, str] | None = None,
) -> str:
    """Write the text, a line at a time through `write`, and return what its lines were taken as."""
    text = text.replace("\u2029", "\n\n").replace("\u2028", "\n").replace("\v", "\n")
    layout = _layout(text, lines)
    starts_paragraph = True
    for count, (line, following) in enumerate(pairwise(_lines_and_end(text))):
        if pages and count in pages:
            flow.page(pages[count])
        mark = _end_of(line, following, layout)
        if starts_paragraph:
            flow.paragraph(heading_level(line.text) if mark == "paragraph" else 0)
        if layout.lines in ("sentences", "segments"):
            flow.sentence()
        if layout.lines == "segments":
            flow.edu()
        (write or flow.text)(line.text)
        starts_paragraph = mark == "paragraph"
        if mark == "wrap":
            flow.line_end()
        elif mark == "verse":
            flow.verse_end()
    return layout.lines


def heading_level(line: str) -> int:
    """The level of a line such as "Chapter IV" or "Erstes Buch", and 0 for any other."""
    if len(line) > 160:
        return 0
    for level, heading in enumerate(_HEADINGS, 1):
        if heading.fullmatch(line):
            return level
    return len(_HEADINGS) if _BARE_HEADING.fullmatch(line) else 0


def looks_like_verse(text: str) -> bool:
    """Whether many of its lines are short, end no sentence and are followed by a capital."""
    return _kind(list(pairwise(islice(_lines_and_end(text), _SAMPLE)))) == "verse"


_END = _Line(" ", 0, 0)


def _lines_and_end(text: str) -> Iterator[_Line]:
    for found in _LINE.finditer(text + "\n"):
        if stripped := found[1].strip():
            indent = found[1][: len(found[1]) - len(found[1].lstrip())]
            yield _Line(stripped, len(indent.expandtabs(4)), found[2].count("\n"))
    yield _END


def _layout(text: str, chosen: str | None) -> _Layout:
    sample = list(islice(_lines_and_end(text), _SAMPLE))
    pairs = [pair for pair in pairwise(sample) if pair[1] is not _END]
    spacing = 0
    if len(pairs) >= 4 and all(line.blanks for line, _ in pairs):
        spacing = int(_kind([pair for pair in pairs if pair[0].blanks == 1]) == "wrapped")
    inner = [pair for pair in pairs if pair[0].blanks <= spacing]
    lengths = sorted(len(line.text) for line, _ in inner)
    width = lengths[len(lengths) * 3 // 4] if lengths else 0
    has_blank_lines = 25 * (len(pairs) - len(inner)) > len(pairs)
    return _Layout(chosen or _kind(inner), width, spacing, has_blank_lines)


def _kind(pairs: list[tuple[_Line, _Line]]) -> str:
    """Judged by the characters in each kind of line, so that a title page cannot outvote prose."""
    total = sum(len(line.text) for line, _ in pairs)
    unfinished = [(line, following) for line, following in pairs if not line.ends_sentence]
    running_on = sum(
        len(line.text)
        for line, following in unfinished
        if following.text[0].islower() or line.ends_in_hyphen
    )
    if running_on > 0.3 * total:
        return "wrapped"
    short = sum(len(line.text) for line, _ in unfinished if len(line.text) <= 100)
    return "verse" if short > 0.35 * total else "paragraphs"


def _end_of(line: _Line, following: _Line, layout: _Layout) -> str:
    if following is _END:
        return "paragraph"
    if layout.lines in {"sentences", "segments"}:
        return "paragraph" if line.blanks else "verse"
    goes_on = following.text[0].islower()
    if line.blanks > layout.blanks_in_paragraph:
        across_pages = layout.lines == "wrapped" and line.ends_in_hyphen and goes_on
        return "wrap" if across_pages else "paragraph"
    if line.ends_in_hyphen and (goes_on or layout.lines != "paragraphs"):
        return "wrap"
    if layout.lines == "paragraphs":
        return "paragraph"
    if heading_level(line.text) and len(line.text) < 0.6 * layout.width and not goes_on:
        return "paragraph"
    return "verse" if layout.lines == "verse" else _end_of_wrapped(line, following, layout)


def _end_of_wrapped(line: _Line, following: _Line, layout: _Layout) -> str:
    """A line that had room for the next word was ended on purpose."""
    next_word = following.text[:40].split()[0]
    had_room = line.indent + len(line.text) + len(next_word) < 0.8 * layout.width
    if following.text[0].islower():
        return "wrap"
    if line.ends_sentence and following.indent > line.indent + 1:
        return "paragraph"
    if not had_room:
        return "wrap"
    is_prose = line.ends_sentence or len(following.text) > 0.85 * layout.width
    return "paragraph" if is_prose and not layout.has_blank_lines else "verse"
