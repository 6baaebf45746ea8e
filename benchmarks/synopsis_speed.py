"""Time what a page needs for Frankenstein in three editions, beside aligning them by wording.

python -m benchmarks.synopsis_speed DATA
"""

import argparse
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from alignment.comparing import Synopsis, change_by_chapter, substitutions, sumo_grid
from alignment.edition import Edition
from benchmarks.collatex_speed import aligned, book


def frankenstein(folder: Path) -> Edition:
    versions = [book(folder / f"books/frankenstein-{year}.txt") for year in (1818, 1823, 1831)]
    pairs = (aligned(versions, a, b) for a, b in pairwise(range(len(versions))))
    return Edition(versions=tuple(versions), pairs=tuple(pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    start = time.process_time()
    edition = frankenstein(parser.parse_args().folder)
    baseline = time.process_time() - start
    print(f"reading, segmenting and aligning: {baseline:.2f} s of CPU time")

    def timed(name: str, work: Callable[[], object]) -> None:
        start = time.process_time()
        work()
        spent = time.process_time() - start
        print(f"{name}: {spent:.3f} s, {spent / baseline:.1%} of that")

    timed("all rows", lambda: Synopsis(edition))
    synopsis = Synopsis(edition)
    timed("word differences of all rows", lambda: list(map(synopsis.wording, synopsis.rows)))
    timed("change by chapter", lambda: change_by_chapter(synopsis))
    timed("substitutions", lambda: substitutions(synopsis))
    old, new = (version.segment_texts() for version in edition.versions[1:])
    timed("Sumo heat map", lambda: sumo_grid(old, new))
    print(f"{len(synopsis.rows)} rows. The chapters of 1818 that changed most in 1831:")
    amounts = [one for one in change_by_chapter(synopsis) if one.b == 2 and one.words > 1000]
    for one in sorted(amounts, key=lambda one: -one.share)[:5]:
        print(f"  {one.title or '(beginning)'} from row {one.rows.start + 1}: {one.share:.0%}")


if __name__ == "__main__":
    main()
