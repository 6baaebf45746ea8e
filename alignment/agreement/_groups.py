"""The parts of a pair that no annotator's link leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from alignment._connected import connected
from alignment.agreement._annotation import Annotation


@dataclass
class Group:
    a: list[int]
    b: list[int]


def connected_groups(annotations: Sequence[Annotation]) -> list[Group]:
    """Each segment is in one group, alone if nobody linked it. Groups follow version a, then b."""
    size_a, size_b = annotations[0].size_a, annotations[0].size_b
    alone = ([node] for node in range(size_a + size_b))
    links = ((i, size_a + j) for annotation in annotations for i, j in annotation.links)
    return [
        Group([n for n in nodes if n < size_a], [n - size_a for n in nodes if n >= size_a])
        for nodes in map(sorted, connected(chain(alone, links)))
    ]
