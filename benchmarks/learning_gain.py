"""What a set's other pairs gain from 300 checked links: python -m benchmarks.learning_gain DATA

Each draw checks whole pairs in a seeded order, and of the last one as much as makes 300 links. All
other pairs are then aligned without the lesson and with it. A set's only pair is cut in two.
As on the command line, a lesson may allow n:m groups.
"""

import argparse
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean

from alignment.aligning import DEFAULT_MODEL, Candidate, CheckedPair, Settings, align, learn
from alignment.aligning._excerpts import within
from alignment.embedding import EmbeddingCache, FileCache, MemoryCache
from alignment.pairs_file import read_pairs

Proposals = Sequence[Sequence[Candidate]]


def halves(pair: CheckedPair) -> list[CheckedPair]:
    row, column = sorted(pair.links)[len(pair.links) // 2]
    height, width = len(pair.a.segments), len(pair.b.segments)
    return [
        within(pair, range(row), range(column)),
        within(pair, range(row, height), range(column, width)),
    ]


def begun(pair: CheckedPair, count: int) -> CheckedPair:
    """Checked from the top of the first version, until it has that many links."""
    if len(pair.links) <= count:
        return pair
    last = sorted(pair.links)[count - 1][0]
    links = frozenset((i, j) for i, j in pair.links if i <= last)
    return replace(pair, links=links, decided_a=frozenset(range(last + 1)), decided_b=frozenset())


def drawn(pairs: list[CheckedPair], count: int, seed: int) -> tuple[list[CheckedPair], list[int]]:
    """The checked pairs, and the positions of the others."""
    others, checked = random.Random(seed).sample(range(len(pairs)), len(pairs)), []
    while count > 0 and len(others) > 1:
        checked.append(begun(pairs[others.pop()], count))
        count -= len(checked[-1].links)
    return checked, others


def counts(pairs: list[CheckedPair], found: Proposals, least: float = 0) -> tuple[int, int]:
    """How many proposals of at least that score are right, and how many there are."""
    right = [
        (link.a, link.b) in pair.links
        for pair, links in zip(pairs, found, strict=True)
        for link in links
        if link.score >= least
    ]
    return sum(right), len(right)


def link_f1(pairs: list[CheckedPair], found: Proposals) -> float:
    right, proposed = counts(pairs, found)
    return 2 * right / (proposed + sum(len(pair.links) for pair in pairs))


def row(pairs: list[CheckedPair], options: argparse.Namespace, cache: EmbeddingCache) -> list[str]:
    settings = Settings(model=None if options.model == "none" else options.model)
    usual = [align(pair.a, pair.b, settings, cache=cache).links for pair in pairs]
    before, gains, seconds, sure = [], [], [], []
    for seed in range(options.draws):
        checked, others = drawn(pairs, options.links, seed)
        start = time.perf_counter()
        lesson = learn(checked, settings, may_widen=True, cache=cache)
        seconds.append(time.perf_counter() - start)
        rest, found = [pairs[n] for n in others], [usual[n] for n in others]
        before.append(link_f1(rest, found))
        if not lesson.is_empty:
            found = [align(p.a, p.b, settings, lesson=lesson, cache=cache).links for p in rest]
        gains.append(link_f1(rest, found) - before[-1])
        sure.append(counts(rest, found, 0.9))
    right, proposed = map(sum, zip(*sure, strict=True))
    return [
        f"{mean(before):.3f}",
        *(f"{summary(gains):+.3f}" for summary in (mean, min, max)),
        f"{right / max(proposed, 1):.1%}",
        f"{mean(seconds):.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("sets", nargs="*", metavar="SET", help="by default all")
    parser.add_argument("--part", choices=("test", "fit"), default="test")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="a name, a folder, or none")
    parser.add_argument("--links", type=int, default=300)
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument("--cache", help="a file that keeps embeddings between runs")
    options = parser.parse_args()
    cache = FileCache(options.cache) if options.cache else MemoryCache()
    print("| Set | Link F1 | Mean gain | Least | Most | Right from 0.9 | Seconds to learn |")
    print("|---" * 7 + "|")
    for file in sorted((options.folder / "alignment" / options.part).glob("*.jsonl")):
        if not options.sets or file.stem in options.sets:
            pairs = [CheckedPair(a=one.a, b=one.b, links=one.links) for one in read_pairs(file)]
            cells = row(pairs if len(pairs) > 1 else halves(pairs[0]), options, cache)
            print(f"| {file.stem} |", *(f"{cell} |" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
