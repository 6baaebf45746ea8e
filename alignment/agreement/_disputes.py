"""What the annotators of a pair agree on, and what someone has to adjudicate."""

from collections.abc import Sequence
from dataclasses import dataclass

from alignment.agreement._annotation import Annotation, Link, check_same_segments
from alignment.agreement._groups import Group, connected_groups
from alignment.messages import InputError


@dataclass(frozen=True)
class Opinion:
    """One annotator's reading of a group. Its other segments have no counterpart."""

    links: tuple[Link, ...]
    undecided_a: tuple[int, ...]
    undecided_b: tuple[int, ...]


@dataclass(frozen=True)
class Dispute:
    """Segments that no link of any annotator leaves, with one opinion for each annotator."""

    a: tuple[int, ...]
    b: tuple[int, ...]
    opinions: tuple[Opinion, ...]


def split_disputes(annotations: Sequence[Annotation]) -> tuple[Annotation, list[Dispute]]:
    """The groups that everyone reads alike as one annotation, and the others in reading order.

    Disputes share no segment with each other or with the agreed part, so each can be settled by
    itself, and no choice among the opinions makes a link shape that no annotator made.
    """
    if len(annotations) < 2:
        raise InputError("Comparing needs the work of at least two annotators.")
    check_same_segments(annotations)
    groups = connected_groups(annotations)
    opinions = zip(*(_opinions(annotation, groups) for annotation in annotations), strict=True)
    disputes = [
        Dispute(tuple(group.a), tuple(group.b), given)
        for group, given in zip(groups, opinions, strict=True)
        if len(set(given)) > 1
    ]
    open_a = {i for dispute in disputes for i in dispute.a}
    open_b = {j for dispute in disputes for j in dispute.b}
    anyone = annotations[0]
    agreed = Annotation(
        anyone.size_a,
        anyone.size_b,
        [(i, j) for i, j in anyone.links if i not in open_a],
        decided_a=anyone.decided_a - open_a,
        decided_b=anyone.decided_b - open_b,
    )
    return agreed, disputes


def _opinions(annotation: Annotation, groups: list[Group]) -> list[Opinion]:
    linked: dict[int, list[Link]] = {}
    for link in sorted(annotation.links):
        linked.setdefault(link[0], []).append(link)
    return [
        Opinion(
            tuple(link for i in group.a for link in linked.get(i, ())),
            tuple(i for i in group.a if i not in annotation.decided_a),
            tuple(j for j in group.b if j not in annotation.decided_b),
        )
        for group in groups
    ]
