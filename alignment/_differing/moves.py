"""Which links of a pair count as moved. The running text and the notes have an order each."""

from collections.abc import Hashable, Iterable, Sequence

from alignment._differing.link_groups import Group
from alignment._differing.notes import anchor_segment, note_of
from alignment._differing.order import passage_weight, steady
from alignment.edition import Link, Version

Ends = set[tuple[int, int]]
_Blocks = dict[tuple[int, int, float], list[Link]]

_WELL_ANCHORED = 1000
"""Of two notes that changed places, the one that left its passage has moved."""


def moved_ends(a: Version, b: Version, groups: Iterable[Group]) -> Ends:
    """A link between a note and the running text is always a move.

    So is a note that now hangs on another passage. One that went along with its passage is none,
    however many others it passed.
    """
    groups = sorted(groups, key=lambda group: group.a)
    first_a, first_b = a.running_count, b.running_count
    running: _Blocks = {}
    between_notes = []
    across: Ends = set()
    for group in groups:
        weight = passage_weight(_length(a, group.a) + _length(b, group.b))
        for link in group.links:
            # Adjacent segments of a group count as one, so that an n:m group does not cross itself.
            point = _run_start(group.a, link.a), _run_start(group.b, link.b), weight
            if link.a < first_a and link.b < first_b:
                running.setdefault(point, []).append(link)
            elif link.a >= first_a and link.b >= first_b:
                between_notes.append((point, link))
            else:
                across.add((link.a, link.b))
    moved = _crossing(running)
    return moved | across | _among_notes(a, b, groups, moved, between_notes)


def _among_notes(
    a: Version,
    b: Version,
    groups: Sequence[Group],
    moved: Ends,
    links: Sequence[tuple[tuple[int, int, float], Link]],
) -> Ends:
    group_of = {n: group for group in groups for n in group.a} if links else {}
    linked_b = {n for group in groups for n in group.b} if links else set()
    orders: dict[Hashable, _Blocks] = {}
    hung_elsewhere: Ends = set()
    for (x, y, weight), link in links:
        old, new = note_of(a, link.a), note_of(b, link.b)
        assert old and new
        anchor = anchor_segment(b, new.anchor)
        passage = group_of.get(anchor_segment(a, old.anchor))
        to_anchor = [(k.a, k.b) for k in passage.links if k.b == anchor] if passage else []
        # An anchor without a link may be the same passage, reworded past recognition.
        if passage and anchor in linked_b and not to_anchor:
            hung_elsewhere.add((link.a, link.b))
            continue
        order = None if moved.isdisjoint(to_anchor) else (old, new)
        point = x, y, weight + _WELL_ANCHORED * bool(to_anchor)
        orders.setdefault(order, {}).setdefault(point, []).append(link)
    return hung_elsewhere.union(*map(_crossing, orders.values()))


def _crossing(blocks: _Blocks) -> Ends:
    kept = steady(list(blocks))
    moved = (links for n, links in enumerate(blocks.values()) if n not in kept)
    return {(link.a, link.b) for links in moved for link in links}


def _length(version: Version, segments: Sequence[int]) -> int:
    return sum([version.segments[n][1] - version.segments[n][0] + 1 for n in segments]) - 1


def _run_start(segments: tuple[int, ...], segment: int) -> int:
    at = segments.index(segment)
    while at and segments[at - 1] == segments[at] - 1:
        at -= 1
    return segments[at]
