"""The anchors that the export `tei-sources` puts into an editor's file."""

from lxml import etree

from alignment._files.xml import XML_ID, Element, below

PREFIX = "crossline-"
_DROPPED = "{urn:crossline}dropped"


def exported_anchors(root: Element) -> dict[str, Element]:
    return {
        name: anchor
        for anchor in below(root, "anchor")
        if (name := anchor.get(XML_ID, "")).startswith(PREFIX) and not (anchor.text or len(anchor))
    }


def own_anchors(root: Element) -> dict[str, Element]:
    """One that the file itself points at has become the editor's."""
    anchors = exported_anchors(root)
    if anchors:
        for value in root.xpath(f"descendant-or-self::*/@*[contains(., '#{PREFIX}')]"):
            for pointer in value.split():
                anchors.pop(pointer.removeprefix("#"), None)
    return anchors


def without_anchors(root: Element) -> Element:
    """The tree as it was before the export, so that no rule of reading has to look past them."""
    if anchors := own_anchors(root):
        for anchor in anchors.values():
            anchor.tag = _DROPPED
        etree.strip_elements(root, _DROPPED, with_tail=False)
    return root
