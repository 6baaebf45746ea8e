"""Whether a note in a TEI file is the author's or an editor's."""

import re

from alignment._files.xml import XML_ID, Element, below, name_of, pointers, text_of

_EDITORS = re.compile(
    r"(?<!cr)edit|hrsg|heraus|comment|komment|critic|textual|appar|translat|transcri|encod|annot|"
    r"explan|erl[aä]|variant",
    re.IGNORECASE,
)
_EDITORS_PARTS = re.compile(r"editorial|comment|komment|appar|erl[aä]", re.IGNORECASE)
_AUTHORS = re.compile(r"auth(?!orit)|autor(?!it)|auteur|verf|orig(?:inal|\b)", re.IGNORECASE)
_APPARATUS = re.compile(r"\b(?:om|add|del|codd?|corr|coni|suppl|secl|cett|transp)\.|\bscripsi\b")
_FEWEST_ENTRIES, _SHARE_OF_ENTRIES = 5, 0.2


class NoteWriters:
    """A note is the author's unless the file says otherwise, or its notes are an apparatus."""

    def __init__(self, root: Element) -> None:
        # Those of a bibliography are others, and the editor may be among them.
        described = below(root, "titleStmt", "sourceDesc")
        authors = (author for part in described for author in below(part, "author"))
        self._authors = {
            name
            for author in authors
            for one in author.iter()
            for name in (one.get(XML_ID), *pointers(one, "ref", "key", "corresp", "sameAs"))
        }
        unsaid = [note for note in below(root, "note") if self._is_said_editors(note) is None]
        entries = sum(bool(_APPARATUS.search(text_of(note))) for note in unsaid)
        self._is_apparatus = entries >= max(_FEWEST_ENTRIES, _SHARE_OF_ENTRIES * len(unsaid))

    def is_editors(self, note: Element) -> bool:
        said = self._is_said_editors(note)
        return self._is_apparatus if said is None else said

    def _is_said_editors(self, note: Element) -> bool | None:
        kind, responsible = (
            f"{note.get('type', '')} {note.get('subtype', '')}",
            pointers(note, "resp"),
        )
        if any(one in self._authors or _AUTHORS.search(one) for one in responsible):
            return False
        if _AUTHORS.search(note.get("type", "")):
            return False
        if responsible or _EDITORS.search(kind):
            return True
        if _AUTHORS.search(kind):
            return False
        for outer in note.iterancestors():
            name = name_of(outer)
            if name in ("app", "listApp") and outer is note.getparent():
                return True
            if name.startswith("div") and _EDITORS_PARTS.search(outer.get("type", "")):
                return True
        return None
