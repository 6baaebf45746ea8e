"""A pair as one list of groups and unlinked segments, which is how most formats think of it."""

from alignment.comparing import Group, link_groups
from alignment.edition import Edition, Pair


def steps(edition: Edition, pair: Pair) -> list[Group]:
    """Every segment once, in the order of `a`. An unlinked one is a group without links.

    An unlinked segment of `b` stands just before the next linked one, after what was cut there.
    """
    groups = link_groups(pair.links)
    linked_a, linked_b = {link.a for link in pair.links}, {link.b for link in pair.links}
    count_a, count_b = (len(edition.versions[side].segments) for side in (pair.a, pair.b))
    groups += [Group((n,), (), ()) for n in range(count_a) if n not in linked_a]
    waiting: list[Group] = []
    before: dict[int, list[Group]] = {}
    for n in range(count_b):
        if n not in linked_b:
            waiting.append(Group((), (n,), ()))
        elif waiting:
            before[n], waiting = waiting, []
    ordered: list[Group] = []
    for group in sorted(groups, key=lambda group: group.a):
        ordered += before.get(group.b[0], []) if group.b else []
        ordered.append(group)
        ordered += [added for n in group.b[1:] for added in before.get(n, [])]
    return ordered + waiting
