"""Link F1 of each method on DATA/alignment/test: python -m benchmarks.aligner_quality DATA

Also measures how many of the links scored 0.9 or more are right, and what the short cuts cost.
"""

import argparse
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

from alignment.aligning import METHODS, Settings, _short_cuts, align
from alignment.embedding import EmbeddingCache, FileCache, MemoryCache
from alignment.evaluation import Figures, Gold, evaluate, read_gold, score


def link_f1(golds: list[Gold], settings: Settings, cache: EmbeddingCache, level: str) -> str:
    return f"{evaluate(golds, settings, level=level, cache=cache).quality.links.f1:.3f}"


def sure_links(golds: list[Gold], cache: EmbeddingCache) -> str:
    runs = (align(gold.a, gold.b, cache=cache).links for gold in golds)
    sure: Figures = score(golds, [[c for c in links if c.score >= 0.9] for links in runs]).links
    return f"{sure.precision or 0:.1%} of {sure.proposed}"


def as_a_book(golds: list[Gold], cache: EmbeddingCache) -> str:
    with patch.object(_short_cuts, "_BOOK", 0):
        return link_f1(golds, Settings(), cache, "sentence")


def without_short_cuts(golds: list[Gold], cache: EmbeddingCache) -> str:
    exact = patch.dict(os.environ, CROSSLINE_PRECISION="float32")
    with patch.object(_short_cuts, "_SURE", 2), exact:
        return link_f1(golds, Settings(), cache, "sentence")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("sets", nargs="*", metavar="SET", help="by default all")
    parser.add_argument("--model", help="measure only the default method, with this model")
    parser.add_argument("--part", choices=("test", "fit"), default="test")
    parser.add_argument("--cache", help="a file that keeps embeddings between runs")
    options = parser.parse_args()
    cache, exact = (
        FileCache(options.cache + ending) if options.cache else MemoryCache()
        for ending in ("", ".float32")
    )
    run = partial(link_f1, cache=cache, level="sentence")
    rows: dict[str, Callable[[list[Gold]], str]] = {
        **{f"`{method}`": partial(run, settings=Settings(method=method)) for method in METHODS},
        "`crossline`, `--many-to-many`": partial(run, settings=Settings(many_to_many=True)),
        "`crossline`, `--model none`": partial(run, settings=Settings(model=None)),
        "The same, through EDUs": partial(run, settings=Settings(model=None), level="edu"),
        "Right among scores from 0.9": partial(sure_links, cache=cache),
        "With the short cut for books": partial(as_a_book, cache=cache),
        "All embedded, in float32": partial(without_short_cuts, cache=exact),
    }
    if options.model:
        rows = {f"`--model {options.model}`": partial(run, settings=Settings(model=options.model))}
    files = sorted((options.folder / "alignment" / options.part).glob("*.jsonl"))
    files = [file for file in files if not options.sets or file.stem in options.sets]
    sets = [read_gold(file) for file in files]
    print("| |", *(f"{file.stem} |" for file in files))
    print("|---" * (len(files) + 1) + "|")
    for name, measure in rows.items():
        print(f"| {name} |", *(f"{measure(golds)} |" for golds in sets), flush=True)


if __name__ == "__main__":
    main()
