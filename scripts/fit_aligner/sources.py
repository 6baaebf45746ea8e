"""The data that may be fitted on, divided into a part for fitting and a held-out part."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count
from pathlib import Path

from alignment.aligning import Side
from alignment.embedding import EmbeddingCache
from alignment.pairs_file import PairRecord, read_pairs
from scripts.fit_aligner.rendering import renderings
from scripts.fit_aligner.retelling import chapter, retellings, tellings
from scripts.fit_aligner.reworking import Draft, Segment
from scripts.fit_aligner.rewriting import Thesaurus, thesaurus

_HELD_OUT_VERSES = (range(700, 950), range(2200, 2514))
_FITTED_VERSES = (range(700), range(950, 1446), range(1446, 2200))
_HELD_OUT_STORIES = (
    *("Gen.27", "Matt.25"),
    *("Gen.18", "Gen.40", "Matt.18", "Matt.22"),
    *("Gen.13", "Gen.42", "Matt.15", "Matt.27"),
)
_HELD_OUT_BOOK_PARTS = ("Gen-2", "Matt-3")


@dataclass(frozen=True)
class Source:
    """Two linked versions. `synonyms` and `strangers` are in the language of `b`."""

    a: Draft
    b: Draft
    synonyms: Thesaurus
    strangers: list[str]
    context: dict[int, str]
    story: str = ""


Sources = dict[str, list[Source]]
Drafts = tuple[Draft, Draft]


def excerpt(source: Source, chance: random.Random, shortest: int, longest: int) -> Drafts:
    if len(source.a) < 60:
        return source.a, source.b
    size = round(shortest * (longest / shortest) ** chance.random())
    start = chance.randrange(max(len(source.a) - size, 1))
    a = source.a[start : start + size]
    return a, rendering_of(a, source.b) or source.b[:1]


def rendering_of(passage: Draft, other: Draft) -> Draft:
    """From the first segment that shares a fact with the passage to the last."""
    facts = frozenset[int]().union(*(segment.facts for segment in passage))
    told = [k for k, segment in enumerate(other) if segment.facts & facts]
    return other[told[0] : told[-1] + 1] if told else []


def given_pairs(folder: Path, name: str, *, held_out: bool) -> list[PairRecord]:
    records = _records(folder, name).items()
    return [record for key, record in records if _is_held_out(folder, name, key) == held_out]


@cache
def _records(folder: Path, name: str) -> dict[str, PairRecord]:
    return {str(r.id): r for r in read_pairs(folder / "alignment" / "fit" / f"{name}.jsonl")}


def _is_held_out(folder: Path, name: str, key: str) -> bool:
    """All drafts of one writer stay together, and so do all levels of one article."""
    if name == "argrewrite":
        return int(key.split("-")[-1]) % 4 == 0
    if name == "porsimples":
        return int(key.split("-")[0]) % 3 == 0
    if name in ("deplain-web", "ablit"):
        return list(_records(folder, name)).index(key) % 3 == 0
    return key in _HELD_OUT_BOOK_PARTS


def load(folder: Path, cache: EmbeddingCache, *, held_out: bool) -> Sources:
    lines = (folder / "verses" / "fit.tsv").read_text(encoding="utf-8").splitlines()[1:]
    references, elberfelder, menge, asv = map(
        list, zip(*(line.split("\t") for line in lines), strict=True)
    )
    german, english = thesaurus(elberfelder + menge, cache), thesaurus(asv, cache)
    parts = _HELD_OUT_VERSES if held_out else _FITTED_VERSES

    def verses(a: list[str], b: list[str], synonyms: Thesaurus) -> list[Source]:
        return [_source(_verses(a, part), _verses(b, part), synonyms, b) for part in parts]

    def labelled(name: str) -> list[Source]:
        texts = [text for record in _records(folder, name).values() for text in record.b.segments]
        synonyms = thesaurus(texts, cache)
        chosen = given_pairs(folder, name, held_out=held_out)
        return [_source(*_drafts(record), synonyms, texts) for record in chosen]

    def stories() -> Iterator[Source]:
        spoken = retellings("spoken")
        for name, told in retellings("storyteller").items():
            if (name in _HELD_OUT_STORIES) == held_out:
                original, german_one = (chapter(name, references, text) for text in (asv, menge))
                retold = (original, told), (original, spoken[name]), (german_one, told)
                for a, b in (*retold, (told, spoken[name]), (spoken[name], told)):
                    yield _source(a, b, english, asv)

    def told_apart(name: str) -> list[Source]:
        return [
            Source(told[one], told[other], {}, [], {}, story)
            for story, told in tellings(name).items()
            if (story in _HELD_OUT_STORIES) == held_out
            for one, other in combinations(told, 2)
        ]

    def record_of(name: str, key: str) -> PairRecord:
        return _records(folder, name)[key]

    plain = labelled("deplain-web")
    rendered: Sources = {}
    for one in renderings(record_of):
        if _is_held_out(folder, *one.origin) == held_out:
            source = Source(one.source, one.text, {}, [], {}, record_of(*one.origin).a.segments[0])
            rendered.setdefault(one.kind, []).append(source)
    abridged = given_pairs(folder, "ablit", held_out=held_out)
    return {
        **rendered,
        "abridged": [Source(*_drafts(record), {}, [], {}) for record in abridged],
        "german": verses(elberfelder, menge, german) + verses(menge, elberfelder, german),
        "bilingual": verses(menge, asv, english) + verses(asv, elberfelder, german),
        "stories": list(stories()),
        "tales": told_apart("tales"),
        "reports": told_apart("reports"),
        "essays": labelled("argrewrite"),
        "news": [source for source in plain if not _is_retold(source)],
        "retold": [source for source in plain if _is_retold(source)],
    }


def _is_retold(source: Source) -> bool:
    """Whether hardly any sentence stayed as it was."""
    return 20 * len({s.text for s in source.a} & {s.text for s in source.b}) < len(source.b)


def _source(a: Draft, b: Draft, synonyms: Thesaurus, strangers: list[str]) -> Source:
    context = {
        fact: " ".join(near.text for near in b[max(k - 3, 0) : k + 4] if near is not segment)
        for k, segment in enumerate(b)
        for fact in segment.facts
    }
    return Source(a, b, synonyms, strangers, context)


def _verses(texts: list[str], part: range) -> Draft:
    chance, paragraph, draft = random.Random(part.start), 0, []
    for number in part:
        paragraph += chance.random() < 0.18
        draft.append(Segment(texts[number], frozenset({number}), paragraph))
    return draft


def _drafts(record: PairRecord) -> tuple[Draft, Draft]:
    links = list(zip(count(), sorted(record.links)))

    def draft(side: Side, end: int) -> Draft:
        paragraphs = side.paragraphs or (0,) * len(side.segments)
        return [
            Segment(text, frozenset(n for n, link in links if link[end] == k), paragraphs[k])
            for k, text in enumerate(side.segments)
        ]

    return draft(record.a, 0), draft(record.b, 1)
