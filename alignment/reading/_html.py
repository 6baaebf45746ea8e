"""Web pages: the prose, without menus, and with linked footnotes at their place."""

import re
from functools import cache

from lxml import etree

from alignment._files.limits import too_deep
from alignment._files.xml import Element, check_markup, text_of, within_depth
from alignment.reading._flow import Flow
from alignment.reading._left_out import Kind
from alignment.reading._plain import write_plain
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._tei_elements import is_note_sign
from alignment.reading._walk import Steps, content, walk

_BLOCKS = {
    *("address", "article", "blockquote", "body", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "footer", "form", "header", "hr", "li", "main", "ol", "p"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_SKIPPED = {"head", "script", "style", "template", "noscript", "iframe", "rt", "rp", "title"}
_TAGS: dict[str, Kind] = {
    **dict.fromkeys(("nav", "button", "select", "textarea", "menu"), "navigation"),
    **dict.fromkeys(("svg", "math", "object"), "figures"),
    "del": "deletions",
}
_LABELS: dict[str, Kind] = {
    **dict.fromkeys(("navigation", "nav", "navbar", "menu", "toc", "doc-toc"), "navigation"),
    **dict.fromkeys(
        ("banner", "contentinfo", "breadcrumb", "breadcrumbs", "sidebar"), "navigation"
    ),
    **dict.fromkeys(("noprint", "ws-noexport", "mw-editsection", "headerlink"), "navigation"),
    **dict.fromkeys(("linenum", "line-number", "lineno"), "furniture"),
    **dict.fromkeys(("transnote", "tnote"), "editorial"),
}
_PAGE_LABELS = {"pagenum", "pageno", "pagebreak", "doc-pagebreak", "page-number", "pagenumber"}
_NOTE_LABELS = {"footnote", "sidenote", "marginnote", "doc-footnote", "endnote"}
_VERSE_LABELS = {"line", "verse", "l", "i0", "i2", "i4"}
_LONGEST_NOTE = 20_000
_HIDDEN = re.compile(r"display\s*:\s*none")
_EARLY_END = re.compile(rb"</(?:body|html)\s*>", re.IGNORECASE)
_SELF_CLOSED = re.compile(rb"<(title|script|style|iframe|textarea)\b[^<>]{0,500}/>")


def read_html(source: Source) -> Reading:
    flow = Flow()
    root = parse_html(source.text)
    flow.title = text_of(root.find("head/title"))
    # Templates say "en" whatever is written into them.
    flow.language = None if root.get("lang", "").startswith("en") else root.get("lang")
    write_html(flow, root)
    return flow.reading("html", source.encoding)


def parse_html(text: str) -> Element:
    markup = _SELF_CLOSED.sub(b"", _EARLY_END.sub(b"", text.replace("\f", " ").encode()))
    check_markup(markup)
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, no_network=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(markup or b" ", parser)
    if any("depth" in error.message for error in parser.error_log):
        raise too_deep()
    return etree.Element("html") if root is None else within_depth(root)


def write_html(flow: Flow, root: Element) -> None:
    walk([root], _Walker(flow, root).visit)


def _labels(element: Element) -> set[str]:
    said = (element.get(name, "") for name in ("class", "role", "epub:type", "id"))
    return set(" ".join(said).lower().split())


def _linked_notes(root: Element) -> dict[Element, Element]:
    """For each sign that links to a note further down, the block that holds the note."""
    waiting: dict[str, Element] = {}
    notes: dict[Element, Element] = {}
    is_short = cache(lambda block: len(text_of(block)) < _LONGEST_NOTE)
    for element in root.iter():
        target = element.get("href", "")
        if names := waiting.keys() & {element.get("id"), element.get("name")}:
            sign, block = waiting.pop(min(names)), _note_around(element)
            if block is not None and block not in sign.iterancestors() and is_short(block):
                notes[sign] = block
        elif element.tag == "a" and target.startswith("#") and _is_note_reference(element):
            waiting[target[1:]] = element
    return notes


def _note_around(target: Element) -> Element | None:
    for block in (target, *target.iterancestors()):
        if block.tag in ("p", "li", "div", "aside", "dd"):
            parent = block.getparent()
            return parent if parent.tag == "li" or _labels(parent) & _NOTE_LABELS else block
        if block.tag in _BLOCKS or block.tag in _HEADINGS:
            break
    return None


def _is_note_reference(link: Element) -> bool:
    """A bare number may as well link to a chapter or a page, so it must be set as a note's sign."""
    sign = text_of(link).strip()
    said = f"{link.get('href')} {' '.join(_labels(link))}".lower()
    raised = link.getparent().tag == "sup" or link.find("sup") is not None
    named = re.search(r"note|\bfn|ftn|_edn|fuss", said)
    return bool(sign) and is_note_sign(sign) and bool(raised or named or sign[0] in "[*")


class _Walker:
    def __init__(self, flow: Flow, root: Element) -> None:
        self._flow = flow
        self._notes = _linked_notes(root)
        self._displaced = set(self._notes.values())
        self._written: set[Element] = set()
        self._length = len("".join(text_of(root.find("body")).split()))
        mains = root.xpath("//main | //*[@role='main']")
        self._main = mains[0] if len(mains) == 1 else None
        self._around_main = set() if self._main is None else set(self._main.iterancestors())

    def visit(self, element: Element) -> Steps | None:
        flow, tag = self._flow, element.tag
        if tag in _SKIPPED or element in self._displaced:
            return None
        labels = _labels(element) if element.attrib else set()
        if element in self._notes:
            return self._note(self._notes[element])
        if (
            tag == "a"
            and flow.in_note
            and element.get("href", "").startswith("#")
            and len(text_of(element).strip("[] ")) < 4
        ):
            return None
        if labels & _PAGE_LABELS and len(number := text_of(element)) < 20:
            flow.page(
                re.sub(
                    r"(?i)^\W*(?:pg|page|p|seite|s)\b\W*|[\[\]{}]",
                    "",
                    number or element.get("title", ""),
                )
            )
        elif kind := self._kind_left_out(element, labels):
            flow.leave_out(kind, text_of(element))
        elif tag in ("aside", "figcaption") or labels & _NOTE_LABELS:
            return self._note(element)
        elif tag == "br":
            previous = element.getprevious()
            doubled = (
                previous is not None and previous.tag == "br" and not (previous.tail or "").strip()
            )
            flow.paragraph() if doubled and not self._in_heading(element) else flow.verse_end()
        elif tag == "pre":
            self._preformatted(element)
        elif tag in _BLOCKS or tag in _HEADINGS or "ocr_line" in labels:
            return self._block(element, labels)
        elif tag == "img" and len(element.get("alt", "")) == 1:
            flow.text(element.get("alt"))  # An initial that is set as a picture.
        else:
            return content(flow, element)
        return None

    @staticmethod
    def _in_heading(element: Element) -> bool:
        return next(element.iterancestors(*_HEADINGS), None) is not None

    def _kind_left_out(self, element: Element, labels: set[str]) -> Kind | None:
        if element is self._main or element in self._around_main:
            return None
        if element.get("hidden") is not None or _HIDDEN.search(element.get("style", "")):
            return "hidden"
        if element.tag in _TAGS:
            return _TAGS[element.tag]
        kind = next((_LABELS[label] for label in sorted(labels) if label in _LABELS), None)
        parent = element.getparent()
        if parent in self._around_main and element.tag not in _HEADINGS:
            kind = "navigation"
        elif parent is not None and parent.tag == "body" and element.tag in ("header", "footer"):
            is_title = element.tag == "header" and element.find(".//a") is None
            kind = None if is_title else "navigation"
        # A name is only a hint, and never takes away the greater part of a page.
        return kind if kind and 2 * len("".join(text_of(element).split())) < self._length else None

    def _block(self, element: Element, labels: set[str]) -> Steps:
        flow = self._flow
        if "ocr_line" in labels or (element.tag == "div" and labels & _VERSE_LABELS):
            end = flow.line_end if "ocr_line" in labels else flow.verse_end
        else:
            flow.paragraph(_HEADINGS.get(element.tag, 0))
            end = flow.paragraph
        yield from content(flow, element)
        end()

    def _preformatted(self, element: Element) -> None:
        if element.find("code") is not None:
            self._flow.leave_out("figures", text_of(element))
        else:
            for line_break in element.iter("br"):
                line_break.text = "\n"
            write_plain(self._flow, text_of(element), None)
        self._flow.paragraph()

    def _note(self, note: Element) -> Steps:
        if note not in self._written:
            self._written.add(note)
            with self._flow.noting():
                yield from content(self._flow, note)
