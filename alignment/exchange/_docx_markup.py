"""Words and their markup as the XML of a Word document.

python-docx looks through a whole table or document for each cell or paragraph that it adds.
"""

import io

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle
from lxml import etree

from alignment._files.storable import storable
from alignment._files.xml import Element

# A run has one style, so markup is formatted directly. Word wants the properties in this order.
_FORMATS: tuple[tuple[str, dict[str, str], tuple[str, ...]], ...] = (
    ("rFonts", {"ascii": "Arial", "hAnsi": "Arial"}, ("m-typeface",)),
    ("b", {}, ("m-bold", "m-speaker")),
    ("i", {}, ("m-italic", "m-emphasis", "m-stage")),
    ("caps", {}, ("m-capitals",)),
    ("smallCaps", {}, ("m-small-caps", "m-speaker")),
    ("strike", {}, ("m-struck",)),
    ("vanish", {}, ("hidden",)),
    ("spacing", {"val": "36"}, ("m-spaced",)),
    ("u", {"val": "single"}, ("m-underlined",)),
    ("vertAlign", {"val": "superscript"}, ("m-superscript",)),
    ("vertAlign", {"val": "subscript"}, ("m-subscript",)),
)
_HEADINGS = {"Title": 20, "Heading 1": 12}


def new_document(title: str, font: str, size: float) -> Document:
    """With its title, and a page number in the footer."""
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = storable(title)[:255], "", ""
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = font, Pt(size)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(3), 1
    for name, points in _HEADINGS.items():
        style = document.styles[name]
        for themed in style.element.xpath("w:rPr/w:rFonts | w:pPr/w:pBdr"):
            themed.getparent().remove(themed)
        style.font.color.rgb, style.font.size = RGBColor(0, 0, 0), Pt(points)
        style.paragraph_format.space_after = Pt(6)
    footer = document.sections[0].footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    add_field(footer._p, "PAGE", "1")
    document.add_heading(storable(title), 0)
    return document


def paragraph_style(document: Document, name: str, base: str = "Normal") -> ParagraphStyle:
    style: ParagraphStyle = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.base_style, style.quick_style = document.styles[base], True
    return style


def saved(document: Document) -> bytes:
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def add_field(parent: Element, instruction: str, shown: str) -> None:
    """`shown` stands until the word processor has worked the field out."""
    add_run(add(parent, "fldSimple", instr=instruction), shown)


def add(parent: Element, name: str, /, **attributes: str) -> Element:
    qualified = {qn(f"w:{key}"): value for key, value in attributes.items()}
    return etree.SubElement(parent, qn(f"w:{name}"), qualified)


def add_run(parent: Element, text: str, style: str = "", classes: str = "") -> None:
    run = add(parent, "r")
    formats = {"rStyle": {"val": style}} if style else {}
    for name, attributes, shown in _FORMATS if classes else ():
        formats |= {name: attributes} if set(shown) & set(classes.split()) else {}
    if formats:
        properties = add(run, "rPr")
        for name, attributes in formats.items():
            add(properties, name, **attributes)
    for n, line in enumerate(storable(text).split("\n")):
        if n:
            add(run, "br")
        piece = add(run, "t")
        piece.text = line
        piece.set(qn("xml:space"), "preserve")
