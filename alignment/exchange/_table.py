"""An edition as a table with a link in each row, for CSV, TSV and XLSX."""

from collections.abc import Callable, Iterator
from typing import Any

from alignment._runs import Runs
from alignment.comparing import compare
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._steps import steps
from alignment.exchange._table_markup import (
    LISTING_COLUMNS,
    NOTE_COLUMNS,
    emphasis_change,
    marked_cells,
)
from alignment.spans import Span

Value = str | int | float | None
Words = Callable[[Runs, Span], Any]
"""Gives the cell for a segment's text."""

_SIDE = ("version", "segment", "text")
_LINK = ("status", "confirmed", "origin", "score", "change", "moved", "editor_change", "labels")
_SIDE_DETAILS = ("mark", "note", "paragraph", "page", "language")
COLUMNS = (
    *(f"{name}_{side}" for side in "ab" for name in _SIDE),
    *_LINK,
    "note",
    *(f"{name}_{side}" for name in _SIDE_DETAILS for side in "ab"),
    "level",
)


def _plain(runs: Runs, span: Span) -> str:
    return runs.text[slice(*span)]


def table(edition: Edition, words: Words = _plain) -> Iterator[list[Any]]:
    """The header and the rows. Segments and paragraphs count from one, as they do on screen."""
    rows = [row for pair in edition.pairs for row in _rows(edition, pair, words)]
    more = (*NOTE_COLUMNS, *LISTING_COLUMNS)
    columns = [*COLUMNS, *(name for name in more if any(row.get(name) for row in rows))]
    yield columns
    for row in rows:
        yield [row.get(column) for column in columns]


def join_labels(labels: tuple[str, ...]) -> str:
    return "; ".join(label.replace("\\", "\\\\").replace(";", "\\;") for label in labels)


def _rows(edition: Edition, pair: Pair, words: Words) -> Iterator[dict[str, Value]]:
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    runs = Runs(a), Runs(b)
    cells_a = _segment_cells(a, runs[0], "a", pair.marks, words)
    cells_b = _segment_cells(b, runs[1], "b", pair.marks, words)
    groups = {group.a: group for group in compare(edition, pair)}
    decided = {(m.side, m.segment) for m in pair.marks if m.state and not m.inferred}
    shared: dict[str, Value] = {
        "version_a": a.siglum,
        "version_b": b.siglum,
        "language_a": a.language,
        "language_b": b.language,
        "level": edition.level,
    }
    for step in steps(edition, pair):
        for link in step.links:
            group = groups[step.a]
            found = {"change": group.change, "moved": _yes(link in group.moved_links)}
            found["emphasis_change"] = emphasis_change(a, b, runs, group)
            yield shared | cells_a[link.a] | cells_b[link.b] | _link_cells(link) | found
        if not step.links:
            cells = cells_a[step.a[0]] if step.a else cells_b[step.b[0]]
            state = cells.get("mark_a") or cells.get("mark_b")
            confirmed = (("a", step.a[0]) if step.a else ("b", step.b[0])) in decided
            yield shared | cells | {"status": state or "unlinked", "confirmed": _yes(confirmed)}


def _segment_cells(
    version: Version, runs: Runs, side: str, marks: tuple[Mark, ...], words: Words
) -> list[dict[str, Value]]:
    paragraphs = version.segment_paragraphs()
    cells: list[dict[str, Value]] = [
        {
            f"segment_{side}": n + 1,
            f"text_{side}": words(runs, span),
            f"paragraph_{side}": paragraphs[n] + 1,
            f"page_{side}": version.page_at(span[0]),
            **{f"{name}_{side}": one for name, one in marked_cells(version, runs, span).items()},
        }
        for n, span in enumerate(version.segments)
    ]
    for mark in marks:
        if mark.side == side:
            cells[mark.segment] |= {f"mark_{side}": mark.state, f"note_{side}": mark.note}
    return cells


def _link_cells(link: Link) -> dict[str, Value]:
    return {
        "status": "linked",
        "confirmed": _yes(link.confirmed),
        "origin": link.origin,
        "score": None if link.score is None else round(link.score, 4),
        "editor_change": link.change,
        "labels": join_labels(link.labels),
        "note": link.note,
    }


def _yes(answer: bool) -> str:
    return "yes" if answer else "no"
