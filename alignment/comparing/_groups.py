"""Links that share a segment, taken together, and the kind of change that each group shows."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from alignment._connected import connected
from alignment._words import word_count
from alignment.comparing._broken import breaks_in, without_lost
from alignment.comparing._order import passage_weight, steady
from alignment.comparing._remembering import by_wording
from alignment.comparing._word_diff import word_counts
from alignment.edition import Edition, Link, Pair, Version
from alignment.messages import Message

CHANGES = {
    "identical": Message("identical"),
    "spelling": Message("spelling only"),
    "reworded": Message("reworded"),
    "shortened": Message("shortened"),
    "expanded": Message("expanded"),
    "split": Message("split"),
    "merged": Message("merged"),
    "translated": Message("translated"),
}
"""The kinds of change, which are also the values of `Link.change`, with their names on screen."""

_MUCH_SHORTER = 0.75


@dataclass(frozen=True, slots=True)
class Group:
    """Segments of `a` and of `b` that links connect, each in ascending order."""

    a: tuple[int, ...]
    b: tuple[int, ...]
    links: tuple[Link, ...]

    @property
    def confirmed(self) -> bool:
        return all(link.confirmed for link in self.links)


@dataclass(frozen=True, slots=True)
class ComparedGroup(Group):
    """`words` counts both sides, and `changed_words` those with no match on the other side.

    Spelling, case and punctuation change no word, and neither does translating.
    `moved_links` is less than `links` where only a part of a split or merged passage moved.
    `broken` has each side, "a" or "b", that lacks some of the other's words for a lacuna.
    """

    change: str
    moved_links: tuple[Link, ...]
    words: int
    changed_words: int
    broken: tuple[str, ...] = ()

    @property
    def moved(self) -> bool:
        return bool(self.moved_links)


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


def compare(edition: Edition, pair: Pair) -> list[ComparedGroup]:
    """A pair's groups in the order of `a`, each with its kind of change and whether it moved."""
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    groups = link_groups(pair.links)
    return compared(a, b, groups, moved_ends(a, b, groups))


def compared(
    a: Version, b: Version, groups: Iterable[Group], moved: Container[tuple[int, int]]
) -> list[ComparedGroup]:
    """Some of a pair's groups, given its `moved_ends`."""
    language = shared_language(a, b)
    damaged = language is not None and bool(a.lacunae or b.lacunae)
    found = []
    for group in groups:
        old, new = passage(a, group.a), passage(b, group.b)
        kept = surviving(a, b, group) if damaged else (old, new)
        broken = ("a",) * (kept[1] != new) + ("b",) * (kept[0] != old)
        change, words, changed = _wording(*kept, language)
        if len(group.a) != len(group.b) and 1 in (len(group.a), len(group.b)) and not broken:
            change = "split" if len(group.a) == 1 else "merged"
        change = next((link.change for link in group.links if link.change), change)
        away = tuple(link for link in group.links if (link.a, link.b) in moved)
        found.append(
            ComparedGroup(group.a, group.b, group.links, change, away, words, changed, broken)
        )
    return found


def passage(version: Version, segments: Sequence[int]) -> str:
    if len(segments) == 1:
        start, end = version.segments[segments[0]]
        return version.text[start:end]
    return " ".join([version.text[slice(*version.segments[n])] for n in segments])


def surviving(a: Version, b: Version, group: Group) -> tuple[str, str]:
    """Both passages, each with spaces for the words that face a lacuna in the other."""
    old, new = passage(a, group.a), passage(b, group.b)
    return (
        without_lost(old, new, breaks_in(b, group.b)),
        without_lost(new, old, breaks_in(a, group.a)),
    )


def shared_language(a: Version, b: Version) -> str | None:
    """`None` for a translation, and "" if neither version names its language."""
    codes = {v.language.replace("_", "-").split("-")[0].lower() for v in (a, b)} - {"", "und"}
    return None if len(codes) > 1 else "".join(codes)


@by_wording
def _wording(old: str, new: str, language: str | None) -> tuple[str, int, int]:
    if old.split() == new.split():
        return "identical", 2 * word_count(old), 0
    if language is None:
        return "translated", word_count(old) + word_count(new), 0
    before, after, kept = word_counts(old, new, language)
    if before == after == kept:
        change = "spelling"
    elif after == kept or after <= _MUCH_SHORTER * before < before - 1:
        change = "shortened"
    elif before == kept or before <= _MUCH_SHORTER * after < after - 1:
        change = "expanded"
    else:
        change = "reworded"
    return change, before + after, before + after - 2 * kept


def moved_ends(a: Version, b: Version, groups: Iterable[Group]) -> set[tuple[int, int]]:
    """Adjacent segments of a group count as one, so that an n:m group does not cross itself."""
    blocks: dict[tuple[int, int, float], list[Link]] = {}
    for group in sorted(groups, key=lambda group: group.a):
        weight = passage_weight(len(passage(a, group.a)) + len(passage(b, group.b)))
        for link in group.links:
            point = _run_start(group.a, link.a), _run_start(group.b, link.b), weight
            blocks.setdefault(point, []).append(link)
    kept = steady(list(blocks))
    moved = (links for n, links in enumerate(blocks.values()) if n not in kept)
    return {(link.a, link.b) for links in moved for link in links}


def _run_start(segments: tuple[int, ...], segment: int) -> int:
    at = segments.index(segment)
    while at and segments[at - 1] == segments[at] - 1:
        at -= 1
    return segments[at]
