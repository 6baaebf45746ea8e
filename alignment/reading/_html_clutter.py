"""What a web page holds beside its text: menus, line numbers and what is hidden."""

from collections.abc import Iterator

from alignment._files.xml import Element, text_of
from alignment.reading._css import inline_look, is_hidden
from alignment.reading._html_notes import NOTE_LABELS, Notes
from alignment.reading._html_numbers import line_numbers
from alignment.reading._html_page import HEADINGS, WebPage, labels_of
from alignment.reading._left_out import Kind

_TAGS: dict[str, Kind] = {
    **dict.fromkeys(("nav", "button", "select", "textarea", "menu"), "navigation"),
    **dict.fromkeys(("svg", "svg:svg", "object"), "figures"),
    "del": "deletions",
}
_LABELS: dict[str, Kind] = {
    **dict.fromkeys(("navigation", "nav", "navbar", "menu", "toc", "doc-toc"), "navigation"),
    **dict.fromkeys(
        ("banner", "contentinfo", "breadcrumb", "breadcrumbs", "sidebar"), "navigation"
    ),
    **dict.fromkeys(("noprint", "headerlink"), "navigation"),
    **dict.fromkeys(("linenum", "line-number", "lineno"), "furniture"),
    **dict.fromkeys(("transnote", "tnote"), "editors_notes"),
}
_SURE_LABELS: dict[str, Kind] = {
    **dict.fromkeys(("ws-noexport", "mw-editsection", "mw-cite-backlink"), "navigation"),
    **dict.fromkeys(("ws-header", "headertemplate", "wst-header", "ws-footer"), "navigation"),
    **dict.fromkeys(("licensecontainer", "ws-data", "textdaten"), "metadata"),
    "katex-html": "hidden",
}
"""Names that Wikisource and other programs give only to what is no part of the text."""


class Clutter:
    def __init__(self, page: WebPage, notes: Notes) -> None:
        self.sheet, root = page.sheet, page.root
        self._length = _size(root.find("body"))
        self._line_numbers = line_numbers(page)
        wiki = root.xpath("//*[@id='mw-content-text']/*[contains(@class, 'mw-parser-output')]")
        mains = wiki or root.xpath("//main | //*[@role='main']")
        mains = mains if wiki or len(mains) == 1 else []
        self._is_wiki = bool(wiki)
        self._mains = {*mains, *(root.xpath("//h1[@id='firstHeading']") if wiki else ())}
        self._around_main = {outer for main in self._mains for outer in main.iterancestors()}
        # XPath would sort these, which takes seconds in a long poem.
        named = (one for one in root.iter("*") if "class" in one.attrib or "id" in one.attrib)
        hidden = {one for one in named if is_hidden(self.sheet.look(one))}
        outermost = [one for one in hidden if hidden.isdisjoint(one.iterancestors())]
        # A style sheet that hides most of a page leaves it to a script to show the text.
        self._hidden = hidden if 2 * sum(map(_size, outermost)) < self._length else set()
        self._headings: set[Element] = set()
        if notes.displaced:
            self._headings = set(self._headings_of_notes(page, notes))

    def kind(self, element: Element, labels: set[str]) -> Kind | None:
        if element in self._mains or element in self._around_main:
            return None
        if element in self._line_numbers:
            return "furniture"
        if element in self._headings:
            return "note_marks"
        if "hidden" in element.attrib or is_hidden(inline_look(element)):
            return "hidden"
        # A style sheet hides a note until the reader points at it.
        if element in self._hidden and not (labels & NOTE_LABELS or element.tag == "aside"):
            return "hidden"
        if element.tag in _TAGS:
            return _TAGS[element.tag]
        if sure := labels & _SURE_LABELS.keys():
            return _SURE_LABELS[min(sure)]
        kind = next((_LABELS[label] for label in sorted(labels) if label in _LABELS), None)
        parent = element.getparent()
        if parent in self._around_main and self._is_wiki:
            return "navigation"
        if parent in self._around_main and element.tag not in HEADINGS:
            kind = "navigation"
        elif parent is not None and parent.tag == "body" and element.tag in ("header", "footer"):
            is_title = element.tag == "header" and element.find(".//a") is None
            kind = None if is_title else "navigation"
        # A name is only a hint, and never takes away the greater part of a page.
        return kind if kind and 2 * _size(element) < self._length else None

    def _headings_of_notes(self, page: WebPage, notes: Notes) -> Iterator[Element]:
        """Those under which nothing is left once the notes are at their marks."""
        empty: dict[Element, bool] = {}  # Headings without text so far, and whether notes followed.
        within = None
        for element, starts, text in page.pieces():
            if element is within:
                within = None
            elif within is not None or not starts:
                pass
            elif element in notes.displaced:
                within, empty = element, dict.fromkeys(empty, True)
            elif element.tag in HEADINGS:
                ended = [heading for heading in empty if heading.tag >= element.tag]
                yield from [heading for heading in ended if empty.pop(heading)]
                within = element
                if notes.marks.keys().isdisjoint(element.iter()):
                    empty[element] = False
                else:
                    empty.clear()
            elif empty and self.kind(element, labels_of(element)):
                within = element
            if within is None and text.strip():
                empty.clear()
        yield from (heading for heading, has_notes in empty.items() if has_notes)


def _size(element: Element | None) -> int:
    return len("".join(text_of(element).split()))
