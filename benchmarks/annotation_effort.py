"""Key presses to reach the gold in the workbench: from nothing, and from two methods' proposals.

    python -m benchmarks.annotation_effort DATA/alignment/test/*.jsonl [--pairs 3] [--starts ours]

Chromium plays `ideal_annotator` on a seeded sample of each file. A pair counts only after the
stored decisions were found equal to its gold.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from pathlib import Path

import django

from alignment.pairs_file import PairRecord, read_pairs
from scripts.chromium import chromium
from scripts.server import serving

_STARTS = {"nothing": None, "paper": "context-window", "ours": "crossline"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--pairs", type=int, default=3, help="at most this many of each file")
    parser.add_argument("--segments", type=int, default=500, help="no more pairs after this many")
    parser.add_argument("--starts", nargs="+", choices=list(_STARTS), default=list(_STARTS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CROSSLINE_DATA_DIR"] = folder
        os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright's event loop is in this thread.
        django.setup()
        from benchmarks.effort_scene import keys_to_gold

        with serving(Path(folder), CROSSLINE_MODELS="none") as server, chromium() as browser:
            page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 900})
            page.goto(server.sign_in_link)
            print(
                f"{'set':16} {'segments':>8} {'nothing':>8} {'paper':>8} {'ours':>8} {'ratio':>6}"
            )
            total: Counter[str] = Counter()
            for file in arguments.files:
                counts: Counter[str] = Counter()
                for record in _sample(file, arguments.pairs, arguments.segments):
                    counts["segments"] += _size(record)
                    for start in arguments.starts:
                        counts[start] += keys_to_gold(page, record, _STARTS[start])
                _show(file.stem, counts)
                total += counts
            _show("all", total)


def _size(record: PairRecord) -> int:
    return len(record.a.segments) + len(record.b.segments)


def _sample(file: Path, pairs: int, segments: int) -> list[PairRecord]:
    records = read_pairs(file)
    random.Random(0).shuffle(records)
    chosen: list[PairRecord] = []
    while records and len(chosen) < pairs and sum(map(_size, chosen)) < segments:
        chosen.append(records.pop())
    return chosen


def _show(name: str, counts: Counter[str]) -> None:
    figures = " ".join(f"{counts[column] or '':>8}" for column in ("segments", *_STARTS))
    has_both = counts["ours"] and counts["nothing"]
    ratio = f"{counts['ours'] / counts['nothing']:6.3f}" if has_both else ""
    print(f"{name:16} {figures} {ratio}", flush=True)


if __name__ == "__main__":
    main()
