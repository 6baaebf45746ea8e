"""The checks that every edition from a file goes through."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from alignment._files.storable import UNSTORABLE, storable
from alignment._importing.assembling import both_notes, merged
from alignment._importing.marked import checked_marked
from alignment._importing.variant_decisions import checked_decisions
from alignment._importing.vocabulary import KINDS, MARKS
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.messages import InputError, Message

# A file can have the wrong shape at any depth, and the readers do not test each value.
WRONG_SHAPE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    StopIteration,
    RecursionError,
    OverflowError,
    SyntaxError,
    OSError,
)


@contextmanager
def well_shaped(format: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except WRONG_SHAPE as error:
        raise InputError(
            "The file looks like %(format)s, but parts of it are missing or have another form. "
            "Export it again from the program that made it.",
            format=format,
        ) from error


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
        checked_decisions(edition),
        versions=tuple(_cleaned_version(version, notices) for version in edition.versions),
        pairs=tuple(_checked_pair(pair, edition.versions, numbers) for pair in edition.pairs),
        title=storable(edition.title),
        level="edu" if edition.level == "edu" else "sentence",
    )


def _cleaned_version(version: Version, notices: list[Message]) -> Version:
    return replace(
        checked_marked(version, version.siglum, notices),
        siglum=storable(version.siglum),
        title=storable(version.title),
        date=storable(version.date),
        segments=tuple((start, end) for start, end in version.segments if start < end),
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
