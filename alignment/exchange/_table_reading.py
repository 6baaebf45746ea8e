"""From a table to an edition: Crossline's own columns, some of them, or just two of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._source import Source, assembled, detailed_link
from alignment.exchange._table import COLUMNS
from alignment.messages import InputError, Message

_ALIASES = {
    **dict.fromkeys(("a", "source", "source_text", "ausgangstext", "quelle"), "text_a"),
    **dict.fromkeys(("b", "target", "target_text", "zieltext", "ziel"), "text_b"),
}
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "ja", "j", "wahr"), True),
    **dict.fromkeys(("no", "n", "false", "0", "nein", "falsch"), False),
}
_NO_VALUE = ("-", "–", "na", "n/a", "#n/a", "#nv", "none", "null")
_TITLE_ROWS = 20


def header_row(rows: Sequence[Sequence[str]]) -> int | None:
    """The first row that names the texts or the segments of both sides."""
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        names = set(map(_column, row))
        if {"text_a", "text_b"} <= names or {"segment_a", "segment_b"} <= names:
            return at
    return None


def _column(cell: str) -> str:
    name = "_".join(re.findall(r"[^\W_]+", cell.lower()))
    return _ALIASES.get(name, name)


@dataclass
class _Row:
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    def refusal(self, column: str) -> InputError:
        return InputError(
            "Row %(line)s has “%(value)s” in the column %(column)s, which cannot be read. "
            "Correct that cell.",
            line=self.line,
            value=self[column][:40],
            column=column,
        )

    def segment(self, side: str) -> int | None:
        """From one. Spreadsheets add a decimal zero or a thousands separator."""
        if not (value := self[f"segment_{side}"]):
            return None
        found = re.fullmatch(r"(\d{1,3}(?:[.,'’\s]\d{3})+|\d{1,9})(?:[.,]00?)?", value)
        if not found:
            raise self.refusal(f"segment_{side}")
        return int(re.sub(r"\D", "", found[1]))

    def link(self, a: int, b: int, origin: str) -> Link:
        if self["confirmed"] and self["confirmed"].lower() not in _ANSWERS:
            raise self.refusal("confirmed")
        try:
            number = self["score"].replace(",", ".").replace("−", "-").removesuffix("%")
            number = "" if number.lower() in _NO_VALUE else number
            score = float(number) / (100 if "%" in self["score"] else 1) if number else None
        except ValueError:
            raise self.refusal("score") from None
        labels = re.findall(r"(?:\\.|[^;])+", self["labels"], re.DOTALL)
        details = {
            "confirmed": _ANSWERS.get(self["confirmed"].lower()),
            "origin": self["origin"].lower(),
            "score": score,
            "editor_change": self["editor_change"].lower(),
            "labels": [re.sub(r"\\([\\;])", r"\1", one.strip()) for one in labels if one.strip()],
            "note": self.cells.get("note", ""),
        }
        return detailed_link(a, b, details, origin)


@dataclass
class _Draft:
    """A version's segments by the number that the table gives them, each with its first row."""

    segments: dict[int, tuple[_Row, str]] = field(default_factory=dict)

    def add(self, row: _Row, side: str, numbered: bool) -> int | None:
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

    def version(self, siglum: str) -> Version:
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
        return assembled(
            siglum, column("text"), column("paragraph"), language=language, pages=column("page")
        )


def edition_from(table: Sequence[Sequence[str]], source: Source) -> Edition:
    rows = _rows(table, source)
    numbered = {side: any(row[f"segment_{side}"] for row in rows) for side in "ab"}
    drafts: dict[str, _Draft] = {}
    entries = []
    sigla = "A", "B"
    for row in rows:
        # An empty siglum continues the one above it, as merged cells do.
        sigla = row["version_a"] or sigla[0], row["version_b"] or sigla[1]
        a = drafts.setdefault(sigla[0], _Draft()).add(row, "a", numbered["a"])
        b = drafts.setdefault(sigla[1], _Draft()).add(row, "b", numbered["b"])
        entries.append((sigla, row, a, b))
    if rows and not any(row["text_a"] or row["text_b"] for row in rows):
        versions: tuple[Version, ...] = source.two_versions()
        numbers = [{n: n - 1 for n in draft.segments} for draft in drafts.values()]
    else:
        versions = tuple(draft.version(siglum) for siglum, draft in drafts.items())
        numbers = [{n: at for at, n in enumerate(sorted(d.segments))} for d in drafts.values()]
    positions = {siglum: n for n, siglum in enumerate(drafts)}
    said: dict[tuple[int, int], tuple[list[Link], list[Mark]]] = {}
    for sigla, row, a, b in entries:
        ends = positions[sigla[0]], positions[sigla[1]]
        links, marks = said.setdefault(ends, ([], []))
        i, j = (None if n is None else numbers[at][n] for at, n in zip(ends, (a, b), strict=True))
        if i is not None and j is not None:
            links.append(row.link(i, j, source.origin))
        marks += [_mark(row, side, n) for side, n in (("a", i), ("b", j)) if n is not None]
    pairs = (Pair(a=a, b=b, links=tuple(ls), marks=tuple(ms)) for (a, b), (ls, ms) in said.items())
    level = rows[0]["level"].lower() if rows else ""
    return Edition(versions=versions, pairs=tuple(pairs), level=level)


def _mark(row: _Row, side: str, segment: int) -> Mark:
    mark = Mark(side=side, segment=segment, note=row.cells.get(f"note_{side}", ""))
    return replace(mark, state=(row[f"mark_{side}"] or row["status"]).lower().replace(" ", "-"))


def _rows(table: Sequence[Sequence[str]], source: Source) -> list[_Row]:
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
    rows = (
        _Row(line, dict(zip(names, cells, strict=False)))
        for line, cells in enumerate(table[at + 1 :], at + 2)
        if at < 0 or cells != table[at]  # Tables that were put together repeat the header.
    )
    filled = ("segment_a", "segment_b", "text_a", "text_b")
    return [row for row in rows if any(row[column] for column in filled)]


def _two_columns(table: Sequence[Sequence[str]]) -> list[str]:
    used = sorted({n for row in table for n, cell in enumerate(row) if cell.strip()})
    wordy = {n for row in table for n, cell in enumerate(row) if any(map(str.isalpha, cell))}
    if len(used) != 2 or len(wordy) != 2:
        raise InputError(
            "This is no alignment that Crossline can read. In a table, head the two columns of "
            "text with text_a and text_b."
        )
    return [{used[0]: "text_a", used[1]: "text_b"}.get(n, "") for n in range(used[1] + 1)]
