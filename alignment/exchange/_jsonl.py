"""Crossline's own format: one pair a line, with everything that an edition holds."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from alignment._files.json_lines import json_lines
from alignment._files.storable import storable
from alignment._importing.assembling import assembled, detailed_link, link_details, mark_details
from alignment._importing.marked import marked_from
from alignment._importing.variant_decisions import decision_details, detailed_decision, placed
from alignment._importing.word_details import with_detailed_words, word_details
from alignment._pair_lines import FORMAT_VERSION, PairLine, sound_lines
from alignment.comparing import compare
from alignment.edition import Edition, Mark, Pair, Version
from alignment.exchange._source import Source
from alignment.exchange._view import View
from alignment.exchange._word_fitting import has_words
from alignment.exchange._word_lines import edition_of_words
from alignment.messages import InputError, Message

_VERSIONS = ("a_version", "b_version")
_DESCRIPTION = ("siglum", "title", "language", "date")


def write(edition: Edition, view: View) -> bytes:
    return json_lines(records_of(edition)).encode()


def records_of(edition: Edition) -> Iterator[dict[str, Any]]:
    """What belongs to the whole edition is in the first."""
    decisions = list(map(decision_details, edition.variant_decisions))
    shared = {"equivalences": edition.equivalences, "variant_decisions": decisions}
    for number, pair in enumerate(edition.pairs):
        own = {key: value for key, value in shared.items() if value and not number}
        yield _record(edition, number, pair) | own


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
        "format_version": FORMAT_VERSION,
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
        **word_details(pair),
    }


def _version_record(version: Version, position: int) -> dict[str, Any]:
    """Its remarks are among the marks by now."""
    fields = {name: getattr(version, name) for name in (*_DESCRIPTION, "segments")}
    return {"position": position, **fields, **version.marked_fields()}


def read(source: Source) -> list[Edition]:
    """Lines that were exported together make one edition. Any other line is one by itself."""
    every = list(sound_lines(source.file.text().encode()))
    if any(line.is_of_words() for line in every):
        return [edition_of_words(every, source)]
    groups: list[list[PairLine]] = []
    for line in every:
        if groups and _continues([one.fields for one in groups[-1]], line.fields):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [edition_in(lines, source) for lines in groups]


def _continues(together: list[dict[str, Any]], record: dict[str, Any]) -> bool:
    if not all("a_version" in one for one in (together[-1], record)):
        return False
    known = {one[key]["position"]: one[key] for one in together for key in _VERSIONS}
    same = all(known.get(record[key]["position"], record[key]) == record[key] for key in _VERSIONS)
    return (
        same and record["pair"] > together[-1]["pair"] and record["title"] == together[0]["title"]
    )


def edition_in(lines: list[PairLine], source: Source) -> Edition:
    edition = unlinked_edition(lines, source.notices)
    pairs = (_linked(*both, source.origin) for both in zip(edition.pairs, lines, strict=True))
    edition = replace(edition, pairs=tuple(pairs))
    positions = _as_written(edition, lines)
    edition = _with_decisions(edition, lines, positions, source.notices)
    edition = _with_words(edition, lines, positions.values(), source)
    return replace(edition, versions=edition.versions or source.two_versions())


def _as_written(edition: Edition, lines: list[PairLine]) -> dict[int, int]:
    """Offsets hold only for these versions. Each is given by its position there and here."""
    has_versions = "a_version" in lines[0].fields
    said = [one.fields[key] for one in lines for key in _VERSIONS if has_versions]
    written = sorted({one["position"]: one for one in said}.items())
    return {
        position: n
        for n, (position, one) in enumerate(written)
        if storable(str(one.get("text"))) == storable(edition.versions[n].text)
        # A script that changed the text and its list of segments alike has left the offsets behind.
        and _end(one["segments"]) == _end(edition.versions[n].segments)
    }


def _end(segments: Sequence[Sequence[Any]]) -> int:
    return int(segments[-1][1]) if segments else 0


def _with_words(
    edition: Edition, lines: list[PairLine], intact: Collection[int], source: Source
) -> Edition:
    pairs = []
    for pair, line in zip(edition.pairs, lines, strict=True):
        whole = with_detailed_words(pair, line.fields, source.origin)
        holds = pair.a in intact and pair.b in intact
        pairs.append(whole if holds else pair)
        if has_words(whole) and not holds:
            source.notices.append(
                Message(
                    "The word links of line %(line)s were left out, since it no longer has the "
                    "texts in which their places are counted.",
                    line=line.number,
                )
            )
    return replace(edition, pairs=tuple(pairs))


def _with_decisions(
    edition: Edition, lines: list[PairLine], positions: dict[int, int], notices: list[Message]
) -> Edition:
    first = lines[0].fields
    listed = first.get("equivalences") or []
    if not all(type(same) is list and all(type(one) is str for one in same) for same in listed):
        raise InputError("Each entry of “equivalences” must be a list of spellings.")
    decisions = list(map(detailed_decision, first.get("variant_decisions") or ()))
    return replace(
        edition,
        equivalences=tuple(map(tuple, listed)),
        variant_decisions=placed(decisions, positions, notices),
    )


def unlinked_edition(lines: list[PairLine], notices: list[Message]) -> Edition:
    """All but the links and marks. It has no versions if the line holds only links."""
    first, ends = lines[0], [[0, 1]]
    if first.is_of_words():
        raise InputError(
            "The line holds the words of one passage, and no two texts. Import its file as an "
            "alignment."
        )
    versions: tuple[Version, ...] = ()
    if "a_version" in first.fields:
        known = {
            one.fields[f"{side}_version"]["position"]: (one, side) for one in lines for side in "ab"
        }
        order = sorted(known)
        versions = tuple(_version(*known[position], notices) for position in order)
        ends = [[order.index(one.fields[key]["position"]) for key in _VERSIONS] for one in lines]
    elif first.has_segments("a") or first.has_segments("b"):
        versions = tuple(_plain_version(first, side) for side in "ab")
    return Edition(
        versions=versions,
        pairs=tuple(Pair(a=a, b=b, links=()) for a, b in ends),
        title=str(first.fields.get("title", first.id()) or ""),
        level=first.level(),
    )


def _plain_version(line: PairLine, side: str) -> Version:
    return assembled(side.upper(), line.segments(side), line.paragraphs(side))


def _version(line: PairLine, side: str, notices: list[Message]) -> Version:
    """The offsets count only while they agree with the segments: a script may have run since."""
    version = _exact_version(line.fields[f"{side}_version"])
    if not line.has_segments(side) or version.segment_texts() == line.segments(side):
        return version
    notices.append(
        Message(
            "The text of %(siglum)s no longer agrees with its list of segments, so only that "
            "list was read.",
            siglum=version.siglum,
        )
    )
    plain = _plain_version(line, side)
    return replace(version, segments=plain.segments, **plain.marked_fields())


def _exact_version(said: dict[str, Any]) -> Version:
    strings: dict[str, Any] = {key: str(said.get(key) or "") for key in _DESCRIPTION}
    return Version(
        **strings,
        segments=tuple((int(start), int(end)) for start, end in said["segments"]),
        **marked_from(said, str(said.get("text") or "")).marked_fields(),
    )


def _linked(pair: Pair, line: PairLine, origin: str) -> Pair:
    record, ends = line.fields, line.links()
    scores = record.get("scores") or [None] * len(ends)
    details = record.get("link_details") or [{"score": score} for score in scores]
    if len(details) != len(ends):
        raise InputError(
            "A record has more or fewer links than scores or link_details. "
            "Give one for each link, or remove them all."
        )
    links = (detailed_link(i, j, said, origin) for (i, j), said in zip(ends, details, strict=True))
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
    return replace(pair, links=tuple(links), marks=tuple(marks), signature=signature)
