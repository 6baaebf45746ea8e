"""Table 5 of Cordeiro, Dias and Brazdil beside ours, and mining against a plain double loop.

Usage: python -m benchmarks.paraphrase_mining DATA [--sentences N] [--subset N]
"""

import argparse
import time
import tracemalloc
from collections.abc import Iterable
from itertools import combinations
from math import comb
from pathlib import Path
from statistics import fmean

from alignment.paraphrases import (
    CLUSTERINGS,
    THRESHOLD,
    Tokenised,
    hidden_recall,
    known_paraphrases,
    mine,
    read_labelled_pairs,
    sample,
    sumo,
)
from alignment.reading import read_file
from alignment.segmenting import segment_reading

PAPER = {"qt": "83.60", "single": "82.69", "complete": "84.10"}
SEEDS = range(5)


def book_sentences(data: Path, names: Iterable[str]) -> list[str]:
    readings = (read_file(data / "books" / f"{name}.txt") for name in names)
    return [
        reading.text[start:end]
        for reading in readings
        for start, end in segment_reading(reading, "sentence").segments
    ]


def print_recall(data: Path, literature: list[str]) -> None:
    path = data / "paraphrase" / "corpus-a.tsv"
    pairs, _ = read_labelled_pairs(path.read_bytes(), str(path))
    positives = known_paraphrases(pairs)[0]
    runs = [
        hidden_recall(
            sample(positives, 1000, seed=seed), sample(literature, 2000, seed=seed), seed=seed
        )
        for seed in SEEDS
    ]

    print(f"Table 5: 1,000 pairs hidden among 2,000 sentences, in %, mean of {len(runs)} draws\n")
    print("| | Paper | Recall | Recall, pair by itself | Results that are a hidden pair |")
    print("|---|---|---|---|---|")
    for name in ("pairs", *CLUSTERINGS):
        found = [run[name] for run in runs]
        recalls = [100 * one.recall for one in found]
        print(
            f"| {name} | {PAPER.get(name, '')} "
            f"| {fmean(recalls):.1f} ({min(recalls):.1f} to {max(recalls):.1f}) "
            f"| {fmean(100 * one.exact / one.hidden for one in found):.1f} "
            f"| {fmean(100 * one.exact / one.results for one in found):.1f} |"
        )
    values = [sumo(a, b) for a, b in positives]
    print()
    for threshold in (0.8, THRESHOLD):
        share = fmean(value >= threshold for value in values)
        print(f"True pairs with Sumo of at least {threshold}: {share:.1%}")


def double_loop(sentences: list[str]) -> list[tuple[int, int, float]]:
    """A fair baseline: it splits each sentence once, and scores each pair once."""
    split = [Tokenised(sentence) for sentence in sentences]
    return [
        (a, b, value)
        for a, b in combinations(range(len(split)), 2)
        if (value := sumo(split[a], split[b])) >= THRESHOLD
    ]


def print_speed(sentences: list[str], subset: int) -> None:
    """Processor time, so that neither gains from further cores or suffers from other programs."""
    start = time.process_time()
    matches = mine(sentences)
    mining = time.process_time() - start

    chosen = sorted(sample(range(len(sentences)), subset))
    start = time.process_time()
    expected = double_loop([sentences[number] for number in chosen])
    looping = (time.process_time() - start) * comb(len(sentences), 2) / comb(len(chosen), 2)
    place = {number: position for position, number in enumerate(chosen)}
    found = [(place[m.a], place[m.b], m.sumo) for m in matches if m.a in place and m.b in place]
    if sorted(found) != expected:
        raise SystemExit("Mining and the double loop found different pairs.")

    tracemalloc.start()
    mine(sentences)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    scaled = "" if len(chosen) == len(sentences) else f", scaled up from {len(chosen)} sentences"
    print(f"\nMining {len(sentences)} sentences: {len(matches)} pairs, {mining:.2f} s")
    print(f"Most memory allocated at once: {peak:.0f} MiB")
    print(f"Double loop{scaled}: {looping:.0f} s, {looping / mining:.0f} times as long")
    print(f"Both find the same {len(expected)} pairs among {len(chosen)} sentences.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, default=10_000)
    parser.add_argument("--subset", type=int, default=3000, help="for the double loop")
    options = parser.parse_args()
    first = book_sentences(options.data, ["frankenstein-1818", "origin-1859"])
    later = book_sentences(options.data, ["frankenstein-1831", "origin-1872"])
    print_recall(options.data, first)
    print_speed(sample(first + later, options.sentences), options.subset)


if __name__ == "__main__":
    main()
