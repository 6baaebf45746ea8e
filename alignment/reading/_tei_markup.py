"""Which of TEI's elements are markup."""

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
    r"inline|align.*|(?:text|font)-.*|margin.*|padding.*|float|display|normal|none|roman|\d.*|true|case|type"
)
_WORD = re.compile(r"[^\W_][\w.-]*")
_PART = re.compile(r"[\w-]+\s*:[^;]*|[^\s;(]+(?:\([^()]*\))?")
"""One word of `rend` with its value in brackets, or one property of CSS."""
# Such as "slant(upright)" and "letter-spacing: normal", which name a style to switch it off.
_SWITCHED_OFF = re.compile(
    r"(?<![\w-])[\w-]++\s*[:(]\s*(?:none|normal|upright|no|false|0)(?![\w.])"
)


class TeiMarkup:
    def __init__(self, root: Element) -> None:
        self._declared = {one.get(XML_ID): text_of(one) for one in below(root, "rendition")}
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

    def _emphasis(self, element: Element, name: str) -> Iterator[Tag]:
        """On other elements than `hi` and `emph`, only the styles that are known count."""
        is_own = name in ("hi", "emph")
        if not (is_own or element.attrib) or name in ("del", "add", "lb", "pb", "note"):
            return
        pointed = pointers(element, "rendition")
        written = f"{element.get('rend', '')} {element.get('style', '')}"
        styles = _styles(written)
        for one in pointed:
            styles |= _styles(self._declared.get(one, "")) or _styles(one)
        if is_own and not styles:
            styles = self._unknown_style(name, pointed, written)
        for style in styles:
            yield Tag("struck", name) if style == "struck" else Tag("emphasis", name, style)

    def _unknown_style(self, name: str, pointed: list[str], written: str) -> set[str]:
        """The source's own word for it. A `hi` that only places its text is no emphasis."""
        named = [one for one in pointed if not _is_layout(self._declared.get(one) or one)]
        parts = _PART.findall(written.replace("simple:", ""))
        named += (one for one in parts if not _is_layout(one))
        if words := _words(" ".join(named)):
            return {words[0]}
        return set() if name == "hi" and (pointed or written.strip()) else {""}

    def _number(self, line: Element) -> str:
        """Each poem counts from one, and a play all the way through."""
        poem = next(filter(_is_poem, line.iterancestors()), None) if _is_running(line) else None
        opens = poem is not None and poem not in self._poems
        self._poems.add(poem)
        if (given := line.get("n", "").strip())[:1].isdigit():
            return str(given[:20])
        if _completes_line(line):
            return SAME_LINE
        return _first_number(poem) if opens else ""


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("simple:", ""))


def _styles(text: str) -> set[str]:
    words = _words(_SWITCHED_OFF.sub(" ", text.lower()))
    return {_STYLES[word] for word in words if word in _STYLES}


def _is_layout(text: str) -> bool:
    """Of a property with a value, only the property counts."""
    parts = _PART.findall(text.lower().replace("simple:", ""))
    return all(_LAYOUT.fullmatch(word) for part in parts for word in _words(part)[:1])


def _is_poem(element: Element) -> bool:
    return "poem" in (element.get("type", "").lower(), element.get("subtype", "").lower())


def _is_running(line: Element) -> bool:
    return next(line.iterancestors("{*}note"), None) is None


def _completes_line(line: Element) -> bool:
    return line.get("part") in ("M", "F") or bool(line.get("prev"))


def _first_number(poem: Element) -> str:
    """An excerpt may number only every fifth line, and begin anywhere."""
    lines = (one for one in below(poem, "l") if _is_running(one) and not _completes_line(one))
    for count, line in enumerate(lines):
        if re.fullmatch("[0-9]{1,8}", given := line.get("n", "").strip()):
            return str(max(int(given) - count, 1))
    return "1"


def _is_part_of_name(element: Element) -> bool:
    parent = element.getparent()
    return parent is not None and name_of(parent) == name_of(element)
