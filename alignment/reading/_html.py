"""Web pages: the prose, without menus, and with linked footnotes at their place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from alignment._files.xml import Element, text_of
from alignment.reading._formulas import write_formula
from alignment.reading._html_clutter import Clutter
from alignment.reading._html_markup import HtmlMarkup, kind_of_note
from alignment.reading._html_notes import NOTE_LABELS, Notes
from alignment.reading._html_numbers import line_number, page_number
from alignment.reading._html_page import BLOCKS, HEADINGS, SKIPPED, WebPage, labels_of
from alignment.reading._left_out import Kind, one_line
from alignment.reading._options import VERSE_LINES
from alignment.reading._plain import write_plain
from alignment.reading._result import Offer, Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow, has_verse, with_lines_as_units
from alignment.reading._styled_text import StyledText
from alignment.reading._symbols import is_symbol_font, write_in_font
from alignment.reading._walk import Steps, content, walk

_VERSE_LABELS = {"line", "verse", "l", "i0", "i2", "i4"}
_UNKEPT: dict[Kind, Kind] = {"editors_notes": "editorial"}


def read_html(source: Source) -> Reading:
    flow, page = StyledFlow(), WebPage(source.text)
    flow.title = text_of(page.root.find("head/title"))
    # Templates say "en" whatever is written into them.
    flow.language = None if page.root.get("lang", "").startswith("en") else page.root.get("lang")
    write_html(flow, [page])
    return html_reading(flow, "html", source.encoding, source.options.lines)


def html_reading(flow: StyledFlow, format: str, encoding: str | None, lines: str | None) -> Reading:
    """A page that is mostly broken lines may be verse, but only the user can say so."""
    flow.records_emphasis = True
    reading = flow.reading(format, encoding)
    offered: tuple[str, ...] = VERSE_LINES
    if not has_verse(reading):
        if format == "markdown" or not _is_mostly_broken(reading.text):
            return reading
        offered = ("paragraphs", *VERSE_LINES)
        if lines in VERSE_LINES:
            flow.lines = "verse"
            reading = flow.reading(format, encoding)
    offer = Offer("lines", offered, lines if lines in offered else offered[0])
    return replace(with_lines_as_units(reading, lines), offers=(*reading.offers, offer))


def _is_mostly_broken(text: str) -> bool:
    broken = [paragraph for paragraph in text.split("\n\n") if paragraph.count("\n") > 1]
    return 2 * sum(map(len, broken)) > len(text)


def write_html(
    flow: StyledFlow, pages: Sequence[WebPage], appendices: Sequence[WebPage] = ()
) -> None:
    """Of the `appendices`, only the notes that the pages refer to are read."""
    walker = _Walker(flow, [*pages, *appendices])
    walk((page.root for page in pages), walker.visit)


class _Walker:
    def __init__(self, flow: StyledFlow, pages: Sequence[WebPage]) -> None:
        self._flow = flow
        self._notes = Notes(pages)
        self._clutter = {page.root: Clutter(page, self._notes) for page in pages}
        self._written: set[Element] = set()
        self._markup = HtmlMarkup(flow)

    def visit(self, element: Element) -> Steps | None:
        flow, notes, tag = self._flow, self._notes, element.tag
        if tag in SKIPPED or element in notes.backlinks:
            return None
        if element in notes.displaced:
            # A note whose mark was left out has not been written yet.
            return self._note(element) if element in notes.blocks else None
        labels, clutter = labels_of(element), self._clutter[element.getroottree().getroot()]
        if notes.marks.get(element) is not None:
            return self._mark(element)
        sheet = clutter.sheet
        look = sheet.look(element)
        if (number := page_number(element, labels)) is not None:
            flow.page(number)
        elif element in notes.marks:
            flow.leave_out("note_marks", text_of(element))
        elif kind := clutter.kind(element, labels):
            if kind == "editors_notes":
                flow.note(one_line(text_of(element)), kind)
                flow.cut()
                return None
            if kind == "furniture" and (printed := line_number(element)):
                is_last_cell = element.tag == "td" and element.getprevious() is not None
                flow.line_number(printed, follows=is_last_cell)
            flow.leave_out(kind, text_of(element))
            if kind == "furniture" or look.get("visibility") == "hidden":
                self._keep_room(element)
        elif tag in ("aside", "figcaption") or labels & NOTE_LABELS:
            return self._note(element)
        elif tag == "br":
            self._line_break(element)
        elif tag == "pre":
            return self._markup.marked(element, sheet, self._preformatted(element, clutter))
        elif tag in BLOCKS or "ocr_line" in labels:
            return self._markup.marked(element, sheet, self._block(element, labels))
        elif tag.rpartition(":")[2] == "math":
            write_formula(flow, element)
        elif tag == "epub:switch":
            return (child for child in element if child.tag == "epub:default")
        elif tag == "img" and len(element.get("alt", "")) == 1:
            flow.text(element.get("alt"))  # An initial that is set as a picture.
        elif is_symbol_font(font := element.get("face") or look.get("font-family", "")):
            return self._markup.marked(element, sheet, self._in_font(element, font))
        else:
            return self._markup.marked(element, sheet, content(flow, element))
        return None

    def _keep_room(self, element: Element) -> None:
        """What is left out may be all that parts two words."""
        if text_of(element) != text_of(element).strip() or element.tag in BLOCKS:
            self._flow.text(" ")

    def _in_font(self, element: Element, font: str) -> Steps:
        write_in_font(self._flow, element.text, font)
        for child in element:
            if child.tag in ("b", "i", "em", "strong", "u", "sub", "sup") and not len(child):
                write_in_font(self._flow, child.text, font)
            else:
                yield child
            write_in_font(self._flow, child.tail, font)

    def _line_break(self, element: Element) -> None:
        previous = element.getprevious()
        doubled = (
            previous is not None and previous.tag == "br" and not (previous.tail or "").strip()
        )
        in_heading = next(element.iterancestors(*HEADINGS), None) is not None
        self._flow.paragraph() if doubled and not in_heading else self._flow.verse_end()

    def _block(self, element: Element, labels: set[str]) -> Steps:
        flow = self._flow
        if "ocr_line" in labels or (element.tag == "div" and labels & _VERSE_LABELS):
            end = flow.line_end if "ocr_line" in labels else flow.verse_end
        else:
            flow.paragraph(HEADINGS.get(element.tag, 0))
            end = flow.paragraph
        yield from content(flow, element)
        end()

    def _preformatted(self, element: Element, clutter: Clutter) -> Steps:
        if element.find("code") is not None:
            self._flow.leave_out("figures", text_of(element))
        else:
            for inner in list(element.iterdescendants()):
                is_mark = inner in self._notes.marks and inner not in self._notes.worded
                if kind := "note_marks" if is_mark else clutter.kind(inner, labels_of(inner)):
                    self._flow.left_out.add(_UNKEPT.get(kind, kind), text_of(inner))
                    for part in inner.iter():
                        part.text, part.tail = "", inner.tail if part is inner else ""
                elif inner.tag == "br":
                    inner.text = "\n"
            styled = StyledText(self._markup.runs(element, clutter.sheet))
            write_plain(self._flow, text_of(element), None, write=partial(styled.write, self._flow))
        self._flow.paragraph()
        yield from ()

    def _mark(self, mark: Element) -> Steps:
        if mark in self._notes.worded:
            yield from content(self._flow, mark)
        self._flow.cut()
        yield from self._note(self._notes.marks[mark], mark)

    def _note(self, note: Element, mark: Element | None = None) -> Steps:
        if note not in self._written:
            self._written.add(note)
            label = "" if mark is None else self._notes.label(mark)
            repeats = self._notes.repeats_label(note, label)
            with self._flow.noting(kind_of_note(note, mark), label, repeats_label=repeats):
                for block in self._notes.blocks.get(note, [note]):
                    self._flow.paragraph()
                    yield from self._markup.apart(content(self._flow, block))
