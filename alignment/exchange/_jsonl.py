"""Crossline's own format: one pair a line, with everything that an edition holds."""

import json
from dataclasses import asdict
from typing import Any

from alignment.comparing import compare
from alignment.edition import Edition, Pair
from alignment.exchange._view import View

_FORMAT_VERSION = 1
# JSON allows these unescaped, but many programs that read lines break at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write(edition: Edition, view: View) -> bytes:
    records = (_record(edition, number, pair) for number, pair in enumerate(edition.pairs))
    lines = (json.dumps(record, ensure_ascii=False).translate(_LINE_ENDS) for record in records)
    return "".join(f"{line}\n" for line in lines).encode()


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
            {
                "confirmed": link.confirmed,
                "origin": link.origin,
                "score": link.score,
                "change": groups[link].change,
                "moved": link in groups[link].moved_links,
                "editor_change": link.change,
                "labels": link.labels,
                "note": link.note,
            }
            for link in pair.links
        ],
        "marks": [asdict(mark) for mark in pair.marks],
        "a_unlinked": sorted(set(range(len(a.segments))) - {link.a for link in pair.links}),
        "b_unlinked": sorted(set(range(len(b.segments))) - {link.b for link in pair.links}),
        "a_version": {"position": pair.a, **vars(a)},
        "b_version": {"position": pair.b, **vars(b)},
    }
