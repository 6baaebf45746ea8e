"""Queries whose SQL is written once.

The ORM takes much longer to write a query with joins than the database takes to answer it, and so
does PostgreSQL to plan it. That matters only for what every key press asks.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

_Row = TypeVar("_Row")


class Slot(Expression):
    """A number or a string that is given when the query is run."""

    def __init__(self, name: str, kind: Field[Any, Any]) -> None:
        super().__init__(kind)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Prepared(Generic[_Row]):
    """`build` makes a query set with slots. Calling this with their values gives its rows."""

    def __init__(self, build: Callable[[], QuerySet[Any, _Row]]) -> None:
        self._build = build

    def __call__(self, **values: int | str) -> list[_Row]:
        template, written, sql, parameters = self._written
        filled = [values[one.name] if isinstance(one, Slot) else one for one in parameters]
        # Threads share what was written, and each has its own connection.
        compiler, rows = copy(written), template.all()
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, filled)
        rows.query.get_compiler = lambda using: compiler
        with planned_once():
            return list(rows)

    @cached_property
    def _written(self) -> tuple[Any, Any, str, tuple[Any, ...]]:
        rows = self._build()
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda columns: converters
        return rows, compiler, sql, parameters


@contextmanager
def planned_once() -> Iterator[None]:
    """PostgreSQL keeps the plans of the queries inside, which must have few parameters.

    Django's setting for that would hold for all queries, also for the rows of a whole book.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor != "postgresql" or (opened := connection.connection) is None:
        yield
        return
    from django.db.backends.postgresql.base import ServerBindingCursor

    usual, opened.cursor_factory = opened.cursor_factory, ServerBindingCursor
    try:
        yield
    finally:
        opened.cursor_factory = usual
