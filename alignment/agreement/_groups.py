"""The parts of a pair that no annotator's link leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from alignment.agreement._annotation import Annotation


@dataclass
class Group:
    a: list[int] = field(default_factory=list)
    b: list[int] = field(default_factory=list)


def connected_groups(annotations: Sequence[Annotation]) -> list[Group]:
    """Each segment is in one group, alone if nobody linked it. Groups follow version a, then b."""
    size_a, size_b = annotations[0].size_a, annotations[0].size_b
    parents = list(range(size_a + size_b))

    def root(node: int) -> int:
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    for annotation in annotations:
        for i, j in annotation.links:
            parents[root(size_a + j)] = root(i)
    groups: dict[int, Group] = {}
    for i in range(size_a):
        groups.setdefault(root(i), Group()).a.append(i)
    for j in range(size_b):
        groups.setdefault(root(size_a + j), Group()).b.append(j)
    return list(groups.values())
