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
from alignment.comparing import Cell, Row, Stretch, Synopsis
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange import _png
from alignment.exchange._view import View

_TEXT_WIDTH, _NUMBER_WIDTH = Mm(261), Mm(13)
_FILLS = {"added": "EDF6EA", "cut": "FCEFE9", "lacuna": "E6E1D4"}
# Character styles, so that a publisher can change how each kind of word looks in one place.
_STYLES = {
    "Added": ("2C6B27", WD_UNDERLINE.SINGLE),
    "Dropped": ("A23C15", WD_UNDERLINE.DOTTED_HEAVY),
    "Passing": ("7A5A00", WD_UNDERLINE.DOUBLE),
    "Remark": ("6A6357", None),
}


def write(edition: Edition, view: View) -> bytes:
    synopsis = Synopsis(edition, view.leading)
    document = _document(storable(captions.title(edition, view)))
    document.add_paragraph(storable(" ".join(captions.introduction(synopsis, view))))
    legend = document.add_paragraph()
    legend.add_run(view.say(captions.ADDED), "Added")
    legend.add_run("   ")
    legend.add_run(view.say(captions.DROPPED), "Dropped")
    picture = document.add_picture(io.BytesIO(_png.write(edition, view)), width=_TEXT_WIDTH)
    shrink = min(Mm(120) / picture.height, 1)
    picture.width, picture.height = round(picture.width * shrink), round(picture.height * shrink)
    for chapter in synopsis.chapters:
        if chapter.title:
            document.add_heading(storable(chapter.title), 1)
        table = _table(document, edition)
        for at in view.counting(chapter.rows, len(synopsis.rows), chapter.rows.start):
            _add_row(table, synopsis, synopsis.rows[at], view)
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


def _add_run(parent: Element, text: str, style: str = "") -> None:
    run = _add(parent, "r")
    if style:
        _add(_add(run, "rPr"), "rStyle", val=style)
    for n, line in enumerate(storable(text).split("\n")):
        if n:
            _add(run, "br")
        piece = _add(run, "t")
        piece.text = line
        piece.set(qn("xml:space"), "preserve")


def _add_row(table: Element, synopsis: Synopsis, row: Row, view: View) -> None:
    line = _add(table, "tr")
    number = _add(_add(line, "tc"), "p")
    _add(number, "bookmarkStart", id=str(row.number), name=f"_row{row.number + 1}")
    _add_run(number, str(row.number + 1), "Remark")
    _add(number, "bookmarkEnd", id=str(row.number))
    for cell, segments in zip(row.cells, synopsis.wording(row, view.ignore), strict=True):
        box = _add(line, "tc")
        if cell.state in _FILLS:
            _add(_add(box, "tcPr"), "shd", val="clear", color="auto", fill=_FILLS[cell.state])
        paragraph = _add(box, "p")
        _add_text(paragraph, segments)
        remarks = " · ".join([*captions.remarks(cell, view), *cell.labels])
        if remarks or cell.other_end is not None:
            _add_remarks(_add(box, "p") if segments else paragraph, remarks, cell, view)
        for note in cell.notes:
            _add_run(_add(box, "p"), note, "Remark")


def _add_text(paragraph: Element, segments: list[list[Stretch]]) -> None:
    for n, segment in enumerate(segments):
        if n:
            _add_run(paragraph, " ")
        for stretch in segment:
            if stretch.page:
                _add_run(paragraph, f"[{stretch.page}]", "Remark")
            style = ("", "Added", "Dropped", "Passing")[stretch.added + 2 * stretch.dropped]
            _add_run(paragraph, stretch.text, style)


def _add_remarks(paragraph: Element, remarks: str, cell: Cell, view: View) -> None:
    _add_run(paragraph, remarks, "Remark")
    if cell.other_end is not None:
        jump = _add(paragraph, "hyperlink", anchor=f"_row{cell.other_end + 1}")
        _add_run(jump, " · " * bool(remarks) + captions.pointer(cell, view), "Remark")
