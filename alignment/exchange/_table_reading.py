"""From a table to an edition: Crossline's own columns, some of them, or just two of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from alignment._importing.assembling import assembled
from alignment._importing.checking import checked
from alignment._importing.vocabulary import LEVELS
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._source import Source
from alignment.exchange._table import COLUMNS
from alignment.exchange._table_checks import Mention, computed_columns, missing_rows, reconcile
from alignment.exchange._table_markup import LISTING_COLUMNS, NOTE_COLUMNS, with_table_notes
from alignment.exchange._table_rows import Row, RowReader, listed
from alignment.messages import InputError, Message

_ALIASES = {
    **dict.fromkeys(("a", "source", "source_text", "ausgangstext", "quelle"), "text_a"),
    **dict.fromkeys(("b", "target", "target_text", "zieltext", "ziel"), "text_b"),
}
_TITLE_ROWS = 20


def header_row(rows: Sequence[Sequence[str]]) -> int | None:
    """The first row that names the texts or the segments of both sides."""
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        names = set(map(_column, row))
        if {"text_a", "text_b"} <= names or {"segment_a", "segment_b"} <= names:
            return at
    return None


def is_headed_as_links(rows: Sequence[Sequence[str]]) -> bool:
    """A and B alone do not tell, since they may be the sigla of a collation."""
    at = header_row(rows)
    return at is not None and any(
        len(cell.strip()) > 1 and _column(cell) in COLUMNS for cell in rows[at]
    )


def _column(cell: str) -> str:
    name = "_".join(re.findall(r"[^\W_]+", cell.lower()))
    return _ALIASES.get(name, name)


@dataclass
class _Draft:
    """A version's segments by the number that the table gives them, each with its first row."""

    segments: dict[int, tuple[Row, str]] = field(default_factory=dict)

    def add(self, row: Row, side: str, numbered: bool) -> int | None:
        number, text = row.segment(side), row[f"text_{side}"]
        if number is None and text:
            if numbered:
                raise InputError(
                    "Row %(line)s has a text without its number in the column %(column)s. "
                    "Fill that in.",
                    line=row.line,
                    column=f"segment_{side}",
                )
            number = len(self.segments) + 1
        if number is None:
            return None
        first, own = self.segments.setdefault(number, (row, side))
        if not first[f"text_{own}"]:
            self.segments[number] = row, side
        elif text and text.split() != first[f"text_{own}"].split():
            raise InputError(
                "Rows %(first)s and %(line)s give different texts for segment %(number)s. "
                "Make them agree.",
                first=first.line,
                line=row.line,
                number=number,
            )
        return number

    def version(self, siglum: str, notices: list[Message]) -> Version:
        def column(name: str) -> list[str]:
            return [row[f"{name}_{side}"] for _, (row, side) in sorted(self.segments.items())]

        for row, side in self.segments.values():
            if not row[f"text_{side}"]:
                raise InputError(
                    "Row %(line)s has a segment's number but nothing in the column %(column)s. "
                    "Fill that in, or remove the row.",
                    line=row.line,
                    column=f"text_{side}",
                )
        language = next(filter(None, column("language")), "")
        parts = column("part")
        paragraphs = list(zip(column("paragraph"), parts, strict=True))
        version = assembled(
            siglum, column("text"), paragraphs, language=language, pages=column("page")
        )
        positions = {number: at for at, number in enumerate(sorted(self.segments))}
        anchors = (
            positions.get(row.segment(side, "anchor") or -1) if part else None
            for part, (_, (row, side)) in zip(parts, sorted(self.segments.items()), strict=True)
        )
        cells = list(zip(parts, column("sign"), anchors, strict=True))
        return with_table_notes(version, cells, notices)


def edition_from(table: Sequence[Sequence[str]], source: Source) -> Edition:
    rows = _rows(table, source)
    sigla = _sigla(rows)
    mentions: dict[str, list[Mention]] = {}
    for row, own in zip(rows, sigla, strict=True):
        for side, siglum in zip("ab", own, strict=True):
            mentions.setdefault(siglum, []).append((row, side))
    sizes = reconcile(mentions, source)
    numbered = {side: any(row[f"segment_{side}"] for row in rows) for side in "ab"}
    drafts = {siglum: _Draft() for siglum in mentions}
    named = [
        (drafts[a].add(row, "a", numbered["a"]), drafts[b].add(row, "b", numbered["b"]))
        for row, (a, b) in zip(rows, sigla, strict=True)
    ]
    versions, numbers = _versions(drafts, rows, sizes, source)
    positions = {siglum: n for n, siglum in enumerate(drafts)}
    reader = RowReader(source.origin)
    said: dict[tuple[int, int], tuple[list[Link], list[Mark], list[tuple[int, int]]]] = {}
    linking: dict[tuple[int, int, int, int], Row] = {}
    for row, own, segments in zip(rows, sigla, named, strict=True):
        ends = positions[own[0]], positions[own[1]]
        links, marks, rejected = said.setdefault(ends, ([], [], []))
        i, j = (None if n is None else numbers[at][n] for at, n in zip(ends, segments, strict=True))
        link, own_marks = reader.read(row, i, j)
        marks += own_marks
        if link:
            links.append(link)
            linking[*ends, link.a, link.b] = row
        elif i is not None and j is not None:
            rejected.append((i, j))
    pairs = (
        Pair(a=a, b=b, links=tuple(links), marks=tuple(marks), rejected=tuple(rejected))
        for (a, b), (links, marks, rejected) in said.items()
    )
    level = reader.word(rows[0], "level", LEVELS) if rows else ""
    source.notices.extend(reader.notices())
    edition = checked(Edition(versions=versions, pairs=tuple(pairs), level=level), source.notices)
    source.notices.extend(computed_columns(edition, linking))
    return edition


def _sigla(rows: Sequence[Row]) -> list[tuple[str, str]]:
    """An empty siglum continues the one above it, as merged cells do."""
    sigla = [("A", "B")]
    for row in rows:
        sigla.append((row["version_a"] or sigla[-1][0], row["version_b"] or sigla[-1][1]))
    return sigla[1:]


def _versions(
    drafts: dict[str, _Draft], rows: Sequence[Row], sizes: dict[str, int], source: Source
) -> tuple[tuple[Version, ...], list[dict[int, int]]]:
    """The versions, and for each the segment that a number in the table stands for."""
    if rows and not any(row["text_a"] or row["text_b"] for row in rows):
        return source.two_versions(), [{n: n - 1 for n in d.segments} for d in drafts.values()]
    for siglum, draft in drafts.items():
        source.notices.extend(missing_rows(siglum, draft.segments, sizes.get(siglum, 0)))
    versions = tuple(draft.version(siglum, source.notices) for siglum, draft in drafts.items())
    return versions, [{n: at for at, n in enumerate(sorted(d.segments))} for d in drafts.values()]


def _rows(table: Sequence[Sequence[str]], source: Source) -> list[Row]:
    at = header_row(table)
    if at is None:
        at, names = -1, _two_columns(table)
        source.notices.append(
            Message(
                "No column is called text_a or text_b, so every row was read as a link between "
                "its two texts, the first row too."
            )
        )
    else:
        names = [_column(cell) for cell in table[at]]
        if twice := [name for name in COLUMNS if names.count(name) > 1]:
            raise InputError("Two columns are called %(name)s. Rename one.", name=twice[0])
        # A pair keeps its own markup, so nothing of that is missed there.
        known = (*COLUMNS, *NOTE_COLUMNS, *(LISTING_COLUMNS if source.versions else ()))
        if others := _other_columns(table[at], table[at + 1 :], known):
            source.notices.append(
                Message("Columns that were left out: %(names)s.", names=listed(others))
            )
    rows = [
        Row(line, dict(zip(names, cells, strict=False)))
        for line, cells in enumerate(table[at + 1 :], at + 2)
        if at < 0 or cells != table[at]  # Tables that were put together repeat the header.
    ]
    filled = ("segment_a", "segment_b", "text_a", "text_b")
    kept = [row for row in rows if any(row[column] for column in filled)]
    written = ("note", "note_a", "note_b", "labels", "editor_change")
    if lines := {row.line for row in rows if any(row[c] for c in written)} - {r.line for r in kept}:
        source.notices.append(
            Message(
                "Rows that name no segment, and were left out: %(rows)s.",
                rows=listed(sorted(lines)),
            )
        )
    return kept


def _other_columns(
    head: Sequence[str], rows: Sequence[Sequence[str]], known: Sequence[str]
) -> list[str]:
    """Those that hold something and are not `known`, by their name or else their number."""
    used = sorted({n for row in rows for n, cell in enumerate(row) if cell.strip()})
    names = {n: head[n].strip() if n < len(head) else "" for n in used}
    return [name[:40] or str(n + 1) for n, name in names.items() if _column(name) not in known]


def _two_columns(table: Sequence[Sequence[str]]) -> list[str]:
    used = sorted({n for row in table for n, cell in enumerate(row) if cell.strip()})
    wordy = {n for row in table for n, cell in enumerate(row) if any(map(str.isalpha, cell))}
    if len(used) != 2 or len(wordy) != 2:
        raise InputError(
            "This is no alignment that Crossline can read. In a table, head the two columns of "
            "text with text_a and text_b."
        )
    return [{used[0]: "text_a", used[1]: "text_b"}.get(n, "") for n in range(used[1] + 1)]
