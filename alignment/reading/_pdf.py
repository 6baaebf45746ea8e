"""PDF with a text layer. Position and type size tell paragraphs, headings and footnotes."""

import logging
import re
from collections import Counter
from io import BytesIO
from itertools import pairwise
from typing import Any

from alignment._files.limits import MAX_CHARACTERS, MAX_PAGES, too_long, too_many_pages
from alignment._files.zip import damaged, encrypted
from alignment.messages import InputError, Message
from alignment.reading._flow import Flow
from alignment.reading._pdf_glyphs import Typesetter, links_on
from alignment.reading._pdf_initials import join_initials
from alignment.reading._pdf_notes import NoteFinder
from alignment.reading._pdf_rows import Row, rows_of
from alignment.reading._pdf_strokes import mark_strokes
from alignment.reading._plain import heading_level
from alignment.reading._printed import Line, Page, write_pages
from alignment.reading._printed_notes import NOTE_SIGN
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow

_MAX_STREAM_BYTES = 10_000_000

# pypdf logs each repair that it makes, which tells an editor nothing.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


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
    flow = StyledFlow()
    flow.title = "" if re.search(r"(?i)^untitled|^microsoft word|\.\w{3,4}$", title) else title
    _check_text_layer(flow, sheets)
    every_row = [row for rows in sheets for row in rows]
    flow.records_emphasis = 2 * sum(row.knows_its_type for row in every_row) > len(every_row)
    for row in every_row:
        flow.left_out.add("furniture", row.line_number)
        row.runs = row.runs if flow.records_emphasis else ()
    join_initials(flow, sheets)
    write_pages(flow, _pages(sheets, labels))
    return flow.reading("pdf")


def _extract(document: Any) -> tuple[list[list[Row]], list[str], str]:
    if document.is_encrypted and not document.decrypt(""):
        raise encrypted()
    if len(document.pages) > MAX_PAGES:
        raise too_many_pages()
    typesetter = Typesetter(document)
    sheets, characters = [], 0
    for page in document.pages:
        glyphs = typesetter.glyphs(page)
        if typesetter.drawn:
            mark_strokes(glyphs, typesetter.drawn, links_on(page))
        sheets.append(rows_of(glyphs))
        characters += sum(len(row.text) for row in sheets[-1])
        if characters > MAX_CHARACTERS:
            raise too_long()
    title = document.metadata.title if document.metadata else None
    return sheets, document.page_labels, str(title or "")


def _check_text_layer(flow: Flow, sheets: list[list[Row]]) -> None:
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


def _pages(sheets: list[list[Row]], labels: list[str]) -> list[Page]:
    sizes: Counter[float] = Counter()
    for row in (row for rows in sheets for row in rows):
        sizes[row.size] += len(row.text)
    commonest = sizes.most_common(1)[0][0]
    # Recognised text has a size of its own for every line, which then says nothing.
    typeset = sizes[commonest] > 0.4 * sizes.total()
    # The notes may be longer than the text.
    counts = Counter(row.size for rows in sheets for row in rows)
    ample = [size for size in sizes if sizes[size] > 0.2 * sizes.total() and counts[size] > 2]
    body = max([commonest, *ample])
    steps = Counter(
        round(a.y - b.y)
        for rows in sheets
        for a, b in pairwise(rows)
        if a.y > b.y and (a.size == b.size == body or not typeset)
    )
    common = [step for step, count in steps.items() if step and count >= 0.2 * steps.total()]
    leading = min(common, default=1.5 * body)
    larger = sorted((size for size in sizes if size > 1.12 * body and typeset), reverse=True)
    # Below a preface in larger type, the text itself is no note.
    signed = {row.size for rows in sheets for row in rows if NOTE_SIGN in row.text}
    notes = NoteFinder(body if body in signed else commonest, leading)
    pages = []
    for rows, label in zip(sheets, labels, strict=True):
        rows = _edges_in_place(rows, leading)
        lines = _lines(rows, leading, larger)
        if typeset:
            _mark_margins(rows, lines, body, leading)
            notes.mark(rows, lines)
        pages.append(Page(lines, label))
    return pages


def _edges_in_place(rows: list[Row], leading: float) -> list[Row]:
    """Running heads and page numbers are often drawn before or after everything else."""
    heights = sorted({round(row.y) for row in rows})
    if len(heights) < 3:
        return rows
    top = heights[-1] if heights[-1] - heights[-2] > 1.4 * leading else None
    bottom = heights[0] if heights[1] - heights[0] > 1.4 * leading else None
    return sorted(rows, key=lambda row: (round(row.y) == bottom) - (round(row.y) == top))


def _lines(rows: list[Row], leading: float, larger: list[float]) -> list[Line]:
    gaps = [above.y - row.y > max(1.3 * leading, 1.5 * row.size) for above, row in pairwise(rows)]
    lines = []
    for index, row in enumerate(rows):
        opens_block = not index or gaps[index - 1] or row.opens_paragraph
        line = Line(row.text, opens_block=opens_block, left=row.start, width=row.end - row.start)
        line.runs = row.runs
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


def _mark_margins(rows: list[Row], lines: list[Line], body: float, leading: float) -> None:
    """A running head that no other page repeats still stands apart, in smaller type."""
    if len(rows) > 3 and rows[0].size < 0.92 * body and rows[0].y - rows[1].y > 2 * leading:
        lines[0].role = "number" if lines[0].text.isdigit() else "furniture"
