"""Links that share a segment, taken together."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from alignment._connected import connected
from alignment.edition import Link


@dataclass(frozen=True, slots=True)
class Group:
    """Segments of `a` and of `b` that links connect, each in ascending order."""

    a: tuple[int, ...]
    b: tuple[int, ...]
    links: tuple[Link, ...]

    @property
    def confirmed(self) -> bool:
        return all(link.confirmed for link in self.links)


def link_groups(links: Iterable[Link]) -> list[Group]:
    """The groups in the order of `a`."""
    ordered = sorted(links, key=lambda link: (link.a, link.b))
    from_a = {i: list(own) for i, own in groupby(ordered, lambda link: link.a)}
    groups = []
    # Segments of `b` are given negative numbers.
    for nodes in connected((link.a, ~link.b) for link in ordered):
        a, b = sorted(n for n in nodes if n >= 0), sorted(~n for n in nodes if n < 0)
        groups.append(Group(tuple(a), tuple(b), tuple(link for i in a for link in from_a[i])))
    return groups
