"""The precision of mined pairs or clusters, from a random sample that people judge."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random
from typing import TypeVar

from alignment.messages import InputError

_Found = TypeVar("_Found")
_Key = TypeVar("_Key", bound=Hashable)

# For 90% confidence, rounded as in the paper.
_Z = 1.65


@dataclass(frozen=True, kw_only=True)
class Precision:
    """`right` of `judged`, with Wilson's interval. `disputed` ones do not count as right."""

    precision: float
    low: float
    high: float
    judged: int
    right: int
    disputed: int


def sample_size(*, expected: float = 0.64, error: float = 0.075, z: float = _Z) -> int:
    """Equation 6: how many to judge, to know a precision near `expected` within ±`error`."""
    if not (0 < expected < 1 and 0 < error < 1 and z > 0):
        raise InputError("The expected precision and its error must lie between 0 and 1.")
    return ceil(round(expected * (1 - expected) * (z / error) ** 2, 9))


def sample(found: Sequence[_Found], size: int | None = None, *, seed: int = 0) -> list[_Found]:
    """A simple random sample in random order, by default of `sample_size()`, at most all."""
    size = sample_size() if size is None else size
    if size < 1:
        raise InputError("A sample needs a size of at least 1, not %(size)s.", size=size)
    return Random(seed).sample(found, min(size, len(found)))


def judged_precision(judges: Sequence[Mapping[_Key, bool]], *, z: float = _Z) -> Precision | None:
    """Precision over what every judge has marked, or `None` while there is no such thing."""
    verdicts = [
        [judge[key] for judge in judges]
        for key in (judges[0] if judges else ())
        if all(key in judge for judge in judges)
    ]
    if not verdicts:
        return None
    judged, right = len(verdicts), sum(map(all, verdicts))
    centre = (right + z**2 / 2) / (judged + z**2)
    margin = z * sqrt(right * (judged - right) / judged + z**2 / 4) / (judged + z**2)
    return Precision(
        precision=right / judged,
        low=max(centre - margin, 0.0),
        high=min(centre + margin, 1.0),
        judged=judged,
        right=right,
        disputed=sum(map(any, verdicts)) - right,
    )
