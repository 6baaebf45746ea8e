"""Which rows of the synopsis are listed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext

from alignment._differing.emphasis import described
from alignment._differing.searching import WITHIN
from alignment.comparing import (
    FINDINGS,
    REVIEWS,
    STATES,
    Restyling,
    Row,
    Search,
    Substitution,
    Synopsis,
    substitutions,
)
from alignment.comparing._finding import RowSearch
from annotations.synopsis.comparison import Comparison

_KINDS = [state for state in STATES if state not in ("absent", "joined")]
_FIELDS = ("q", "in", "change", "restyling", "part", "review", "label", "noted", "swap")
PARTS = ("text", "notes")
_EDGE, _QUOTED = "\x01", 16


@dataclass(frozen=True)
class Option:
    value: str
    name: str
    count: int
    checked: bool


class Filters:
    """A row must meet all fields, and one of the values of each.

    "q" is the query of a `Search`. `letters` are found anywhere, also inside words.
    """

    def __init__(
        self, comparison: Comparison, given: Mapping[str, Sequence[str]], letters: str = ""
    ) -> None:
        self.comparison, self.letters = comparison, letters
        chosen = {name: [v[:500] for v in given.get(name, ()) if v.strip()] for name in _FIELDS}
        self.within = next((one for one in chosen["in"] if one in WITHIN), "")
        chosen["in"] = [self.within] if self.within and chosen["q"] else []
        self.chosen = {name: values for name, values in chosen.items() if values}
        self.words = chosen["q"][0] if chosen["q"] else ""
        self.swap = chosen["swap"][0] if chosen["swap"] else ""

    @cached_property
    def search(self) -> Search:
        comparison = self.comparison
        spelling = comparison.ignore.spelling
        listed = comparison.equivalences if spelling and self.words else ()
        return Search(self.words, within=self.within, spelling=spelling, equivalences=listed)

    def widened(self) -> "Filters | None":
        """With the words as parts of others."""
        wider = self.search.widened()
        return Filters(self.comparison, self.chosen | {"q": [wider.query]}) if wider else None

    def quotations(self, row: Row) -> list[list[tuple[str, str, str]]]:
        """For each cell, its hits with what stands before and after them.

        By these a page finds them again. `_EDGE` stands for either end of a text.
        """
        found: list[list[tuple[str, str, str]]] = [[] for _ in row.cells]
        hits = self._finder.hits(row, self.search, self.comparison.ignore) if self.search else []
        for column, text, (start, end) in hits:
            before, after = _EDGE + text[:start], text[end:] + _EDGE
            found[column].append((before[-_QUOTED:], text[start:end], after[:_QUOTED]))
        return found

    @property
    def _finder(self) -> RowSearch:
        return self.comparison.synopsis._finder

    def rows(self) -> list[int]:
        synopsis, chosen = self.comparison.synopsis, self.chosen
        changes, reviews = chosen.get("change", ()), chosen.get("review", ())
        kinds = [kind for kind in FINDINGS if change_of_finding(kind) in changes]
        found = synopsis.find(self.letters, changes=changes, reviews=reviews, findings=kinds)
        if self.search:
            found = sorted(self._finder.rows_with(self.search, self.comparison.ignore) & set(found))
        if labels := set(chosen.get("label", ())):
            found = [n for n in found if labels & _labels(synopsis.rows[n])]
        if ways := set(chosen.get("restyling", ())):
            found = [
                n for n in found if ways & set(map(restyling_name, _restylings(synopsis.rows[n])))
            ]
        if parts := chosen.get("part"):
            found = [n for n in found if PARTS[synopsis.rows[n].in_notes] in parts]
        if "noted" in chosen:
            found = [n for n in found if any(cell.notes for cell in synopsis.rows[n].cells)]
        if self.swap:
            swapped = self.substitution()
            found = sorted(set(found) & set(swapped.rows if swapped else ()))
        return found

    def substitution(self) -> Substitution | None:
        every = substitutions_in(self.comparison) if self.swap else ()
        return next((one for one in every if swap_of(self.comparison, one) == self.swap), None)

    def options(self) -> dict[str, list[Option]]:
        """For each field, the values that occur or are chosen, with their numbers of rows."""
        comparison = self.comparison
        key = "counts", comparison.order
        counts = comparison.remembered(key, lambda: _counts(comparison.synopsis))
        labels = sorted({*counts["label"], *self.chosen.get("label", ())})
        ways = {restyling_name(how): described(how, gettext) for how in counts["ways"]}
        has_notes = counts["part"]["notes"] or "part" in self.chosen
        parts = gettext("running text"), gettext("author’s notes")
        changes = {kind: STATES[kind] for kind in _KINDS}
        changes |= {change_of_finding(kind): name for kind, name in FINDINGS.items()}
        names = {
            "change": {kind: name.translated(gettext) for kind, name in changes.items()},
            "restyling": {name: name for name in self.chosen.get("restyling", ())} | ways,
            "part": dict(zip(PARTS, parts, strict=True)) if has_notes else {},
            "review": {review: name.translated(gettext) for review, name in REVIEWS.items()},
            "label": {label: label for label in labels},
            "noted": {"yes": gettext("with a note")},
        }
        options = {
            field: [
                Option(value, name, counts[field][value], value in self.chosen.get(field, ()))
                for value, name in named.items()
            ]
            for field, named in names.items()
        }
        return {f: [one for one in own if one.count or one.checked] for f, own in options.items()}


def substitutions_in(comparison: Comparison) -> list[Substitution]:
    """All of them, the most frequent first."""
    return comparison.remembered(
        ("substitutions", comparison.order, comparison.ignore),
        lambda: substitutions(comparison.synopsis, comparison.ignore, limit=10**6),
    )


def swap_of(comparison: Comparison, one: Substitution) -> str:
    """How an address names a substitution."""
    return f"{comparison.columns[one.b].pk}:{one.old}>{one.new}"


def change_of_finding(kind: str) -> str:
    """How an address names a kind of finding among the kinds of change."""
    return f"finding-{kind}"


def restyling_name(how: Restyling) -> str:
    """How an address names a change of emphasis, such as "italic>bold" or "spaced>"."""
    return ">".join("+".join(style or "emphasis" for style in styles) for styles in how)


def _restylings(row: Row) -> set[Restyling]:
    return {how for cell in row.cells for how in cell.restylings}


def _labels(row: Row) -> set[str]:
    return {label for cell in row.cells for label in cell.labels}


def _counts(synopsis: Synopsis) -> dict[str, Counter[Any]]:
    rows = synopsis.rows
    ways = Counter(how for row in rows if "emphasis" in row.changes for how in _restylings(row))
    return {
        "change": Counter(change for row in rows for change in row.changes)
        + Counter(change_of_finding(kind) for row in rows for kind in row.findings),
        "ways": Counter(dict(sorted(ways.items(), key=lambda way: (-way[1], way[0])))),
        "restyling": Counter({restyling_name(how): count for how, count in ways.items()}),
        "part": Counter(text=synopsis.notes_start, notes=len(rows) - synopsis.notes_start),
        "review": Counter(review for row in rows for review in {c.review for c in row.cells}),
        "label": Counter(label for row in rows for label in _labels(row)),
        "noted": Counter("yes" for row in rows if any(cell.notes for cell in row.cells)),
    }
