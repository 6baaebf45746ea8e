"""Mined pairs and clusters as JSON, JSONL and TSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields

from alignment._files.formulas import guarded
from alignment._files.json_lines import json_lines
from alignment.messages import InputError
from alignment.paraphrases._mining import Match

_Value = str | int | float
_Results = Sequence[Match | tuple[int, ...]]


@dataclass(frozen=True)
class PlacedSentence:
    """A sentence and its place: a file or siglum, its number there from zero, and its span.

    The fields that a subclass adds are written too.
    """

    source: str
    segment: int
    start: int
    end: int
    text: str


def result_records(
    results: _Results, passages: Sequence[PlacedSentence]
) -> list[dict[str, object]]:
    """JSON values for pairs or clusters. `passages` are in the order of the mined sentences."""
    return [
        {"a": _record(passages[result.a]), "b": _record(passages[result.b]), **_figures(result)}
        if isinstance(result, Match)
        else {"passages": [_record(passages[member]) for member in result]}
        for result in results
    ]


def write_results(
    results: _Results, passages: Sequence[PlacedSentence], format: str, *, clusters: bool = False
) -> str:
    """As "jsonl", or as "tsv", in which segments count from one as they do on screen.

    `clusters` chooses the header of a table that has no rows to tell by.
    """
    if format == "jsonl":
        records = result_records(results, passages)
        return json_lines(records)
    if format != "tsv":
        raise InputError("Results can be written as tsv or jsonl, not as %(name)s.", name=format)
    place = [field.name for field in fields(passages[0] if passages else PlacedSentence)]
    if clusters or (results and not isinstance(results[0], Match)):
        header = ["cluster", *place]
    else:
        header = [f"{name}_{side}" for side in "ab" for name in place]
        header += ["sumo", "overlap", "links", "asymmetric"]
    return tab_separated([header, *_rows(results, passages)])


def _figures(match: Match) -> dict[str, float]:
    return {
        "sumo": match.sumo,
        "overlap": match.overlap,
        "links": match.links,
        "asymmetric": match.asymmetric,
    }


def _rows(results: _Results, passages: Sequence[PlacedSentence]) -> Iterator[list[_Value]]:
    for number, result in enumerate(results, 1):
        if isinstance(result, Match):
            yield [
                *_cells(passages[result.a]),
                *_cells(passages[result.b]),
                round(result.sumo, 4),
                round(result.overlap, 4),
                result.links,
                "yes" if result.asymmetric else "no",
            ]
        else:
            yield from ([number, *_cells(passages[member])] for member in result)


def _cells(passage: PlacedSentence) -> list[_Value]:
    return list((_record(passage) | {"segment": passage.segment + 1}).values())


def _record(passage: PlacedSentence) -> dict[str, _Value]:
    return dict(vars(passage))


def tab_separated(rows: Iterable[Sequence[_Value]]) -> str:
    """One line a row, so that tools which know no quoting still find the columns."""
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(
        [guarded(" ".join(cell.split())) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()
