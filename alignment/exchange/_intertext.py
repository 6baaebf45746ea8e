"""InterText: a file for each text, and a `linkGrp` that is not TEI's.

In `xtargets="6:5 6:6;5:5"`, the ids of `toDoc` come first. InterText takes only groups that
follow one another in both texts. Other links are listed in an attribute of `linkGrp`, which it
passes over and Crossline reads.
"""

from collections import Counter
from dataclasses import replace

from lxml import etree

from alignment._files.storable import storable
from alignment._files.xml import XML_ID, Element, parse_xml_file, text_of
from alignment._importing.assembling import all_linked, assembled
from alignment.comparing import Group, compare, link_groups
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._archive import file_stems, packed
from alignment.exchange._source import File, Source
from alignment.exchange._steps import steps
from alignment.exchange._view import View
from alignment.exchange._xml import child, serialised
from alignment.messages import InputError

_CROSSING = "crossingLinks"


def write(edition: Edition, view: View) -> bytes:
    return _alignment(edition, edition.pairs[0])


def write_with_texts(edition: Edition, view: View) -> bytes:
    stems = file_stems(edition)
    files = {f"{stems[n]}.xml": _document(version) for n, version in enumerate(edition.versions)}
    for pair in edition.pairs:
        files[f"{stems[pair.a]}.{stems[pair.b]}.alignment.xml"] = _alignment(edition, pair)
    return packed(files)


def _ids(version: Version) -> list[str]:
    seen: Counter[int] = Counter()
    ids = []
    for paragraph in version.segment_paragraphs():
        seen[paragraph] += 1
        ids.append(f"{len(seen)}:{seen[paragraph]}")
    return ids


def _document(version: Version) -> bytes:
    root = etree.Element("doc", id=storable(version.siglum), language=storable(version.language))
    for name, text in zip(_ids(version), version.segment_texts(), strict=True):
        number, _, place = name.partition(":")
        if place == "1":
            paragraph = child(root, "p", id=number)
        child(paragraph, "s", " ".join(text.split()), id=name)
    etree.indent(root, "")
    return serialised(root)


def links_in_order(edition: Edition, pair: Pair) -> list[Link]:
    """The links that InterText can show."""
    unmoved = (
        link for g in compare(edition, pair) for link in g.links if link not in g.moved_links
    )
    return [link for group in groups_in_order(link_groups(unmoved)) for link in group.links]


def groups_in_order(groups: list[Group]) -> list[Group]:
    """Those without a gap, each of which comes after the last on both sides."""
    kept = []
    last = -1, -1
    for group in groups:
        whole = all(side[-1] - side[0] == len(side) - 1 for side in (group.a, group.b))
        if whole and group.a[0] > last[0] and group.b[0] > last[1]:
            kept.append(group)
            last = group.a[-1], group.b[-1]
    return kept


def _alignment(edition: Edition, pair: Pair) -> bytes:
    stems = file_stems(edition)
    ids_a, ids_b = _ids(edition.versions[pair.a]), _ids(edition.versions[pair.b])
    decided = {(mark.side, mark.segment) for mark in pair.marks if mark.state}

    def attributes(group: Group) -> dict[str, str]:
        alone = ("a", *group.a) if group.a else ("b", *group.b)
        checked = group.confirmed if group.links else alone in decided
        to, start = " ".join(ids_b[n] for n in group.b), " ".join(ids_a[n] for n in group.a)
        return {
            "type": f"{len(group.b)}-{len(group.a)}",
            "xtargets": f"{to};{start}",
            "status": "man" if checked else "auto",
        }

    root = etree.Element("linkGrp", toDoc=f"{stems[pair.b]}.xml", fromDoc=f"{stems[pair.a]}.xml")
    in_order = links_in_order(edition, pair)
    for group in steps(edition, replace(pair, links=tuple(in_order))):
        child(root, "link", **attributes(group))
    crossing = sorted(set(pair.links) - set(in_order), key=lambda link: (link.a, link.b))
    if said := [attributes(Group((link.a,), (link.b,), (link,))) for link in crossing]:
        root.set(_CROSSING, " ".join(f"{one['xtargets']}={one['status']}" for one in said))
    etree.indent(root, "")
    return serialised(root)


def read(source: Source) -> list[Edition]:
    roots = {
        file: parse_xml_file(file.content, file.name) for file in (source.file, *source.others)
    }
    alignments = [root for root in roots.values() if root.tag == "linkGrp"]
    documents = {file: root for file, root in roots.items() if root.tag != "linkGrp"}
    if not documents:
        versions = source.two_versions()
        pair = _pair(alignments[0], 0, 1, [_ids(version) for version in versions])
        return [Edition(versions=versions, pairs=(pair,))]
    ends = [
        [_named(root.get(end, ""), documents) for end in ("fromDoc", "toDoc")]
        for root in alignments
    ]
    order = list(dict.fromkeys(file for files in ends for file in files))
    texts = [_version(file, documents[file]) for file in order]
    pairs = tuple(
        _pair(root, order.index(a), order.index(b), [ids for _, ids in texts])
        for root, (a, b) in zip(alignments, ends, strict=True)
    )
    return [Edition(versions=tuple(version for version, _ in texts), pairs=pairs)]


def _named(name: str, documents: dict[File, Element]) -> File:
    wanted = name.rpartition("/")[2].removesuffix(".xml")
    for file in documents:
        if file.name.replace("\\", "/").rpartition("/")[2].removesuffix(".xml") == wanted:
            return file
    raise InputError("The links refer to the text “%(name)s”. Add that file, too.", name=name)


def _version(file: File, root: Element) -> tuple[Version, list[str]]:
    """The segments are `s` elements, or else the innermost elements that have an id."""
    numbered = root.xpath(".//*[local-name()='s']|.//*[@id or @xml:id][not(.//*[@id or @xml:id])]")
    segments = [e for e in numbered if not e.xpath("ancestor::*[local-name()='s']")]
    stem = file.name.rpartition("/")[2].removesuffix(".xml")
    version = assembled(
        stem.rpartition(".")[2] if "." in stem else root.get("id") or stem,
        (" ".join(text_of(segment).split()) for segment in segments),
        [segment.getparent() for segment in segments],
        language=root.get("language", ""),
    )
    return version, [segment.get("id") or segment.get(XML_ID, "") for segment in segments]


def _pair(root: Element, a: int, b: int, ids: list[list[str]]) -> Pair:
    numbers = [{name: n for n, name in enumerate(ids[side])} for side in (b, a)]
    links: list[Link] = []
    marks: list[Mark] = []
    said = [(link.get("xtargets", ""), link.get("status")) for link in root.iter("link")]
    said += [tuple(link.split("=")) for link in root.get(_CROSSING, "").split()]
    for targets, status in said:
        sides = zip(numbers, targets.split(";"), strict=True)
        new, old = ([known.get(name, -1) for name in names.split()] for known, names in sides)
        confirmed = status == "man"
        links += all_linked(old, new, "imported" if confirmed else "proposal")
        if confirmed and not (old and new):
            side = "a" if old else "b"
            marks += [Mark(side=side, segment=n, state="no-counterpart") for n in old or new]
    return Pair(a=a, b=b, links=tuple(links), marks=tuple(marks))
