"""The many ways in which a text gets reworked, and how often each is used."""

import random
from collections.abc import Callable
from dataclasses import replace

from scripts.fit_aligner import reworking as work
from scripts.fit_aligner.reworking import Draft, Segment, lot
from scripts.fit_aligner.rewriting import respelled
from scripts.fit_aligner.sources import Drafts, Source, excerpt, rendering_of


def faithful(source: Source, chance: random.Random) -> Drafts:
    """A translation or a revision: the order stays, but sentences end in other places."""
    a, b = excerpt(source, chance, 6, 160)
    rate, loss = chance.uniform(0, 0.25), chance.uniform(0, 0.06)
    a = work.split(a, 7, lambda s: lot(s.text, "split") < rate)
    spared = work.repeated_facts(a)
    b = work.split(b, 7, lambda s: lot(s.text, "split") < rate and not s.facts & spared)
    b = work.shift(b, rate / 2, spared | work.repeated_facts(b))
    spared |= work.repeated_facts(b)
    a, b = (work.cut(draft, chance, singles=loss, passages=loss / 2) for draft in (a, b))
    return work.merge(a, rate / 2, spared), work.merge(b, rate / 2, spared)


def reordered(source: Source, chance: random.Random) -> Drafts:
    """Both versions lose passages, and passages and sentences move."""
    a, b = excerpt(source, chance, 20, 280)
    loss, unrest = chance.uniform(0.03, 0.2), chance.uniform(0.05, 0.3)
    a, b = (work.cut(draft, chance, singles=loss, passages=loss) for draft in (a, b))
    b = work.move_singles(work.move_passages(b, chance, unrest), chance, unrest / 4, len(b))
    rate = chance.uniform(0.02, 0.12)
    a = work.merge(a, rate, work.repeated_facts(b))
    return a, work.merge(b, rate, work.repeated_facts(a))


def _simplified(source: Source, chance: random.Random) -> Drafts:
    """Plain language: short sentences, explanations, and much that is left out."""
    a, b = excerpt(source, chance, 12, 70)
    b = work.cut(b, chance, singles=chance.uniform(0, 0.4), passages=chance.uniform(0, 0.4))
    b = _in_short_sentences(b, source, chance)
    b = work.digress(b, chance.uniform(0, 0.3), source.strangers)
    a = work.cut(a, chance, singles=chance.uniform(0, 0.2), passages=chance.uniform(0, 0.3))
    b = work.move_passages(b, chance, chance.choice((0, 0, 0.1, 0.3)))
    return a, work.move_singles(b, chance, chance.uniform(0, 0.15), 5)


def _summarised(source: Source, chance: random.Random) -> Drafts:
    """A few short sentences in an order of their own, some of which draw on two."""
    a, b = excerpt(source, chance, 8, 40)
    b = work.cut(b, chance, singles=chance.uniform(0.2, 0.65), passages=chance.uniform(0, 0.3))
    b = work.move_singles(b, chance, chance.uniform(0, 0.5), chance.choice((2, 9)))
    b = _in_short_sentences(b, source, chance, loss=chance.uniform(0.2, 0.5))
    b = work.move_singles(b, chance, chance.uniform(0, 0.2), 3)
    b = work.merge(b, chance.uniform(0, 0.2), work.repeated_facts(b))
    a = work.cut(a, chance, singles=chance.uniform(0, 0.15), passages=0)
    a = work.restate(a, chance, chance.uniform(0, 0.2), source.synonyms)
    return a, work.digress(b, chance.uniform(0, 0.15), source.strangers)


def _in_short_sentences(b: Draft, source: Source, chance: random.Random, loss: float = 0) -> Draft:
    b = work.split(b, 5, lambda segment: True)
    b = work.cut(b, chance, singles=loss or chance.uniform(0, 0.25), passages=0)
    share = chance.choice((0, 0.5, 1, 1))
    loose = work.reword(b, source.synonyms, source.context)
    return [new if chance.random() < share else old for old, new in zip(b, loose, strict=True)]


def _retold(source: Source, chance: random.Random) -> Drafts:
    """The same events in about the same order, in other words."""
    a, b = excerpt(source, chance, 15, 120)
    loss, rate = chance.uniform(0.02, 0.3), chance.uniform(0, 0.4)
    b = work.split(b, 5, lambda segment: lot(segment.text, "split") < rate)
    b = work.reword(b, source.synonyms, source.context)
    spared = work.repeated_facts(b)
    a = work.split(a, 7, lambda s: lot(s.text, "split") < rate and not s.facts & spared)
    a, b = (work.cut(draft, chance, singles=loss, passages=loss / 2) for draft in (a, b))
    b = work.move_singles(b, chance, chance.uniform(0, 0.1), 4)
    b = work.move_passages(b, chance, chance.choice((0, 0, 0.1)))
    return work.merge(a, rate / 3, work.repeated_facts(a)), b


def _shuffled(source: Source, chance: random.Random) -> Drafts:
    a, b = excerpt(source, chance, 3, 40)
    loss = chance.choice((0, 0, 0.2))
    a, b = (work.cut(draft, chance, singles=loss, passages=0) for draft in (a, b))
    return a, [replace(s, paragraph=0) for s in chance.sample(b, len(b))]


def fragment(source: Source, chance: random.Random) -> Drafts:
    """One version covers a small part of the other, or both are tiny."""
    a, b = excerpt(source, chance, 2, 150)
    size = max(round(len(b) * chance.uniform(0, 0.3)), 1)
    start = chance.randrange(len(b) - size + 1)
    b = b[start : start + size]
    if chance.random() < 0.3:
        a = [segment for segment in a if any(segment.facts & other.facts for other in b)] or a
    return a, b


def _lightly_changed(source: Source, chance: random.Random) -> Drafts:
    loss = chance.uniform(0, 0.15)
    a, b = (work.cut(d, chance, singles=loss, passages=loss) for d in (source.a, source.b))
    return a, work.move_passages(b, chance, chance.choice((0, 0, 0.2)))


def as_told(source: Source, chance: random.Random) -> Drafts:
    """Two tellings of one story, each with its own omissions."""
    a, b = (
        work.cut(draft, chance, singles=chance.uniform(0, 0.2), passages=chance.uniform(0, 0.15))
        for draft in (source.a, source.b)
    )
    b = work.move_singles(b, chance, chance.choice((0, 0, 0.1)), 5)
    b = work.move_passages(b, chance, chance.choice((0, 0, 0, 0.25)))
    return a, work.merge(b, chance.choice((0, 0, 0.2)))


def _in_part(source: Source, chance: random.Random) -> Drafts:
    """A passage as it was rendered, of which one version may lack some paragraphs."""
    drafts = list(excerpt(source, chance, 12, 150))
    side, loss = chance.randrange(2), chance.choice((0, 0, 0.1, 0.25))
    drafts[side] = work.cut(drafts[side], chance, singles=loss / 5, passages=loss)
    return drafts[0], drafts[1]


def _rearranged(source: Source, chance: random.Random) -> Drafts:
    a, b = excerpt(source, chance, 20, 150)
    return as_told(replace(source, a=a, b=b), chance)


def _revised_in_one_place(source: Source, chance: random.Random) -> Drafts:
    """The text stays as it is, but for a passage that was written anew."""
    a, b = excerpt(source, chance, 20, 120)
    start = chance.randrange(len(a))
    end = start + chance.randint(1, 12)
    kept = [replace(segment, facts=frozenset({-1 - k})) for k, segment in enumerate(a)]
    before, after = kept[:start], kept[end:]
    return [*before, *a[start:end], *after], [*before, *rendering_of(a[start:end], b), *after]


def _opening(segment: Segment, words: int) -> str:
    return " ".join(segment.text.split()[:words]).rstrip(",.;:") + "."


def _terse(source: Source, chance: random.Random) -> Drafts:
    """A few lines of a few words, kept as they are or shuffled."""
    lines = excerpt(source, chance, 8, 12)[0][: chance.choice((1, 1, 2, 3, 5, 8))]
    longest = chance.choice((1, 2, 5))
    texts = [_opening(line, chance.randint(1, longest)) for line in lines]
    if chance.random() < 0.2:
        texts = texts[:1] * len(texts)
    a = [Segment(text, frozenset({k}), 0) for k, text in enumerate(texts)]
    return a, chance.sample(a, len(a)) if len(set(texts)) == len(a) else a


def _with_aside(source: Source, chance: random.Random) -> Drafts:
    """In a short text, even a short line that moved is the same line."""
    a, b = (draft[:18] for draft in excerpt(source, chance, 4, 18))
    text = _opening(Segment(chance.choice(source.strangers), frozenset(), 0), chance.randint(2, 5))
    for draft in (a, b):
        to = chance.randint(1, len(draft))
        draft.insert(to, Segment(text, frozenset({-1}), draft[to - 1].paragraph))
    return a, b


def _with_refrain(source: Source, chance: random.Random) -> Drafts:
    """One short line recurs word for word, in stanzas that move or are left out."""
    a, b = excerpt(source, chance, 6, 40)
    a, b = work.add_refrain(a, b, _opening(chance.choice(a), chance.randint(1, 7)), chance)
    a, b = (work.cut(d, chance, singles=0, passages=chance.uniform(0, 0.3)) for d in (a, b))
    return a, work.move_passages(b, chance, chance.choice((0, 0.3, 0.6)))


def _quoting_itself(source: Source, chance: random.Random) -> Drafts:
    a, b = excerpt(source, chance, 8, 40)
    return work.echo(work.echo(a, chance), chance), b[: chance.choice((4, 8, 40, 40))]


def _much_cut(source: Source, chance: random.Random) -> Drafts:
    """A long text from which each version drops a quarter, so that strangers become neighbours."""
    a, b = (
        work.cut(draft, chance, singles=0.12, passages=0.14)
        for draft in excerpt(source, chance, 120, 300)
    )
    b = work.move_singles(work.move_passages(b, chance, 0.17), chance, 0.04, len(b))
    a = work.merge(a, 0.1)
    return a, work.merge(b, 0.1, work.repeated_facts(a))


def _old_print(source: Source, chance: random.Random) -> Drafts:
    a, b = reordered(replace(source, a=source.a[:60], b=source.b[:60]), chance)
    return [replace(segment, text=respelled(segment.text)) for segment in a], b


RECIPES: tuple[tuple[Callable[[Source, random.Random], Drafts], dict[str, int]], ...] = (
    (faithful, {"german": 20, "bilingual": 50, "news": 8}),
    (reordered, {"german": 36, "bilingual": 40, "essays": 16, "news": 10}),
    (_simplified, {"german": 50, "bilingual": 10, "essays": 30, "news": 30}),
    (_summarised, {"german": 80, "bilingual": 10, "essays": 70, "news": 70, "retold": 10}),
    (_retold, {"german": 40, "bilingual": 16, "essays": 24, "news": 12}),
    (_shuffled, {"german": 30, "bilingual": 24, "essays": 12, "news": 12, "reports": 10}),
    (fragment, {"german": 40, "bilingual": 30, "essays": 16, "news": 16, "retold": 6}),
    (fragment, {"tales": 16, "reports": 16}),
    (_lightly_changed, {"essays": 40, "news": 20, "retold": 30}),
    (as_told, {"stories": 70, "tales": 150, "reports": 80}),
    (_with_refrain, {"german": 20, "essays": 16, "news": 16, "bilingual": 8, "reports": 6}),
    (_quoting_itself, {"german": 24, "essays": 16, "news": 16, "reports": 6}),
    (_much_cut, {"german": 10, "bilingual": 40}),
    (_terse, {"german": 20, "essays": 20, "tales": 20}),
    (_with_aside, {"german": 24, "essays": 16, "news": 10}),
    (_old_print, {"german": 6}),
    (_in_part, {"translated": 150, "easy": 60, "digests": 60}),
    (_rearranged, {"translated": 50, "easy": 30, "digests": 60, "abridged": 16}),
    (_revised_in_one_place, {"translated": 30, "german": 30, "tales": 60, "easy": 30}),
    (_shuffled, {"translated": 12}),
    (fragment, {"translated": 24, "easy": 10}),
)
