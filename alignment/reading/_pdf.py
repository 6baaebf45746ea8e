"""PDF with a text layer. Position and type size tell paragraphs, headings and footnotes."""

import logging
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from typing import Any

from alignment._files.limits import (
    MAX_PAGES,
    MAX_UNPACKED_BYTES,
    too_long,
    too_many_pages,
    too_much_unpacked,
)
from alignment._files.zip import damaged, encrypted
from alignment.messages import InputError, Message
from alignment.reading._flow import Flow
from alignment.reading._left_out import one_line
from alignment.reading._plain import heading_level
from alignment.reading._printed import NOTE_SIGN, Line, Page, write_pages
from alignment.reading._result import Reading
from alignment.reading._source import Source

_MAX_STREAM_BYTES = 10_000_000
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_LIGATURES[0xFB05] = "ſt"
_LOOSE_UMLAUT = re.compile("¨ ?([aouAOU])")
_RAISED = re.compile(r"(?:\d{1,3}|[*†]{1,3})\)?")

# pypdf logs each repair that it makes, which tells an editor nothing.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


@dataclass(slots=True)
class _Run:
    text: str
    x: float
    y: float
    size: float


def read_pdf(source: Source) -> Reading:
    import pypdf
    from pypdf.errors import DependencyError, LimitReachedError

    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=_MAX_STREAM_BYTES,
            lzw_maximum_output_length=_MAX_STREAM_BYTES,
            run_length_maximum_output_length=_MAX_STREAM_BYTES,
            array_based_stream_maximum_output_length=_MAX_STREAM_BYTES,
        ):
            sheets, labels, title = _extract(pypdf.PdfReader(BytesIO(source.content)))
    except InputError:
        raise
    except DependencyError:
        raise encrypted() from None
    except LimitReachedError:
        raise too_long() from None
    except Exception:  # pypdf meets a damaged file with errors of every type.
        raise damaged() from None
    flow = Flow()
    flow.title = "" if re.search(r"(?i)^untitled|^microsoft word|\.\w{3,4}$", title) else title
    _check_text_layer(flow, sheets)
    write_pages(flow, _pages(sheets, labels))
    return flow.reading("pdf")


def _extract(document: Any) -> tuple[list[list[_Run]], list[str], str]:
    if document.is_encrypted and not document.decrypt(""):
        raise encrypted()
    if len(document.pages) > MAX_PAGES:
        raise too_many_pages()
    unpacked = 0
    for page in document.pages:
        contents = page.get_contents()
        unpacked += len(contents.get_data()) if contents is not None else 0
        if unpacked > MAX_UNPACKED_BYTES:
            raise too_much_unpacked()
    title = document.metadata.title if document.metadata else None
    return [_rows(page) for page in document.pages], document.page_labels, str(title or "")


def _rows(page: Any) -> list[_Run]:
    """The page's lines in the order in which they are drawn, which keeps columns apart."""
    rows: list[list[_Run]] = [[]]

    def visit(text: str, outer: list[float], inner: list[float], font: object, size: float) -> None:
        a, b, c, d, e, f = outer
        x, y = inner[4] * a + inner[5] * c + e, inner[4] * b + inner[5] * d + f
        size = abs(size) * math.hypot(inner[2] * a + inner[3] * c, inner[2] * b + inner[3] * d)
        if page.rotation % 180:
            x, y = y, -x
        for index, piece in enumerate(text.replace(NOTE_SIGN, "").split("\n")):
            if index:
                rows.append([])
            if piece:
                rows[-1].append(_Run(piece, x, y - 1.2 * size * index, size))

    page.extract_text(visitor_text=visit)
    return [row for row in map(_merged, rows) if row.text]


def _merged(runs: list[_Run]) -> _Run:
    inked = [run for run in runs if run.text.strip()]
    if not inked:
        return _Run("", 0, 0, 0)
    main = max(inked, key=lambda run: len(run.text))
    pieces = []
    for run in runs:
        sign = run.text.strip()
        raised = run.size < 0.85 * main.size and _RAISED.fullmatch(sign)
        pieces.append(run.text.replace(sign, NOTE_SIGN + sign + NOTE_SIGN) if raised else run.text)
    text = _LOOSE_UMLAUT.sub("\\1\u0308", "".join(pieces).translate(_LIGATURES))
    return _Run(one_line(text), inked[0].x, main.y, round(main.size * 2) / 2)


def _check_text_layer(flow: Flow, sheets: list[list[_Run]]) -> None:
    """A library's cover sheet or a stamp on each page does not make a scan a text."""
    repeats = Counter(re.sub(r"\d", "", row.text) for rows in sheets for row in rows)
    with_text = sum(
        any(len(sheets) < 3 or repeats[re.sub(r"\d", "", row.text)] < len(sheets) for row in rows)
        or len(rows) > 3
        for rows in sheets
    )
    if not with_text or with_text < len(sheets) / 10:
        raise InputError(
            "The PDF is a scan without a text layer. Run text recognition (OCR) on it, for example "
            "with OCRmyPDF or Transkribus, and use the result."
        )
    sample = "".join(list(repeats)[:2000]).replace(" ", "")
    if (
        sum(map(str.isalpha, sample)) < 0.4 * len(sample)
        or len(re.findall(r"/\w", sample)) > len(sample) / 10
    ):
        raise InputError(
            "The text layer of the PDF is unreadable, since its fonts do not say which letters "
            "they show. Run text recognition (OCR) on it and use the result."
        )
    if with_text < len(sheets):
        flow.notices.append(
            Message(
                "Pages without text: %(count)s of %(total)s. If they are scans, their text is "
                "missing.",
                count=len(sheets) - with_text,
                total=len(sheets),
            )
        )


def _pages(sheets: list[list[_Run]], labels: list[str]) -> list[Page]:
    sizes: Counter[float] = Counter()
    for row in (row for rows in sheets for row in rows):
        sizes[row.size] += len(row.text)
    body = sizes.most_common(1)[0][0]
    # Recognised text has a size of its own for every line, which then says nothing.
    typeset = sizes[body] > 0.4 * sizes.total()
    steps = Counter(round(a.y - b.y) for rows in sheets for a, b in pairwise(rows) if a.y > b.y)
    common = [step for step, count in steps.items() if step and count >= 0.2 * steps.total()]
    leading = min(common, default=1.5 * body)
    larger = sorted((size for size in sizes if size > 1.12 * body and typeset), reverse=True)
    pages = []
    for rows, label in zip(sheets, labels, strict=True):
        rows = _edges_in_place(rows, leading)
        lines = _lines(rows, leading, larger)
        if typeset:
            _mark_margins(rows, lines, body, leading)
            _mark_footnotes(rows, lines, body)
        pages.append(Page(lines, label))
    return pages


def _edges_in_place(rows: list[_Run], leading: float) -> list[_Run]:
    """Running heads and page numbers are often drawn before or after everything else."""
    heights = sorted({round(row.y) for row in rows})
    if len(heights) < 3:
        return rows
    top = heights[-1] if heights[-1] - heights[-2] > 1.4 * leading else None
    bottom = heights[0] if heights[1] - heights[0] > 1.4 * leading else None
    return sorted(rows, key=lambda row: (round(row.y) == bottom) - (round(row.y) == top))


def _lines(rows: list[_Run], leading: float, larger: list[float]) -> list[Line]:
    gaps = [above.y - row.y > max(1.3 * leading, 1.5 * row.size) for above, row in pairwise(rows)]
    lines = []
    for index, row in enumerate(rows):
        line = Line(row.text, opens_block=not index or gaps[index - 1], left=row.x)
        stands_alone = 0 < index < len(gaps) and line.opens_block and gaps[index]
        if row.size in larger:
            is_initial = (
                len(row.text) == 1 and rows[index + 1 :] and rows[index + 1].text[0].islower()
            )
            line.role, line.level = (
                "initial" if is_initial else "heading",
                larger.index(row.size) + 1,
            )
        elif stands_alone and heading_level(row.text) and not row.text.isdigit():
            line.role, line.level = "heading", len(larger) + 1
        lines.append(line)
    return lines


def _mark_margins(rows: list[_Run], lines: list[Line], body: float, leading: float) -> None:
    """A running head that no other page repeats still stands apart, in smaller type."""
    if len(rows) > 3 and rows[0].size < 0.92 * body and rows[0].y - rows[1].y > 2 * leading:
        lines[0].role = "number" if lines[0].text.isdigit() else "furniture"


def _mark_footnotes(rows: list[_Run], lines: list[Line], body: float) -> None:
    """Smaller type at the foot of a page. Without a note's sign it may be a quotation."""
    start = len(rows) - (
        len(rows) > 1
        and lines[-1].opens_block
        and rows[-1].size >= 0.92 * body
        and len(rows[-1].text) < 20
    )
    end = start
    while start and rows[start - 1].size < 0.92 * body:
        start -= 1
    signed = re.compile(rf"{NOTE_SIGN}|\d{{1,3}}[.)]? ?[^\W\d]|[*†]|[a-z]\)")
    if start and any(signed.match(line.text) for line in lines[start:end]):
        for line in lines[start:end]:
            line.role = "note"
