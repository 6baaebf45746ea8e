"""The base text as a Word document, with its apparatus in footnotes."""

from collections.abc import Iterable
from itertools import groupby

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt

from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment._runs import Point, classes_of
from alignment.collating import Entry, Piece
from alignment.edition import Edition
from alignment.exchange._blocks import Block, spaced, struck_words
from alignment.exchange._critical_text import (
    GAP,
    NEW_PAGE,
    PAGE,
    SIGLA,
    SIGNS,
    CriticalText,
    paragraphs_of,
)
from alignment.exchange._docx_markup import (
    add,
    add_field,
    add_run,
    new_document,
    paragraph_style,
    saved,
)
from alignment.exchange._view import View
from alignment.marked_text import Note

_PARAGRAPHS = {
    "heading": "Heading1",
    "verse": "Verse",
    "speaker": "Speaker",
    "stage": "StageDirection",
    "note": "AuthorsNote",
}
_PIECES = {"editor": "Editorial", "siglum": "Siglum", "category": "Category"}
_CHARACTERS: dict[str, dict[str, object]] = {
    "Lemma": {},
    "Reading": {},
    "Siglum": {"italic": True},
    "Editorial": {"italic": True},
    "Category": {"name": "Arial", "size": Pt(8)},
    "Editors Note": {},
    "Note Sign": {"superscript": True, "bold": True},
    "Source Page": {"size": Pt(8)},
    "Verse Number": {"size": Pt(8)},
}
_SEPARATORS = ("separator", "continuationSeparator")


def write(edition: Edition, view: View) -> bytes:
    text = CriticalText(edition, view)
    document = new_document(text.title, "Times New Roman", 12)
    _add_styles(document, text.version.language)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(30)
    page.top_margin = page.bottom_margin = Mm(25)
    writer = _Writer(document, text)
    sigla = [(Piece("siglum", siglum), details) for siglum, details in text.sigla()]
    pages = [(Piece("sign", "[12]"), view.say(NEW_PAGE))] * bool(text.version.pages)
    writer.add_listing(view.say(SIGLA), sigla)
    writer.add_listing(view.say(SIGNS), [*text.legend(), *pages])
    add_run(writer.paragraph("Principles"), text.principles())
    for before, block in text.in_turn():
        writer.add_block(block, before)
    return saved(document)


def _add_styles(document: Document, language: str) -> None:
    for name, properties in _CHARACTERS.items():
        font = document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER).font
        for key, value in properties.items():
            setattr(font, key, value)
    if language:
        add(document.styles["Normal"].element.get_or_add_rPr(), "lang", val=storable(language))
    for name in ("Title", "Heading 1"):
        document.styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    document.styles["Heading 1"].paragraph_format.space_before = Pt(14)
    hyphenation = OxmlElement("w:autoHyphenation")
    document.settings.element.find(qn("w:defaultTabStop")).addnext(hyphenation)
    base = paragraph_style(document, "Base Text").paragraph_format
    base.space_after, base.line_spacing = Pt(0), 1.15
    prose = paragraph_style(document, "Prose", "Base Text").paragraph_format
    prose.alignment, prose.first_line_indent = WD_ALIGN_PARAGRAPH.JUSTIFY, Mm(6)
    paragraph_style(document, "Prose Continued", "Prose").paragraph_format.first_line_indent = 0
    verse = paragraph_style(document, "Verse", "Base Text").paragraph_format
    verse.left_indent, verse.first_line_indent = Mm(22), Mm(-22)
    verse.tab_stops.add_tab_stop(Mm(12), WD_TAB_ALIGNMENT.LEFT)
    paragraph_style(document, "Speaker", "Base Text").paragraph_format.keep_with_next = True
    stage = paragraph_style(document, "Stage Direction", "Base Text").paragraph_format
    stage.alignment = WD_ALIGN_PARAGRAPH.CENTER
    note = paragraph_style(document, "Authors Note", "Prose Continued")
    note.font.size, note.paragraph_format.left_indent = Pt(10), Mm(6)
    listed = paragraph_style(document, "Explained").paragraph_format
    listed.left_indent, listed.first_line_indent = Mm(25), Mm(-25)
    paragraph_style(document, "Principles").paragraph_format.space_before = Pt(12)
    # Word knows its own styles by these names.
    reference = document.styles.add_style("footnote reference", WD_STYLE_TYPE.CHARACTER, True)
    reference.style_id, reference.font.superscript = "FootnoteReference", True
    footnote = document.styles.add_style("footnote text", WD_STYLE_TYPE.PARAGRAPH, True)
    footnote.base_style, footnote.style_id = document.styles["Normal"], "FootnoteText"
    footnote.font.size, footnote.paragraph_format.space_after = Pt(9), Pt(0)


def _new_footnotes(document: Document) -> Element:
    """python-docx has none. Their numbers start anew on each page, since there are thousands."""
    footnotes, settings = OxmlElement("w:footnotes"), OxmlElement("w:footnotePr")
    section = OxmlElement("w:footnotePr")
    for properties in (settings, section):
        add(properties, "numRestart", val="eachPage")
    for number, kind in enumerate(_SEPARATORS):
        add(add(add(add(footnotes, "footnote", type=kind, id=str(number)), "p"), "r"), kind)
        add(settings, "footnote", id=str(number))
    document.settings.element.find(qn("w:compat")).addprevious(settings)
    document.sections[0]._sectPr.find(qn("w:pgSz")).addprevious(section)
    name, package = PackURI("/word/footnotes.xml"), document.part.package
    part = XmlPart(name, CONTENT_TYPE.WML_FOOTNOTES, footnotes, package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    return footnotes


class _Writer:
    def __init__(self, document: Document, text: CriticalText) -> None:
        self._text, self._layout = text, text.layout
        self._end, self._footnotes = document.sections[0]._sectPr, _new_footnotes(document)
        self._count = len(_SEPARATORS)
        self._ending: dict[int, list[Entry]] = {}
        for one in sorted(text.entries, key=lambda one: -one.span[0]):
            self._ending.setdefault(one.span[1], []).append(one)
        edges = sorted({*self._ending, *text.cited})
        self._edges = {block: list(own) for block, own in groupby(edges, text.block_at)}

    def paragraph(self, style: str) -> Element:
        paragraph = OxmlElement("w:p")
        add(add(paragraph, "pPr"), "pStyle", val=style)
        self._end.addprevious(paragraph)
        return paragraph

    def add_listing(self, title: str, rows: list[tuple[Piece, str]]) -> None:
        if rows:
            add_run(self.paragraph("Heading1"), title)
        for piece, meaning in rows:
            paragraph = self.paragraph("Explained")
            add_run(paragraph, piece.text, _PIECES.get(piece.kind, ""))
            add(add(paragraph, "r"), "tab")
            add_run(paragraph, meaning)

    def add_block(self, block: Block, before: Block | None) -> None:
        style = _PARAGRAPHS.get(block.kind) or ("Prose" if block.opens else "ProseContinued")
        paragraph = self.paragraph(style)
        if before is None:
            add(paragraph[0], "pageBreakBefore")
        elif block.is_apart_from(before) and "heading" not in (block.kind, before.kind):
            add(paragraph[0], "spacing", before="160")
        if block.kind == "verse":
            is_shown = not block.number.isdecimal() or block.number[-1] in "05"
            add_run(paragraph, block.number, "VerseNumber", "" if is_shown else "hidden")
            add(add(paragraph, "r"), "tab")
        elif block.number:
            add_run(paragraph, f"{block.number} ", "NoteSign")
        start = block.span[0]
        for at in self._edges.get(block, ()):
            self._add_words(paragraph, start, at)
            for n, one in enumerate(self._ending.get(at, ())):
                if n:
                    add_run(paragraph, ",", "FootnoteReference")
                self._add_footnote(paragraph, one)
            if at in self._text.cited:
                add(paragraph, "bookmarkStart", id=str(at), name=f"_at{at}")
                add(paragraph, "bookmarkEnd", id=str(at))
            start = at
        self._add_words(paragraph, start, block.span[1])

    def _add_words(self, paragraph: Element, start: int, end: int) -> None:
        text = self._text.version.text
        for one in self._layout.runs.cut((start, end)):
            if not isinstance(one, Point):
                add_run(paragraph, spaced(text[one.start : one.end]), "", classes_of(one.markup))
            elif one.kind == "page":
                add_run(paragraph, f"[{one.value.strip('[]')}]", "SourcePage")
            elif one.kind == "struck":
                add_run(paragraph, struck_words(text, one), "Reading", "m-struck")
            elif isinstance(one.source, Note):
                add_run(paragraph, self._layout.call(one.source), "NoteSign")

    def _add_footnote(self, paragraph: Element, one: Entry) -> None:
        number = str(self._count)
        self._count += 1
        note = add(add(self._footnotes, "footnote", id=number), "p")
        add(add(note, "pPr"), "pStyle", val="FootnoteText")
        for parent, name, given in ((paragraph, "Reference", {"id": number}), (note, "Ref", {})):
            run = add(parent, "r")
            add(add(run, "rPr"), "rStyle", val="FootnoteReference")
            add(run, f"footnote{name}", **given)
        add_run(note, " ")
        self._add_pieces(note, one.lemma, "Lemma")
        self._add_pieces(note, one.pieces[len(one.lemma) :], "Reading")
        if one.note:
            add_run(note, " – " * bool(one.readings))
            lines = map(self._text.directed, paragraphs_of(one.note))
            add_run(note, "\n".join(lines), "EditorsNote")

    def _add_pieces(self, paragraph: Element, pieces: Iterable[Piece], style: str) -> None:
        """`style` is that of quoted words."""
        for piece in pieces:
            if piece.kind == "words":
                for words, classes in self._text.styled(piece):
                    add_run(paragraph, spaced(words), style, classes)
            elif (at := self._text.cites(piece)) is not None:
                before, after = self._text.view.say(PAGE).split(GAP)
                add_run(paragraph, before)
                add_field(paragraph, rf"PAGEREF _at{at} \h", "…")
                add_run(paragraph, after)
            else:
                add_run(paragraph, self._text.directed(piece.text), _PIECES.get(piece.kind, ""))
