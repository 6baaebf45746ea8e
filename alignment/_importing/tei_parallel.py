"""Crossline's own TEI in parallel segmentation, taken apart into its versions again."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from alignment._files.xml import XML_ID, Element, below, name_of, pointers
from alignment._importing import tei_frame as frame
from alignment._importing.assembling import assembled
from alignment._importing.checking import checked
from alignment._importing.places import Opening, with_beside
from alignment._importing.tei_markup import markup_in
from alignment.comparing import with_lacunae
from alignment.comparing._groups import passage
from alignment.edition import Edition, Version
from alignment.marked_text import Aside, Markup, in_order
from alignment.messages import Message
from alignment.spans import Span, trimmed

MILESTONES = ("speech", "stanza", "line")
"""Markup that runs from an empty element to the next of its kind, or to one of the type "end"."""


def read_parallel(root: Element, origin: str, notices: list[Message]) -> Edition:
    versions, ids = {}, []
    for name, witness in frame.read_witnesses(root).items():
        versions[name], names = _version(root, name, witness)
        ids.append(names)
    edition = frame.read_edition(root, versions, ids, origin)
    return _with_cuts(checked(edition, notices))


class _Segment:
    """What one witness has of a segment. `spans` are the elements in it, by offsets in `text`."""

    def __init__(self, element: Element, witness: str) -> None:
        self.element, self._witness = element, witness
        self._raw = ""
        self._spans: list[tuple[int, int, Element]] = []
        self._walk(element)
        self.text = self._up_to(len(self._raw))
        self.spans = [(*self._span(start, end), inner) for start, end, inner in self._spans]

    def _walk(self, element: Element) -> None:
        self._raw += element.text or ""
        for inner in element:
            start = len(self._raw)
            if _is_read(inner, self._witness):
                self._walk(inner)
                having = pointers(inner, "edRef", "source") or [self._witness]
                if self._witness in having and name_of(inner) not in ("app", "lem", "rdg"):
                    self._spans.append((start, len(self._raw), inner))
            self._raw += inner.tail or ""

    def _up_to(self, offset: int) -> str:
        return " ".join(self._raw[:offset].split())

    def _span(self, start: int, end: int) -> Span:
        left, right = len(self._up_to(start)), len(self._up_to(end))
        left += self.text[left : left + 1] == " " and self._raw[start - 1 : start].isspace()
        return left, max(left, right)


def _version(root: Element, name: str, witness: Version) -> tuple[Version, list[str]]:
    """The witness with its text, and the `xml:id` of each segment."""
    body = next(below(root, "body"))
    notes = body.iterfind("{*}div[@type='notes']/{*}note[@type='authorial']/*")
    found: list[_Segment] = []
    paragraphs, gaps_after, opened = [], set(), 0
    for paragraph, block in enumerate([*body, *notes]):
        for element in _segments(block, name):
            if name_of(element) == "gap":
                gaps_after.add(len(found))
            else:
                found.append(_Segment(element, name))
                opened += any(inner.get("unit") == "note" for _, _, inner in found[-1].spans)
                paragraphs.append((paragraph, opened))
    joined = {n for n, one in enumerate(found) if one.element.get("rend") == "joined"}
    version = assembled(name, [one.text for one in found], paragraphs, joined=joined)
    offsets = {version.segments[count - 1][1] if count else 0 for count in gaps_after}
    for one, (at, _) in zip(found, version.segments, strict=True):
        gaps = (start for start, _, inner in one.spans if name_of(inner) == "gap")
        offsets |= {at + len(one.text[:start].rstrip()) for start in gaps}
    lacunae = tuple((offset, "") for offset in sorted(offsets))
    version = replace(witness, text=version.text, segments=version.segments, lacunae=lacunae)
    version = _with_markup(version, found, frame.read_asides(root, name))
    return version, [one.element.get(XML_ID, "") for one in found]


def _with_markup(
    version: Version, found: list[_Segment], asides: list[tuple[str, Aside]]
) -> Version:
    anchors: dict[str, int] = {}
    markup: list[Markup] = []
    milestones: list[tuple[Markup, bool]] = []
    notes: list[tuple[int, Element]] = []
    for n, (segment, (at, _)) in enumerate(zip(found, version.segments, strict=True)):
        for start, end, element in segment.spans:
            anchors[element.get(XML_ID, "")] = at + start
            if element.get("unit") == "note":
                notes.append((n, element))
            elif one := markup_in(element):
                one = Markup(at + start, at + end, *one[2:])
                if one.kind in MILESTONES:
                    milestones.append((one, element.get("type") == "end"))
                else:
                    markup.append(one)
    openings = (
        Opening(
            n,
            anchors.get("".join(pointers(note, "corresp")), 0),
            note.get("n", ""),
            note.get("subtype", ""),
        )
        for n, note in notes
    )
    return with_beside(
        version,
        [*_joined(markup, version.text), *_between(milestones, version.text)],
        openings,
        (one._replace(offset=anchors.get(at, 0)) for at, one in asides),
    )


def _joined(fragments: list[Markup], text: str) -> list[Markup]:
    """Like markup with only white space between is one. Where it nests, the outer parts join."""
    joined: list[Markup] = []
    ending: defaultdict[object, list[int]] = defaultdict(list)
    for one in sorted(fragments, key=in_order):
        edge = one.start
        while text[edge - 1 : edge].isspace():
            edge -= 1
        if one.start < one.end and (before := ending[edge, one[2:]]):
            at = before.pop(0)
            joined[at] = joined[at]._replace(end=one.end)
        else:
            at = len(joined)
            joined.append(one)
        if one.start < one.end:
            ending[one.end, one[2:]].append(at)
    return joined


def _between(milestones: list[tuple[Markup, bool]], text: str) -> Iterator[Markup]:
    """Each milestone comes with whether it only ends the one before it."""
    for kind in MILESTONES:
        own = [(one, ends) for one, ends in milestones if one.kind == kind]
        for (one, ends), (following, _) in pairwise(own):
            if not ends:
                yield Markup(*trimmed(text, (one.start, following.start)), *one[2:])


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
