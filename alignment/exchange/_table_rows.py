"""A table's rows, and what each says once a person may have edited it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from alignment._importing import vocabulary
from alignment._importing.assembling import both_notes, detailed_link
from alignment._importing.vocabulary import Vocabulary
from alignment.edition import Link, Mark
from alignment.messages import InputError, Message

_NO_VALUE = ("-", "–", "na", "n/a", "#n/a", "#nv", "none", "null")
_MOST_NAMED = 10


def listed(names: Iterable[object]) -> str:
    """The first few, for a notice."""
    distinct = [str(name) for name in dict.fromkeys(names)]
    return ", ".join(distinct[:_MOST_NAMED] + ["…"] * (len(distinct) > _MOST_NAMED))


@dataclass
class Row:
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

    def segment(self, side: str, column: str = "segment") -> int | None:
        """From one. Spreadsheets add a decimal zero or a thousands separator."""
        if not (value := self[f"{column}_{side}"]):
            return None
        found = re.fullmatch(r"(\d{1,3}(?:[.,'’\s]\d{3})+|\d{1,9})(?:[.,]00?)?", value)
        if not found:
            raise self.refusal(f"{column}_{side}")
        return int(re.sub(r"\D", "", found[1]))

    def score(self) -> float | None:
        number = self["score"].replace(",", ".").replace("−", "-").removesuffix("%")
        if not number or number.lower() in _NO_VALUE:
            return None
        try:
            return float(number) / (100 if "%" in self["score"] else 1)
        except ValueError:
            raise self.refusal("score") from None

    def labels(self) -> list[str]:
        labels = re.findall(r"(?:\\.|[^;])+", self["labels"], re.DOTALL)
        return [re.sub(r"\\([\\;])", r"\1", one.strip()) for one in labels if one.strip()]


def _is_inferred(row: Row, side: str) -> bool:
    """Whether the row is as the export writes a lacuna that nobody marked."""
    return (row["status"], row[f"mark_{side}"], row["confirmed"]) == ("lacuna", "lacuna", "no")


class RowReader:
    """Turns rows into links and marks, and keeps account of all that it passes over or decides."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._unknown: dict[str, list[Row]] = {}
        self._unlinked: list[int] = []
        self._half: list[int] = []
        self._overruled: list[int] = []
        self._linkless: list[int] = []

    def word(self, row: Row, column: str, words: Vocabulary) -> str:
        value = words.get(row[column])
        if value is None and row[column] and row[column].lower() not in _NO_VALUE:
            self._unknown.setdefault(column, []).append(row)
        return value or ""

    def read(self, row: Row, a: int | None, b: int | None) -> tuple[Link | None, list[Mark]]:
        ends = {side: n for side, n in (("a", a), ("b", b)) if n is not None}
        status = self.word(row, "status", vocabulary.STATUSES)
        if status == "open":
            status = "proposed" if len(ends) == 2 else "unlinked"
        states = {side: self.word(row, f"mark_{side}", vocabulary.MARKS) for side in ends}
        notes = {side: row.cells.get(f"note_{side}", "") for side in ends}
        says_linked = status in ("linked", "confirmed", "proposed")
        link = None
        if a is None or b is None:
            self._half += [row.line] * (status == "linked")
            states = {s: self._state(row, "" if says_linked else status, states[s]) for s in ends}
        elif any(states.values()) or (status and not says_linked):
            self._unlinked.append(row.line)
            states = states if any(states.values()) else self._both_ends(row, status)
        else:
            link = self._link(row, a, b, status)
        if link is None:
            # What a person wrote belongs to the passage, so it outlives the link.
            side = next(iter(ends))
            notes[side] = both_notes(notes[side], row.cells.get("note", ""))
            self._linkless += [row.line] * bool(row["labels"] or row["editor_change"])
        marks = [
            Mark(side=s, segment=n, state=states[s], note=notes[s], inferred=_is_inferred(row, s))
            for s, n in ends.items()
        ]
        return link, marks

    def _both_ends(self, row: Row, status: str) -> dict[str, str]:
        if status == "lacuna":
            raise InputError(
                "Row %(line)s has the status lacuna, and a segment on both sides. Write lacuna in "
                "mark_a or mark_b, for the segment whose counterpart is lost.",
                line=row.line,
            )
        return dict.fromkeys("ab", "" if status == "unlinked" else status)

    def _state(self, row: Row, status: str, mark: str) -> str:
        """An export has the same in both columns, and is confirmed where that is a mark."""
        was_open = status == "unlinked" and vocabulary.ANSWERS.get(row["confirmed"]) != "yes"
        if not status or was_open:
            return mark
        self._overruled += [row.line] * (mark not in ("", status))
        return "" if status == "unlinked" else status

    def _link(self, row: Row, a: int, b: int, status: str) -> Link:
        answer = vocabulary.ANSWERS.get(row["confirmed"])
        if row["confirmed"] and answer is None:
            raise row.refusal("confirmed")
        answer = {"confirmed": "yes", "proposed": "no"}.get(status, answer)
        details = {
            "confirmed": answer and answer == "yes",
            "origin": self.word(row, "origin", vocabulary.ORIGIN_NAMES),
            "score": row.score(),
            "editor_change": self.word(row, "editor_change", vocabulary.KINDS),
            "labels": row.labels(),
            "note": row.cells.get("note", ""),
        }
        return detailed_link(a, b, details, self._origin)

    def notices(self) -> list[Message]:
        unknown = [
            Message(
                "The column %(column)s has values that Crossline does not know, such as "
                "“%(value)s”. They were left out. Rows: %(rows)s.",
                column=column,
                value=rows[0][column][:40],
                rows=listed(row.line for row in rows),
            )
            for column, rows in self._unknown.items()
        ]
        accounts: Sequence[tuple[list[int], Message]] = (
            (
                self._unlinked,
                Message(
                    "Rows whose two segments were not linked, as their status or a mark says: "
                    "%(rows)s.",
                    rows=listed(self._unlinked),
                ),
            ),
            (
                self._half,
                Message(
                    "Rows that have the status linked but only one segment, and so give no link: "
                    "%(rows)s.",
                    rows=listed(self._half),
                ),
            ),
            (
                self._overruled,
                Message(
                    "Rows whose status and mark differ, and in which the status counted: %(rows)s.",
                    rows=listed(self._overruled),
                ),
            ),
            (
                self._linkless,
                Message(
                    "Rows without a link, whose labels and kinds of change were left out: "
                    "%(rows)s.",
                    rows=listed(self._linkless),
                ),
            ),
        )
        return unknown + [message for lines, message in accounts if lines]
