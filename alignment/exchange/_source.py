"""What a format's reader is given, and the checks that everything it returns goes through."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from alignment._files.decoding import decode_exactly
from alignment._files.storable import UNSTORABLE, storable
from alignment.edition import ORIGINS, Edition, Link, Mark, Pair, Version
from alignment.exchange._choices import ImportChoices
from alignment.exchange._vocabulary import KINDS, MARKS
from alignment.messages import InputError, Message


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    def text(self) -> str:
        return decode_exactly(self.content, self.name)[0]


@dataclass(frozen=True, kw_only=True)
class Source:
    """The file that holds the links, and the `others` that came with it.

    `origin` is for links of which the file does not say whether anybody checked them.
    """

    file: File
    others: tuple[File, ...]
    versions: tuple[Version, ...]
    origin: str
    choices: ImportChoices = field(default_factory=ImportChoices)
    notices: list[Message] = field(default_factory=list)

    def two_versions(self) -> tuple[Version, Version]:
        """For files that hold only numbers."""
        if len(self.versions) != 2:
            raise InputError(
                "This file holds only the numbers of segments. Add the two texts that it "
                "refers to, or import it into the pair that it was made for."
            )
        return self.versions[0], self.versions[1]


def assembled(
    siglum: str,
    texts: Iterable[str],
    paragraphs: Sequence[object] | None = None,
    *,
    language: str = "",
    pages: Sequence[str] = (),
    joined: Collection[int] = (),
) -> Version:
    """A version from its segments, with the paragraph and page of each where they are known.

    The `joined` segments follow the one before without a space.
    """
    parts: list[str] = []
    spans, page_starts, at = [], [(0, "")], 0
    for n, text in enumerate(text.strip() for text in texts):
        if text and at and n not in joined:
            parts.append("\n\n" if paragraphs and paragraphs[n] != paragraphs[n - 1] else " ")
            at += len(parts[-1])
        if pages and pages[n] and pages[n] != page_starts[-1][1]:
            page_starts.append((at, pages[n]))
        parts.append(text)
        spans.append((at, at + len(text)))
        at += len(text)
    return Version(
        siglum=siglum,
        text="".join(parts),
        segments=tuple(spans),
        language=language,
        pages=tuple(page_starts[1:]),
    )


def all_linked(a: Iterable[int], b: Sequence[int], origin: str) -> list[Link]:
    """The links of a group of which a file says only which segments it has."""
    return [Link(a=i, b=j, origin=origin) for i in a for j in b]


def link_details(link: Link) -> dict[str, Any]:
    return {
        "confirmed": link.confirmed,
        "origin": link.origin,
        "score": link.score,
        "editor_change": link.change,
        "labels": link.labels,
        "note": link.note,
    }


def mark_details(mark: Mark) -> dict[str, Any]:
    return {name: value for name, value in asdict(mark).items() if name != "inferred" or value}


def detailed_link(a: int, b: int, details: Mapping[str, Any], origin: str) -> Link:
    """The inverse of `link_details`. A `confirmed` that somebody edited wins over `origin`."""
    score = details.get("score")
    link = Link(
        a=a,
        b=b,
        origin=details["origin"] if details.get("origin") in ORIGINS else origin,
        score=None if score is None else float(score),
        change=str(details.get("editor_change") or ""),
        labels=tuple(map(str, details.get("labels") or ())),
        note=str(details.get("note") or ""),
    )
    if details.get("confirmed") in (None, link.confirmed):
        return link
    return replace(link, origin="imported" if details["confirmed"] else "proposal")


def merged(known: Link | None, link: Link) -> Link:
    """Two links between the same segments as one, with all that people wrote on either."""
    if known is None:
        return link
    return replace(
        known if known.confirmed or not link.confirmed else link,
        change=known.change or link.change,
        labels=tuple(dict.fromkeys(known.labels + link.labels)),
        note=both_notes(known.note, link.note),
    )


def both_notes(one: str, other: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, (one, other))))


def checked(edition: Edition, notices: list[Message]) -> Edition:
    """The edition with sound numbers, each link once and no empty segment, or an `InputError`."""
    if not any(version.text for version in edition.versions):
        raise InputError("The file holds no text and no links.")
    numbers = [_renumbering(version) for version in edition.versions]
    if empty := sum(new.count(None) for new in numbers):
        notices.append(Message("Empty segments were left out: %(count)s.", count=empty))
    said = [(link.change, KINDS) for pair in edition.pairs for link in pair.links]
    said += [(mark.state, MARKS) for pair in edition.pairs for mark in pair.marks]
    if unknown := [str(name) for name, words in said if name and not words.get(str(name))]:
        notices.append(
            Message(
                "Kinds of change and marks that Crossline does not know were left out: %(count)s, "
                "such as “%(example)s”.",
                count=len(unknown),
                example=storable(unknown[0][:40]),
            )
        )
    texts = "".join(version.text for version in edition.versions)
    if unread := sum(not sign.isspace() for sign in UNSTORABLE.findall(texts)):
        notices.append(
            Message("Characters that could not be read: %(count)s. They show as �.", count=unread)
        )
    return replace(
        edition,
        versions=tuple(map(_cleaned_version, edition.versions)),
        pairs=tuple(_checked_pair(pair, edition.versions, numbers) for pair in edition.pairs),
        title=storable(edition.title),
        level="edu" if edition.level == "edu" else "sentence",
    )


def _cleaned_version(version: Version) -> Version:
    return replace(
        version,
        siglum=storable(version.siglum),
        text=storable(version.text),
        title=storable(version.title),
        date=storable(version.date),
        segments=tuple((start, end) for start, end in version.segments if start < end),
        pages=tuple((at, storable(page)) for at, page in version.pages),
        lacunae=tuple(
            (at, storable(cut))
            for at, cut in sorted(version.lacunae)
            if 0 <= at <= len(version.text)
        ),
    )


def _renumbering(version: Version) -> list[int | None]:
    numbers: list[int | None] = []
    at = kept = 0
    for start, end in version.segments:
        if not at <= start <= end <= len(version.text):
            raise InputError(
                "The segments of %(siglum)s overlap or lie outside its text. Export it again.",
                siglum=version.siglum,
            )
        numbers.append(kept if start < end else None)
        at, kept = end, kept + (start < end)
    return numbers


def _checked_pair(pair: Pair, versions: Sequence[Version], numbers: list[list[int | None]]) -> Pair:
    if pair.a == pair.b or not {pair.a, pair.b} <= set(range(len(versions))):
        raise InputError("Links must join two different versions. Check their sigla.")

    def renumbered(version: int, segment: int) -> int | None:
        if type(segment) is not int or not 0 <= segment < len(numbers[version]):
            raise InputError(
                "A link names a segment that %(siglum)s, with its %(count)s segments, does not "
                "have. Check that the links were made for these texts, in this order.",
                siglum=versions[version].siglum,
                count=len(numbers[version]),
            )
        return numbers[version][segment]

    links: dict[tuple[int, int], Link] = {}
    for link in pair.links:
        a, b = renumbered(pair.a, link.a), renumbered(pair.b, link.b)
        if a is not None and b is not None:
            links[a, b] = merged(links.get((a, b)), _cleaned(link, a, b))
    marks: dict[tuple[str, int], Mark] = {}
    for mark in pair.marks:
        segment = renumbered({"a": pair.a, "b": pair.b}[mark.side], mark.segment)
        state = MARKS.get(str(mark.state)) or ""
        if segment is not None and (state or mark.note):
            known = marks.get((mark.side, segment), Mark(side=mark.side, segment=segment))
            note = both_notes(known.note, storable(mark.note))
            first = known if known.state else replace(mark, segment=segment, state=state)
            inferred = first.state == "lacuna" and bool(first.inferred)
            marks[mark.side, segment] = replace(first, note=note, inferred=inferred)
    rejected = {(renumbered(pair.a, a), renumbered(pair.b, b)) for a, b in pair.rejected}
    return replace(
        pair,
        links=tuple(links[key] for key in sorted(links)),
        marks=tuple(marks[key] for key in sorted(marks)),
        rejected=tuple(
            sorted((a, b) for a, b in rejected - set(links) if a is not None and b is not None)
        ),
    )


def _cleaned(link: Link, a: int, b: int) -> Link:
    return Link(
        a=a,
        b=b,
        origin=link.origin,
        score=link.score if link.score is not None and math.isfinite(link.score) else None,
        change=KINDS.get(link.change) or "",
        labels=tuple(map(storable, link.labels)),
        note=storable(link.note),
    )
