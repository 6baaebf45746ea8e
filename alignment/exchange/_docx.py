"""The synopsis and the plot as a Word document.

The table is built as XML: python-docx looks through the whole table for each cell that it adds.
"""

import io

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_UNDERLINE
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from lxml import etree

from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment._runs import classes_of
from alignment.comparing import Cell, Row, Sign, Synopsis
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange import _png
from alignment.exchange._lines import Line, Lines, asides_in
from alignment.exchange._view import View

_TEXT_WIDTH, _NUMBER_WIDTH = Mm(261), Mm(13)
_FILLS = {"added": "EDF6EA", "cut": "FCEFE9", "lacuna": "E6E1D4"}
# Character styles, so that a publisher can change how each kind of word looks in one place.
_STYLES = {
    "Added": ("2C6B27", WD_UNDERLINE.SINGLE),
    "Dropped": ("A23C15", WD_UNDERLINE.DOTTED_HEAVY),
    "Passing": ("7A5A00", WD_UNDERLINE.DOUBLE),
    "Restyled": ("1D4F7C", WD_UNDERLINE.WAVY),
    "Remark": ("6A6357", None),
    "Sign": ("1D4F7C", None),
}
# A run has one style, so markup is formatted directly. Word wants the properties in this order.
_FORMATS: tuple[tuple[str, dict[str, str], tuple[str, ...]], ...] = (
    ("rFonts", {"ascii": "Arial", "hAnsi": "Arial"}, ("m-typeface",)),
    ("b", {}, ("m-bold", "m-speaker")),
    ("i", {}, ("m-italic", "m-emphasis", "m-stage")),
    ("caps", {}, ("m-capitals",)),
    ("smallCaps", {}, ("m-small-caps", "m-speaker")),
    ("strike", {}, ("m-struck",)),
    ("spacing", {"val": "36"}, ("m-spaced",)),
    ("u", {"val": "single"}, ("m-underlined",)),
    ("vertAlign", {"val": "superscript"}, ("m-superscript",)),
    ("vertAlign", {"val": "subscript"}, ("m-subscript",)),
)


def write(edition: Edition, view: View) -> bytes:
    synopsis = Synopsis(edition, view.leading, ignore=view.ignore)
    document = _document(storable(captions.title(edition, view)))
    document.add_paragraph(storable(" ".join(captions.introduction(synopsis, view))))
    legend = document.add_paragraph()
    legend.add_run(view.say(captions.ADDED), "Added")
    legend.add_run("   ")
    legend.add_run(view.say(captions.DROPPED), "Dropped")
    if captions.has_restyled(synopsis):
        legend.add_run("   ")
        legend.add_run(view.say(captions.RESTYLED), "Restyled")
    picture = document.add_picture(io.BytesIO(_png.write(edition, view)), width=_TEXT_WIDTH)
    shrink = min(Mm(120) / picture.height, 1)
    picture.width, picture.height = round(picture.width * shrink), round(picture.height * shrink)
    cells = Lines(synopsis, view.ignore)
    for chapter in synopsis.chapters:
        if chapter.title:
            document.add_heading(storable(captions.chapter_title(chapter, view)), 1)
        table = _table(document, edition)
        for at in view.counting(chapter.rows, len(synopsis.rows), chapter.rows.start):
            _add_row(table, cells, synopsis.rows[at], view)
    document.add_paragraph()  # Word wants no table as the last thing in a document.
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def _document(title: str) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = title[:255], "", ""
    page = document.sections[0]
    page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, Mm(297), Mm(210)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(18)
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Georgia", Pt(10)
    normal.paragraph_format.space_after = Pt(3)
    for name, (colour, underline) in _STYLES.items():
        font = document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER).font
        font.color.rgb, font.underline = RGBColor.from_string(colour), underline
    document.styles["Remark"].font.size = Pt(8)
    document.styles["Sign"].font.superscript = True
    verse = document.styles.add_style("Verse", WD_STYLE_TYPE.PARAGRAPH)
    verse.base_style, indents = normal, verse.paragraph_format
    indents.left_indent, indents.first_line_indent, indents.space_after = Mm(15), Mm(-15), Pt(0)
    indents.tab_stops.add_tab_stop(Mm(10))
    document.add_heading(title, 0)
    return document


def _table(document: Document, edition: Edition) -> Element:
    count = len(edition.versions)
    table = document.add_table(1, count + 1, "Table Grid")
    table.autofit = False
    widths = [_NUMBER_WIDTH, *[(_TEXT_WIDTH - _NUMBER_WIDTH) // count] * count]
    head = table.rows[0].cells
    for column, cell, width in zip(table.columns, head, widths, strict=True):
        column.width = cell.width = width
    for cell, version in zip(head[1:], edition.versions, strict=True):
        cell.paragraphs[0].add_run(storable(version.siglum)).bold = True
        cell.paragraphs[0].add_run(storable(f" {captions.version_details(version)}"), "Remark")
    _add(table.rows[0]._tr.get_or_add_trPr(), "tblHeader")
    return table._tbl


def _add(parent: Element, name: str, /, **attributes: str) -> Element:
    qualified = {qn(f"w:{key}"): value for key, value in attributes.items()}
    return etree.SubElement(parent, qn(f"w:{name}"), qualified)


def _add_run(parent: Element, text: str, style: str = "", classes: str = "") -> None:
    run = _add(parent, "r")
    formats = {"rStyle": {"val": style}} if style else {}
    for name, attributes, shown in _FORMATS if classes else ():
        formats |= {name: attributes} if set(shown) & set(classes.split()) else {}
    if formats:
        properties = _add(run, "rPr")
        for name, attributes in formats.items():
            _add(properties, name, **attributes)
    for n, line in enumerate(storable(text).split("\n")):
        if n:
            _add(run, "br")
        piece = _add(run, "t")
        piece.text = line
        piece.set(qn("xml:space"), "preserve")


def _add_row(table: Element, cells: Lines, row: Row, view: View) -> None:
    line = _add(table, "tr")
    number = _add(_add(line, "tc"), "p")
    _add(number, "bookmarkStart", id=str(row.number), name=f"_row{row.number + 1}")
    _add_run(number, str(row.number + 1), "Remark")
    _add(number, "bookmarkEnd", id=str(row.number))
    for cell, lines in zip(row.cells, cells.of(row), strict=True):
        box = _add(line, "tc")
        if cell.state in _FILLS:
            _add(_add(box, "tcPr"), "shd", val="clear", color="auto", fill=_FILLS[cell.state])
        for one in lines:
            _add_line(_add(box, "p"), one)
        remarks = " · ".join([*captions.remarks(cell, view), *cell.labels])
        if remarks or cell.other_end is not None or not lines:
            _add_remarks(_add(box, "p"), remarks, cell, view)
        for sign, aside in asides_in(lines):
            _add_run(_add(box, "p"), f"{sign} {captions.aside_words(aside, view)}", "Remark")
        for note in cell.notes:
            _add_run(_add(box, "p"), note, "Remark")


def _add_line(paragraph: Element, line: Line) -> None:
    if line.is_verse or line.opens:
        properties = _add(paragraph, "pPr")
        if line.is_verse:
            _add(properties, "pStyle", val="Verse")
            _add_run(paragraph, line.number, "Remark")
            _add(_add(paragraph, "r"), "tab")
        if line.opens:
            _add(properties, "spacing", before="120")
    for stretch in line.stretches:
        if stretch.page:
            _add_run(paragraph, f"[{stretch.page}]", "Remark")
        for sign in stretch.before:
            _add_sign(paragraph, sign)
            _add_run(paragraph, " ")
        style = ("", "Added", "Dropped", "Passing")[stretch.added + 2 * stretch.dropped]
        style = style or "Restyled" * stretch.emphasis_differs
        classes = classes_of(stretch.markup) if stretch.markup else ""
        _add_run(paragraph, stretch.text, style, classes + " m-bold" * line.is_heading)
        for sign in stretch.after:
            if sign.kind == "struck":
                _add_run(paragraph, " ")
            _add_sign(paragraph, sign)


def _add_sign(paragraph: Element, sign: Sign) -> None:
    if sign.kind == "struck":
        _add_run(paragraph, sign.text, classes="m-struck")
    elif sign.row is None:
        _add_run(paragraph, sign.text, "Sign")
    else:
        jump = _add(paragraph, "hyperlink", anchor=f"_row{sign.row + 1}")
        _add_run(jump, sign.text, "Sign", "m-bold m-underlined" * sign.differs)


def _add_remarks(paragraph: Element, remarks: str, cell: Cell, view: View) -> None:
    _add_run(paragraph, remarks, "Remark")
    if cell.other_end is not None:
        jump = _add(paragraph, "hyperlink", anchor=f"_row{cell.other_end + 1}")
        _add_run(jump, " · " * bool(remarks) + captions.pointer(cell, view), "Remark")
