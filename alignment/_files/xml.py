"""XML that loads nothing from outside, and finding one's way in it."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from alignment._files.decoding import decode_exactly
from alignment._files.entities import Entities
from alignment._files.limits import MAX_DEPTH, MAX_NODES, too_deep, too_long
from alignment._files.storable import storable
from alignment.messages import InputError

Element = Any
"""An lxml element."""

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

_DECLARATION = re.compile(r"\A\s*(?:<\?xml\s[^>]*\?>)?")
_ENTITY_WITH_MARKUP = re.compile(
    rb"""<!ENTITY\s+\S{1,99}\s+(["'])(?>(?:(?!\1)[^<&])*)(?:<|&#0*60|&#x0*3[cC])"""
)
_TOO_DEEP = "boolean(" + "/*" * (MAX_DEPTH + 1) + ")"


def parse_xml_file(content: bytes, name: str) -> Element:
    return parse_xml_text(storable(decode_exactly(content, name)[0]))


def parse_xml_text(text: str, *, unknown: str | None = None) -> Element:
    """Entities such as `&auml;` are known without the DTD that an old file names for them.

    One that only the DTD knows is refused, unless `unknown` is given to stand in for it.
    """
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = Entities(text).resolved(unknown)
    return parse_xml(text.replace("\f", " ").replace("\v", " ").encode())


def parse_xml(content: bytes) -> Element:
    check_markup(content)
    parser = etree.XMLParser(
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        huge_tree=True,
        collect_ids=False,
        remove_comments=True,
        remove_pis=True,
    )
    parser.resolvers.add(_NothingFromOutside())
    try:
        return within_depth(etree.fromstring(content, parser))
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise too_deep() from None
        raise InputError(
            "The XML is malformed or cut off in line %(line)s (%(cause)s). Repair it in an XML "
            "editor, or export it again.",
            line=error.lineno or 1,
            cause=" ".join(re.sub(r", line \d+, column \d+$", "", error.msg).split())[:200],
        ) from None


class _NothingFromOutside(etree.Resolver):
    def resolve(self, url: str, public_id: str, context: object) -> object:
        return self.resolve_string("", context)


def check_markup(content: bytes) -> None:
    """Count the nodes of the tree before it is built."""
    elements = content.count(b"<") - content.count(b"</")
    texts = content.count(b">") - content.count(b"><")
    nodes = elements + texts + 2 * content.count(b"=")
    # libxml2 lets entities grow a file fivefold, and all of that may be elements.
    if _ENTITY_WITH_MARKUP.search(content):
        nodes += 2 * len(content)
    if nodes > MAX_NODES:
        raise too_long()


def within_depth(root: Element) -> Element:
    if root.xpath(_TOO_DEEP):
        raise too_deep()
    return root


def name_of(element: Element) -> str:
    """Without its namespace, which differs between the versions of each format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str:
    """An attribute's value in any namespace, or an empty string."""
    for key, value in element.items() if element is not None else ():
        if key.rpartition("}")[2] == name:
            return str(value)
    return ""


def below(element: Element, *names: str) -> Iterator[Element]:
    """The elements of these names in any namespace, in document order."""
    return element.iter(*(f"{{*}}{name}" for name in names))


def has(element: Element, *names: str) -> bool:
    return next(below(element, *names), None) is not None


def pointers(element: Element, *attributes: str) -> list[str]:
    """The ids in the first of these attributes that is set, as in `wit="#a #b"`."""
    value = next(filter(None, map(element.get, attributes)), "")
    return [pointer.rpartition("#")[2] for pointer in value.split()]


def text_of(element: Element | None) -> str:
    if element is None:
        return ""
    return etree.tostring(element, method="text", encoding=str, with_tail=False)


def whole_number(text: str | None, default: int = 0) -> int:
    found = re.match(r"\s*-?[0-9]{1,9}", text or "")
    return int(found[0]) if found else default
