"""What a web process keeps of its latest comparisons.

A key names all that its value rests on, as the database has it. So nothing is ever withdrawn, and
processes need not know of each other.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

_Value = TypeVar("_Value")

_MOST_VALUES = 48

# Weak, so that these count towards the same limit.
_latest: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()


def remembered(key: Hashable, make: Callable[[], _Value]) -> _Value:
    """Made once, however many requests ask at the same time."""
    slot = _slot(key)
    with slot.lock:
        if slot.value is None:
            slot.value = make()
        return cast(_Value, slot.value)


def following(series: Hashable, key: Hashable, make: Callable[[_Value | None], _Value]) -> _Value:
    """As `remembered`, but `make` gets the series' last value, if that is still there.

    That only saves it work: its result must be the same whatever it gets.
    """
    earlier = _latest.get(series)
    _latest[series] = value = remembered(key, lambda: make(earlier))
    return value


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    value: object = None


@lru_cache(maxsize=_MOST_VALUES)
def _slot(key: Hashable) -> _Slot:
    return _Slot()
