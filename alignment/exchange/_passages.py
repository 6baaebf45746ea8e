"""An edition as a list of passages with one text for each version, for TMX and CollateX.

Neither format knows segments, order, single links or all markup. Crossline adds them as JSON, in
places that other tools pass over, and reads a file without them as one segment for each text.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import Any

from alignment._importing.assembling import assembled, detailed_link, link_details, mark_details
from alignment._importing.places import Opening, offset_of, place_of, places_of, with_beside
from alignment.comparing import Synopsis, passages_of
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._source import Source
from alignment.marked_text import Aside, Markup
from alignment.messages import Message


@dataclass(frozen=True, kw_only=True)
class Text:
    """Only an export knows the `position` of its version, and the `segments` in it."""

    siglum: str
    language: str
    text: str
    position: int = 0
    segments: tuple[int, ...] = ()


@dataclass(frozen=True)
class ParallelTexts:
    """In `details`, "segments" has a version's position and its `[number, length, paragraph]`
    for each of the `texts`. Links and marks start with the positions of their pair. Markup,
    notes and asides start with that of their version, and have a `Place` for each offset."""

    texts: list[Text]
    details: dict[str, Any] = field(default_factory=dict)


def passages(edition: Edition, leading: int, further: Iterable[Pair] = ()) -> list[ParallelTexts]:
    """Every segment once, with all that links connect it to, in the order of the synopsis.

    The links of `further` pairs hold passages together too, but are not written.
    """
    keys = passages_of(edition, (*edition.pairs, *further))
    members: dict[int, dict[int, list[int]]] = {}
    for row in Synopsis(edition, leading).rows:
        for at, cell in enumerate(row.cells):
            for n in cell.segments:
                members.setdefault(keys[at][n], {}).setdefault(at, []).append(n)
    texts = [version.segment_texts() for version in edition.versions]
    paragraphs = [version.segment_paragraphs() for version in edition.versions]
    found = {}
    for key, sides in members.items():
        found[key] = one = ParallelTexts([], {"level": edition.level, "segments": []})
        for at in sorted(sides):
            version, numbers = edition.versions[at], sorted(sides[at])
            text = " ".join(texts[at][n] for n in numbers)
            named = {"siglum": version.siglum, "language": version.language, "text": text}
            one.texts.append(Text(**named, position=at, segments=tuple(numbers)))
            sizes = [[n, len(texts[at][n]), paragraphs[at][n]] for n in numbers]
            one.details["segments"].append([at, sizes])
    for pair in edition.pairs:
        for link in pair.links:
            entry = [pair.a, pair.b, link.a, link.b, link_details(link)]
            found[keys[pair.a][link.a]].details.setdefault("links", []).append(entry)
        for mark in pair.marks:
            key = keys[pair.a if mark.side == "a" else pair.b][mark.segment]
            found[key].details.setdefault("marks", []).append([pair.a, pair.b, mark_details(mark)])
    for at, version in enumerate(edition.versions):
        for n, name, entry in _beside(version) if version.segments else ():
            found[keys[at][n]].details.setdefault(name, []).append([at, *entry])
    return list(found.values())


def _beside(version: Version) -> Iterator[tuple[int, str, list[Any]]]:
    """Each entry with the segment in which it starts, and its key in the details."""
    if version.records_emphasis:
        yield 0, "formatted", []
    for one in version.markup:
        start, end = places_of(version, one)
        yield start[0], "markup", [start, end, *one[2:]]
    for note in version.notes:
        first = place_of(version, note.start, closes=False)[0]
        yield first, "notes", [first, place_of(version, note.anchor, closes=True), *note[3:]]
    for aside in version.asides:
        place = place_of(version, aside.offset, closes=True)
        yield place[0], "asides", [place, *aside[1:]]


def _with_beside(version: Version, position: int, found: list[ParallelTexts]) -> Version:
    def entries(name: str) -> list[list[Any]]:
        return [own for one in found for at, *own in one.details.get(name, ()) if at == position]

    at = partial(offset_of, version)
    return with_beside(
        replace(version, records_emphasis=bool(entries("formatted"))),
        (Markup(at(start), at(end), *rest[:3]) for start, end, *rest in entries("markup")),
        (Opening(first, at(anchor), *rest[:2]) for first, anchor, *rest in entries("notes")),
        (Aside(at(place), *rest[:2]) for place, *rest in entries("asides")),
    )


def edition_from(found: list[ParallelTexts], source: Source) -> Edition:
    if any(one.details for one in found):
        if all(map(_intact, found)) and (edition := _restored(found, source.origin)):
            return edition
        source.notices.append(
            Message(
                "The file was changed after its export, so each of its passages is read as one "
                "segment, in the order of the file, and without labels or notes."
            )
        )
    return _plain(found, source.origin)


def _intact(one: ParallelTexts) -> bool:
    lengths = [
        sum(size + 1 for _, size, _ in own) - 1 for _, own in one.details.get("segments", ())
    ]
    return lengths == [len(text.text) for text in one.texts]


def _restored(found: list[ParallelTexts], origin: str) -> Edition | None:
    segments: dict[int, dict[int, tuple[str, int]]] = {}
    samples: dict[int, Text] = {}
    links: dict[tuple[int, int], list[Link]] = {}
    marks: dict[tuple[int, int], list[Mark]] = {}
    for one in found:
        for text, (version, sizes) in zip(one.texts, one.details["segments"], strict=True):
            samples[version], at = text, 0
            for n, size, paragraph in sizes:
                segments.setdefault(version, {})[n] = text.text[at : at + size], paragraph
                at += size + 1
        for a, b, i, j, details in one.details.get("links", ()):
            links.setdefault((a, b), []).append(detailed_link(i, j, details, origin))
        for a, b, mark in one.details.get("marks", ()):
            marks.setdefault((a, b), []).append(Mark(**mark))
    numberings = [set(segments), *map(set, segments.values())]
    if any(numbers != set(range(len(numbers))) for numbers in numberings):
        return None
    versions = []
    for at, own in sorted(segments.items()):
        texts, paragraphs = zip(*(own[n] for n in range(len(own))), strict=True)
        version = assembled(samples[at].siglum, texts, paragraphs, language=samples[at].language)
        versions.append(_with_beside(version, at, found))
    pairs = tuple(
        Pair(a=a, b=b, links=tuple(links.get((a, b), ())), marks=tuple(marks.get((a, b), ())))
        for a, b in sorted({*links, *marks}) or pairwise(range(len(versions)))
    )
    return Edition(versions=tuple(versions), pairs=pairs, level=found[0].details["level"])


def _plain(found: list[ParallelTexts], origin: str) -> Edition:
    """Each text of a passage is linked to the one of the nearest earlier version."""
    samples = {text.siglum: text for one in found for text in one.texts}
    positions = {siglum: n for n, siglum in enumerate(samples)}
    texts: list[list[str]] = [[] for _ in samples]
    links: dict[tuple[int, int], list[Link]] = {ends: [] for ends in pairwise(range(len(texts)))}
    for one in found:
        present = {positions[text.siglum]: text.text for text in one.texts if text.text.strip()}
        for a, b in pairwise(sorted(present)):
            links.setdefault((a, b), []).append(
                Link(a=len(texts[a]), b=len(texts[b]), origin=origin)
            )
        for at, text in present.items():
            texts[at].append(text)
    versions: list[Version] = [
        assembled(sample.siglum, own, range(len(own)), language=sample.language)
        for sample, own in zip(samples.values(), texts, strict=True)
    ]
    pairs = tuple(Pair(a=a, b=b, links=tuple(own)) for (a, b), own in links.items())
    return Edition(versions=tuple(versions), pairs=pairs)
