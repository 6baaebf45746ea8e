"""Building XML out of users' text, and finding one's way in other tools' XML."""

import re
from collections.abc import Collection

from lxml import etree

from alignment._files.storable import storable
from alignment._files.xml import XML_ID, XML_LANG, Element, name_of

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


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
        {names.get(key, key): storable(value) for key, value in attributes.items() if value},
    )
    element.text = storable(text) or None
    return element


def append_text(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + storable(text)
    else:
        last.tail = (last.tail or "") + storable(text)


def serialised(root: Element, doctype: str | None = None) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", doctype=doctype) + b"\n"


def text_without(element: Element, names: Collection[str]) -> str:
    parts = [element.text or ""]
    for inner in element:
        if name_of(inner) not in names:
            parts.append(text_without(inner, names))
        parts.append(inner.tail or "")
    return "".join(parts)
