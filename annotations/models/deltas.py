"""A row's fields as what sets them apart from those of the row before it.

Each field is written as one string, and a delta names the one stretch of that string that is new.
No field is known by name, so any string or JSON value will do. Stored deltas rest on exactly how
`_write` spells a value, so that can change only with a migration that rewrites them.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypedDict

from alignment._pairing import shared_ends

_Column = tuple[int | str, ...]


class Splice(TypedDict):
    """`new` takes the place of a span, which gives the string that has this `checksum`."""

    start: int
    end: int
    new: str
    checksum: str


Delta = dict[str, Splice]


class Damaged(Exception):
    """Deltas do not give what they were made from. An error is better than a wrong text."""


class Fields:
    """The fields of a whole row, on which deltas are laid one after another."""

    def __init__(self, whole: Mapping[str, Any]) -> None:
        self._whole = whole
        self._written: dict[str, str] = {}
        self._checksums: dict[str, str] = {}

    def apply(self, delta: Delta) -> None:
        for name, splice in delta.items():
            old = self.written(name)
            self._written[name] = f"{old[: splice['start']]}{splice['new']}{old[splice['end'] :]}"
            self._checksums[name] = splice["checksum"]

    def written(self, name: str) -> str:
        """The field as a string, which no checksum has vouched for yet."""
        if name not in self._written:
            self._written[name] = _write(self._whole[name])
        return self._written[name]

    def value(self, name: str) -> Any:
        if name not in self._checksums:
            return self._whole[name]
        written = self._written[name]
        if checksum_of(written) != self._checksums[name]:
            raise Damaged(f"The stored {name} of an earlier revision does not match its checksum.")
        return written if isinstance(self._whole[name], str) else _read(written)

    def shorten(self, following: Mapping[str, Any]) -> Delta | None:
        """Move on to the following row by a delta, which is tried out before it is handed over.

        `None` means that the row must stay whole, or would not be much smaller.
        """
        written = {name: _write(value) for name, value in following.items()}
        delta = {
            name: _splice(self.written(name), new)
            for name, new in written.items()
            if new != self.written(name) or (new and isinstance(following[name], str))
        }
        if sum(len(one["new"]) for one in delta.values()) > sum(map(len, written.values())) // 4:
            return None
        self.apply(delta)
        with suppress(Damaged, ValueError):
            if all(self.value(name) == value for name, value in following.items()):
                return delta
        return None


def checksum_of(written: str) -> str:
    return sha256(written.encode()).hexdigest()


def _splice(old: str, new: str) -> Splice:
    start, kept = shared_ends(old, new)
    words = new[start : len(new) - kept]
    return {"start": start, "end": len(old) - kept, "new": words, "checksum": checksum_of(new)}


def _write(value: Any) -> str:
    """Each number counts from the one above it, so an added letter does not change all offsets."""
    if isinstance(value, str):
        return value
    above: dict[_Column, int] = {}

    def step(column: _Column, number: int) -> int:
        last, above[column] = above.get(column, 0), number
        return number - last

    return json.dumps(_renumbered(value, step), separators=(",", ":"))


def _read(written: str) -> Any:
    above: dict[_Column, int] = {}

    def total(column: _Column, step: int) -> int:
        above[column] = above.get(column, 0) + step
        return above[column]

    return _renumbered(json.loads(written), total)


def _renumbered(
    value: Any, change: Callable[[_Column, int], int], column: _Column = (), in_row: bool = False
) -> Any:
    """The items of an outermost list are rows. A number's place in its row is its column."""
    if type(value) is int:
        return change(column, value)
    if isinstance(value, list):
        return [
            _renumbered(item, change, (*column, at) if in_row else column, True)
            for at, item in enumerate(value)
        ]
    if isinstance(value, dict):
        # Sorted, since PostgreSQL gives keys back in an order of its own.
        return {
            key: _renumbered(value[key], change, (*column, key), in_row) for key in sorted(value)
        }
    return value
