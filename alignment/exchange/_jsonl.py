"""Crossline's own format: one pair a line, with everything that an edition holds."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from alignment._files.json_lines import json_lines
from alignment.comparing import compare
from alignment.edition import Edition, Mark, Pair, Version
from alignment.exchange._source import (
    File,
    Source,
    assembled,
    detailed_link,
    link_details,
    mark_details,
)
from alignment.exchange._view import View
from alignment.messages import InputError, Message

_FORMAT_VERSION = 1
_VERSIONS = ("a_version", "b_version")
_VALUE = re.compile(r"\S")


def write(edition: Edition, view: View) -> bytes:
    return json_lines(records_of(edition)).encode()


def records_of(edition: Edition) -> Iterator[dict[str, Any]]:
    return (_record(edition, number, pair) for number, pair in enumerate(edition.pairs))


def _record(edition: Edition, number: int, pair: Pair) -> dict[str, Any]:
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    groups = {link: group for group in compare(edition, pair) for link in group.links}
    return {
        "id": "/".join(filter(None, (edition.title, f"{a.siglum}-{b.siglum}"))),
        "a": a.segment_texts(),
        "b": b.segment_texts(),
        "links": [[link.a, link.b] for link in pair.links],
        "a_par": a.segment_paragraphs(),
        "b_par": b.segment_paragraphs(),
        "format": "crossline",
        "format_version": _FORMAT_VERSION,
        "title": edition.title,
        "level": edition.level,
        "pair": number,
        "signature": pair.signature,
        "link_details": [
            link_details(link)
            | {"change": groups[link].change, "moved": link in groups[link].moved_links}
            for link in pair.links
        ],
        "marks": [mark_details(mark) for mark in pair.marks],
        "a_unlinked": sorted(set(range(len(a.segments))) - {link.a for link in pair.links}),
        "b_unlinked": sorted(set(range(len(b.segments))) - {link.b for link in pair.links}),
        "a_version": _version_record(a, pair.a),
        "b_version": _version_record(b, pair.b),
    }


def _version_record(version: Version, position: int) -> dict[str, Any]:
    """Its remarks are among the marks by now."""
    fields = {name: value for name, value in vars(version).items() if name != "remarks"}
    return {"position": position, **fields}


def json_values(file: File) -> list[Any]:
    """The values in a file, whether they stand in lines, are indented, or make up one list."""
    text, decoder = file.text(), json.JSONDecoder()
    values: list[Any] = []
    at = 0
    while start := _VALUE.search(text, at):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise InputError(
                "Line %(line)s is not valid JSON. Correct it, or export the file again.",
                line=error.lineno,
            ) from None
        values += value if isinstance(value, list) else [value]
    return values


def read(source: Source) -> list[Edition]:
    """Lines that were exported together make one edition. Any other line is one by itself."""
    editions: list[Edition] = []
    together: list[dict[str, Any]] = []
    for number, record in enumerate(json_values(source.file), 1):
        _check(record, number)
        if together and not _continues(together, record):
            editions.append(edition_in(together, source))
            together = []
        together.append(record)
    return [*editions, edition_in(together, source)]


def _check(record: Any, number: int) -> None:
    links = record.get("links") if isinstance(record, dict) else None
    if not isinstance(links, list) or not all(
        isinstance(link, list) and len(link) == 2 for link in links
    ):
        raise InputError(
            "Record %(number)s has no list of links such as [[0, 0], [1, 2]]. Add one.",
            number=number,
        )
    if record.get("format") == "crossline" and int(record["format_version"]) > _FORMAT_VERSION:
        raise InputError("The file comes from a newer Crossline. Update Crossline to read it.")


def _continues(together: list[dict[str, Any]], record: dict[str, Any]) -> bool:
    if not all("a_version" in one for one in (together[-1], record)):
        return False
    known = {one[key]["position"]: one[key] for one in together for key in _VERSIONS}
    same = all(known.get(record[key]["position"], record[key]) == record[key] for key in _VERSIONS)
    return (
        same and record["pair"] > together[-1]["pair"] and record["title"] == together[0]["title"]
    )


def edition_in(records: list[dict[str, Any]], source: Source) -> Edition:
    first = records[0]
    if "a_version" in first:
        known = {
            one[f"{side}_version"]["position"]: (one, side) for one in records for side in "ab"
        }
        order = sorted(known)
        versions = tuple(_version(*known[position], source) for position in order)
        ends = [[order.index(one[key]["position"]) for key in _VERSIONS] for one in records]
    elif "a" in first or "b" in first:
        versions = tuple(_plain_version(first, side) for side in "ab")
        ends = [[0, 1]]
    else:
        versions, ends = source.two_versions(), [[0, 1]]
    pairs = (_pair(one, a, b, source) for one, (a, b) in zip(records, ends, strict=True))
    return Edition(
        versions=versions,
        pairs=tuple(pairs),
        title=str(first.get("title", first.get("id")) or ""),
        level=first.get("level", ""),
    )


def _plain_version(record: dict[str, Any], side: str) -> Version:
    if not isinstance(record.get(side), list):
        raise InputError("A record has no list of segments in “%(side)s”. Add one.", side=side)
    return assembled(side.upper(), record[side], record.get(f"{side}_par"))


def _version(record: dict[str, Any], side: str, source: Source) -> Version:
    """The offsets count only while they agree with the segments: a script may have run since."""
    version = _exact_version(record[f"{side}_version"])
    if side not in record or version.segment_texts() == record[side]:
        return version
    source.notices.append(
        Message(
            "The text of %(siglum)s no longer agrees with its list of segments, so only that "
            "list was read.",
            siglum=version.siglum,
        )
    )
    plain = _plain_version(record, side)
    return replace(
        version, text=plain.text, segments=plain.segments, headings=(), pages=(), lacunae=()
    )


def _exact_version(said: dict[str, Any]) -> Version:
    keys = "siglum", "text", "title", "language", "date"
    strings: dict[str, Any] = {key: str(said.get(key) or "") for key in keys}
    return Version(
        **strings,
        segments=tuple((int(start), int(end)) for start, end in said["segments"]),
        headings=tuple((int(start), int(end)) for start, end in said.get("headings") or ()),
        pages=tuple((int(offset), str(page)) for offset, page in said.get("pages") or ()),
        lacunae=tuple((int(offset), str(cut)) for offset, cut in said.get("lacunae") or ()),
    )


def _number(value: object) -> int:
    """Some programs write a whole number as 1.0 or as "1"."""
    if found := re.fullmatch(r"(-?\d+)(?:\.0+)?", str(value)):
        return int(found[1])
    raise InputError(
        "A link has “%(value)s” in place of a segment's number. Correct it.", value=str(value)[:40]
    )


def _pair(record: dict[str, Any], a: int, b: int, source: Source) -> Pair:
    ends = [[_number(end) for end in link] for link in record["links"]]
    scores = record.get("scores") or [None] * len(ends)
    details = record.get("link_details") or [{"score": score} for score in scores]
    if len(details) != len(ends):
        raise InputError(
            "A record has more or fewer links than scores or link_details. "
            "Give one for each link, or remove them all."
        )
    links = (
        detailed_link(i, j, said, source.origin) for (i, j), said in zip(ends, details, strict=True)
    )
    marks = (
        Mark(
            side=m["side"],
            segment=m["segment"],
            state=m.get("state"),
            note=m.get("note") or "",
            inferred=m.get("inferred") is True,
        )
        for m in record.get("marks") or ()
    )
    signature = str(record.get("signature") or "")
    return Pair(a=a, b=b, links=tuple(links), marks=tuple(marks), signature=signature)
