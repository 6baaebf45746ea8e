"""A parsed web page, and what it says of each element: its labels, its look and its place."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from alignment._files.limits import too_deep
from alignment._files.xml import Element, check_markup, text_of, within_depth
from alignment.reading._css import StyleSheet

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = {
    *("address", "article", "blockquote", "body", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "footer", "form", "header", "hr", "li", "main", "ol", "p"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
    *HEADINGS,
}
SKIPPED = {"head", "script", "style", "template", "noscript", "iframe", "rt", "rp", "title"}

_LINE_ENDS = {*BLOCKS, "br", "aside"} - {"td", "th"}
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_SELF_CLOSED = re.compile(
    r"<(?:title|script|style|iframe|textarea|noembed|noframes|xmp)\b[^<>]{0,500}/>", re.IGNORECASE
)
_CDATA = re.compile(r"<!\[CDATA\[((?>(?:(?!\]\]>|<!\[CDATA\[).)*))\]\]>", re.DOTALL)
_LETTER = re.compile(r"[^\W\d_]")


class Place(NamedTuple):
    position: int
    line: int
    """How many lines with words have ended before the element."""
    lead: str
    """The last characters before the element in its line."""


class WebPage:
    def __init__(self, text: str, name: str = "") -> None:
        self.name = name
        self.root = _parsed(text)

    @cached_property
    def sheet(self) -> StyleSheet:
        return StyleSheet(self.own_sheets())

    def own_sheets(self) -> list[str]:
        return [text_of(style) for style in self.root.iter("style") if _is_for_screens(style)]

    def linked_sheets(self) -> list[str]:
        """Their names within the archive that holds the page."""
        return [
            linked_file(self.name, link.get("href", ""))
            for link in self.root.iter("link")
            if link.get("rel", "").lower() == "stylesheet" and _is_for_screens(link)
        ]

    @cached_property
    def places(self) -> dict[Element, Place]:
        places: dict[Element, Place] = {}
        line, lead, has_words = 0, "", False
        for element, starts, text in self.pieces():
            if element.tag in _LINE_ENDS:
                line, lead, has_words = line + has_words, "", False
            if starts:
                places[element] = Place(len(places), line, lead)
            if text:
                has_words = has_words or bool(_LETTER.search(text))
                end = text.rstrip()[-20:] + " " * text[-1].isspace()
                lead = (lead.rstrip() + end if text.isspace() else lead + end)[-20:].lstrip()
        return places

    def pieces(self) -> Iterator[tuple[Element, bool, str]]:
        """Each tag's element, whether the tag starts it, and the text up to the next tag."""
        for event, element in etree.iterwalk(self.root, events=("start", "end")):
            if event == "end":
                yield element, False, element.tail or ""
            else:
                yield element, True, "" if element.tag in SKIPPED else element.text or ""


def labels_of(element: Element) -> set[str]:
    if not element.attrib:
        return set()
    said = (element.get(name, "") for name in ("class", "role", "epub:type", "data-type", "id"))
    return set(" ".join(said).lower().split())


def linked_file(name: str, href: str) -> str:
    """The file in an archive that a link in the file `name` leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(href))).lstrip("/")


def _is_for_screens(sheet: Element) -> bool:
    return sheet.get("media", "").lower() in ("", "all", "screen")


def _parsed(text: str) -> Element:
    """XHTML is parsed as HTML too, since many e-books are not well-formed."""
    text = _CDATA.sub(lambda section: escape(section[1], quote=False), text.replace("\f", " "))
    markup = _SELF_CLOSED.sub("", _EARLY_END.sub("", text)).encode()
    check_markup(markup)
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, no_network=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(markup or b" ", parser)
    if any("depth" in error.message for error in parser.error_log):
        raise too_deep()
    return etree.Element("html") if root is None else within_depth(root)
