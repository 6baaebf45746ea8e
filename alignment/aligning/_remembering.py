"""Sharing the dear steps between alignments that differ only in their threshold or window."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Found = TypeVar("_Found")
_kept = ContextVar[dict[Hashable, Any]]("kept")


@contextmanager
def remembering() -> Iterator[None]:
    """Nothing is kept outside of this, since what a book leaves behind is large."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def remembered(compute: Callable[[], _Found], *key: Hashable) -> _Found:
    """`key` is all that the result depends on. The caller must not change the result."""
    if (kept := _kept.get(None)) is None:
        return compute()
    if key not in kept:
        kept[key] = compute()
    return kept[key]
