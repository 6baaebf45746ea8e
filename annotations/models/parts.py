"""Reading and writing many rows a part at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

KEYS_A_QUERY = 900
ROWS_A_WRITE = 200
"""On SQLite everybody's edits wait while these are written."""

_Item = TypeVar("_Item")


def in_parts(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
