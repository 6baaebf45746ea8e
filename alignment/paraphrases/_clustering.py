"""Groups of paraphrases, from the pairs that reach the threshold.

All three methods work on those pairs alone. A full distance matrix, which SciPy's hierarchical
clustering needs, would take gigabytes for a few books.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heapify, heappop, heappush
from math import inf

from alignment.messages import InputError, Progress
from alignment.paraphrases._mining import Match

_Graph = dict[int, dict[int, float]]


def _single_link(graph: _Graph) -> Iterator[list[int]]:
    while graph:
        members = [next(reversed(graph))]
        seen = set(members)
        for member in members:
            found = graph.pop(member).keys() - seen
            members += found
            seen |= found
        yield members


def _complete_link(graph: _Graph) -> Iterator[list[int]]:
    members = {node: [node] for node in graph}
    queue = [(-weight, a, b) for a in graph for b, weight in graph[a].items() if a < b]
    heapify(queue)
    while queue:
        negated, a, b = heappop(queue)
        if graph.get(a, {}).get(b) != -negated:
            continue
        of_a, of_b = _remove(graph, a), _remove(graph, b)
        graph[a] = _weakest(of_a, of_b)
        members[a] += members.pop(b)
        for other, weight in graph[a].items():
            graph[other][a] = weight
            if weight != of_a[other]:
                heappush(queue, (-weight, min(a, other), max(a, other)))
    yield from members.values()


def _quality_threshold(graph: _Graph) -> Iterator[list[int]]:
    """Grow a candidate from every sentence, keep the largest (then the tightest), and repeat.

    A seed waits in the queue with the best rank that it could reach, and is grown only when that
    comes first. The result is the same as from growing all of them in every round.
    """
    queue: list[tuple[int, float, int]] = []
    ranks: dict[int, tuple[int, float, int]] = {}
    grown: dict[int, list[int]] = {}

    def enqueue(seed: int, size: int, weight: float) -> None:
        ranks[seed] = (-size, -weight, seed)
        heappush(queue, ranks[seed])

    changed = set(graph)
    while changed or queue:
        for seed in changed:
            grown.pop(seed, None)
            enqueue(seed, len(graph[seed]) + 1, max(graph[seed].values(), default=inf))
        changed = set()
        rank = heappop(queue)
        seed = rank[2]
        if seed not in graph or ranks[seed] != rank:
            continue
        if seed not in grown:
            grown[seed], weight = _grow(graph, seed)
            enqueue(seed, len(grown[seed]), weight)
            continue
        members = grown[seed]
        changed = {other for member in members for other in _remove(graph, member)} - set(members)
        yield members


def _grow(graph: _Graph, seed: int) -> tuple[list[int], float]:
    """Add whichever sentence widens the cluster least. Also returns its weakest pair's weight."""
    members, weight = [seed], inf
    reachable = graph[seed]
    while reachable:
        weight, negated = max((least, -node) for node, least in reachable.items())
        members.append(-negated)
        reachable = _weakest(reachable, graph[-negated])
    return members, weight


def _weakest(one: dict[int, float], other: dict[int, float]) -> dict[int, float]:
    return {node: min(one[node], other[node]) for node in one.keys() & other.keys()}


def _remove(graph: _Graph, node: int) -> dict[int, float]:
    neighbours = graph.pop(node)
    for other in neighbours:
        del graph[other][node]
    return neighbours


_METHODS: dict[str, Callable[[_Graph], Iterator[list[int]]]] = {
    "qt": _quality_threshold,
    "single": _single_link,
    "complete": _complete_link,
}
CLUSTERINGS = tuple(_METHODS)


def cluster(
    matches: Iterable[Match],
    method: str = "qt",
    *,
    by_overlap: bool = False,
    progress: Progress | None = None,
) -> list[tuple[int, ...]]:
    """Disjoint groups of two or more sentences, in the order of their first sentences.

    With "qt" and "complete", any two members are a match; with "single", a chain of matches joins
    them. As in the paper, a higher Sumo is the stronger tie. `by_overlap` prefers the pairs that
    share more words, which is the right order when the matches include copies.
    """
    if method not in _METHODS:
        raise InputError(
            "There is no clustering called “%(name)s”. Choose one of: %(choices)s.",
            name=method,
            choices=", ".join(_METHODS),
        )
    graph: _Graph = {}
    for match in matches:
        weight = match.overlap if by_overlap else match.sumo
        graph.setdefault(match.a, {})[match.b] = weight
        graph.setdefault(match.b, {})[match.a] = weight
    clusters, done, total = [], 0, len(graph)
    for members in _METHODS[method](graph):
        done += len(members)
        if len(members) > 1:
            clusters.append(tuple(sorted(members)))
        if progress:
            progress("clustering", done, total)
    return sorted(clusters)
