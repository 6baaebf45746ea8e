"""JSONL files that hold one pair of segmented versions a line, with or without its links."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from alignment.aligning import Side
from alignment.messages import InputError

__all__ = ["PairRecord", "read_pairs"]

__all__ = ["PairRecord", "read_pairs"]


@dataclass(frozen=True, kw_only=True)
class PairRecord:
    """`id` is the file's own, or the line number. `links` is empty if they were not read."""

    id: str | int
    a: Side
    b: Side
    links: frozenset[tuple[int, int]] = frozenset()


def read_pairs(path: str | Path, *, with_links: bool = True) -> list[PairRecord]:
    """Read `id`, the segments `a` and `b`, and `links` as `[i, j]` from zero.

    `a_par` and `b_par` may number each segment's paragraph. `a_sent` and `b_sent` number its
    sentence, and so say that the segments are EDUs. Other keys are ignored.
    """
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        cause = error.strerror or ""
        raise InputError(
            "The file cannot be read: %(cause)s.", file=str(path), cause=cause
        ) from None
    except UnicodeDecodeError:
        raise InputError("A JSONL file must be saved as UTF-8.", file=str(path)) from None
    try:
        records = [_record(text, n, with_links) for n, text in enumerate(lines, 1) if text.strip()]
    except InputError as error:
        error.file = str(path)
        raise
    if not records:
        raise InputError("The file holds no pair of versions.", file=str(path))
    return records


def _record(text: str, line: int, with_links: bool) -> PairRecord:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError("Line %(line)s is not a JSON object.", line=line)
    name = fields.get("id", line)
    if type(name) not in (str, int):
        raise InputError('In line %(line)s, "id" must be a text or a whole number.', line=line)
    a, b = _side(fields, "a", line), _side(fields, "b", line)
    links = _links(fields.get("links"), a, b, line) if with_links else frozenset()
    return PairRecord(id=name, a=a, b=b, links=links)


def _side(fields: dict[str, Any], key: str, line: int) -> Side:
    segments = fields.get(key)
    if not _is_list_of(segments, str):
        raise InputError('In line %(line)s, "%(key)s" must be a list of texts.', line=line, key=key)
    count = len(fields[key])
    return Side(
        # JSON can spell half a surrogate pair, which no output could be written with.
        tuple(segment.encode(errors="replace").decode() for segment in fields[key]),
        paragraphs=_numbering(fields, f"{key}_par", count, line),
        sentences=_numbering(fields, f"{key}_sent", count, line),
    )


def _numbering(fields: dict[str, Any], key: str, count: int, line: int) -> tuple[int, ...] | None:
    numbers = fields.get(key)
    if numbers is None:
        return None
    if not _is_list_of(numbers, int) or len(numbers) != count:
        raise InputError(
            'In line %(line)s, "%(key)s" must hold one whole number for each segment.',
            line=line,
            key=key,
        )
    return tuple(numbers)


def _links(links: Any, a: Side, b: Side, line: int) -> frozenset[tuple[int, int]]:
    if not isinstance(links, list) or not all(_is_list_of(k, int) and len(k) == 2 for k in links):
        raise InputError('In line %(line)s, "links" must be a list of [i, j].', line=line)
    for i, j in links:
        if not (0 <= i < len(a.segments) and 0 <= j < len(b.segments)):
            raise InputError(
                "In line %(line)s, the link [%(i)s, %(j)s] names a segment that does not exist. "
                "Segments are counted from zero.",
                line=line,
                i=i,
                j=j,
            )
    return frozenset((i, j) for i, j in links)


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)
