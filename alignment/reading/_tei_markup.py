"""Which of TEI's elements are markup, and whose a note is."""

import re
from collections.abc import Iterator

from alignment._files.xml import XML_ID, Element, below, name_of, pointers, text_of
from alignment.reading._marking import SAME_LINE, Tag

_KINDS = {
    name: kind
    for kind, names in {
        "quotation": "q quote said soCalled mentioned",
        "stanza": "lg",
        "speaker": "speaker",
        "stage": "stage",
        "struck": "del",
    }.items()
    for name in names.split()
}
_NAMES = {
    "persName": "person",
    "placeName": "place",
    "geogName": "place",
    "orgName": "organisation",
    "name": "",
    "rs": "",
}
# The second word on each line is how the Deutsches Textarchiv writes it.
_STYLES = {
    word: style
    for style, words in {
        "italic": "italic i italics ital it kursiv cursive oblique slant",
        "bold": "bold b bolder fett bo 700",
        "underlined": "underline u uu underlined ul double-underline doubleunderline unterstrichen",
        "spaced": "spaced g gesperrt letterspace letter-spacing spaced-out expanded spc",
        "small-caps": "smallcaps k small-caps sc smcap smallcap kapitälchen",
        "capitals": "uppercase caps allcaps capitals versal",
        "superscript": "superscript sup super above",
        "subscript": "subscript sub",
        "typeface": "antiqua aq fr fraktur blackletter gothic typewriter",
        "struck": "strikethrough s strike line-through overstrike",
    }.items()
    for word in words.split()
}
_LAYOUT = re.compile(
    r"c|et\d?|in|v|left|right|cent(?:er|re)(?:ed|d)?|justify|indent.*|initial.*|drop-?cap.*|block|"
    r"inline|align.*|(?:text|font)-.*|margin.*|display|normal|none|roman|\d.*|true|case|type"
)
_WORD = re.compile(r"[^\W_][\w.-]*")
_EDITORS = re.compile(
    r"edit|hrsg|heraus|comment|komment|critic|textual|appar|translat|transcri|encod|annot|"
    r"explan|erl[aä]|variant",
    re.IGNORECASE,
)
_EDITORS_PARTS = re.compile(r"editorial|comment|komment|appar|erl[aä]", re.IGNORECASE)
_AUTHORS = re.compile(r"auth|autor|auteur|verf|orig|source", re.IGNORECASE)


class TeiMarkup:
    def __init__(self, root: Element) -> None:
        self._declared = {one.get(XML_ID): text_of(one) for one in below(root, "rendition")}
        authors = [one for author in below(root, "author") for one in author.iter()]
        self._authors = {
            name
            for one in authors
            for name in (one.get(XML_ID), *pointers(one, "ref", "key", "corresp", "sameAs"))
        }
        self._poems: set[Element] = set()

    def tags(self, element: Element, name: str) -> list[Tag]:
        found = list(self._emphasis(element, name))
        if name == "l":
            found.append(Tag("line", name, self._number(element)))
        elif name == "sp":
            who = " ".join(pointers(element, "who")) or text_of(element.find("{*}speaker"))
            found.append(Tag("speech", name, " ".join(who.split())))
        elif name in _NAMES and not _is_part_of_name(element):
            found.append(Tag("name", name, _NAMES[name] or element.get("type", "")))
        elif name in _KINDS and not (name == "lg" and element.find("{*}lg") is not None):
            found.append(Tag(_KINDS[name], name))
        return found

    def is_editors(self, note: Element) -> bool:
        """A note is the author's unless the file says otherwise."""
        said = f"{note.get('type', '')} {note.get('subtype', '')}"
        if responsible := pointers(note, "resp"):
            is_author = _AUTHORS.search(" ".join(responsible)) or self._authors & {*responsible}
            return not (is_author or _AUTHORS.search(said))
        if _AUTHORS.search(said):
            return False
        parent = note.getparent()
        if parent is not None and name_of(parent) in ("app", "listApp"):
            return True
        divisions = (one.get("type", "") for one in note.iterancestors("{*}div"))
        return bool(_EDITORS.search(said)) or any(map(_EDITORS_PARTS.search, divisions))

    def _emphasis(self, element: Element, name: str) -> Iterator[Tag]:
        """On other elements than `hi` and `emph`, only the styles that are known count."""
        is_own = name in ("hi", "emph")
        if not (is_own or element.attrib) or name in ("del", "add", "lb", "pb", "note"):
            return
        pointed = (self._declared.get(one, "") for one in pointers(element, "rendition"))
        named = [*pointers(element, "rendition"), element.get("rend", ""), element.get("style", "")]
        words = _WORD.findall(" ".join(named).replace("simple:", "").lower())
        styles = {_STYLES[word] for word in words if word in _STYLES}
        styles = styles or {
            _STYLES[word] for word in _WORD.findall(" ".join(pointed).lower()) if word in _STYLES
        }
        if is_own and not styles:
            styles = {word for word in words[:1] if not _LAYOUT.fullmatch(word)}
            styles = styles if words and name == "hi" else styles or {""}
        for style in styles:
            yield Tag("struck", name) if style == "struck" else Tag("emphasis", name, style)

    def _number(self, line: Element) -> str:
        """Each poem counts from one, and a play all the way through."""
        poem = next((one for one in line.iterancestors() if one.get("type") == "poem"), None)
        opens = poem is not None and poem not in self._poems
        self._poems.add(poem)
        if (given := line.get("n", "").strip())[:1].isdigit():
            return str(given[:20])
        if line.get("part") in ("M", "F") or line.get("prev"):
            return SAME_LINE
        return "1" if opens else ""


def _is_part_of_name(element: Element) -> bool:
    parent = element.getparent()
    return parent is not None and name_of(parent) == name_of(element)
