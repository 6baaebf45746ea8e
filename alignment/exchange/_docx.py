"""The synopsis and the plot as a Word document."""

import io
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_UNDERLINE
from docx.oxml.ns import qn
from docx.shared import Length, Mm, Pt, RGBColor

from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment._runs import classes_of
from alignment.comparing import Cell, Row, Sign, Synopsis
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange import _png
from alignment.exchange._docx_markup import add, add_run, new_document, paragraph_style, saved
from alignment.exchange._lines import Line, Lines, asides_in
from alignment.exchange._view import View

_NUMBER_WIDTH, _SIGLUM_WIDTH, _PADDING, _MARGIN = Mm(13), Mm(24), Mm(4), Mm(18)
_A4, _A3 = (Mm(297), Mm(210)), (Mm(420), Mm(297))
_MOST_COLUMNS_ON_A4, _MOST_COLUMNS = 4, 8
"""More versions stand below one another."""
_SIZE = Pt(10)
_RESERVE = Mm(25)
"""A page's room for the header and for a wrong estimate. Word cuts off a row that may not break."""
_RULE = "B5AFA3"
_FILLS = {"added": "EDF6EA", "cut": "FCEFE9", "lacuna": "E6E1D4"}
# Character styles, so that a publisher can change how each kind of word looks in one place.
_STYLES = {
    "Added": ("2C6B27", WD_UNDERLINE.SINGLE),
    "Dropped": ("A23C15", WD_UNDERLINE.DOTTED_HEAVY),
    "Passing": ("7A5A00", WD_UNDERLINE.DOUBLE),
    "Transposed": ("633C94", WD_UNDERLINE.DASH),
    "Restyled": ("1D4F7C", WD_UNDERLINE.WAVY),
    "Remark": ("6A6357", None),
    "Sign": ("1D4F7C", None),
}


def write(edition: Edition, view: View) -> bytes:
    synopsis = Synopsis(edition, view.leading, ignore=view.ignore)
    paper = _A3 if _MOST_COLUMNS_ON_A4 < len(edition.versions) <= _MOST_COLUMNS else _A4
    width, height = (Length(side - 2 * _MARGIN) for side in paper)
    document = _document(captions.title(edition, view), paper)
    document.add_paragraph(storable(" ".join(captions.introduction(synopsis, view))))
    legend = document.add_paragraph()
    picture = document.add_picture(io.BytesIO(_png.write(edition, view)), width=width)
    shrink = min((height - Mm(54)) / picture.height, 1)
    picture.width, picture.height = round(picture.width * shrink), round(picture.height * shrink)
    tables = _Tables(document, synopsis, view, (width, height))
    for n, chapter in enumerate(synopsis.chapters):
        if chapter.title:
            heading = document.add_heading(storable(captions.chapter_title(chapter, view)), 1)
            heading.paragraph_format.page_break_before = not n or None
        table = tables.new(starts_a_page=not (n or chapter.title))
        for at in view.counting(chapter.rows, len(synopsis.rows), chapter.rows.start):
            tables.add_row(table, synopsis.rows[at])
    marks = {"Added": captions.ADDED, "Dropped": captions.DROPPED}
    marks |= {"Transposed": captions.TRANSPOSED} if tables.has_transposed else {}
    marks |= {"Restyled": captions.RESTYLED} if captions.has_restyled(synopsis) else {}
    for style, meaning in marks.items():
        legend.add_run(view.say(meaning), style)
        legend.add_run("   ")
    document.add_paragraph()  # Word wants no table as the last thing in a document.
    return saved(document)


def _document(title: str, paper: tuple[Length, Length]) -> Document:
    document = new_document(title, "Georgia", _SIZE.pt)
    page = document.sections[0]
    page.orientation, (page.page_width, page.page_height) = WD_ORIENT.LANDSCAPE, paper
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    page.footer_distance = Mm(9)
    for name, (colour, underline) in _STYLES.items():
        font = document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER).font
        font.color.rgb, font.underline = RGBColor.from_string(colour), underline
    for rule in document.styles["Table Grid"].element.xpath(".//w:tblBorders/*"):
        rule.set(qn("w:color"), _RULE)
    document.styles["Remark"].font.size = Pt(8)
    document.styles["Sign"].font.superscript = True
    indents = paragraph_style(document, "Verse").paragraph_format
    indents.left_indent, indents.first_line_indent, indents.space_after = Mm(15), Mm(-15), Pt(0)
    indents.tab_stops.add_tab_stop(Mm(10))
    return document


class _Tables:
    def __init__(
        self, document: Document, synopsis: Synopsis, view: View, room: tuple[Length, Length]
    ) -> None:
        self._document, self._view, self._tallest = document, view, room[1] - _RESERVE
        self._versions, self._lines = synopsis.edition.versions, Lines(synopsis, view.ignore)
        count, rest = len(self._versions), room[0] - _NUMBER_WIDTH
        self._is_stacked = count > _MOST_COLUMNS
        own = [_SIGLUM_WIDTH, rest - _SIGLUM_WIDTH] if self._is_stacked else [rest // count] * count
        self._widths = [Length(width) for width in (_NUMBER_WIDTH, *own)]
        self.has_transposed = False
        for version in self._versions if self._is_stacked else ():
            if details := captions.version_details(version):
                self._name(document.add_paragraph()._p, version.siglum, details)

    def new(self, *, starts_a_page: bool) -> Element:
        if starts_a_page:
            self._document.add_paragraph().paragraph_format.page_break_before = True
        table = self._document.add_table(0, len(self._widths), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, self._widths, strict=True):
            column.width = width
        if not self._is_stacked:
            head = table.add_row()
            for name in ("cantSplit", "tblHeader"):
                add(head._tr.get_or_add_trPr(), name)
            for cell, version in zip(head.cells[1:], self._versions, strict=True):
                cell.paragraphs[0].paragraph_format.keep_with_next = True
                self._name(cell.paragraphs[0]._p, version.siglum, captions.version_details(version))
        return table._tbl

    def add_row(self, table: Element, row: Row) -> None:
        cells = list(zip(self._versions, row.cells, self._lines.of(row), strict=True))
        if not self._is_stacked:
            line = add(table, "tr")
            _add_number(add(add(line, "tc"), "p"), row)
            for _, cell, lines in cells:
                self._add_cell(add(line, "tc"), cell, lines)
            self._keep_whole([line])
            return
        stack: list[Element] = []
        # Each version has a row of the table, and only the first has a rule above it.
        for n, (version, cell, lines) in enumerate(
            one for one in cells if one[1].state != "absent"
        ):
            stack.append(line := add(table, "tr"))
            boxes = [add(line, "tc") for _ in self._widths]
            for box in boxes:
                borders = add(add(box, "tcPr"), "tcBorders")
                add(borders, "top", val="nil" if n else "single", sz="4", color=_RULE)
                add(borders, "bottom", val="nil")
            number = add(boxes[0], "p")
            if not n:
                _add_number(number, row)
            self._name(add(boxes[1], "p"), version.siglum)
            self._add_cell(boxes[2], cell, lines)
        self._keep_whole(stack)

    def _name(self, paragraph: Element, siglum: str, details: str = "") -> None:
        add_run(paragraph, siglum, classes="m-bold")
        if details:
            add_run(paragraph, f" {details}", "Remark")

    def _add_cell(self, box: Element, cell: Cell, lines: Sequence[Line]) -> None:
        view = self._view
        if cell.state in _FILLS:
            properties = box[0] if len(box) else add(box, "tcPr")
            add(properties, "shd", val="clear", color="auto", fill=_FILLS[cell.state])
        for one in lines:
            _add_line(add(box, "p"), one)
            self.has_transposed |= any(stretch.transposed for stretch in one.stretches)
        # How far the links are checked is said once, in the introduction.
        remarks = " · ".join([*captions.remarks(replace(cell, review=""), view), *cell.labels])
        if remarks or cell.other_end is not None or not lines:
            _add_remarks(add(box, "p"), remarks, cell, view)
        for sign, aside in asides_in(list(lines)):
            add_run(add(box, "p"), f"{sign} {captions.aside_words(aside, view)}", "Remark")
        for note in cell.notes:
            add_run(add(box, "p"), note, "Remark")

    def _keep_whole(self, lines: Sequence[Element]) -> None:
        """Each of these rows of the table, and all of them together, if a page has the room."""
        heights = [max(map(self._height, line, self._widths)) for line in lines]
        for line, height in zip(lines, heights, strict=True):
            if height <= self._tallest:
                add(properties := add(line, "trPr"), "cantSplit")
                line.insert(0, properties)
        for line in lines[:-1] if sum(heights) <= self._tallest else ():
            for paragraph in line.iter(qn("w:p")):
                paragraph.get_or_add_pPr().keepNext_val = True

    def _height(self, box: Element, width: Length) -> float:
        """An estimate that errs towards too much. Chinese characters are a full em wide."""
        height = 0.0
        for paragraph in box.iter(qn("w:p")):
            text = "".join(one.text or "" for one in paragraph.iter(qn("w:t")))
            ems = sum(0.6 if letter < "\u2e80" else 1.0 for letter in text)
            is_verse = paragraph.find(f"{qn('w:pPr')}/{qn('w:pStyle')}") is not None
            room = width - _PADDING - Mm(15) * is_verse
            breaks = len(paragraph.findall(f".//{qn('w:br')}"))
            height += (ceil(ems * _SIZE / room) + breaks + 0.5) * 1.2 * _SIZE
        return height


def _add_number(paragraph: Element, row: Row) -> None:
    add(paragraph, "bookmarkStart", id=str(row.number), name=f"_row{row.number + 1}")
    add_run(paragraph, str(row.number + 1), "Remark")
    add(paragraph, "bookmarkEnd", id=str(row.number))


def _add_line(paragraph: Element, line: Line) -> None:
    if line.is_verse or line.opens:
        properties = add(paragraph, "pPr")
        if line.is_verse:
            add(properties, "pStyle", val="Verse")
            add_run(paragraph, line.number, "Remark")
            add(add(paragraph, "r"), "tab")
        if line.opens:
            add(properties, "spacing", before="120")
    for stretch in line.stretches:
        if stretch.page:
            add_run(paragraph, f"[{stretch.page}]", "Remark")
        for sign in stretch.before:
            _add_sign(paragraph, sign)
            add_run(paragraph, " ")
        style = ("", "Added", "Dropped", "Passing")[stretch.added + 2 * stretch.dropped]
        style = style or "Transposed" * stretch.transposed or "Restyled" * stretch.emphasis_differs
        classes = classes_of(stretch.markup) if stretch.markup else ""
        add_run(paragraph, stretch.text, style, classes + " m-bold" * line.is_heading)
        for sign in stretch.after:
            if sign.kind == "struck":
                add_run(paragraph, " ")
            _add_sign(paragraph, sign)


def _add_sign(paragraph: Element, sign: Sign) -> None:
    if sign.kind == "struck":
        add_run(paragraph, sign.text, classes="m-struck")
    elif sign.row is None:
        add_run(paragraph, sign.text, "Sign")
    else:
        jump = add(paragraph, "hyperlink", anchor=f"_row{sign.row + 1}")
        add_run(jump, sign.text, "Sign", "m-bold m-underlined" * sign.differs)


def _add_remarks(paragraph: Element, remarks: str, cell: Cell, view: View) -> None:
    add_run(paragraph, remarks, "Remark")
    if cell.other_end is not None:
        jump = add(paragraph, "hyperlink", anchor=f"_row{cell.other_end + 1}")
        add_run(jump, " · " * bool(remarks) + captions.pointer(cell, view), "Remark")
