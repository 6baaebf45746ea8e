"""The synopsis, agreement, evaluation and rulings must mean the same by a group of links."""

from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import lil_array
from scipy.sparse.csgraph import connected_components

from alignment.agreement import Annotation
from alignment.agreement._groups import connected_groups
from alignment.comparing import link_groups, passages_of
from alignment.edition import Edition, Link, Pair, Version
from alignment.evaluation._scoring import _groups as scored_groups
from annotations.layers.overlay import places_of
from annotations.layers.storing_rulings import groups_of

SIZE = 8
SEGMENTS = st.integers(0, SIZE - 1)


def by_label(labels):
    """The groups of more than one segment, from a label for each segment of a and then of b."""
    groups = {}
    for node, label in enumerate(labels):
        groups.setdefault(label, ([], []))[node // SIZE].append(node % SIZE)
    return [(a, b) for a, b in groups.values() if a and b]


def sides(places):
    return tuple(sorted(n for side, n in places if side == wanted) for wanted in "ab")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(SEGMENTS, SEGMENTS), unique=True, max_size=12))
def test_every_part_finds_the_groups_that_scipy_finds(cells):
    graph = lil_array((2 * SIZE, 2 * SIZE))
    for i, j in cells:
        graph[i, SIZE + j] = 1
    wanted = by_label(connected_components(graph, directed=False)[1])

    links = tuple(Link(a=i, b=j) for i, j in cells)
    assert [(list(group.a), list(group.b)) for group in link_groups(links)] == wanted

    spans = tuple((n, n + 1) for n in range(SIZE))
    versions = tuple(Version(siglum=siglum, text="x" * SIZE, segments=spans) for siglum in "AB")
    edition = Edition(versions=versions, pairs=(Pair(a=0, b=1, links=links),))
    in_a, in_b = passages_of(edition, edition.pairs)
    assert by_label(in_a + in_b) == wanted

    annotators = [Annotation(SIZE, SIZE, cells[half::2]) for half in (0, 1)]
    assert [(one.a, one.b) for one in connected_groups(annotators) if one.a and one.b] == wanted

    assert scored_groups(set(cells)) == {frozenset([*a, *(~j for j in b)]) for a, b in wanted}
    assert [sides(group) for group in groups_of(map(places_of, cells))] == wanted
