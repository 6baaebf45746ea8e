"""What PAGE XML and ALTO share: many pages make one version."""

import re
from collections.abc import Iterable

from alignment._files.limits import MAX_PAGES, too_many_pages
from alignment.messages import InputError
from alignment.reading._flow import Flow
from alignment.reading._printed import Page, write_pages
from alignment.reading._result import Reading

_ROLES = (
    ("number", r"page-?_?num|numbering|pagination|folio"),
    ("furniture", r"^header|footer|catch|signature|running|quire|stamp|digitization"),
    ("note", r"note|margin|caption"),
    ("heading", r"head|title(?!page)"),
    ("initial", r"drop-?_?cap"),
)


def role_of(label: str) -> str:
    """The role of a region, from the names that OCR-D, Transkribus and SegmOnto give its type."""
    return next((role for role, pattern in _ROLES if re.search(pattern, label.lower())), "")


def ocr_reading(pages: Iterable[Page], format: str, encoding: str | None) -> Reading:
    flow = Flow()
    numbered = []
    for count, page in enumerate(pages, 1):
        if count > MAX_PAGES:
            raise too_many_pages()
        numbered.append(Page(page.lines, page.number or f"[{count}]"))
    if not any(page.lines for page in numbered):
        raise InputError(
            "The pages have a layout but no text. Run text recognition (OCR) and export them again."
        )
    write_pages(flow, numbered)
    return flow.reading(format, encoding)
