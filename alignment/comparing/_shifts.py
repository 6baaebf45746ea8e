"""Words that two versions have on different sides of a sentence boundary.

Collating a whole book for them would take seconds after each edit. So only the passages around an
edge between two groups of links are collated, and only if they share words that suggest it.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from typing import NamedTuple

from alignment._differing.groups import ComparedGroup, passage
from alignment._differing.spelling import spelling_key
from alignment._differing.word_diff import Ignore
from alignment._pairing import is_too_long
from alignment._words import written_words
from alignment.collating import Collation
from alignment.edition import Edition, Link, Pair, Version
from alignment.spans import Span

_UNLINKED = 12
"""Of the segments without a link between two groups, so many at either end are looked at."""
_ACCIDENTALS = Ignore(spelling=True, case=True, punctuation=True, emphasis=True)

_Passages = tuple[str, ...]
"""One side of an edge: that of the group before it, each unlinked segment, and the group after."""
_Keys = tuple[str, ...]


class _Crossed(NamedTuple):
    """A word by the number of its side, that of its passage, and its span in the passage.

    It `goes_back` if the other side has it in the group before the edge.
    """

    side: int
    passage: int
    span: Span
    goes_back: bool = False


class Shifts:
    """`crossed` has such words by the side and the segments of their group, or their own segment.

    Their spans are those in the `passage` of these segments. The `aside` segments were marked.
    `leaning` is positive for those whose words the other side mostly has in the group after them.
    """

    def __init__(
        self,
        versions: tuple[Version, Version],
        groups: Sequence[ComparedGroup],
        aside: Container[tuple[str, int]],
        language: str,
        earlier: "Shifts | None" = None,
    ) -> None:
        self.crossed: defaultdict[tuple[str, tuple[int, ...]], set[Span]] = defaultdict(set)
        self.leaning = Counter[tuple[str, tuple[int, ...]]]()
        self._known: dict[tuple[_Passages, _Passages, str], tuple[_Crossed, ...]] = {}
        known = earlier._known if earlier else {}
        for edge in _edges(versions, groups, aside):
            old, new = (
                tuple([passage(version, segments) for segments in own])
                for version, own in zip(versions, edge, strict=True)
            )
            key = old, new, language
            self._known[key] = known[key] if key in known else _crossing(*key)
            for side, at, span, goes_back in self._known[key]:
                self.crossed["ab"[side], edge[side][at]].add(span)
                self.leaning["ab"[side], edge[side][at]] += -1 if goes_back else 1


def _edges(
    versions: tuple[Version, Version],
    groups: Sequence[ComparedGroup],
    aside: Container[tuple[str, int]],
) -> Iterator[list[list[tuple[int, ...]]]]:
    """The segments of each passage of each side. No words cross from the text into the notes."""
    moved = {(side, n) for one in groups if one.moved for side in "ab" for n in getattr(one, side)}
    running = [one.running_count for one in versions]
    for in_notes in (False, True):
        own = [
            one
            for one in groups
            if not one.moved and (one.a[0] >= running[0]) == (one.b[0] >= running[1]) == in_notes
        ]
        for first, second in pairwise([None, *own, None]):
            if not ((first and first.changed_words) or (second and second.changed_words)):
                continue
            edge = []
            for side, version, count in zip("ab", versions, running, strict=True):
                before, after = getattr(first, side, ()), getattr(second, side, ())
                start, end = (count, len(version.segments)) if in_notes else (0, count)
                between = range(before[-1] + 1 if before else start, after[0] if after else end)
                near = between and sorted({*between[:_UNLINKED], *between[-_UNLINKED:]})
                free = [(n,) for n in near if (side, n) not in aside and (side, n) not in moved]
                edge.append([before, *free, after])
            yield edge


def _crossing(old: _Passages, new: _Passages, language: str) -> tuple[_Crossed, ...]:
    if is_too_long(*old, *new) or not _may_cross(old, new, language):
        return ()
    versions = _version(old, language), _version(new, language)
    ends = [(0, 0)] * bool(old[0]) + [(len(old) - 1, len(new) - 1)] * bool(old[-1])
    links = tuple(Link(a=i, b=j) for i, j in ends)
    edition = Edition(versions=versions, pairs=(Pair(a=0, b=1, links=links),))
    found: list[_Crossed] = []
    for part in Collation(edition, ignore=_ACCIDENTALS).passages():
        changed = [variant.span for variant in part.variants]
        for a, b in (column.words for column in part.table):
            if a and b and not any(start <= a[0] < end for start, end in changed):
                one, other = _placed(versions, 0, a), _placed(versions, 1, b)
                is_linked = any(one.passage == i or other.passage == j for i, j in ends)
                if is_linked and (one.passage, other.passage) not in ends:
                    found.append(one._replace(goes_back=not other.passage))
                    found.append(other._replace(goes_back=not one.passage))
    return tuple(found)


def _may_cross(old: _Passages, new: _Passages, language: str) -> bool:
    """Whether a group lacks three words in a row that a neighbour has, or a word at the edge."""
    a, b = ([_keys(text, language) for text in side] for side in (old, new))
    for one, other in ((a, b), (b, a)):
        edges = ((one[0], other[1], other[0]), (one[-2], other[-1], None))
        for left, right, own in edges:
            is_shared = left and right and (left[-1:] == right[:1] or left[-2:] == right[:2])
            if is_shared and (own is None or own[-1:] != left[-1:]):
                return True
    (first_a, *between_a, last_a), (first_b, *between_b, last_b) = a, b
    early, late = _unshared_threes(first_a, first_b), _unshared_threes(last_a, last_b)
    for side, between in ((0, between_b), (1, between_a)):
        if not early[side].isdisjoint(late[1 - side]):
            return True
        if any(
            not own[side].isdisjoint(_threes(keys)) for keys in between for own in (early, late)
        ):
            return True
    return False


# A group's passages are asked for at its start, and soon again at its end.
@lru_cache(maxsize=8 * _UNLINKED)
def _keys(text: str, language: str) -> _Keys:
    return tuple(map(spelling_key, written_words(text), repeat(language)))


@lru_cache(maxsize=2)
def _unshared_threes(a: _Keys, b: _Keys) -> tuple[set[_Keys], set[_Keys]]:
    """The runs of three words that only `a` has, and those that only `b` has."""
    if a == b:
        return set(), set()
    old, new = set(_threes(a)), set(_threes(b))
    return old - new, new - old


def _threes(keys: _Keys) -> Iterator[_Keys]:
    return zip(keys, keys[1:], keys[2:], strict=False)


def _version(passages: _Passages, language: str) -> Version:
    starts = accumulate((len(text) + 1 for text in passages), initial=0)
    spans = tuple((at, at + len(text)) for at, text in zip(starts, passages, strict=False))
    return Version(siglum="", text=" ".join(passages), segments=spans, language=language)


def _placed(versions: tuple[Version, Version], side: int, word: Span) -> _Crossed:
    spans = enumerate(versions[side].segments)
    at, start = next((n, start) for n, (start, end) in spans if word[0] < end)
    return _Crossed(side, at, (word[0] - start, word[1] - start))
