"""Words and their markup as the XML of a Word document.

python-docx looks through a whole table or document for each cell or paragraph that it adds.
"""

import io

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import XmlPart
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.text.font import Font
from lxml import etree

from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment.exchange._direction import has_right_to_left, starts_from_the_left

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
    _forget_the_template(document)
    document.core_properties.title = storable(title)[:255]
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


def _forget_the_template(document: Document) -> None:
    """That of python-docx has an author, dates and a thumbnail, and opens in compatibility mode."""
    del document.core_properties._element[:]
    links = document.part.package.rels
    for key in [key for key, one in links.items() if one.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del links[key]
    settings = document.settings.element
    settings.xpath("w:compat/*[@w:name='compatibilityMode']")[0].set(qn("w:val"), "15")
    settings.remove(settings.find(qn("w:zoom")))  # It lacks the percentage that the schema demands.


def paragraph_style(document: Document, name: str, base: str = "Normal") -> ParagraphStyle:
    style: ParagraphStyle = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.base_style, style.quick_style = document.styles[base], True
    return style


def saved(document: Document) -> bytes:
    for part in document.part.package.iter_parts():
        if isinstance(part, XmlPart) and has_right_to_left(_words(part.element)):
            _size_all_scripts(document)
            for paragraph in part.element.iter(qn("w:p")):
                _set_direction(paragraph)
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def _words(element: Element) -> str:
    return "".join(one.text or "" for one in element.iter(qn("w:t")))


def _size_all_scripts(document: Document) -> None:
    """Hebrew and Arabic have a size of their own."""
    for size in document.styles.element.xpath("//w:sz"):
        if (own := size.getparent().find(qn("w:szCs"))) is None:
            size.addnext(own := OxmlElement("w:szCs"))
        own.set(qn("w:val"), size.get(qn("w:val")))


def _set_direction(paragraph: Element) -> None:
    """Word does not work it out from the letters. Signs go the way of their paragraph."""
    is_turned = starts_from_the_left(_words(paragraph)) is False
    if is_turned:
        paragraph.get_or_add_pPr().insert_element_before(OxmlElement("w:bidi"), "w:spacing")
    for run in paragraph.iter(qn("w:r")):
        from_the_left = starts_from_the_left(_words(run))
        if from_the_left is False or (is_turned and not from_the_left):
            font = Font(run)
            font.rtl, font.cs_bold, font.cs_italic = True, font.bold, font.italic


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
