"""A file's word links and decisions on the words of two versions, and what does not fit there."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from alignment._differing.findings import FINDINGS
from alignment._differing.link_groups import link_groups
from alignment.edition import Edition, Pair, Version, WordDecision, WordFinding, WordLink
from alignment.exchange._word_places import Words, carried_words
from alignment.messages import InputError, Message
from alignment.spans import Span

_KINDS = ("link", "no-counterpart", "unlinked", "dismissed")
_LINKS_AN_ENTRY, _SPARE_LINKS = 10, 100_000
"""A phrase links each of its words to all others, so a small file could fill the memory."""
_Place = Callable[[Span], tuple[Span, ...]]
_One = WordLink | WordDecision

_NO_WORDS = Message(
    "Word links that name no whole words of the text were left out: %(decided)s decided, "
    "%(proposed)s proposed."
)
_NOT_FOUND = Message(
    "Word links whose words are not in this pair’s texts were left out: %(decided)s decided, "
    "%(proposed)s proposed. One is “%(example)s”."
)
_NOT_LINKED = Message(
    "Word links whose words are not in one linked passage were left out: %(decided)s decided, "
    "%(proposed)s proposed. One is “%(example)s”."
)


def has_words(pair: Pair) -> bool:
    return bool(pair.word_links or pair.word_decisions)


def without_words(pair: Pair) -> Pair:
    return replace(pair, word_links=(), word_decisions=(), word_findings=())


def checked_words(edition: Edition, notices: list[Message]) -> Edition:
    """For an edition that is `checked`. Each span is one word or sign afterwards."""
    named = {at for pair in edition.pairs if has_words(pair) for at in (pair.a, pair.b)}
    words = {at: Words(edition.versions[at]) for at in named}
    pairs = []
    for pair in edition.pairs:
        a, b = edition.versions[pair.a], edition.versions[pair.b]
        findings = tuple(one for one in pair.word_findings if _is_sound(one, a, b))
        if has_words(pair):
            both = words[pair.a], words[pair.b]
            fitting = _Fitting(pair, both, (both[0].under, both[1].under), _NO_WORDS)
            pairs.append(replace(fitting.fitted(pair), word_findings=findings))
            notices += fitting.notices((a, b))
        else:
            pairs.append(replace(pair, word_findings=findings))
    return replace(edition, pairs=tuple(pairs))


def carry_words(
    imported: Pair,
    theirs: Sequence[Version],
    onto: Sequence[Sequence[Sequence[int]]],
    ours: Sequence[Version],
    pair: Pair,
) -> tuple[Pair, list[Message]]:
    """Our `pair` with the imported one's words. On each side, `onto` leads to our segments."""
    if not has_words(imported):
        return pair, []
    both = Words(ours[0]), Words(ours[1])

    def place(side: int) -> _Place:
        if theirs[side].text == ours[side].text:
            return both[side].under
        found = carried_words(Words(theirs[side]), both[side], onto[side])
        return lambda span: found.get(span, ())

    fitting = _Fitting(pair, both, (place(0), place(1)), _NOT_FOUND)
    return fitting.fitted(imported), list(fitting.notices(theirs))


def as_decisions(links: Iterable[WordLink]) -> Iterator[WordDecision]:
    """Words with the same counterparts make one phrase."""
    counterparts: dict[tuple[Span, str], set[Span]] = {}
    for link in links:
        counterparts.setdefault((link.a, link.origin), set()).add(link.b)
    phrases: dict[tuple[tuple[Span, ...], str], list[Span]] = {}
    for (word, origin), others in sorted(counterparts.items()):
        phrases.setdefault((tuple(sorted(others)), origin), []).append(word)
    for (b, origin), a in phrases.items():
        yield WordDecision(kind="link", a=tuple(a), b=b, origin=origin)


def _is_known(one: WordDecision) -> bool:
    return one.kind in _KINDS and (all if one.kind == "link" else any)((one.a, one.b))


def _is_sound(finding: WordFinding, a: Version, b: Version) -> bool:
    sides = (finding.a, a), (finding.b, b)
    inside = (0 <= start <= end <= len(version.text) for (start, end), version in sides)
    return finding.kind in FINDINGS and all(inside)


class _Fitting:
    """`places` gives each side's words for a span, and `missing` says why there are none."""

    def __init__(
        self,
        pair: Pair,
        words: tuple[Words, Words],
        places: tuple[_Place, _Place],
        missing: Message,
    ) -> None:
        self.pair, self.words, self.places, self.missing = pair, words, places, missing
        self.passages: tuple[dict[int, int], dict[int, int]] = {}, {}
        for number, group in enumerate(link_groups(pair.links)):
            for known, segments in zip(self.passages, (group.a, group.b), strict=True):
                known.update(dict.fromkeys(segments, number))
        self.lost: dict[Message, list[_One]] = {}
        self.narrowed = self.unknown = 0
        self.room = _SPARE_LINKS

    def fitted(self, given: Pair) -> Pair:
        self.room += _LINKS_AN_ENTRY * (len(given.word_links) + len(given.word_decisions))
        decisions = tuple(dict.fromkeys(filter(None, map(self._decision, self._decided(given)))))
        binding = [one for one in decisions if one.kind != "dismissed"]
        in_a, in_b = ({span for one in binding for span in getattr(one, side)} for side in "ab")
        proposals = (one for one in given.word_links if one.origin == "proposal")
        placed = (link for one in proposals for link in self._links(one))
        links = {(x.a, x.b): x for x in placed if x.a not in in_a and x.b not in in_b}
        for one in decisions:
            for a, b in self._ends(one.a, one.b) if one.kind == "link" else ():
                links[a, b] = WordLink(a=a, b=b, origin=one.origin)
        ordered = tuple(links[ends] for ends in sorted(links))
        return replace(self.pair, word_links=ordered, word_decisions=decisions)

    def notices(self, theirs: Sequence[Version]) -> Iterator[Message]:
        for cause, lost in self.lost.items():
            decided = sum(isinstance(one, WordDecision) for one in lost)
            counts = {"decided": decided, "proposed": len(lost) - decided}
            yield Message(cause.template, **counts, example=_wording(lost[0], theirs))
        if self.narrowed:
            yield Message(
                "Decisions on words that lost some of their words, and hold for the others: "
                "%(count)s.",
                count=self.narrowed,
            )
        if self.unknown:
            yield Message(
                "Decisions on words that were left out, since their kind is unknown or does not "
                "suit their words: %(count)s.",
                count=self.unknown,
            )

    def _decided(self, given: Pair) -> list[WordDecision]:
        """A person's link is kept through its decision, so one that has none gets it here."""
        stated = list(filter(_is_known, given.word_decisions))
        self.unknown += len(given.word_decisions) - len(stated)
        made = {ends for one in stated if one.kind == "link" for ends in self._ends(one.a, one.b)}
        loose = (x for x in given.word_links if x.origin != "proposal" and (x.a, x.b) not in made)
        return [*stated, *as_decisions(loose)]

    def _links(self, link: WordLink) -> Iterator[WordLink]:
        a, b = self.places[0](link.a), self.places[1](link.b)
        if self._fits(link, a, b, is_found=bool(a and b)):
            yield from (WordLink(a=x, b=y, score=link.score) for x, y in self._ends(a, b))

    def _ends(self, a: Sequence[Span], b: Sequence[Span]) -> Iterator[tuple[Span, Span]]:
        self.room -= len(a) * len(b)
        if self.room < 0:
            raise InputError(
                "The file links phrases of hundreds of words. Divide those word links, or remove "
                "them."
            )
        return product(a, b)

    def _decision(self, one: WordDecision) -> WordDecision | None:
        found = list(map(self.places[0], one.a)), list(map(self.places[1], one.b))
        a, b = (tuple(sorted({span for spans in side for span in spans})) for side in found)
        placed = replace(one, a=a, b=b)
        if not self._fits(one, a, b, is_found=_is_known(placed)):
            return None
        self.narrowed += not all(map(all, found))
        return placed

    def _fits(self, one: _One, a: Iterable[Span], b: Iterable[Span], *, is_found: bool) -> bool:
        passages = {
            self.passages[side].get(self.words[side].segments[span])
            for side, spans in enumerate((a, b))
            for span in spans
        }
        fits = is_found and len(passages) == 1 and None not in passages
        if not fits:
            self.lost.setdefault(_NOT_LINKED if is_found else self.missing, []).append(one)
        return fits


def _wording(one: _One, versions: Sequence[Version]) -> str:
    sides = ((one.a,), (one.b,)) if isinstance(one, WordLink) else (one.a, one.b)
    words = (
        " ".join(version.text[start:end] for start, end in spans)[:40]
        for version, spans in zip(versions, sides, strict=True)
    )
    return " ↔ ".join(filter(None, words))
