"""Crossline's own TEI in parallel segmentation, taken apart into its versions again."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise

from alignment._differing.groups import passage
from alignment._files.xml import XML_ID, Element, below, name_of, pointers
from alignment._importing import tei_frame as frame
from alignment._importing.assembling import assembled
from alignment._importing.checking import checked
from alignment._importing.places import Opening, with_beside
from alignment._importing.tei_markup import markup_in
from alignment.comparing import with_lacunae
from alignment.edition import Edition, Version
from alignment.marked_text import Aside, Markup, in_order
from alignment.messages import Message
from alignment.spans import Span, trimmed

MILESTONES = ("speech", "stanza", "line")
"""Markup that runs from an empty element to the next of its kind, or to one of the type "end"."""
FACING = "#variant.facing"
"""The `ana` of a `gap` that stands for lost words, but not where the witness breaks off."""
_AROUND = ("p", "head", "div", "app", "lem", "rdg", "choice", "reg", "orig")


def read_parallel(root: Element, origin: str, notices: list[Message]) -> Edition:
    versions, ids = {}, []
    for name, witness in frame.read_witnesses(root).items():
        versions[name], names = _version(root, name, witness)
        ids.append(names)
    edition = frame.read_edition(root, versions, ids, origin)
    return _with_cuts(checked(edition, notices))


class _Segment:
    """What one witness has of a segment. `spans` are the elements in it, by offsets in `text`."""

    def __init__(self, element: Element, paragraph: int) -> None:
        self.element, self.paragraph = element, paragraph
        self.raw = ""
        self.inside: list[tuple[int, int, Element]] = []

    @cached_property
    def text(self) -> str:
        return self._up_to(len(self.raw))

    @cached_property
    def spans(self) -> list[tuple[int, int, Element]]:
        return [(*self._span(start, end), inner) for start, end, inner in self.inside]

    def _up_to(self, offset: int) -> str:
        return " ".join(self.raw[:offset].split())

    def _span(self, start: int, end: int) -> Span:
        left, right = len(self._up_to(start)), len(self._up_to(end))
        left += self.text[left : left + 1] == " " and self.raw[start - 1 : start].isspace()
        return left, max(left, right)


class _Witness:
    """A segment runs from its element, or from its milestone, up to the next one."""

    def __init__(self, name: str, body: Element) -> None:
        self._name, self._paragraph = name, 0
        self.segments = [_Segment(body, 0)]
        """The first is none of the witness's, and takes what stands before them."""
        notes = body.iterfind("{*}div[@type='notes']/{*}note[@type='authorial']/*")
        running = (block for one in body for block in (one if _is_chapter(one) else [one]))
        for block in [*running, *notes]:
            self._paragraph += 1
            self.segments[-1].raw += " "
            self._walk(block, in_segment=False)

    def _walk(self, element: Element, *, in_segment: bool) -> None:
        is_segment = not in_segment and name_of(element) in ("s", "seg") and not markup_in(element)
        if is_segment or element.get("unit") == "segment":
            self.segments.append(_Segment(element, self._paragraph))
        segment, start = self.segments[-1], len(self.segments[-1].raw)
        if element.get("break") == "no":
            segment.raw = segment.raw.rstrip()
        segment.raw += element.text or ""
        for inner in element:
            if self._reads(inner):
                self._walk(inner, in_segment=in_segment or is_segment)
            self.segments[-1].raw += inner.tail or ""
        if not is_segment and name_of(element) not in _AROUND and self._has(element):
            segment.inside.append((start, len(segment.raw), element))

    def _has(self, element: Element) -> bool:
        return self._name in (pointers(element, "wit", "edRef", "source") or [self._name])

    def _reads(self, element: Element) -> bool:
        """Markup of other witnesses may still hold this one's words."""
        if name_of(element) in ("lem", "rdg", "reg", "orig", "c", "milestone"):
            return self._has(element)
        return name_of(element) != "note"


def _is_chapter(element: Element) -> bool:
    return name_of(element) == "div" and element.get("type") != "notes"


def _version(root: Element, name: str, witness: Version) -> tuple[Version, list[str]]:
    """The witness with its text, and the `xml:id` of each segment."""
    before, *found = _Witness(name, next(below(root, "body"))).segments
    opened = accumulate(any(e.get("unit") == "note" for *_, e in one.inside) for one in found)
    paragraphs = [(one.paragraph, int(count)) for one, count in zip(found, opened, strict=True)]
    joined = {n for n, one in enumerate(found) if one.element.get("rend") == "joined"}
    version = assembled(name, [one.text for one in found], paragraphs, joined=joined)
    offsets = set()
    for one, (at, _) in zip([before, *found], [(0, 0), *version.segments], strict=True):
        gaps = (
            start for start, _, e in one.spans if name_of(e) == "gap" and e.get("ana") != FACING
        )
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
    pages: list[tuple[int, str]] = []
    edges: list[tuple[int, bool]] = []
    for n, (segment, (at, _)) in enumerate(zip(found, version.segments, strict=True)):
        for start, end, element in segment.spans:
            anchors[element.get(XML_ID, "")] = at + start
            if element.get("unit") == "note":
                notes.append((n, element))
            elif element.get("unit") == "heading":
                edges.append((at + start, element.get("type") == "end"))
            elif name_of(element) == "pb":
                pages.append((at + start, element.get("n", "")))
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
    headings = (
        trimmed(version.text, (start, end))
        for (start, ends), (end, closes) in pairwise(edges)
        if closes and not ends
    )
    return with_beside(
        replace(version, pages=tuple(pages), headings=tuple(headings)),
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
