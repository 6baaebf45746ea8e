"""Pairs of texts that have nothing to do with each other."""

import random

from scripts.fit_aligner import reworking as work
from scripts.fit_aligner.sources import Drafts, Source, Sources, excerpt

_ALIKE_IN_TONE = (*[("tales", "tales")] * 2, ("reports", "reports"), ("tales", "essays"))


def other_story(sources: Sources, chance: random.Random) -> Drafts:
    """Two stories of one kind share their tone and their small words, and nothing else."""
    kinds = chance.choice(_ALIKE_IN_TONE)
    one, other = (chance.choice(sources[kind]) for kind in kinds)
    if one.story == other.story:
        return other_story(sources, chance)
    return _strangers(one, other, chance)


def other_passage(sources: Sources, chance: random.Random) -> Drafts:
    """A translation, beside a text that it does not translate."""
    one, other = chance.sample(sources["translated"], 2)
    first, second, rendered = ({s.text for s in d} for d in (one.a, other.a, one.b + other.b))
    if first & second or (first | second) & rendered:
        return other_passage(sources, chance)
    return excerpt(one, chance, 3, 60)[0], excerpt(other, chance, 3, 60)[1]


def other_book(sources: Sources, chance: random.Random) -> Drafts:
    """Among many sentences, some are always alike by chance."""
    a, b = (
        [segment for source in chance.sample(sources[kind], 9) for segment in source.a]
        for kind in ("essays" if chance.random() < 0.6 else "news", "tales")
    )
    if chance.random() < 0.6:
        b = chance.choice(excerpt(chance.choice(sources["bilingual"]), chance, 200, 600))
    return work.strew(a, b, chance)


def _strangers(one: Source, other: Source, chance: random.Random) -> Drafts:
    """Often both are about as long, as two versions are."""
    a, b = (chance.choice(excerpt(source, chance, 2, 120)) for source in (one, other))
    size = chance.choice((1, 1, 2, 3, 5, 8, 12, 120, 120, 120))
    sizes = size, chance.choice((size, size, size + 2, 120))
    starts = (chance.randint(0, max(len(d) - n, 0)) for d, n in zip((a, b), sizes, strict=True))
    a, b = (d[k : k + n] for d, k, n in zip((a, b), starts, sizes, strict=True))
    return work.strew(a, b, chance)


def other_subject(sources: Sources, chance: random.Random) -> Drafts:
    """Essays share their theme and stories retell the verses, so only news goes with all kinds."""
    kinds = chance.choice(list(sources)), "news"
    if kinds[0] in ("german", "bilingual", "essays"):
        kinds = kinds[0], chance.choice(("news", "german", "bilingual"))
    one, other = (chance.choice(sources[kind]) for kind in kinds)
    a, b = _strangers(one, other, chance)
    same_verses = "news" not in kinds and any(x.facts & y.facts for x in a for y in b)
    same_news = "news" in kinds and other.a[0].text in (one.story, one.a[0].text)
    if same_verses or same_news:
        return other_subject(sources, chance)
    return a, b
