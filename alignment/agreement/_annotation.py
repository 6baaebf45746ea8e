"""One annotator's decisions on one pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from alignment.messages import InputError

Link = tuple[int, int]
Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")


@dataclass(frozen=True, init=False)
class Annotation:
    """Links between `size_a` and `size_b` segments, numbered from zero.

    A decided segment without a link has no counterpart. By default all segments are decided.
    """

    size_a: int
    size_b: int
    links: frozenset[Link]
    decided_a: frozenset[int]
    decided_b: frozenset[int]

    def __init__(
        self,
        size_a: int,
        size_b: int,
        links: Iterable[Sequence[int]] = (),
        *,
        decided_a: Iterable[int] | None = None,
        decided_b: Iterable[int] | None = None,
    ) -> None:
        object.__setattr__(self, "size_a", size_a)
        object.__setattr__(self, "size_b", size_b)
        object.__setattr__(self, "links", frozenset((i, j) for i, j in links))
        object.__setattr__(self, "decided_a", _segments(size_a, decided_a))
        object.__setattr__(self, "decided_b", _segments(size_b, decided_b))
        _segments(size_a, (i for i, _ in self.links))
        _segments(size_b, (j for _, j in self.links))

    def labels(self, side: Side) -> dict[int, tuple[int, ...]]:
        """For each decided segment of a side, the segments that it is linked to, in order."""
        decided = self.decided_a if side == "a" else self.decided_b
        labels: dict[int, tuple[int, ...]] = dict.fromkeys(sorted(decided), ())
        for own, other in sorted((i, j) if side == "a" else (j, i) for i, j in self.links):
            if own in labels:
                labels[own] += (other,)
        return labels


Annotations = Annotation | Sequence[Annotation]
"""One annotator's work on one pair, or on several."""


def _segments(size: int, numbers: Iterable[int] | None) -> frozenset[int]:
    segments = frozenset(range(size) if numbers is None else numbers)
    for number in segments:
        if not 0 <= number < size:
            raise InputError(
                "There is no segment %(number)s among %(size)s segments counted from zero.",
                number=number,
                size=size,
            )
    return segments


def check_same_segments(annotations: Sequence[Annotation]) -> None:
    if len({(annotation.size_a, annotation.size_b) for annotation in annotations}) > 1:
        raise InputError("Annotations of a pair must be made on the same segments.")


def by_pair(first: Annotations, second: Annotations) -> list[tuple[Annotation, Annotation]]:
    ones, twos = ([work] if isinstance(work, Annotation) else work for work in (first, second))
    if len(ones) != len(twos):
        raise InputError("The annotators must have annotated the same pairs.")
    pairs = list(zip(ones, twos, strict=True))
    for pair in pairs:
        check_same_segments(pair)
    return pairs
