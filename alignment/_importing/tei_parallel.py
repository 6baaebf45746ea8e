"""Crossline's own TEI in parallel segmentation, taken apart into its versions again."""

from dataclasses import replace
from itertools import accumulate

from alignment._files.xml import XML_ID, Element, below, name_of, pointers
from alignment._importing import tei_frame as frame
from alignment._importing.assembling import assembled
from alignment._importing.checking import checked
from alignment.comparing import with_lacunae
from alignment.comparing._groups import passage
from alignment.edition import Edition, Version
from alignment.messages import Message

GAP = "\0"
"""Stands for a `gap` while texts are strings. No version has this character."""


def read_parallel(root: Element, origin: str, notices: list[Message]) -> Edition:
    versions, ids = {}, []
    for name, witness in frame.read_witnesses(root).items():
        versions[name], names = _version(next(below(root, "body")), name, witness)
        ids.append(names)
    edition = frame.read_edition(root, versions, ids, origin)
    return _with_cuts(checked(edition, notices))


def _version(body: Element, name: str, witness: Version) -> tuple[Version, list[str]]:
    """The witness with its text, and the `xml:id` of each segment."""
    found: list[tuple[int, Element]] = []
    gaps_after = set()
    for paragraph, block in enumerate(body):
        for element in _segments(block, name):
            if name_of(element) == "gap":
                gaps_after.add(len(found))
            else:
                found.append((paragraph, element))
    marked = [" ".join(_text(segment, name).split()) for _, segment in found]
    texts = [" ".join(text.replace(GAP, "").split()) for text in marked]
    joined = {n for n, (_, segment) in enumerate(found) if segment.get("rend") == "joined"}
    version = assembled(name, texts, [paragraph for paragraph, _ in found], joined=joined)
    offsets = {version.segments[count - 1][1] if count else 0 for count in gaps_after}
    for text, (start, _) in zip(marked, version.segments, strict=True):
        before = accumulate(text.split(GAP)[:-1])
        offsets |= {start + len(" ".join(part.split())) for part in before}
    lacunae = tuple((offset, "") for offset in sorted(offsets))
    version = replace(witness, text=version.text, segments=version.segments, lacunae=lacunae)
    return version, [segment.get(XML_ID, "") for _, segment in found]


def _with_cuts(edition: Edition) -> Edition:
    """The file marks all that faces a lacuna, so what else lies beside one is a cut."""
    cuts: dict[int, list[str]] = {}
    for pair, marked in zip(edition.pairs, with_lacunae(edition).pairs, strict=True):
        for mark in sorted(set(marked.marks) - set(pair.marks), key=lambda mark: mark.segment):
            own, other = (pair.a, pair.b) if mark.side == "a" else (pair.b, pair.a)
            cuts.setdefault(other, []).append(passage(edition.versions[own], [mark.segment]))
    versions = (
        replace(
            version, lacunae=tuple((at, " ".join(cuts.get(n, ()))) for at, _ in version.lacunae)
        )
        for n, version in enumerate(edition.versions)
    )
    return replace(edition, versions=tuple(versions))


def _is_read(element: Element, witness: str) -> bool:
    if name_of(element) in ("lem", "rdg"):
        return witness in pointers(element, "wit")
    return name_of(element) != "note"


def _segments(element: Element, witness: str) -> list[Element]:
    if name_of(element) in ("s", "seg", "gap"):
        return [element]
    inside = (inner for inner in element if _is_read(inner, witness))
    return [segment for inner in inside for segment in _segments(inner, witness)]


def _text(element: Element, witness: str) -> str:
    if name_of(element) == "gap":
        return GAP
    return (element.text or "") + "".join(
        (_text(inner, witness) if _is_read(inner, witness) else "") + (inner.tail or "")
        for inner in element
    )
