"""What both TEI forms share: the header with the witnesses, and the links in `standOff`."""

import re
from collections.abc import Callable, Mapping, Sequence

from lxml import etree

from alignment import __version__
from alignment._files.xml import Element
from alignment._importing.tei_frame import FORMATTED
from alignment.comparing import CHANGES, compare
from alignment.edition import Edition, Pair
from alignment.exchange._xml import child, language_tag

_TEI = "http://www.tei-c.org/ns/1.0"
_LEGEND = (
    "The type of a link is its origin: proposal (a program's, not reviewed), threshold (accepted "
    "unseen for its score), single or screen (confirmed by a person), imported (confirmed in "
    "another tool), derived (through a third version) or flagged (to be checked again, since its "
    "segments have changed). Its subtype says whether a person confirmed it, cert is its score, "
    "and ana its kind of change."
)
_MARKUP = (
    "The author's notes follow the running text. An empty del has words in n that were struck out "
    "and are no part of the text. Where the source has another name for an element, ana gives it "
    "after “source:”."
)
_STAND_OFF = "A speaker's name belongs to the segment that follows it."
_PARALLEL = (
    "Markup that not all witnesses of a reading have names its own in source or edRef. A line, "
    "stanza, speech or note runs to the next one, or to a milestone of the type end."
)
_APPARATUS = (
    "The type of an app is the kind of its variant. What is ignored or dismissed is a choice, with "
    "the base text in reg. A segment that is not the same in all witnesses runs from its milestone "
    "to the next segment. Within a passage that moved, a rdg only cites what the witness has at "
    "the other place."
)
_TERMS = {
    "ignored": "a difference that the editor chose to ignore",
    "dismissed": "a variant that the editor dismissed",
    "facing": "faces text that the witness has lost; the place of the break is not this one",
}

SegmentId = Callable[[int, int], str]
"""The `xml:id` of a segment, given the position of its version and its number."""


def witness_ids(edition: Edition) -> list[str]:
    """The sigla, as far as they can be an `xml:id`. All other ids have a dot, and these do not."""
    ids: list[str] = []
    for version in edition.versions:
        name = re.sub(r"[^A-Za-z0-9_-]", "_", version.siglum)
        name = name if name[:1].isalpha() else f"w{name}"
        while name in ids:
            name += "_"
        ids.append(name)
    return ids


def call_id(witness: str, number: int) -> str:
    """Of the anchor at which an author's note is called."""
    return f"{witness}.call.{number + 1}"


def aside_id(witness: str, number: int) -> str:
    return f"{witness}.aside.{number + 1}"


def document(edition: Edition, *, parallel: bool) -> Element:
    root = etree.Element(f"{{{_TEI}}}TEI", nsmap={None: _TEI})
    header = child(root, "teiHeader")
    description = child(header, "fileDesc")
    child(child(description, "titleStmt"), "title", edition.title)
    child(child(description, "publicationStmt"), "p", "Exported from Crossline.")
    witnesses = child(child(description, "sourceDesc"), "listWit")
    for name, version in zip(witness_ids(edition), edition.versions, strict=True):
        formatted = FORMATTED if version.records_emphasis else ""
        witness = child(witnesses, "witness", id_=name, n=version.siglum, ana=formatted)
        child(witness, "abbr", version.siglum, type="siglum")
        if version.title:
            child(witness, "title", version.title)
        if version.date:
            child(witness, "date", version.date)
        if language := language_tag(version.language):
            child(child(witness, "bibl"), "textLang", mainLang=language)
    encoding = child(header, "encodingDesc")
    release = re.split(r"[^\d.]", __version__)[0].strip(".")
    program = child(child(encoding, "appInfo"), "application", ident="Crossline", version=release)
    child(program, "label", "Crossline")
    declaration = child(encoding, "editorialDecl")
    child(child(declaration, "segmentation", n=edition.level), "p", f"Unit: {edition.level}.")
    child(child(declaration, "interpretation"), "p", _LEGEND)
    if any(version.markup or version.notes for version in edition.versions):
        child(declaration, "p", f"{_MARKUP} {_PARALLEL if parallel else _STAND_OFF}")
    if parallel:
        child(declaration, "p", _APPARATUS)
        child(encoding, "variantEncoding", method="parallel-segmentation", location="internal")
    etree.indent(root)
    header.tail = "\n"
    return root


def add_segment(parent: Element, level: str, name: str) -> Element:
    if level == "sentence":
        return child(parent, "s", id_=name)
    return child(parent, "seg", type=level, id_=name)


def add_links(root: Element, edition: Edition, segment_id: SegmentId, texts: Sequence[str]) -> None:
    """`texts` has for each version the `xml:id` of the element that holds its segments."""
    stand_off = child(root, "standOff")
    kinds = child(stand_off, "interpGrp", type="change")
    for kind, label in {**CHANGES, "moved": "moved"}.items():
        child(kinds, "interp", str(label), id_=f"change.{kind}")
    for number, pair in enumerate(edition.pairs, 1):
        domains = f"#{texts[pair.a]} #{texts[pair.b]}"
        _add_pair(stand_off, edition, pair, f"pair.{number}", segment_id, domains)
    etree.indent(stand_off)
    stand_off.tail = "\n"


def add_terms(root: Element, categories: Mapping[str, str]) -> None:
    """After `add_links`: what the `ana` of an entry points to. Each category has its `xml:id`."""
    stand_off = root.find("{*}standOff")
    terms = child(stand_off, "interpGrp", type="variant")
    for name, meaning in _TERMS.items():
        child(terms, "interp", meaning, id_=f"variant.{name}")
    if categories:
        group = child(stand_off, "interpGrp", type="category")
        for category, name in categories.items():
            child(group, "interp", category, id_=name)


def add_asides(root: Element, edition: Edition) -> None:
    """After `add_links`. Each points to the anchor that has its `aside_id`."""
    stand_off = root.find("{*}standOff")
    for at, name in enumerate(witness_ids(edition)):
        for n, aside in enumerate(edition.versions[at].asides):
            about = {"source": f"#{name}", "target": f"#{aside_id(name, n)}"}
            child(stand_off, "note", aside.text, type="aside", subtype=aside.kind, **about)
    etree.indent(stand_off)


def _add_pair(
    parent: Element, edition: Edition, pair: Pair, name: str, ids: SegmentId, domains: str
) -> None:
    witnesses = witness_ids(edition)
    both = f"#{witnesses[pair.a]} #{witnesses[pair.b]}"
    links = child(parent, "linkGrp", id_=name, type="alignment", domains=domains, corresp=both)
    if not pair.links:
        child(links, "ptr", target=domains)  # TEI allows no empty linkGrp.
    if pair.signature:
        child(parent, "note", pair.signature, type="signature", target=f"#{name}")
    for group in compare(edition, pair):
        for link in group.links:
            link_id = f"{name}.{link.a + 1}.{link.b + 1}"
            notes = [("label", label) for label in link.labels]
            notes += [("note", link.note), ("editor_change", link.change)]
            score = "" if link.score is None else repr(float(link.score))
            if not 0 <= (link.score or 0) <= 1:
                notes, score = [*notes, ("score", score)], ""
            child(
                links,
                "link",
                id_=link_id,
                target=f"#{ids(pair.a, link.a)} #{ids(pair.b, link.b)}",
                type=link.origin,
                subtype="confirmed" if link.confirmed else "unconfirmed",
                cert=score,
                ana=f"#change.{group.change}" + " #change.moved" * (link in group.moved_links),
            )
            for kind, text in notes:
                if text:
                    child(parent, "note", text, type=kind, target=f"#{link_id}")
    for mark in pair.marks:
        target = ids(pair.a if mark.side == "a" else pair.b, mark.segment)
        kind = mark.state or "remark"
        child(
            parent,
            "note",
            mark.note,
            type=kind,
            subtype="inferred" if mark.inferred else "",
            n=mark.side,
            target=f"#{target}",
            corresp=f"#{name}",
        )
