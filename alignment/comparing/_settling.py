"""A group's kind of change, where its own two passages would tell another story than its marks.

That is so where words crossed a sentence boundary, and where an editor has decided on a variant or
listed a spelling. Only such places are collated for it, since a whole book would take too long.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignment._differing.groups import ComparedGroup, change_of_words, passage
from alignment._differing.remembering import by_wording
from alignment._differing.spelling import spelling_key
from alignment._differing.word_diff import NOTHING, word_counts
from alignment._words import word_count, written_words
from alignment.comparing._marks import PairMarks, WordMark
from alignment.comparing._shifts import Shifts
from alignment.edition import Edition, Link, Pair, Remark

_Place = tuple[str, int]
"""A side and a segment."""

_OF_WORDS = ("substitution", "addition", "omission", "transposition", "move")
_BY_WORDING = ("spelling", "emphasis", "reworded", "shortened", "expanded")


class Settled:
    """`groups` are those that it was given, some with another kind.

    The `shifted` segments have words that the other version has in a neighbouring passage. Those
    that are `absorbed` have no link, and consist mostly of such words. `ties` are no links, but
    keep them in the row of that passage. `remarks` are the editors' categories and notes on
    variants, by side.
    """

    def __init__(
        self,
        edition: Edition,
        pair: Pair,
        marks: PairMarks,
        groups: Sequence[ComparedGroup],
        language: str,
        earlier: "Settled | None" = None,
    ) -> None:
        self._marks, self._language = marks, language
        self.shifts: Shifts
        self._respelled: set[_Place]
        if earlier and marks.collates_alike:
            self.shifts, self._respelled = earlier.shifts, earlier._respelled
        else:
            versions = marks.versions["a"], marks.versions["b"]
            aside = {(mark.side, mark.segment) for mark in pair.marks if mark.state}
            known = earlier.shifts if earlier else None
            self.shifts = Shifts(versions, groups, aside, language, known)
            self._respelled = set(self._with_listed_words(groups, edition.equivalences))
        crossed = self.shifts.crossed
        self.shifted = {(side, n) for side, segments in crossed for n in segments}
        self.absorbed = {
            (side, own[0])
            for (side, own), words in crossed.items()
            if own[0] not in marks.groups[side]
            and 2 * len(words) >= word_count(self._text(side, own))
        }
        self.ties = tuple(tie for place in sorted(self.absorbed) for tie in self._tie(*place))
        decided = {
            (side, n)
            for decision in marks.decisions
            for at, (start, end) in decision.spans
            for side in ["ab"[at]]
            for n in range(marks.segment_at(side, start - 1), marks.segment_at(side, end) + 1)
        }
        self.remarks = self._remarks(decided)
        self.groups = list(groups)
        positions = {group.a: at for at, group in enumerate(groups)}
        ways = (self.shifted, self._without_crossed), (self._respelled | decided, self._by_marks)
        for places, settle in ways:
            linked = (marks.groups[side].get(n) for side, n in places)
            for at in {positions[group.a] for group in linked if group}:
                self.groups[at] = settle(groups[at])

    def _tie(self, side: str, n: int) -> Iterator[Link]:
        """None if a segment that was truly added or cut stands between."""
        step, at = self._way(side, n), n
        while (side, at) in self.absorbed and self._way(side, at) == step:
            at += step
        if (group := self._marks.groups[side].get(at)) and not group.moved:
            yield Link(a=n, b=group.b[0]) if side == "a" else Link(a=group.a[0], b=n)

    def _way(self, side: str, n: int) -> int:
        return 1 if self.shifts.leaning[side, (n,)] > 0 else -1

    def _text(self, side: str, segments: Sequence[int]) -> str:
        return passage(self._marks.versions[side], segments)

    def _without_crossed(self, group: ComparedGroup) -> ComparedGroup:
        rest = []
        for side, segments in (("a", group.a), ("b", group.b)):
            text, words = self._text(side, segments), self.shifts.crossed.get((side, segments), ())
            edges = [0, *(edge for word in sorted(words) for edge in word), len(text)]
            rest.append(" ".join(map(text.__getitem__, map(slice, edges[::2], edges[1::2]))))
        before, after, kept = word_counts(rest[0], rest[1], self._language)
        change = change_of_words(before, after, kept)
        # The signs at a boundary differ as a matter of course.
        if written_words(rest[0]) == written_words(rest[1]):
            change = "emphasis" if group.emphasis else "identical"
        return _with_change(group, change, before + after - 2 * kept)

    def _with_listed_words(
        self, groups: Sequence[ComparedGroup], equivalences: Sequence[Sequence[str]]
    ) -> Iterator[_Place]:
        spellings = [spelling for same in equivalences for spelling in same]
        listed = {spelling_key(word, self._language) for word in written_words(" ".join(spellings))}
        for group in groups if listed else ():
            if group.changed_words:
                passages = self._text("a", group.a), self._text("b", group.b)
                if not listed.isdisjoint(_unshared(*passages, self._language)):
                    yield "a", group.a[0]

    def _by_marks(self, group: ComparedGroup) -> ComparedGroup:
        found = [
            one
            for side in "ab"
            for n in getattr(group, side)
            for one in self._marks.in_segment(side, n, reach=1)
            if one.kind
        ]
        gone, come = (self._count(one for one in found if one.side == side) for side in "ab")
        ways = tuple({one.emphasis: 0 for one in found if one.emphasis and group.emphasis})
        if gone or come:
            kept = max(group.words - gone - come, 0) // 2
            change = change_of_words(kept + gone, kept + come, kept)
        elif any(one.kind != "emphasis" for one in found):
            change = "spelling"
        else:
            change = "emphasis" if ways else "identical"
        return replace(_with_change(group, change, min(gone + come, group.words)), restylings=ways)

    def _count(self, found: Iterator[WordMark]) -> int:
        spans = {(one.side, *one.span) for one in found if one.kind in _OF_WORDS}
        versions = self._marks.versions
        return sum(word_count(versions[side].text[start:end]) for side, start, end in spans)

    def _remarks(self, decided: set[_Place]) -> list[tuple[str, Remark]]:
        """Each stands with the later version's words, or with the earlier's where it has none."""
        marks = self._marks
        if not any(one.category or one.note for one in marks.decisions):
            return []
        found = {}
        for side, n in sorted(decided):
            near = [one for one in marks.near(side, n, NOTHING, 1) if one.remark]
            for old, new in zip(near[::2], near[1::2], strict=True):
                found[old.span, new.span] = new if new.span[0] < new.span[1] else old
        return [
            (one.side, replace(one.remark, segment=marks.segment_at(one.side, one.span[0])))
            for _, one in sorted(found.items())
            if one.remark
        ]


def _with_change(group: ComparedGroup, change: str, changed_words: int) -> ComparedGroup:
    """A split, a merge and the kind that an editor chose all stay."""
    if group.change not in _BY_WORDING or any(link.change for link in group.links):
        change = group.change
    return replace(group, change=change, changed_words=changed_words)


@by_wording
def _unshared(old: str, new: str, language: str) -> frozenset[str]:
    a, b = (Counter(spelling_key(w, language) for w in written_words(t)) for t in (old, new))
    return frozenset((a - b) + (b - a))
