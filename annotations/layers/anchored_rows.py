"""Proposals and decisions, read by the stretch of text that they are anchored to.

Every key press asks for these several times. The ORM takes much longer to write such a query
than the database takes to answer it, so they are plain SQL.
"""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import connection

from annotations.models import Decision, Layer, Proposal, Run
from annotations.models.prepared import planned_once
from annotations.texts.segments import span_of


class Stretch(NamedTuple):
    """Offsets in one side's text. No span that overlaps them starts before `earliest`."""

    side: str
    earliest: int
    start: int
    end: int

    def covers(self, other: "Stretch") -> bool:
        is_wider = self.earliest <= other.earliest and self.start <= other.start
        return self.side == other.side and is_wider and other.end <= self.end

    def holds(self, row: Any) -> bool:
        """The condition of `_rows`."""
        start, end = span_of(row, self.side)
        return start is not None and self.earliest <= start <= self.end and end >= self.start


class ProposalRow(NamedTuple):
    linked: bool
    a_start: int
    a_end: int
    b_start: int
    b_end: int
    score: float
    cosine: float | None
    sumo: float


class DecisionRow(NamedTuple):
    id: int
    kind: str
    origin: str
    flagged: bool
    note: str
    change: str
    a_start: int | None
    a_end: int | None
    b_start: int | None
    b_end: int | None
    score: float | None
    cosine: float | None
    sumo: float | None
    author_id: int | None
    labels: list[str] | None

    @property
    def pk(self) -> int:
        return self.id


_Row = TypeVar("_Row", ProposalRow, DecisionRow)


class _Known(Generic[_Row]):
    """All rows of the stretches that were read so far."""

    def __init__(self) -> None:
        self.stretches: list[Stretch] = []
        self.rows: dict[_Row | int, _Row] = {}

    def within(
        self, stretches: Sequence[Stretch], read: Callable[[list[Stretch]], Iterable[_Row]]
    ) -> Iterator[_Row]:
        missing = [one for one in stretches if not any(s.covers(one) for s in self.stretches)]
        self.rows |= {getattr(row, "id", row): row for row in read(missing)}
        self.stretches += missing
        for one in stretches:
            held = filter(one.holds, self.rows.values())
            yield from sorted(held, key=lambda r: (span_of(r, one.side)[0], getattr(r, "id", 0)))


class KnownRows:
    """What one request has read of one layer and one run, so that it reads no stretch twice."""

    def __init__(self) -> None:
        self._proposals = _Known[ProposalRow]()
        self._decisions = _Known[DecisionRow]()

    def proposals_of(self, run: Run, stretches: Sequence[Stretch]) -> Iterator[ProposalRow]:
        return self._proposals.within(stretches, lambda new: proposals_of(run, new))

    def decisions_of(self, layer: Layer, stretches: Sequence[Stretch]) -> Iterator[DecisionRow]:
        return self._decisions.within(stretches, lambda new: decisions_of(layer, new))

    def follow(self, made: Iterable[Decision], removed: Container[int]) -> None:
        """Take in what was just stored."""
        rows = {pk: row for pk, row in self._decisions.rows.items() if pk not in removed}
        for one in made:
            rows[one.pk] = DecisionRow._make(getattr(one, name) for name in DecisionRow._fields)
        self._decisions.rows = rows


def proposals_of(run: Run, stretches: Sequence[Stretch] | None) -> Iterator[ProposalRow]:
    """All candidates in the stretches, or else the links of the whole pair."""
    where = "run_id = %s AND linked" if stretches is None else "run_id = %s"
    rows = _rows(ProposalRow._fields, Proposal._meta.db_table, where, run.pk, stretches)
    return map(ProposalRow._make, rows)


def decisions_of(layer: Layer, stretches: Sequence[Stretch] | None) -> Iterator[DecisionRow]:
    """Those in force. One that lies in two of the stretches comes twice."""
    where = "layer_id = %s AND active"
    rows = _rows(DecisionRow._fields, Decision._meta.db_table, where, layer.pk, stretches)
    return (DecisionRow._make((*row, labels and json.loads(labels))) for *row, labels in rows)


def _rows(
    columns: Sequence[str], table: str, where: str, owner: int, stretches: Sequence[Stretch] | None
) -> list[tuple[Any, ...]]:
    query = (
        f"SELECT {', '.join(map(connection.ops.quote_name, columns))} FROM {table} WHERE {where}"
    )
    queries, values = [query], [owner]
    if stretches is not None:
        near = " AND {0}_start BETWEEN %s AND %s AND {0}_end >= %s"
        queries = [query + near.format("a" if one.side == "a" else "b") for one in stretches]
        values = [value for s in stretches for value in (owner, s.earliest, s.end, s.start)]
    if not queries:
        return []
    with planned_once(), connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(queries), values)
        return list(cursor.fetchall())
