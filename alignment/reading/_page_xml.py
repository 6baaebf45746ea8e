"""PAGE XML, which repeats its text for words, lines and regions."""

import re
from collections.abc import Iterator

from alignment._files.xml import Element, below, name_of, text_of, whole_number
from alignment.reading._left_out import one_line
from alignment.reading._ocr import role_of
from alignment.reading._ocr_markup import PageMarkup
from alignment.reading._printed import Line, Page

_STRUCTURE = re.compile(r"structure\s*\{[^{}]{0,200}?type:\s*([^;}]+)")
_ORDER = re.compile(r"readingOrder\s*\{\s*index:\s*(\d+)")


def page_xml_pages(root: Element) -> Iterator[Page]:
    for page in below(root, "Page"):
        markup = PageMarkup(page)
        yield Page([line for region in _in_reading_order(page) for line in _lines(region, markup)])


def _in_reading_order(page: Element) -> list[Element]:
    """A region that the order leaves out stays behind the one before it in the file."""
    listed = [name for order in page.iterfind("{*}ReadingOrder") for name in _references(order)]
    ranks = {name: rank for rank, name in enumerate(listed)}
    ranked, rank = [], -1
    for region in below(page, "TextRegion", "TableCell"):
        ids = (element.get("id") for element in (region, *region.iterancestors()))
        rank = next((ranks[name] for name in ids if name in ranks), rank)
        ranked.append((rank if ranks else _index(region), region))
    return [region for _, region in sorted(ranked, key=lambda entry: entry[0])]


def _references(group: Element) -> Iterator[str]:
    for member in sorted(group, key=lambda member: whole_number(member.get("index"))):
        if member.get("regionRef"):
            yield member.get("regionRef")
        yield from _references(member)


def _index(element: Element) -> int:
    order = _ORDER.search(element.get("custom", ""))
    return whole_number(order[1] if order else element.get("index"), 10**9)


def _role(element: Element) -> str:
    structure = _STRUCTURE.search(element.get("custom", ""))
    return role_of(element.get("type", "")) or role_of(structure[1] if structure else "")


def _lines(region: Element, markup: PageMarkup) -> list[Line]:
    role = _role(region)
    lines = [
        _line(line, role, markup) for line in sorted(region.iterfind("{*}TextLine"), key=_index)
    ]
    lines = [line for line in lines if line.text]
    if not lines and not any(name_of(child) == "TextRegion" for child in region):
        texts = filter(None, map(one_line, _text(region).split("\n")))
        lines = [Line(text, role) for text in texts]
    if lines:
        lines[0].opens_block = True
    return lines


def _line(line: Element, role: str, markup: PageMarkup) -> Line:
    words = [(word, _text(word)) for word in line.iterfind("{*}Word")]
    text = _text(line) if _text(line).strip() else " ".join(written for _, written in words)
    coordinates = line.find("{*}Coords")
    points = coordinates.get("points", "").split() if coordinates is not None else []
    across = [whole_number(point) for point in points] or [0]
    return Line(
        one_line(text),
        _role(line) or role,
        left=min(across),
        width=max(across) - min(across),
        runs=markup.runs(line, text, words),
    )


def _text(element: Element) -> str:
    """Of several transcriptions, the one with the lowest index is the main one."""
    versions = sorted(element.iterfind("{*}TextEquiv"), key=lambda v: whole_number(v.get("index")))
    if not versions:
        return ""
    return text_of(versions[0].find("{*}Unicode")) or text_of(versions[0].find("{*}PlainText"))
