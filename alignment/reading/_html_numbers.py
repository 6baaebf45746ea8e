"""The page numbers and line numbers on a web page."""

import re
from collections import defaultdict
from itertools import pairwise

from alignment._files.xml import Element, text_of
from alignment.reading._html_page import BLOCKS, HEADINGS, WebPage, labels_of

_PAGE_LABEL = re.compile(r"(?:^|[-_])(?:page[-_]?(?:num|number|no|nr)|seiten(?:zahl|nummer))$")
_BREAK_LABEL = re.compile(r"(?:^|[-_])page[-_]?break$|^pb$")
_PAGE = re.compile(r"[0-9]{1,5}\w?|[ivxlc]{1,8}", re.IGNORECASE)
_BEFORE_PAGE = re.compile(r"(?i)^\W*(?:pg|page|p|seite|s)(?![a-z])[\W_]*|[\[\]{}\u200b]")
_LINE_LABEL = re.compile(
    r"(?:^|[-_])(?:(?:l|ln|line|v|verse?|zeilen?)[-_]?(?:n|no|nr|num|nums|number|nummer|zahl)"
    r"|pline|wst-verse|numvers)$"
)
_NUMBER = re.compile(r"\s*[\[(]?([0-9]{1,5})[a-z]?[\]).]?\s*")


def page_number(element: Element, labels: set[str]) -> str | None:
    """The number, which may be empty, if the element marks a page break."""
    is_number = any(map(_PAGE_LABEL.search, labels))
    if not (is_number or any(map(_BREAK_LABEL.search, labels))) or element.tag in HEADINGS:
        return None
    if len(shown := text_of(element).strip()) >= 20:
        return None
    names = ("data-page-number", "aria-label", "title", "id")
    number, *said, identifier = (
        _BEFORE_PAGE.sub("", text) for text in (shown, *(element.get(name, "") for name in names))
    )
    # The name of a break is also given to a paragraph that begins a page.
    if number and not (is_number or element.tag not in BLOCKS or _PAGE.fullmatch(number)):
        return None
    # Wikisource's title names the scan, as in "Page:Book.djvu/23".
    usable = (text for text in said if text and "/" not in text)
    found = number or next(usable, identifier if _PAGE.fullmatch(identifier) else "")
    return found if found or element.tag not in (*BLOCKS, "br") else None


def line_numbers(page: WebPage) -> set[Element]:
    """Numbers that are named as such, are set in the margin, or count the lines between them."""
    found: set[Element] = set()
    series: dict[tuple[str, ...], list[tuple[Element, int]]] = defaultdict(list)
    for leaf in page.root.iter():
        if len(leaf) or not (number := _NUMBER.fullmatch(leaf.text or "")):
            continue
        wrappers = _wrappers(leaf)
        if any(wrapper.tag in HEADINGS for wrapper in wrappers):
            continue
        if marked := [wrapper for wrapper in wrappers if _is_marked(page, wrapper)]:
            found.add(marked[-1])
        else:
            kind = tuple(f"{wrapper.tag}.{wrapper.get('class')}" for wrapper in wrappers)
            series[kind].append((wrappers[-1], int(number[1])))
    for numbers in series.values():
        counting = sum(
            after - before == page.places[second].line - page.places[first].line
            and after - before in (3, 4, 5, 10)
            and after % (after - before) == 0
            for (first, before), (second, after) in pairwise(numbers)
        )
        if 2 * counting >= len(numbers):
            found.update(element for element, _ in numbers)
    return found


def _wrappers(leaf: Element) -> list[Element]:
    """An element, and those around it that hold nothing else."""
    wrappers = [leaf]
    for parent in leaf.iterancestors():
        inner = wrappers[-1]
        has_siblings = inner.getprevious() is not None or inner.getnext() is not None
        if has_siblings or (parent.text or "").strip() or (inner.tail or "").strip():
            break
        wrappers.append(parent)
    return wrappers


def _is_marked(page: WebPage, element: Element) -> bool:
    labels = labels_of(element)
    if any(map(_LINE_LABEL.search, labels)):
        return True
    look = page.sheet.look(element)
    in_margin = look.get("float") in ("left", "right") or look.get("position") == "absolute"
    is_initial = (element.tail or "")[:1].isdigit() or re.search("drop|initial", " ".join(labels))
    return in_margin and not is_initial and element.tag not in BLOCKS - {"div", "p"}
