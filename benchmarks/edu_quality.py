"""Boundary F1 of the EDU segmenter: python -m benchmarks.edu_quality DATA [SET...]

The gold sentences are given one a paragraph, so the sentence splitter's false splits count too.
Every start counts, the first of a document included.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from typing import Any

from alignment.reading import Reading
from alignment.segmenting import segment_reading


def one_sentence_a_paragraph(document: dict[str, Any]) -> tuple[str, set[int]]:
    """The text so laid out, and where its gold EDUs then start."""
    text, gold = "", set()
    for start, end in pairwise([*document["sentence_starts"], len(document["text"])]):
        gold |= {len(text) + edu - start for edu in document["edu_starts"] if start <= edu < end}
        text += document["text"][start:end].rstrip() + "\n\n"
    return text, gold


def scores(file: Path, level: str) -> tuple[float, float, float]:
    """Precision, recall and F1. The file's name begins with its language."""
    right = found = wanted = 0
    for line in file.read_text(encoding="utf-8").splitlines():
        text, gold = one_sentence_a_paragraph(json.loads(line))
        segmented = segment_reading(Reading(text=text, format="text"), level, file.name[:2])
        starts = {start for start, _ in segmented.segments}
        right, found, wanted = right + len(starts & gold), found + len(starts), wanted + len(gold)
    return right / found, right / wanted, 2 * right / (found + wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("sets", nargs="*", metavar="SET", default=["de-pcc-test", "en-gum-test"])
    options = parser.parse_args()
    print("| Set | Precision | Recall | F1 | F1 of sentences alone |\n|---|---|---|---|---|")
    for name in options.sets:
        file = options.folder / "edu" / f"{name}.jsonl"
        figures = [*scores(file, "edu"), scores(file, "sentence")[2]]
        print(f"| {name} |", *(f"{figure:.3f} |" for figure in figures))


if __name__ == "__main__":
    main()
