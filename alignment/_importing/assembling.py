"""Versions and links, put together from the parts that files give."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from alignment.edition import ORIGINS, Link, Mark, Version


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
