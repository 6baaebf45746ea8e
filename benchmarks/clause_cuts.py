"""Clauses of two languages, cut their own way and alike: python -m benchmarks.clause_cuts DATA

A clause link is split or merged if it shares a clause with another link. Times are CPU times of one
run each, with the default model loaded and an empty cache.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from alignment._clauses import Clauses, cut_alike, linked_passages
from alignment._differing.link_groups import link_groups
from alignment._words import word_count
from alignment.aligning import DEFAULT_MODEL, align, side_of
from alignment.edition import Link, Version
from alignment.embedding import MemoryCache, embed
from alignment.pairs_file import read_pairs
from alignment.reading import Reading, read_file
from alignment.segmenting import segment_reading
from alignment.spans import Span
from alignment.word_links import link_words

_SETS = {"arendt-en-de": None, "textberg-de-fr": 150, "manzoni-it-en": 150}
"""Of each set the first pair is taken, up to so many sentences of its first version."""


def texts(folder: Path) -> Iterator[tuple[str, Clauses, Clauses]]:
    names = "werther-1787-opening", "werther-english-opening"
    a, b = (_clauses(read_file(folder / "books" / f"{name}.txt")) for name in names)
    yield "Werther, de-en", a, b
    for name, most in _SETS.items():
        pair = read_pairs(folder / "alignment" / "test" / f"{name}.jsonl")[0]
        ours = pair.a.segments[:most]
        theirs = pair.b.segments[: max(j for i, j in pair.links if i < len(ours)) + 1]
        a, b = (_clauses(Reading(text=" ".join(side), format="text")) for side in (ours, theirs))
        yield name, a, b


def _clauses(reading: Reading) -> Clauses:
    cut = segment_reading(reading, "edu")
    version = Version(siglum="", text=reading.text, language=cut.language, segments=cut.sentences)
    return Clauses(version, cut.segments)


def _row(a: Clauses, b: Clauses, *, alike: bool) -> str:
    start, cache = time.process_time(), MemoryCache()
    edus: Sequence[tuple[Span, ...]] = a.edus, b.edus
    if alike:
        sentences = align(side_of(a.version), side_of(b.version), cache=cache)
        passages = linked_passages(a, b, sentences.links)
        found = link_words([(ours.words, theirs.words) for ours, theirs in passages])
        edus = cut_alike(a, b, passages, found.links)
    ours, theirs = (
        side_of(replace(one.version, segments=spans), one.version.segments)
        for one, spans in zip((a, b), edus, strict=True)
    )
    links = align(ours, theirs, cache=cache).links
    seconds = time.process_time() - start
    groups = link_groups(Link(a=link.a, b=link.b) for link in links)
    single = sum(len(group.links) == 1 for group in groups)
    sizes = [word_count(clause) for clause in (*ours.segments, *theirs.segments)]
    cells = (
        f"{len(links) - single} of {len(links)} ({1 - single / len(links):.0%})",
        single,
        f"{len(ours.segments) / len(a.version.segments):.1f}, "
        f"{len(theirs.segments) / len(b.version.segments):.1f}",
        f"{sum(size < 4 for size in sizes) / len(sizes):.0%}",
        f"{sum(size > 30 for size in sizes) / len(sizes):.0%}",
        f"{seconds:.1f} s",
    )
    return " | ".join(map(str, cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    folder = parser.parse_args().folder
    embed(["The model is loaded."], DEFAULT_MODEL)
    link_words([(["loaded"], ["geladen"])])
    print(
        "| Pair | Cuts | Links split or merged | 1:1 links | Clauses a sentence "
        "| Under 4 words | Over 30 words | Time |\n|---|---|---|---|---|---|---|---|"
    )
    for name, a, b in texts(folder):
        for cuts in ("own", "alike"):
            print(f"| {name} | {cuts} | {_row(a, b, alike=cuts == 'alike')} |", flush=True)


if __name__ == "__main__":
    main()
