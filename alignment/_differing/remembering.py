"""What was worked out for a passage's words is kept, since an edit leaves most passages alone."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar

_Result = TypeVar("_Result")

# Together these bound the memory, and hold the passages of two or three novels.
_PASSAGES = 1 << 14
_LONGEST = 2000


def by_wording(work: Callable[..., _Result]) -> Callable[..., _Result]:
    """For a pure function of two passages and some options. Its results must be immutable."""
    kept = lru_cache(maxsize=_PASSAGES)(work)

    @wraps(work)
    def remembering(old: str, new: str, *options: Hashable) -> _Result:
        return (kept if len(old) + len(new) <= _LONGEST else work)(old, new, *options)

    return remembering
