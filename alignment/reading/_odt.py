"""OpenDocument text, packed or flat, with tracked changes accepted or rejected."""

import posixpath

from alignment._files.xml import Element, attribute, below, has, name_of, text_of, whole_number
from alignment._files.zip import Archive, damaged, encrypted
from alignment.reading._documents import document_reading, level_of_style
from alignment.reading._formulas import write_formula
from alignment.reading._left_out import Kind
from alignment.reading._odt_styles import Look, Styles
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow
from alignment.reading._symbols import write_in_font
from alignment.reading._walk import Steps, walk

_MANIFEST = "META-INF/manifest.xml"
_SKIPPED = {"tracked-changes", "note-citation", "creator", "creator-initials", "date", "number"}
_SKIPPED |= {"date-string", "forms", "binary-data", "ruby-text", "change-info", "script"}
_LEFT_OUT: dict[str, Kind] = {
    "table-of-content": "navigation",
    "alphabetical-index": "navigation",
    "illustration-index": "navigation",
    "hidden-text": "hidden",
    "title": "figures",
    "desc": "figures",
}


def read_odt(source: Source) -> Reading:
    flow = StyledFlow()
    parts = _parts(source)
    body = parts[0].find("{*}body/{*}text")
    if body is None:
        raise damaged()
    for part in parts:
        flow.title = flow.title or text_of(part.find("{*}meta/{*}title"))
        for margin in below(part, "header", "footer"):
            flow.left_out.add("furniture", text_of(margin))
    archive = source.archive if source.content.startswith(b"PK") else None
    walker = _Walker(flow, parts, archive, first_state=source.options.state == "first")
    walk(body, walker.visit)
    tracked = any(has(region, "insertion", "deletion") for region in below(body, "changed-region"))
    return document_reading(flow, "odt", source.options, tracked=tracked)


def _parts(source: Source) -> list[Element]:
    if not source.content.startswith(b"PK"):
        return [source.root]
    archive = source.archive
    if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
        raise encrypted()
    others = (archive.xml(name) for name in ("styles.xml", "meta.xml") if name in archive)
    return [archive.xml("content.xml"), *others]


def _is_switched_off(element: Element, name: str) -> bool:
    """A section that is not shown, or a paragraph with a field that hides it."""
    if name in ("p", "h"):
        fields = element.iterfind("{*}hidden-paragraph")
        return any(attribute(field, "is-hidden") == "true" for field in fields)
    return attribute(element, "display") == "none"


class _Walker:
    def __init__(
        self, flow: StyledFlow, parts: list[Element], archive: Archive | None, *, first_state: bool
    ) -> None:
        self._flow, self._archive, self._first = flow, archive, first_state
        self._changes = {
            attribute(region, "id"): change
            for region in below(parts[0], "changed-region")
            for change in region
            if name_of(change) in ("insertion", "deletion")
        }
        self._styles, self._look = Styles(parts), Look()
        self._boxes: list[Element] = []

    def visit(self, element: Element) -> Steps | None:
        name, flow = name_of(element), self._flow
        is_field = name in ("title", "date", "creator") and ":text:" in element.tag
        if _is_switched_off(element, name):
            flow.leave_out("hidden", text_of(element))
        elif name in ("p", "h"):
            return self._paragraph(element)
        elif name in ("s", "tab"):
            self._text(" ")
        elif name == "line-break":
            self._text(" ") if self._look.hidden else flow.line_break()
        elif name in ("object", "object-ole"):
            self._object(element)
        elif name in ("note", "annotation"):
            return self._note(element, "notes" if name == "note" else "comments")
        elif name in ("change", "change-start", "change-end"):
            return self._change(name, attribute(element, "change-id"))
        elif name == "text-box" and self._look.hidden:
            flow.leave_out("hidden", text_of(element))
        elif name == "text-box" and next(element.iterancestors("{*}p", "{*}h"), None) is not None:
            self._boxes.append(element)
        elif name in _LEFT_OUT and not is_field:
            flow.leave_out(_LEFT_OUT[name], text_of(element))
        elif is_field or name not in _SKIPPED:
            return self._content(element)
        return None

    def _content(self, element: Element) -> Steps:
        around = self._look
        self._look = self._styles.look(element, around)
        self._text(element.text)
        for child in element:
            yield child
            self._text(child.tail)
        self._look = around

    def _text(self, text: str | None) -> None:
        if text and not self._look.hidden:
            self._flow.style(self._look.tags)
            write_in_font(self._flow, text, self._look.font)
        elif text:
            self._flow.leave_out("hidden", text)

    def _object(self, embedded: Element) -> None:
        """A formula stands in a flat file itself, and in a folder of its own in a packed one."""
        name = attribute(embedded, "href")
        part = posixpath.normpath(f"{name}/content.xml")
        if self._archive and part in self._archive and b"MathML" in self._archive.read(part):
            embedded = self._archive.xml(part)
        formula = next(below(embedded, "math"), None)
        if formula is None or self._look.hidden:
            self._flow.leave_out("figures", name or text_of(embedded))
        else:
            self._flow.style(())
            write_formula(self._flow, formula)

    def _paragraph(self, paragraph: Element) -> Steps:
        style = attribute(paragraph, "style-name")
        level = level_of_style(style) or level_of_style(self._styles.parent(style))
        if name_of(paragraph) == "h":
            level = whole_number(attribute(paragraph, "outline-level"), 1)
        self._flow.paragraph_in_role(*self._styles.role("paragraph", style))
        self._flow.paragraph(level)
        yield from self._content(paragraph)
        if not self._flow.in_note:
            boxes, self._boxes = self._boxes, []
            for box in boxes:
                yield from box

    def _note(self, note: Element, kind: Kind) -> Steps:
        around, self._look = self._look, Look()
        with self._flow.noting(kind, text_of(note.find("{*}note-citation"))):
            yield from note
        self._look = around

    def _change(self, name: str, identifier: str) -> Steps:
        """Inserted text stands in its place. Deleted text is mostly kept in a list of changes."""
        if (change := self._changes.get(identifier)) is None:
            return
        inserted = name_of(change) == "insertion"
        if name == "change-end":
            self._flow.unmute(identifier)
        elif name == "change-start" and inserted == self._first:
            self._flow.mute(identifier, "additions" if inserted else "deletions")
        elif name == "change" and not inserted:
            del self._changes[identifier]
            blocks = [block for block in change if name_of(block) != "change-info"]
            if not self._first:
                self._flow.leave_out("deletions", " ".join(map(text_of, blocks)))
            elif blocks:
                yield from self._content(blocks[0])
                yield from blocks[1:]
