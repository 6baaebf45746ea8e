"""Pairs of versions with known links, made from the sources by the recipes."""

import random
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise

from alignment.aligning import Side
from alignment.pairs_file import PairRecord
from scripts.fit_aligner import recipes
from scripts.fit_aligner import reworking as work
from scripts.fit_aligner.recipes import faithful, fragment, reordered
from scripts.fit_aligner.reworking import Draft, Segment
from scripts.fit_aligner.sources import Drafts, Source, Sources
from scripts.fit_aligner.unrelated import other_book, other_passage, other_story, other_subject

_UNRELATED, _OTHER_STORY, _OTHER_BOOK, _OTHER_PASSAGE, _COLLECTIONS = 200, 400, 10, 60, 24


@dataclass(frozen=True, kw_only=True)
class Case(PairRecord):
    """`story` is the name of its source, or else the first sentence of that."""

    story: str


def constructed_pairs(sources: Sources, seed: str, amount: float) -> list[Case]:
    """Each pair's `id` names its recipe and its kind of source."""
    records = []
    for recipe, counts in recipes.RECIPES:
        for kind, count in counts.items():
            name = f"{recipe.__name__.lstrip('_')} {kind}"
            chance = random.Random(seed + name)
            for _ in range(round(count * amount)):
                a, b = recipe(source := chance.choice(sources[kind]), chance)
                if recipe in (faithful, reordered) and chance.random() < 0.3:
                    a, b = work.repeat(a, b, chance)
                if recipe in (faithful, reordered, fragment) and chance.random() < 0.5:
                    a, b = work.strew(a, b, chance)
                records.append(_record(name, a, b, chance, source))
    chance = random.Random(seed)
    for _ in range(round(_UNRELATED * amount)):
        records.append(_record("unrelated", *other_subject(sources, chance), chance))
    for _ in range(round(_OTHER_STORY * amount)):
        records.append(_record("unrelated", *other_story(sources, chance), chance))
    for _ in range(round(_OTHER_BOOK * amount)):
        records.append(_record("unrelated", *other_book(sources, chance), chance))
    for _ in range(round(_OTHER_PASSAGE * amount)):
        records.append(_record("unrelated", *other_passage(sources, chance), chance))
    for _ in range(round(_COLLECTIONS * amount)):
        records.append(_record("collection", *_collection(sources["tales"], chance), chance))
    for kind in ("tales", "reports", "translated", "rewritten", "easy", "digests"):
        records += [_record(kind, source.a, source.b, chance, source) for source in sources[kind]]
    return records


def _collection(tales: list[Source], chance: random.Random) -> Drafts:
    """Several tales in a row stand in for a long one."""
    a: Draft = []
    b: Draft = []
    for number, tale in enumerate({s.story: s for s in chance.sample(tales, 7)}.values()):
        for whole, told in zip((a, b), recipes.as_told(tale, chance), strict=True):
            whole += [
                Segment(s.text, frozenset(f + 1000 * number for f in s.facts), s.paragraph + number)
                for s in told
            ]
    return a, b


def _record(
    name: str, a: Draft, b: Draft, chance: random.Random, source: Source | None = None
) -> Case:
    columns = defaultdict(list)
    for column, segment in enumerate(b):
        for fact in segment.facts:
            columns[fact].append(column)
    links = {(i, j) for i, segment in enumerate(a) for f in segment.facts for j in columns[f]}
    if name == "unrelated":
        links.clear()
    layout = chance.choice(("none", "none", "shared", "shared", "own"))
    if name.startswith(("simplified", "summarised", "retold")) and layout == "shared":
        layout = chance.choice(("shared", "own"))
    sides = _side(a, "shared" if layout == "own" else layout, chance), _side(b, layout, chance)
    story = (source.story or source.a[0].text) if source else a[0].text
    return Case(id=name, a=sides[0], b=sides[1], links=frozenset(links), story=story)


def _side(draft: Draft, layout: str, chance: random.Random) -> Side:
    """Paragraphs are unknown, or mostly those of the source, or drawn anew."""
    texts = tuple(segment.text for segment in draft)
    if layout == "none":
        return Side(texts)
    kept, added = (chance.uniform(0.5, 1), chance.choice((0, 0, 0.1)))
    if layout == "own":
        kept = added = chance.choice((0, 0.15, 0.3, 0.5, 1))
    breaks = [
        chance.random() < (kept if one.paragraph != other.paragraph else added)
        for one, other in pairwise(draft)
    ]
    return Side(texts, tuple(accumulate(breaks, initial=0)))
