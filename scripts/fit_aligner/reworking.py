"""Ways to rework a whole version while its links stay known."""

import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from scripts.fit_aligner import rewriting

_STOCK_LINES = (
    *("CHAPTER {}.", "Kapitel {}", "{}.", "PART TWO", "Letter {}", "Introduction.", "* * *"),
    *("Am {}. März.", "Den {}. October", "April {}th, 1802.", "See page {}.", "Summary."),
    *("Yes.", "Why?", "Ach!", "Nein!", "Lebe wohl!", "Oh, no!", "Was nun?", "It was not so."),
)


@dataclass(frozen=True)
class Segment:
    """Segments of two versions are linked if they share a fact."""

    text: str
    facts: frozenset[int]
    paragraph: int


Draft = list[Segment]


def lot(text: str, purpose: str) -> float:
    """A number from 0 to 1 that is fixed for a text, so that the same variants recur."""
    return zlib.crc32(f"{purpose}{text}".encode()) / 2**32


def blocks(draft: Draft, chance: random.Random) -> list[Draft]:
    """Paragraphs, and parts of long ones."""
    found = []
    for _, paragraph in groupby(draft, key=lambda segment: segment.paragraph):
        rest = list(paragraph)
        while rest:
            size = chance.randint(2, 8)
            found.append(rest[:size])
            rest = rest[size:]
    return found


def cut(draft: Draft, chance: random.Random, *, singles: float, passages: float) -> Draft:
    kept = [block for block in blocks(draft, chance) if chance.random() >= passages]
    return [s for block in kept for s in block if chance.random() >= singles] or draft[:2]


def move_passages(draft: Draft, chance: random.Random, rate: float) -> Draft:
    order = blocks(draft, chance)
    for _ in range(sum(chance.random() < rate for _ in order)):
        start = chance.randrange(len(order))
        moved = order[start : start + chance.randint(1, 2)]
        del order[start : start + len(moved)]
        to = chance.randrange(len(order) + 1)
        order[to:to] = moved
    return [segment for block in order for segment in block]


def move_singles(draft: Draft, chance: random.Random, rate: float, reach: int) -> Draft:
    draft = list(draft)
    for _ in range(sum(chance.random() < rate for _ in draft[1:])):
        start = chance.randrange(len(draft))
        moved = draft.pop(start)
        to = chance.randint(max(start - reach, 0), min(start + reach, len(draft)))
        draft.insert(to, replace(moved, paragraph=draft[max(to - 1, 0)].paragraph))
    return draft


def merge(draft: Draft, rate: float, spared: frozenset[int] = frozenset()) -> Draft:
    """Join neighbours, unless they hold a `spared` fact."""
    merged = draft[:1]
    for segment in draft[1:]:
        last = merged[-1]
        facts = last.facts | segment.facts
        joins = last.paragraph == segment.paragraph and lot(last.text, "merge") < rate
        if joins and not facts & spared:
            merged[-1] = Segment(f"{last.text} {segment.text}", facts, last.paragraph)
        else:
            merged.append(segment)
    return merged


def split(draft: Draft, shortest: int, wanted: Callable[[Segment], bool]) -> Draft:
    """Cut the wanted segments into sentences. Nobody knows which piece holds which of two facts."""
    pieces = []
    for segment in draft:
        if len(segment.facts) < 2 and wanted(segment):
            texts = map(rewriting.as_sentence, rewriting.clauses(segment.text, shortest))
            pieces += [replace(segment, text=text) for text in texts]
        else:
            pieces.append(segment)
    return pieces


def shift(draft: Draft, rate: float, spared: frozenset[int]) -> Draft:
    """Let some segments end a clause earlier, which then opens the next one."""
    shifted = draft[:1]
    for segment in draft[1:]:
        last = shifted[-1]
        *head, tail = rewriting.clauses(last.text, 5)
        facts = last.facts | segment.facts
        if head and lot(last.text, "shift") < rate and len(facts) == 2 and not facts & spared:
            shifted[-1] = replace(last, text=rewriting.as_sentence(" ".join(head)))
            opening = rewriting.as_sentence(tail).rstrip(".")
            segment = Segment(f"{opening}, {segment.text}", facts, last.paragraph)
        shifted.append(segment)
    return shifted


def reword(draft: Draft, synonyms: rewriting.Thesaurus, context: dict[int, str]) -> Draft:
    """`context` holds the words that surround each fact in its source."""
    around = [context.get(min(segment.facts, default=-1), "") for segment in draft]
    return [
        replace(segment, text=rewriting.reworded(segment.text, synonyms, nearby))
        for segment, nearby in zip(draft, around, strict=True)
    ]


def digress(draft: Draft, rate: float, strangers: list[str]) -> Draft:
    longer = []
    for segment in draft:
        longer.append(segment)
        if lot(segment.text, "digress") < rate:
            stranger = strangers[int(lot(segment.text, "stranger") * len(strangers))]
            text = rewriting.digression(segment.text, stranger)
            longer.append(Segment(text, frozenset(), segment.paragraph))
    return longer


def restate(
    draft: Draft, chance: random.Random, rate: float, synonyms: rewriting.Thesaurus
) -> Draft:
    """Say some things twice, as a headline or a summary does. People link either copy, or both."""
    draft = list(draft)
    for original in [segment for segment in draft if lot(segment.text, "restate") < rate]:
        gist = max(rewriting.clauses(original.text, 8), key=lambda clause: lot(clause, "gist"))
        if lot(gist, "reword") < 0.6:
            gist = rewriting.reworded(gist, synonyms, original.text)
        linked = chance.choice(("original", "original", "original", "copy", "both"))
        if linked == "copy":
            draft[draft.index(original)] = replace(original, facts=frozenset())
        to = chance.choice((0, 1, chance.randrange(len(draft))))
        facts = frozenset() if linked == "original" else original.facts
        beside = draft[min(to, len(draft) - 1)]
        draft.insert(to, Segment(rewriting.as_sentence(gist), facts, beside.paragraph))
    return draft


def repeat(a: Draft, b: Draft, chance: random.Random) -> tuple[Draft, Draft]:
    """Give a few linked segments one wording, so that only their place tells them apart."""
    shared = sorted({s.facts for s in a if s.facts} & {s.facts for s in b}, key=sorted)
    chosen = chance.sample(shared, min(len(shared), chance.randint(2, 5)))

    def with_refrain(draft: Draft) -> Draft:
        refrain = next((s.text for s in draft if s.facts in chosen[:1]), "")
        return [replace(s, text=refrain) if s.facts in chosen else s for s in draft]

    return with_refrain(a), with_refrain(b)


def add_refrain(a: Draft, b: Draft, refrain: str, chance: random.Random) -> tuple[Draft, Draft]:
    """Put the refrain after some of the segments that both versions have once."""
    spared = repeated_facts(a) | repeated_facts(b)
    shared = sorted({f for s in a for f in s.facts} & {f for s in b for f in s.facts} - spared)
    rate = chance.uniform(0.15, 0.6)
    chosen = {fact for fact in shared if chance.random() < rate}

    def sung(draft: Draft) -> Draft:
        longer = []
        for segment in draft:
            longer.append(segment)
            for fact in segment.facts & chosen:
                longer.append(Segment(refrain, frozenset({-1 - fact}), segment.paragraph))
        return longer

    return sung(a), sung(b)


def echo(draft: Draft, chance: random.Random) -> Draft:
    """Quote a passage of the version once more, far from where it belongs."""
    start = chance.randrange(len(draft))
    quoted = draft[start : start + chance.randint(1, min(len(draft) // 3 + 1, 4))]
    to = chance.choice((0, len(draft), chance.randrange(len(draft))))
    if start - 2 <= to <= start + len(quoted) + 2:
        return draft
    paragraph = draft[min(to, len(draft) - 1)].paragraph
    return [*draft[:to], *(Segment(s.text, frozenset(), paragraph) for s in quoted), *draft[to:]]


def strew(a: Draft, b: Draft, chance: random.Random) -> tuple[Draft, Draft]:
    """Put stock lines into both versions, at places that have nothing to do with each other."""
    a, b, size = list(a), list(b), min(len(a), len(b))
    for line in chance.sample(_STOCK_LINES, min(size // 25, chance.randint(1, 4))):
        number = chance.randint(1, 9)
        for draft in (a, b):
            to = chance.randrange(len(draft))
            text = line.format(number + chance.choice((0, 0, 1)))
            draft.insert(to, Segment(text, frozenset(), draft[to].paragraph))
    return a, b


def repeated_facts(draft: Draft) -> frozenset[int]:
    """The facts that are spread over several segments, or share a segment with another."""
    seen: set[int] = set()
    found: set[int] = set()
    for segment in draft:
        found |= segment.facts if len(segment.facts) > 1 else segment.facts & seen
        seen |= segment.facts
    return frozenset(found)
