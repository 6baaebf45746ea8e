"""An editor's decisions on variants and list of spellings, in the `standOff` of stand-off TEI."""

from alignment._files.xml import Element
from alignment._importing.variant_decisions import FLAGS
from alignment.edition import Edition
from alignment.exchange._tei_frame import witness_ids
from alignment.exchange._xml import child

_MEANINGS = {
    "bounded": "the editor chose the variant's boundaries",
    "dismissed": "the editor dismissed the variant",
    "as_spelling": "the variant counts as a spelling in this place",
}


def decision_anchors(edition: Edition, version: int) -> dict[int, str]:
    """The `xml:id` that each end of a decision's span needs, by its offset."""
    name = witness_ids(edition)[version]
    spans = (both for one in edition.variant_decisions for both in (*one.spans, *one.agreeing))
    return {end: anchor_id(name, end) for at, span in spans if at == version for end in span}


def add_decisions(root: Element, edition: Edition) -> None:
    """After `add_links`."""
    stand_off, names = root.find("{*}standOff"), witness_ids(edition)
    if edition.variant_decisions:
        terms = child(stand_off, "interpGrp", type="decision")
        for flag, meaning in _MEANINGS.items():
            child(terms, "interp", meaning, id_=f"decision.{flag}")
    for one in edition.variant_decisions:
        flags = " ".join(
            f"#decision.{flag}" for flag, field in FLAGS.items() if getattr(one, field)
        )
        group = child(stand_off, "spanGrp", type="variant", subtype=one.kind, ana=flags)
        for kind, text in (("category", one.category), ("note", one.note)):
            if text:
                child(group, "desc", text, type=kind)
        for n, (version, span) in enumerate((*one.spans, *one.agreeing)):
            start, end = (f"#{anchor_id(names[version], offset)}" for offset in span)
            child(
                group, "span", type="agreeing" * (n >= len(one.spans)), **{"from": start, "to": end}
            )
    if edition.equivalences:
        listed = child(stand_off, "list", type="equivalences")
        for same in edition.equivalences:
            item = child(listed, "item")
            for word in same:
                child(item, "w", word)


def anchor_id(witness: str, offset: int) -> str:
    return f"{witness}.at.{offset}"
