"""Building XML out of users' text, and finding one's way in other tools' XML."""

import re
from collections.abc import Collection

from lxml import etree

from alignment._files.decoding import decode
from alignment._files.xml import XML_ID, XML_LANG, Element, name_of, parse_xml, parse_xml_text
from alignment.messages import InputError

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(content: bytes, name: str) -> Element:
    """The second try is for named entities, and for a wrongly declared encoding."""
    try:
        return parse_xml(content)
    except InputError:
        return parse_xml_text(decode(content, name)[0])


def printable(text: str) -> str:
    """The text with a stand-in for each character that XML forbids, so of the same length."""
    return NOT_XML.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def language_tag(language: str) -> str:
    """The language as `xml:lang` takes it, or "" if it is no such tag."""
    tag = language.replace("_", "-")
    return tag if re.fullmatch(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*", tag) else ""


def child(parent: Element, name: str, text: str = "", /, **attributes: str) -> Element:
    """Append an element in its parent's namespace. Empty attributes are left out."""
    names = {"id_": XML_ID, "lang_": XML_LANG}
    element = etree.SubElement(
        parent,
        parent.tag[: parent.tag.find("}") + 1] + name,
        {names.get(key, key): printable(value) for key, value in attributes.items() if value},
    )
    element.text = printable(text) or None
    return element


def append_text(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + printable(text)
    else:
        last.tail = (last.tail or "") + printable(text)


def serialised(root: Element, doctype: str | None = None) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", doctype=doctype) + b"\n"


def text_without(element: Element, names: Collection[str]) -> str:
    parts = [element.text or ""]
    for inner in element:
        if name_of(inner) not in names:
            parts.append(text_without(inner, names))
        parts.append(inner.tail or "")
    return "".join(parts)
