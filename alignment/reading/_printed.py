"""Lines on printed pages, from a PDF or from text recognition, as running text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from alignment._words import words
from alignment.reading._flow import Flow, ends_sentence
from alignment.reading._hyphens import HYPHENS
from alignment.reading._left_out import Kind
from alignment.reading._plain import heading_level
from alignment.reading._printed_notes import (
    NOTE_SIGN,
    Note,
    calls_in,
    note_start,
    pair_notes,
    pieces_of,
    write_note,
    write_pieces,
)
from alignment.reading._styled_text import Run, StyledText

_NUMBER = r"(\d{1,4}|[ivx]{1,7}|[IVX]{1,7})"
_PAGE_NUMBER = re.compile(
    rf"(?:(?i:seite|page|s\.|p\.) )?[-–—(\[ )*]*{_NUMBER}(?: ?(?:/|of|von) ?\d+)?[-–—)\]( .*]*"
)
_NUMBER_AT_EDGE = re.compile(r"^(\d{1,4})\s|\s(\d{1,4})$")
_SHEET_SIGNATURE = re.compile(r"[A-Z][a-z]? ?\d|\d{1,2} ?\*")


@dataclass(slots=True)
class Line:
    text: str
    role: str = ""
    """`heading`, `note`, `furniture`, `number`, `initial`, or empty for running text."""
    opens_block: bool = False
    """The first line of a region, or one below a wider gap."""
    left: float = 0
    width: float = 0
    """0 if it is unknown."""
    level: int = 1
    runs: Sequence[Run] = ()
    """The same text with its markup, if it has any."""
    note_kind: Kind = "notes"


@dataclass
class Page:
    lines: list[Line] = field(default_factory=list)
    number: str = ""
    """What the file calls the page. A printed number counts first."""


def write_pages(flow: Flow, pages: list[Page]) -> None:
    mark_furniture(pages)
    previous: tuple[Line, bool] | None = None
    bodies = [
        [line for line in page.lines if line.role in ("", "heading", "initial")] for page in pages
    ]
    pieces = [[pieces_of(line.text) for line in body] for body in bodies]
    notes = _notes(pages)
    pair_notes([[call for line in lines for call in calls_in(line)] for lines in pieces], notes)
    for page, body, lines, page_notes in zip(pages, bodies, pieces, notes, strict=True):
        flow.page(report_furniture(flow, page))
        for index, (line, indented, short) in enumerate(_shapes(body)):
            if previous and previous[0].role == "initial":
                flow.line_end(within_word=True)
            elif previous is None or _starts_paragraph(*previous, line, indented, on_top=not index):
                flow.paragraph(line.level if line.role == "heading" else 0)
            else:
                flow.line_end()
            write_pieces(flow, lines[index], StyledText(line.runs))
            previous = line, short
        for note in page_notes:
            if not note.is_called:
                write_note(flow, note)


def mark_furniture(pages: list[Page]) -> None:
    """Find what the file leaves untyped: page numbers, running heads, signatures, catchwords."""
    # A speaker's name also heads many pages of a play, but it stands within them even more often.
    within = Counter(
        _wording(line) for page in pages for line in page.lines[2:-2] if len(line.text) < 60
    )
    for _ in range(2):
        edges = [_edges(page) for page in pages]
        repeats = Counter(key for lines in edges for key in {_wording(line) for line in lines})
        repeats = Counter({key: count for key, count in repeats.items() if count > within[key]})
        for page, lines in zip(pages, edges, strict=True):
            numbered = any(line.role == "number" for line in page.lines)
            for line in lines:
                if not numbered and _is_page_number(line, len(page.lines)):
                    line.role, numbered = "number", True
                elif _is_running(line, repeats[_wording(line)], len(pages)):
                    line.role = "furniture"
        _mark_numbered_heads(pages)
    for page, following in pairwise(pages):
        _mark_foot(page, following)


def report_furniture(flow: Flow, page: Page) -> str:
    """Report what is not text, and return the page's number."""
    number = ""
    for line in page.lines:
        if line.role in ("furniture", "number"):
            flow.left_out.add("furniture", line.text.replace(NOTE_SIGN, ""))
        if line.role == "number":
            found = _PAGE_NUMBER.fullmatch(line.text) or _NUMBER_AT_EDGE.search(line.text)
            number = next(filter(None, found.groups())) if found else line.text
    return number or page.number


def _edges(page: Page) -> list[Line]:
    lines = [line for line in page.lines if line.role not in ("furniture", "number")]
    return [line for line in lines[:1] + lines[1:][-1:] if line.role in ("", "note", "heading")]


def _wording(line: Line) -> str:
    return " ".join(word for word in words(line.text[:200]) if not word.isdigit())


def _is_page_number(line: Line, line_count: int) -> bool:
    """A bare "II." heads a chapter more often than a page."""
    found = _PAGE_NUMBER.fullmatch(line.text[:60])
    is_year = re.fullmatch(r"\(?(?:1[4-9]|20)\d\d[.)]*", line.text)
    if not found or is_year or line_count == 1 or line.role == "heading":
        return False
    return not (line.text.endswith(".") and (found[1].isupper() or len(line.text) > 4))


def _is_running(line: Line, repeats: int, page_count: int) -> bool:
    if line.role == "heading" or len(line.text) > 120 or len(_wording(line)) < 4:
        return False
    if line.role == "note" and line.text.startswith(NOTE_SIGN):
        return False  # "Ibid." may end every page.
    if (heading_level(line.text) or line.role == "note") and repeats < page_count / 2:
        return False
    is_speech = ends_sentence(line.text) and not line.text.endswith(".")
    return repeats >= (3 if page_count > 4 else 2) and not is_speech


def _mark_numbered_heads(pages: list[Page]) -> None:
    """A head such as "12 Second Chapter" shows itself by a number that counts up with the pages."""
    found = []
    for index, page in enumerate(pages):
        if not any(line.role == "number" for line in page.lines):
            for line in page.lines[:1] + page.lines[1:][-1:]:
                number = _NUMBER_AT_EDGE.search(line.text) if len(line.text) < 120 else None
                if number and line.role in ("", "furniture"):
                    found.append((line, int(number[1] or number[2]) - index))
    offsets = Counter(offset for _, offset in found)
    for line, offset in found:
        if offsets[offset] >= max(min(3, len(pages)), 2):
            line.role = "number"


def _mark_foot(page: Page, following: Page) -> None:
    body = [line for line in page.lines if not line.role]
    start = next((line for line in following.lines if line.role in ("", "heading")), None)
    for line in body[1:][-2:][::-1]:
        signature = _SHEET_SIGNATURE.match(line.text)
        rest = line.text[signature.end() :] if signature else line.text
        catchword, opening = words(rest), words(start.text) if start else []
        repeated = 0 < len(catchword) <= 2 and " ".join(opening).startswith(" ".join(catchword))
        if line.role or not ((signature and not catchword) or repeated):
            return
        if not signature and start and ends_sentence(rest) and not start.text.startswith(rest):
            return
        line.role = "furniture"


def _shapes(lines: list[Line]) -> list[tuple[Line, bool, bool]]:
    """Each line, whether it is indented and whether it is short, beside the lines around it."""
    shapes = []
    for index, line in enumerate(lines):
        around = lines[max(index - 4, 0) : index + 5]
        width = sorted(other.width or len(other.text) for other in around)[len(around) * 3 // 4]
        short = (line.width or len(line.text)) < 0.85 * width
        letter = width / max(len(other.text) for other in around) if line.width else 5
        indent = line.left - median(other.left for other in around)
        shapes.append((line, 1.2 * letter < indent < 12 * letter, short))
    return shapes


def _starts_paragraph(last: Line, short: bool, line: Line, indented: bool, *, on_top: bool) -> bool:
    if "heading" in (last.role, line.role):
        return (
            last.role != line.role
            or last.level != line.level
            or (line.opens_block and not line.text[0].islower())
        )
    if last.text[-1] in HYPHENS or line.text[0].islower():
        return False
    ended = ends_sentence(re.sub(f"{NOTE_SIGN}[^{NOTE_SIGN}]+{NOTE_SIGN}$", "", last.text))
    if line.opens_block and not on_top:
        return ended or short or indented
    return (ended or (short and last.text.isupper())) and (indented or short)


def _notes(pages: list[Page]) -> list[list[Note]]:
    """The notes that begin on each page."""
    by_page: list[list[Note]] = []
    note = None
    for page in pages:
        by_page.append([])
        signs = {""}
        for line in (line for line in page.lines if line.role == "note"):
            sign, rest = note_start(line.text)
            if sign not in signs or (sign and line.text.startswith(NOTE_SIGN)):
                signs.add(sign)
                by_page[-1].append(note := Note(sign, [(rest, line.runs)], line.note_kind))
            elif line.opens_block or note is None:
                by_page[-1].append(note := Note("", [(line.text, line.runs)], line.note_kind))
            else:
                note.lines.append((line.text, line.runs))
    return by_page
