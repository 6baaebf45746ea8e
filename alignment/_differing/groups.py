"""The kind of change that each group of links shows."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from alignment._differing.broken import breaks_in, without_lost
from alignment._differing.emphasis import Restyled, Restyling, Styles, restyled
from alignment._differing.link_groups import Group, link_groups
from alignment._differing.moves import moved_ends
from alignment._differing.remembering import by_wording
from alignment._differing.spelling import likely_language
from alignment._differing.word_diff import word_counts
from alignment._runs import Runs
from alignment._words import word_count
from alignment.edition import Edition, Link, Pair, Version
from alignment.messages import Message

CHANGES = {
    "identical": Message("identical"),
    "spelling": Message("spelling only"),
    "emphasis": Message("emphasis"),
    "reworded": Message("reworded"),
    "shortened": Message("shortened"),
    "expanded": Message("expanded"),
    "split": Message("split"),
    "merged": Message("merged"),
    "translated": Message("translated"),
}
"""The kinds of change, which are also the values of `Link.change`, with their names on screen."""

_MUCH_SHORTER = 0.75
_SAMPLE = 20_000
"""The characters by which a language is guessed."""


@dataclass(frozen=True, slots=True)
class ComparedGroup(Group):
    """`words` counts both sides, and `changed_words` those with no match on the other side.

    Spelling, case and punctuation change no word, and neither does translating.
    `moved_links` is less than `links` where only a part of a split or merged passage moved.
    `broken` has each side, "a" or "b", that lacks some of the other's words for a lacuna.
    `restylings` are the ways in which words that both have are emphasised otherwise, whatever
    else changed.
    """

    change: str
    moved_links: tuple[Link, ...]
    words: int
    changed_words: int
    broken: tuple[str, ...] = ()
    restylings: tuple[Restyling, ...] = ()

    @property
    def moved(self) -> bool:
        return bool(self.moved_links)

    @property
    def emphasis(self) -> bool:
        return bool(self.restylings)


def compare(edition: Edition, pair: Pair) -> list[ComparedGroup]:
    """A pair's groups in the order of `a`, each with its kind of change and whether it moved."""
    a, b = edition.versions[pair.a], edition.versions[pair.b]
    groups = link_groups(pair.links)
    return compared(a, b, groups, moved_ends(a, b, groups))


def compared(
    a: Version,
    b: Version,
    groups: Iterable[Group],
    moved: Container[tuple[int, int]],
    with_emphasis: bool = True,
) -> list[ComparedGroup]:
    """Some of a pair's groups, given its `moved_ends`."""
    language = shared_language(a, b)
    damaged = language is not None and bool(a.lacunae or b.lacunae)
    runs = (Runs(a), Runs(b)) if with_emphasis and compares_emphasis(a, b) else None
    found = []
    for group in groups:
        old, new = passage(a, group.a), passage(b, group.b)
        kept = surviving(a, b, group) if damaged else (old, new)
        broken = ("a",) * (kept[1] != new) + ("b",) * (kept[0] != old)
        change, words, changed = _wording(*kept, language)
        ways = tuple({one.how: 0 for one in restyled_in(a, b, runs, group, kept)}) if runs else ()
        if ways and change == "identical":
            change = "emphasis"
        if changed and _is_rewritten_note(a, b, group, kept, (words - changed) // 2):
            change = "reworded"
        elif len(group.a) != len(group.b) and 1 in (len(group.a), len(group.b)) and not broken:
            change = "split" if len(group.a) == 1 else "merged"
        change = next((link.change for link in group.links if link.change), change)
        ways = () if change == "identical" else ways
        away = tuple(link for link in group.links if (link.a, link.b) in moved)
        found.append(
            ComparedGroup(group.a, group.b, group.links, change, away, words, changed, broken, ways)
        )
    return found


def _is_rewritten_note(
    a: Version, b: Version, group: Group, passages: tuple[str, str], shared: int
) -> bool:
    """Such notes are linked for their place alone, so "merged" or "shortened" would mislead."""
    in_notes = a.notes and b.notes and group.a[0] >= a.running_count
    if not (in_notes and group.b[0] >= b.running_count):
        return False
    return 2 * shared < min(map(word_count, passages))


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
    codes = _codes(a.language, b.language)
    return None if len(codes) > 1 else "".join(codes)


def are_two_languages(a: str, b: str) -> bool:
    return len(_codes(a, b)) > 1


def _codes(*languages: str) -> set[str]:
    return {one.replace("_", "-").split("-")[0].lower() for one in languages} - {"", "und"}


def language_of(version: Version, *others: Version) -> str:
    """For the rules of spelling: the first that any of them names, or else a guess."""
    named = (shared_language(one, one) for one in (version, *others))
    return next(filter(None, named), "")[:2] or likely_language(version.text[:_SAMPLE])


def compares_emphasis(a: Version, b: Version) -> bool:
    """Plain text cannot have lost an emphasis, and a translation has no word to lose it."""
    both = a.records_emphasis and b.records_emphasis
    styled = (
        one.kind in ("emphasis", "struck") and one.start < one.end for one in a.markup + b.markup
    )
    return both and shared_language(a, b) is not None and any(styled)


def restyled_in(
    a: Version, b: Version, runs: tuple[Runs, Runs], group: Group, passages: tuple[str, str]
) -> Iterator[Restyled]:
    """`passages` are the group's, as `surviving` gives them."""
    was = Styles(runs[0], [a.segments[n] for n in group.a])
    now = Styles(runs[1], [b.segments[n] for n in group.b])
    return restyled(*passages, was, now, shared_language(a, b) or "") if was or now else iter(())


@by_wording
def _wording(old: str, new: str, language: str | None) -> tuple[str, int, int]:
    if old.split() == new.split():
        return "identical", 2 * word_count(old), 0
    if language is None:
        return "translated", word_count(old) + word_count(new), 0
    before, after, kept = word_counts(old, new, language)
    return change_of_words(before, after, kept), before + after, before + after - 2 * kept


def change_of_words(before: int, after: int, kept: int) -> str:
    """By the numbers of words in two passages that differ, and of those that they share."""
    if before == after == kept:
        return "spelling"
    if after == kept or after <= _MUCH_SHORTER * before < before - 1:
        return "shortened"
    if before == kept or before <= _MUCH_SHORTER * after < after - 1:
        return "expanded"
    return "reworded"
