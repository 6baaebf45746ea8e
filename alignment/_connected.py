"""Which things hang together: segments by their links, or versions by their pairs."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)


def connected(ties: Iterable[Iterable[_Node]]) -> list[set[_Node]]:
    """Join the ties that share a node. The groups come in the order of their first mention.

    A node that may be tied to nothing is given as a tie of one.
    """
    group_of: dict[_Node, set[_Node]] = {}
    for tie in ties:
        joined: set[_Node] = set()
        for node in tie:
            group = group_of.get(node)
            if group is None:
                joined.add(node)
                group_of[node] = joined
            elif group is not joined:
                # Moving the smaller group keeps a long chain of links from taking quadratic time.
                smaller, joined = sorted((joined, group), key=len)
                joined |= smaller
                group_of.update(dict.fromkeys(smaller, joined))
    return list({id(group): group for group in group_of.values()}.values())
