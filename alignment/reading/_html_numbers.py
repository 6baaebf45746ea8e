"""The page numbers and line numbers on a web page."""

import re
from collections import defaultdict

from alignment._files.xml import Element, text_of
from alignment.reading._html_page import BLOCKS, HEADINGS, WebPage, labels_of
from alignment.reading._numbers import are_line_numbers

_PAGE_LABEL = re.compile(r"(?:^|[-_])(?:page[-_]?(?:num|number|no|nr)|seiten(?:zahl|nummer))$")
_BREAK_LABEL = re.compile(r"(?:^|[-_])(?<!no.)(?<!avoid.)page[-_]?break$|^pb$")
_PAGE = re.compile(r"[0-9]{1,5}\w?|[ivxlc]{1,8}|[IVXLC]{1,8}")
_BEFORE_PAGE = re.compile(r"(?i)^\W*(?:pg|page|p|seite|s)(?![a-z])[\W_]*|[\[\]{}\u200b]")
_LINE_LABEL = re.compile(
    r"(?:^|[-_])(?:(?:l|ln|line|v|verse?|zeilen?)[-_]?(?:n|no|nr|num|nums|number|nummer|zahl)"
    r"|pline|wst-verse|numvers)$"
)
_NUMBER = re.compile(r"\s*[\[(]?([0-9]{1,5})[a-z]?[\]).]?\s*")
_ITEM = re.compile(r"\s*\w+[.)]\s*")


def page_number(element: Element, labels: set[str]) -> str | None:
    """The number, which may be empty, if the element marks a page break."""
    is_named = any(_PAGE_LABEL.search(label) or _BREAK_LABEL.search(label) for label in labels)
    if not is_named or element.tag in HEADINGS:
        return None
    if len(shown := text_of(element).strip()) >= 20:
        return None
    names = ("data-page-number", "aria-label", "title", "id")
    number, *said, identifier = (
        _BEFORE_PAGE.sub("", text) for text in (shown, *(element.get(name, "") for name in names))
    )
    # Such names are also given to the words or the paragraph that a page begins with.
    if number and not (_PAGE.fullmatch(number) or any(map(_PAGE_LABEL.match, labels))):
        is_folio = element.tag not in BLOCKS and re.search(r"[\d\[{|]", shown)
        if not is_folio:
            return None
    # Wikisource's title names the scan, as in "Page:Book.djvu/23".
    usable = (text for text in said if text and "/" not in text)
    found = number or next(usable, identifier if _PAGE.fullmatch(identifier) else "")
    return found if found or element.tag not in (*BLOCKS, "br") else None


def line_numbers(page: WebPage) -> set[Element]:
    """Numbers that are named as such, or count the lines."""
    found: set[Element] = set()
    series: dict[tuple[bool, str], list[tuple[Element, int]]] = defaultdict(list)
    for leaf in page.root.iter():
        if len(leaf) or not (number := _NUMBER.fullmatch(leaf.text or "")):
            continue
        wrappers = _wrappers(leaf)
        if any(wrapper.tag in HEADINGS for wrapper in wrappers):
            continue
        if named := [one for one in wrappers if any(map(_LINE_LABEL.search, labels_of(one)))]:
            found.add(named[-1])
        else:
            is_item = bool(_ITEM.fullmatch(number[0]))
            in_margin = not is_item and any(_is_in_margin(page, one) for one in wrappers)
            kind = " ".join(f"{wrapper.tag}.{wrapper.get('class')}" for wrapper in wrappers)
            series[in_margin, kind].append((wrappers[-1], int(number[1])))
    for (in_margin, _), numbers in series.items():
        placed = [(page.places[element].line, number) for element, number in numbers]
        if are_line_numbers(placed, in_margin=in_margin):
            found.update(element for element, _ in numbers)
    return found


def line_number(element: Element) -> str:
    found = _NUMBER.fullmatch(text_of(element))
    return found[0].strip().strip("[]().") if found else ""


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


def _is_in_margin(page: WebPage, element: Element) -> bool:
    labels = labels_of(element)
    look = page.sheet.look(element)
    in_margin = look.get("float") in ("left", "right") or look.get("position") == "absolute"
    is_initial = (element.tail or "")[:1].isdigit() or re.search("drop|initial", " ".join(labels))
    return in_margin and not is_initial and element.tag not in BLOCKS - {"div", "p"}
