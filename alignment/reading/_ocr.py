"""What PAGE XML and ALTO share: many pages make one version."""

import re
from collections.abc import Iterable

from alignment._files.limits import MAX_PAGES, too_many_pages
from alignment.messages import InputError
from alignment.reading._printed import Page, write_pages
from alignment.reading._result import Reading
from alignment.reading._styled_flow import StyledFlow

_ROLES = (
    ("number", r"page-?_?num|numbering|pagination|folio"),
    ("furniture", r"^header|footer|catch|signature|running|quire|stamp|digitization"),
    ("note", r"note|margin"),
    ("caption", r"caption"),
    ("heading", r"head|title(?!page)"),
    ("initial", r"drop-?_?cap"),
)


def role_of(label: str) -> str:
    """The role of a region, from the names that OCR-D, Transkribus and SegmOnto give its type."""
    return next((role for role, pattern in _ROLES if re.search(pattern, label.lower())), "")


def ocr_reading(pages: Iterable[Page], format: str, encoding: str | None) -> Reading:
    flow = StyledFlow()
    numbered = []
    for count, page in enumerate(pages, 1):
        if count > MAX_PAGES:
            raise too_many_pages()
        numbered.append(Page(page.lines, page.number or f"[{count}]"))
    if not any(page.lines for page in numbered):
        raise InputError(
            "The pages have a layout but no text. Run text recognition (OCR) and export them again."
        )
    lines = [line for page in numbered for line in page.lines]
    for line in lines:
        if line.role == "caption":
            line.role, line.note_kind = "note", "captions"
    # Most recognition does not look for emphasis, so only a file that has some records it.
    tags = (tag for line in lines for _, tags in line.runs for tag in tags)
    flow.records_emphasis = any(tag.kind == "emphasis" for tag in tags)
    write_pages(flow, numbered)
    return flow.reading(format, encoding)
