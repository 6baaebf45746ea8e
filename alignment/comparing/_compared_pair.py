"""A pair's groups and marks by segment. After an edit, only those near it are compared again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alignment._differing.emphasis import Styles
from alignment._differing.groups import ComparedGroup, compared, language_of, shared_language
from alignment._differing.link_groups import link_groups
from alignment._differing.moves import moved_ends
from alignment._differing.word_diff import Ignore
from alignment._runs import Runs
from alignment.comparing._marks import PairMarks
from alignment.comparing._settling import Settled
from alignment.comparing._stretches import Differences
from alignment.edition import Edition, Link, Mark, Pair, Remark, Version


def altered_segments(before: Version, now: Version) -> set[int]:
    """The numbers under which the version now has other words, styles, page or note, or none."""
    if before.segments == now.segments and before.marked_fields() == now.marked_fields():
        return set()
    numbers = set(range(max(len(before.segments), len(now.segments))))
    if before.lacunae or now.lacunae or before.records_emphasis != now.records_emphasis:
        return numbers
    shown = (_as_compared(before), _as_compared(now))
    return numbers - {n for n, (was, is_) in enumerate(zip(*shown, strict=False)) if was == is_}


def _as_compared(version: Version) -> Iterator[tuple[object, ...]]:
    runs = Runs(version)
    for start, end in version.segments:
        yield (
            version.text[start:end],
            version.pages and version.page_at(start),
            version.notes and version.note_at(start),
            (version.markup and Styles(runs, [(start, end)])) or None,
            [line.value for line in runs.lines_in((start, end))] if runs.lines else [],
        )


@dataclass(frozen=True)
class Earlier:
    """The same two versions before some edits, and the `altered_segments` of each since."""

    compared: "ComparedPair"
    altered_a: set[int]
    altered_b: set[int]


class ComparedPair:
    """`word_marks` and `settled` are `None` for a translation, whose words are not compared."""

    def __init__(
        self,
        edition: Edition,
        pair: Pair,
        earlier: Earlier | None = None,
        *,
        with_emphasis: bool = True,
    ) -> None:
        self.pair = pair
        a, b = edition.versions[pair.a], edition.versions[pair.b]
        self.language = shared_language(a, b)
        self.ends = {(link.a, link.b) for link in pair.links}
        self.marks: dict[tuple[str, int], Mark] = {(m.side, m.segment): m for m in pair.marks}
        kept: list[ComparedGroup] = []
        loose: Sequence[Link] = pair.links
        if earlier and earlier.compared.language == self.language:
            kept, loose = _untouched(earlier, pair)
        found = link_groups(loose)
        is_in_place = earlier and not (earlier.altered_a or earlier.altered_b)
        if earlier and is_in_place and earlier.compared.ends == self.ends:
            self.moved: set[tuple[int, int]] = earlier.compared.moved
        else:
            self.moved = moved_ends(a, b, [*kept, *found])
        # An edit can make a passage count as moved that is far away from it.
        turned = {i for i, _ in self.moved ^ earlier.compared.moved} if earlier else set()
        found += [group for group in kept if not turned.isdisjoint(group.a)]
        kept = [group for group in kept if turned.isdisjoint(group.a)]
        anew = compared(a, b, found, self.moved, with_emphasis)
        self.by_wording = self.groups = sorted([*kept, *anew], key=lambda group: group.a)
        self.word_marks: PairMarks | None = None
        self.settled: Settled | None = None
        if self.language is not None:
            self._settle(edition, language_of(a, b), earlier.compared if earlier else None)
        self.of_a = {n: group for group in self.groups for n in group.a}
        self.of_b = {n: group for group in self.groups for n in group.b}

    def _settle(self, edition: Edition, language: str, before: "ComparedPair | None") -> None:
        marks = PairMarks(
            edition, self.pair, self.by_wording, before.word_marks if before else None
        )
        earlier = before.settled if before else None
        settled = Settled(edition, self.pair, marks, self.by_wording, language, earlier)
        self.word_marks, self.settled, self.groups = marks, settled, settled.groups

    def add_differences(self, found: Differences, side: str, n: int, ignore: Ignore) -> None:
        """A segment without a link has none, unless some of its words stand in a linked one."""
        group = (self.of_a if side == "a" else self.of_b).get(n)
        if self.word_marks is None or not (group or self.is_shifted(side, n)):
            return
        if group and not group.emphasis and self.word_marks.is_verbatim(group):
            return
        for one in self.word_marks.in_segment(side, n, ignore):
            if one.kind in ("transposition", "move"):
                found.transposed.append(one.span)
            elif one.kind == "emphasis":
                if one.emphasis and group and group.emphasis:
                    own = found.restyled_later if side == "a" else found.restyled
                    own.append((one.span, one.emphasis))
            elif one.kind:
                (found.dropped if side == "a" else found.added).append(one.span)

    def remarks(self) -> Iterator[tuple[int, Remark]]:
        """Those on variants, each with the position of its version."""
        for side, remark in self.settled.remarks if self.settled else ():
            yield getattr(self.pair, side), remark

    @property
    def ties(self) -> tuple[Link, ...]:
        return self.settled.ties if self.settled else ()

    def is_shifted(self, side: str, segment: int) -> bool:
        return self.settled is not None and (side, segment) in self.settled.shifted

    def shifted_words(self, side: str, segment: int) -> int:
        """Of a segment without a link."""
        return len(self.settled.shifts.crossed.get((side, (segment,)), ())) if self.settled else 0

    def is_absorbed(self, side: str, segment: int) -> bool:
        return self.settled is not None and (side, segment) in self.settled.absorbed

    def state(self, side: str, segment: int) -> str:
        mark = self.marks.get((side, segment))
        return mark.state if mark else ""

    def review(self, side: str, segment: int) -> str:
        """How sure it is that a segment has no link."""
        if not self.state(side, segment):
            return "unreviewed"
        return "derived" if self.marks[side, segment].inferred else "confirmed"

    def differing(self, before: "ComparedPair", side: str) -> set[int]:
        """The segments on one side whose group or mark may not be as it was."""
        old, new = (before.of_a, self.of_a) if side == "a" else (before.of_b, self.of_b)
        marks = (
            {(m.segment, m.state, m.note, m.inferred) for m in one.pair.marks if m.side == side}
            for one in (before, self)
        )
        remarked = {mark[0] for mark in set.symmetric_difference(*marks)}
        regrouped = {n for n in new if new[n] is not old.get(n) and new[n] != old.get(n)}
        shifts = self._shifts(side) ^ before._shifts(side)
        return remarked | (old.keys() - new.keys()) | regrouped | {n for n, _ in shifts}

    def _shifts(self, side: str) -> set[tuple[int, bool]]:
        places = self.settled.shifted if self.settled else ()
        return {(n, self.is_absorbed(side, n)) for own, n in places if own == side}


def _untouched(earlier: Earlier, pair: Pair) -> tuple[list[ComparedGroup], Sequence[Link]]:
    """The earlier groups that still hold, and the pair's other links."""
    before = earlier.compared
    changed = set() if before.pair.links == pair.links else {*before.pair.links} ^ {*pair.links}
    in_a = earlier.altered_a | {link.a for link in changed}
    in_b = earlier.altered_b | {link.b for link in changed}
    kept = [g for g in before.by_wording if in_a.isdisjoint(g.a) and in_b.isdisjoint(g.b)]
    grouped = {n for group in kept for n in group.a}
    return kept, [link for link in pair.links if link.a not in grouped]
