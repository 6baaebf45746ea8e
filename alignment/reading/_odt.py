"""OpenDocument text, packed or flat, with tracked changes accepted or rejected."""

from alignment._files.xml import Element, attribute, below, has, name_of, text_of, whole_number
from alignment._files.zip import damaged, encrypted
from alignment.reading._documents import document_reading, level_of_style
from alignment.reading._flow import Flow
from alignment.reading._left_out import Kind
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._walk import Steps, content, walk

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
    "object": "figures",
}


def read_odt(source: Source) -> Reading:
    flow = Flow()
    parts = _parts(source)
    body = parts[0].find("{*}body/{*}text")
    if body is None:
        raise damaged()
    for part in parts:
        flow.title = flow.title or text_of(part.find("{*}meta/{*}title"))
        for margin in below(part, "header", "footer"):
            flow.left_out.add("furniture", text_of(margin))
    walker = _Walker(flow, parts[0], first_state=source.options.state == "first")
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


class _Walker:
    def __init__(self, flow: Flow, root: Element, *, first_state: bool) -> None:
        self._flow, self._first = flow, first_state
        self._changes = {
            attribute(region, "id"): change
            for region in below(root, "changed-region")
            for change in region
            if name_of(change) in ("insertion", "deletion")
        }
        styles = {attribute(style, "name"): style for style in below(root, "style")}
        self._parents = {name: attribute(s, "parent-style-name") for name, s in styles.items()}
        self._hidden = {
            name
            for name, style in styles.items()
            if attribute(style.find("{*}text-properties"), "display") == "none"
        }
        self._boxes: list[Element] = []

    def visit(self, element: Element) -> Steps | None:
        name, flow = name_of(element), self._flow
        is_field = name in ("title", "date", "creator") and ":text:" in element.tag
        if (
            attribute(element, "style-name") in self._hidden
            or attribute(element, "display") == "none"
        ):
            flow.leave_out("hidden", text_of(element))
        elif name in ("p", "h"):
            return self._paragraph(element)
        elif name in ("s", "tab"):
            flow.text(" ")
        elif name == "line-break":
            flow.verse_end()
        elif name in ("note", "annotation"):
            return self._note(element, "notes" if name == "note" else "comments")
        elif name in ("change", "change-start", "change-end"):
            return self._change(name, attribute(element, "change-id"))
        elif name == "text-box" and next(element.iterancestors("{*}p", "{*}h"), None) is not None:
            self._boxes.append(element)
        elif name in _LEFT_OUT and not is_field:
            flow.leave_out(_LEFT_OUT[name], text_of(element))
        elif is_field or name not in _SKIPPED:
            return content(flow, element)
        return None

    def _paragraph(self, paragraph: Element) -> Steps:
        style = attribute(paragraph, "style-name")
        level = level_of_style(style) or level_of_style(self._parents.get(style, ""))
        if name_of(paragraph) == "h":
            level = whole_number(attribute(paragraph, "outline-level"), 1)
        self._flow.paragraph(level)
        yield from content(self._flow, paragraph)
        if not self._flow.in_note:
            boxes, self._boxes = self._boxes, []
            for box in boxes:
                yield from box

    def _note(self, note: Element, kind: Kind) -> Steps:
        with self._flow.noting(kind):
            yield from note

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
                yield from content(self._flow, blocks[0])
                yield from blocks[1:]
