"""Word's DOCX, with tracked changes accepted or rejected."""

import posixpath
import re
from dataclasses import dataclass
from itertools import islice

from alignment._files.xml import Element, attribute, below, has, name_of, text_of, whole_number
from alignment._files.zip import Archive
from alignment.messages import Message
from alignment.reading._documents import document_reading, write_field
from alignment.reading._docx_styles import Styles, find, has_tracked_emphasis, note_numbers, value
from alignment.reading._formulas import write_formula
from alignment.reading._left_out import Kind
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow
from alignment.reading._symbols import symbol_of, write_in_font, write_symbol
from alignment.reading._walk import Steps, walk

_ADDED, _REMOVED = ("ins", "moveTo"), ("del", "moveFrom")
_SIGNS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "softHyphen": "\xad"}
_SKIPPED = {"pPr", "rPr", "sectPr", "sdtPr", "trPr", "tcPr", "tblPr", "Fallback", "rt"}
_NOTES: dict[str, tuple[str, Kind]] = {
    "footnoteReference": ("footnote", "notes"),
    "endnoteReference": ("endnote", "notes"),
    "commentReference": ("comment", "comments"),
}


def main_part(archive: Archive) -> str | None:
    """The document within the package, if this is a Word file."""
    named = _related(archive, "").get("officeDocument", [])
    candidates = (name for name in (*named, "word/document.xml") if name.startswith("word/"))
    return next((name for name in candidates if name in archive), None)


def read_docx(source: Source) -> Reading:
    archive, flow = source.archive, StyledFlow()
    name = main_part(archive) or "word/document.xml"
    document, related = archive.xml(name), _related(archive, name)
    for part in related.get("header", []) + related.get("footer", []):
        flow.left_out.add("furniture", _wording(archive.xml(part)))
    if "docProps/core.xml" in archive:
        flow.title = text_of(archive.xml("docProps/core.xml").find("{*}title"))
    if has(document, "altChunk", "subDoc"):
        flow.notices.append(
            Message("Other documents are embedded, and were not read. Save the file anew in Word.")
        )
    walker = _Walker(flow, archive, document, related, first_state=source.options.state == "first")
    walk([document], walker.visit)
    return document_reading(flow, "docx", source.options, tracked=walker.is_tracked)


def _related(archive: Archive, part: str) -> dict[str, list[str]]:
    """The parts that a part refers to, by the type of the relation."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    related: dict[str, list[str]] = {}
    for relation in archive.xml(listing) if listing in archive else ():
        target = posixpath.normpath(posixpath.join(folder, relation.get("Target", ""))).lstrip("/")
        if target in archive:
            related.setdefault(relation.get("Type", "").rpartition("/")[2], []).append(target)
    return related


def _wording(element: Element) -> str:
    return "".join(text.text or "" for text in below(element, "t", "delText"))


def _custom_mark(reference: Element) -> str:
    """It is typed, or is a sign of the font Symbol."""
    run = reference.getparent()
    code = re.fullmatch("[0-9a-fA-F]{1,4}", attribute(run.find("{*}sym"), "char"))
    return symbol_of(int(code[0], 16)) if code else _wording(run)


@dataclass
class _Field:
    instruction: str = ""
    is_written: bool | None = None
    """Whether the instruction gave the text, in place of the result. `None` until it has ended."""


class _Walker:
    def __init__(
        self,
        flow: StyledFlow,
        archive: Archive,
        document: Element,
        related: dict[str, list[str]],
        *,
        first_state: bool,
    ) -> None:
        self._flow = flow
        self._absent = _ADDED if first_state else _REMOVED
        self._kind: Kind = "additions" if first_state else "deletions"
        self._notes = {
            (name, attribute(note, "id")): note
            for name, _ in _NOTES.values()
            for part in related.get(f"{name}s", [])[:1]
            for note in archive.xml(part)
        }
        notes = (note for (name, _), note in self._notes.items() if name != "comment")
        self.is_tracked = any(
            has(part, *_ADDED, *_REMOVED) or has_tracked_emphasis(part)
            for part in (document, *notes)
        )
        sheet = next(map(archive.xml, related.get("styles", [])), None)
        self._styles = Styles(sheet, first_state=first_state)
        settings = [archive.xml(part) for part in related.get("settings", [])[:1]]
        self._numbers = note_numbers([*settings, *islice(below(document, "sectPr"), 1)])
        self._style = self._font = ""
        self._fields: list[_Field] = []
        self._boxes: list[Element] = []
        self._joins_next = False

    def visit(self, element: Element) -> Steps | None:
        name, flow = name_of(element), self._flow
        if name in ("t", "delText"):
            if not (self._fields and self._fields[-1].is_written):
                write_in_font(flow, element.text, self._font)
        elif name == "r":
            return self._run(element)
        elif name == "p":
            return self._paragraph(element)
        elif name in self._absent or (name == "tr" and self._is_absent(element, "{*}trPr")):
            flow.leave_out(self._kind, _wording(element))
        elif name in _SIGNS:
            flow.text(_SIGNS[name])
        elif name in ("br", "cr"):
            is_layout = attribute(element, "type") in ("page", "column")
            flow.line_end() if is_layout else flow.line_break()
        elif name in ("sym", "symEx"):
            code = re.fullmatch("[0-9a-fA-F]{1,6}", attribute(element, "char"))
            font = attribute(element, "font") or self._font
            write_symbol(flow, int(code[0], 16) if code else 0, font)
        elif name == "oMath":
            self._formula(element)
        elif name == "OLEObject":
            flow.leave_out("figures", attribute(element, "ProgID"))
        elif name in ("fldChar", "instrText", "delInstrText"):
            self._field(element)
        elif name == "fldSimple":
            return None if write_field(flow, attribute(element, "instr"), "") else iter(element)
        elif name in _NOTES:
            return self._note(element, *_NOTES[name])
        elif name == "txbxContent":
            self._boxes.append(element)
        elif name == "sdt" and "Contents" in value(element, "sdtPr/docPartObj/docPartGallery"):
            flow.leave_out("navigation", _wording(element))
        elif name not in _SKIPPED:
            return iter(element)
        return None

    def _is_absent(self, element: Element, path: str) -> bool:
        properties = element.find(path)
        return properties is not None and any(name_of(p) in self._absent for p in properties)

    def _run(self, run: Element) -> Steps | None:
        hidden, self._font = self._styles.look(run, self._style)
        if hidden:
            self._flow.leave_out("hidden", _wording(run))
            return (child for child in run if name_of(child) in (*_NOTES, "fldChar"))
        notes = [child for child in run if name_of(child) in _NOTES]
        if any(attribute(note, "customMarkFollows") in ("1", "true") for note in notes):
            return iter(notes)
        in_link = name_of(run.getparent()) == "hyperlink" or any(
            "HYPERLINK" in field.instruction for field in self._fields[-1:]
        )
        self._flow.style(self._styles.tags(run, self._style, in_link=in_link))
        return iter(run)

    def _formula(self, formula: Element) -> None:
        runs = list(below(formula, "r"))
        if all(self._styles.look(run, self._style)[0] for run in runs):
            self._flow.leave_out("hidden", _wording(formula))
            return
        for change in below(formula, *self._absent):
            self._flow.left_out.add(self._kind, _wording(change))
        if name_of(formula.getparent()) == "oMathPara":
            self._flow.verse_end()
        self._flow.style(())
        write_formula(self._flow, formula, self._absent)
        if name_of(formula.getparent()) == "oMathPara":
            self._flow.verse_end()

    def _field(self, part: Element) -> None:
        """A field is spread over runs: its start, its instruction, its result and its end."""
        step = attribute(part, "fldCharType")
        if step == "begin":
            self._fields.append(_Field())
        elif self._fields:
            field = self._fields.pop() if step == "end" else self._fields[-1]
            if not step:
                field.instruction = (field.instruction + text_of(part))[:500]
            elif field.is_written is None:
                field.is_written = write_field(self._flow, field.instruction, self._font)

    def _paragraph(self, paragraph: Element) -> Steps:
        style = value(paragraph, "pPr/pStyle")
        if self._styles.name(style).lower().startswith("toc "):
            self._flow.leave_out("navigation", _wording(paragraph))
            return
        outline = whole_number(value(paragraph, "pPr/outlineLvl"), -1)
        level = (outline + 1) % 10 if outline >= 0 else self._styles.level(style)
        # Where the mark that ended a paragraph is gone, the next one goes on in the same line.
        if not (self._joins_next and self._flow.has_begun_paragraph):
            self._flow.paragraph_in_role(*self._styles.role(style))
            self._flow.paragraph(level)
        self._joins_next = False
        around = self._style, self._fields
        self._style, self._fields = style, []
        yield from paragraph
        self._style, self._fields = around
        boxes, self._boxes = self._boxes, []
        for box in boxes:
            yield from box
        is_initial = attribute(paragraph.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
        self._joins_next = is_initial or self._is_absent(paragraph, "{*}pPr/{*}rPr")
        if find(paragraph, "pPr/sectPr") is not None:
            self._numbers.end_section()

    def _note(self, reference: Element, name: str, kind: Kind) -> Steps:
        note = self._notes.pop((name, attribute(reference, "id")), ())
        boxes, self._boxes = self._boxes, []
        is_custom = attribute(reference, "customMarkFollows") in ("1", "true")
        label = _custom_mark(reference) if is_custom else ""
        if kind == "notes" and not is_custom:
            label = self._numbers.next(name)
        with self._flow.noting(kind, label, repeats_label=is_custom):
            yield from note
        self._boxes = boxes
