"""Alignment error rate of word links: python -m benchmarks.word_quality DATA [MODEL...]"""

import argparse
from pathlib import Path
from statistics import mean

from alignment.aligning import DEFAULT_MODEL
from alignment.evaluation import score_words
from alignment.pairs_file import read_pairs
from alignment.word_links import link_words

_SETS = ("de-en", "en-fr", "ro-en", "xlwa", "mtref")


def error_rate(file: Path, model: str | None) -> float:
    golds = read_pairs(file)
    found = link_words([(gold.a.segments, gold.b.segments) for gold in golds], model)
    if found.notices:
        raise SystemExit(str(found.notices[0]))
    return 100 * (score_words(golds, found.links).error_rate or 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("models", nargs="*", metavar="MODEL", default=[DEFAULT_MODEL, "none"])
    options = parser.parse_args()
    print("| Model |", *(f"{name} |" for name in _SETS), "Mean |\n" + "|---" * 7 + "|")
    for model in options.models:
        files = (options.folder / "words" / f"{name}.jsonl" for name in _SETS)
        rates = [error_rate(file, None if model == "none" else model) for file in files]
        print(f"| {model} |", *(f"{rate:.1f} |" for rate in (*rates, mean(rates))))


if __name__ == "__main__":
    main()
