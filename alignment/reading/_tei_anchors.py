"""The anchors that the export `tei-sources` puts into an editor's file."""

from lxml import etree

from alignment._files.xml import XML_ID, Element, below

PREFIX = "crossline-"
_DROPPED = "{urn:crossline}dropped"


def exported_anchors(root: Element) -> list[Element]:
    """Several may have one id, where the editor has copied a passage."""
    return [
        anchor
        for anchor in below(root, "anchor")
        if anchor.get(XML_ID, "").startswith(PREFIX) and not (anchor.text or len(anchor))
    ]


def own_anchors(root: Element) -> frozenset[str]:
    """The ids of those that are still ours: the file neither points at them nor adds to them."""
    if not (anchors := exported_anchors(root)):
        return frozenset()
    values = root.xpath(f"descendant-or-self::*/@*[contains(., '#{PREFIX}')]")
    taken = {pointer.removeprefix("#") for value in values for pointer in value.split()}
    taken |= {anchor.get(XML_ID) for anchor in anchors if len(anchor.attrib) > 1}
    return frozenset(anchor.get(XML_ID) for anchor in anchors) - taken


def without_anchors(root: Element) -> Element:
    """The tree as it was before the export, so that no rule of reading has to look past them."""
    if own := own_anchors(root):
        for anchor in exported_anchors(root):
            if anchor.get(XML_ID) in own:
                anchor.tag = _DROPPED
        etree.strip_elements(root, _DROPPED, with_tail=False)
    return root
