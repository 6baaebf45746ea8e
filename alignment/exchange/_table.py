"""An edition as a table with a link in each row, for CSV, TSV and XLSX."""

from collections.abc import Iterator

from alignment.comparing import compare
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._steps import steps

Value = str | int | float | None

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


def table(edition: Edition) -> Iterator[list[Value]]:
    """The header and the rows. Segments and paragraphs count from one, as they do on screen."""
    yield list(COLUMNS)
    for pair in edition.pairs:
        for row in _rows(edition, pair):
            yield [row.get(column) for column in COLUMNS]


def join_labels(labels: tuple[str, ...]) -> str:
    return "; ".join(label.replace("\\", "\\\\").replace(";", "\\;") for label in labels)


def _rows(edition: Edition, pair: Pair) -> Iterator[dict[str, Value]]:
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    cells_a, cells_b = _segment_cells(a, "a", pair.marks), _segment_cells(b, "b", pair.marks)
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
            yield shared | cells_a[link.a] | cells_b[link.b] | _link_cells(link) | found
        if not step.links:
            cells = cells_a[step.a[0]] if step.a else cells_b[step.b[0]]
            state = cells.get("mark_a") or cells.get("mark_b")
            confirmed = (("a", step.a[0]) if step.a else ("b", step.b[0])) in decided
            yield shared | cells | {"status": state or "unlinked", "confirmed": _yes(confirmed)}


def _segment_cells(version: Version, side: str, marks: tuple[Mark, ...]) -> list[dict[str, Value]]:
    paragraphs = version.segment_paragraphs()
    cells: list[dict[str, Value]] = [
        {
            f"segment_{side}": n + 1,
            f"text_{side}": version.text[start:end],
            f"paragraph_{side}": paragraphs[n] + 1,
            f"page_{side}": version.page_at(start),
        }
        for n, (start, end) in enumerate(version.segments)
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
