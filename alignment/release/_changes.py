"""What changed in a pair from one release to the next."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from rapidfuzz.distance import Levenshtein

from alignment._words import token_spans
from alignment.messages import Message
from alignment.release._contents import Decisions, Place, ReleasedPair, Ruling
from alignment.release._decided_words import MARKS, DecidedWords, Word

_Naming = Callable[[Place], str]
_MOST_NAMED = 8
_OTHER = {"a": "b", "b": "a"}


@dataclass(frozen=True)
class PairWithTexts:
    """A pair with the texts of its sides "a" and "b"."""

    pair: ReleasedPair
    texts: tuple[str, str]

    def segments(self, side: str) -> list[str]:
        text = self.texts[side == "b"]
        return [text[start:end] for start, end in getattr(self.pair, f"{side}_spans")]

    def essence(self) -> list[object]:
        """Equal where the same was decided on the same segments, whatever the pair is called."""
        pair = self.pair
        layers = (
            vars(k) | {"decisions": _listed(k.decisions), "words": _listed(k.words)}
            for k in pair.layers
        )
        return [
            *(self.texts, pair.level, pair.a_spans, pair.b_spans, _listed(pair.gold)),
            pair.gold_words,
            sorted(sorted(layer.items()) for layer in layers),
            sorted((ruling.a, ruling.b, ruling.choice, ruling.reason) for ruling in pair.rulings),
        ]

    def by_number(
        self, words: DecidedWords, renumbered: Callable[[Place], Place]
    ) -> set[tuple[str, tuple[tuple[Place, int], ...]]]:
        """Each word as its segment and its number there, which few corrections change."""

        def numbered(word: Word) -> tuple[Place, int]:
            side, (start, _end) = word
            spans = getattr(self.pair, f"{side}_spans")
            segment = bisect_right(spans, start, key=itemgetter(0)) - 1
            before = self.texts[side == "b"][spans[segment][0] : start]
            return renumbered((side, segment)), len(token_spans(before))

        links = {("link", (numbered(("a", a)), numbered(("b", b)))) for a, b in words.links}
        return links | {(k, (numbered(word),)) for k in MARKS for word in getattr(words, k)}

    def mirrored(self) -> "PairWithTexts":
        """With its second version first."""
        pair = self.pair
        turned = replace(
            pair,
            a=pair.b,
            b=pair.a,
            a_spans=pair.b_spans,
            b_spans=pair.a_spans,
            gold=_mirrored(pair.gold),
            gold_words=pair.gold_words.mirrored(),
            layers=tuple(
                replace(k, decisions=_mirrored(k.decisions), words=k.words.mirrored())
                for k in pair.layers
            ),
            rulings=tuple(replace(ruling, a=ruling.b, b=ruling.a) for ruling in pair.rulings),
        )
        return PairWithTexts(turned, (self.texts[1], self.texts[0]))

    def with_reasons_of(self, old: "PairWithTexts") -> "PairWithTexts":
        """For a release that withholds its reasons: a ruling that stayed keeps the one it had."""
        moved = _Renumbering(old, self)
        known = {replace(moved.ruling(one), reason=""): one.reason for one in old.pair.rulings}
        rulings = (replace(one, reason=known.get(one, one.reason)) for one in self.pair.rulings)
        return replace(self, pair=replace(self.pair, rulings=tuple(rulings)))


def changes(old: PairWithTexts, new: PairWithTexts, name: _Naming) -> list[Message]:
    """In links, marks, submissions, rulings and words. Another number alone is no change."""
    moved = _Renumbering(old, new)
    return [
        *_in_gold(old.pair.gold, new.pair.gold, moved, name),
        *_in_layers(old.pair, new.pair, moved),
        *_in_rulings(old.pair.rulings, new.pair.rulings, moved, name),
        *_in_words(old, new, moved, name),
    ]


def listed(names: Iterable[str]) -> str:
    """The first few, and how many more there are."""
    every = list(names)
    more = len(every) - _MOST_NAMED
    return ", ".join(every[:_MOST_NAMED]) + (f", … (+{more})" if more > 0 else "")


class _Renumbering:
    """From the old segments to the new. One that is gone gets a negative number."""

    def __init__(self, old: PairWithTexts, new: PairWithTexts) -> None:
        self._numbers = {
            (side, step.src_start + offset): step.dest_start + offset
            for side in "ab"
            for step in Levenshtein.opcodes(old.segments(side), new.segments(side))
            if step.tag in ("equal", "replace")
            for offset in range(step.src_end - step.src_start)
        }

    def place(self, place: Place) -> Place:
        return place[0], self._numbers.get(place, -1 - place[1])

    def link(self, link: tuple[int, int]) -> tuple[int, int]:
        return self.place(("a", link[0]))[1], self.place(("b", link[1]))[1]

    def decisions(self, old: Decisions) -> Decisions:
        marks = (frozenset(map(self.place, places)) for places in (old.no_counterpart, old.lacunae))
        return Decisions(frozenset(map(self.link, old.links)), *marks)

    def ruling(self, old: Ruling) -> Ruling:
        a, b = (tuple(self.place((side, n))[1] for n in getattr(old, side)) for side in "ab")
        return replace(old, a=a, b=b)


def _in_gold(
    old: Decisions, new: Decisions, moved: _Renumbering, name: _Naming
) -> Iterator[Message]:
    def links(cells: Iterable[tuple[int, int]]) -> str:
        return listed(_joined([i], [j], name) for i, j in sorted(cells))

    before = moved.decisions(old)
    if added := new.links - before.links:
        yield Message("New links in the gold: %(links)s.", links=links(added))
    if gone := [link for link in old.links if moved.link(link) not in new.links]:
        yield Message("Links that leave the gold: %(links)s.", links=links(gone))
    if marked := (new.no_counterpart - before.no_counterpart) | (new.lacunae - before.lacunae):
        names = listed(map(name, sorted(marked)))
        yield Message("Newly marked as “no counterpart” or “lacuna”: %(names)s.", names=names)


def _in_layers(old: ReleasedPair, new: ReleasedPair, moved: _Renumbering) -> Iterator[Message]:
    before = {
        k.annotator: replace(k, decisions=moved.decisions(k.decisions), words=DecidedWords())
        for k in old.layers
    }
    after = {layer.annotator: replace(layer, words=DecidedWords()) for layer in new.layers}
    if added := [name for name in after if name not in before]:
        yield Message("New submissions: %(names)s.", names=listed(added))
    if changed := [name for name in after if before.get(name, after[name]) != after[name]]:
        yield Message("Changed submissions: %(names)s.", names=listed(changed))
    if gone := [name for name in before if name not in after]:
        yield Message("Submissions that no longer count: %(names)s.", names=listed(gone))


def _in_rulings(
    old: Sequence[Ruling], new: Sequence[Ruling], moved: _Renumbering, name: _Naming
) -> Iterator[Message]:
    before = {moved.ruling(ruling): ruling for ruling in old}
    if changed := [_joined(one.a, one.b, name) for one in new if one not in before]:
        yield Message("New or changed rulings: %(names)s.", names=listed(changed))
    ruled = {(one.a, one.b) for one in new}
    if gone := [
        _joined(was.a, was.b, name) for r, was in before.items() if (r.a, r.b) not in ruled
    ]:
        yield Message("Rulings that fall away: %(names)s.", names=listed(gone))


def _in_words(
    old: PairWithTexts, new: PairWithTexts, moved: _Renumbering, name: _Naming
) -> Iterator[Message]:
    def differing(before: DecidedWords, after: DecidedWords) -> list[Place]:
        said = old.by_number(before, moved.place) ^ new.by_number(after, lambda place: place)
        return sorted({place for _kind, words in said for place, _number in words})

    if places := differing(old.pair.gold_words, new.pair.gold_words):
        names = listed(name(place) for place in places if place[1] >= 0) or "–"
        yield Message("The gold’s word links change at: %(names)s.", names=names)
    earlier = {layer.annotator: layer.words for layer in old.pair.layers}
    layers = (one for one in new.pair.layers if one.annotator in earlier)
    if changed := [k.annotator for k in layers if differing(earlier[k.annotator], k.words)]:
        yield Message("Submissions with other word links: %(names)s.", names=listed(changed))


def _joined(a: Iterable[int], b: Iterable[int], name: _Naming) -> str:
    sides = (" + ".join(name((s, n)) for n in numbers) for s, numbers in (("a", a), ("b", b)))
    return "\xa0↔\xa0".join(filter(None, sides)) or "–"


def _listed(decisions: Decisions | DecidedWords) -> list[object]:
    return [sorted(part) for part in vars(decisions).values()]


def _mirrored(decisions: Decisions) -> Decisions:
    marks = (
        frozenset((_OTHER[side], number) for side, number in places)
        for places in (decisions.no_counterpart, decisions.lacunae)
    )
    return Decisions(frozenset((j, i) for i, j in decisions.links), *marks)
