"""Refit the English EDU segmenter: python -m scripts.fit_edus DATA

Reads DATA/edu/en-gum-fit.jsonl, and rewrites alignment/segmenting/english_edus.tsv.
"""

import argparse
import json
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from alignment.segmenting._english import WEIGHTS
from alignment.segmenting._english_features import places

CREDIT = """\
# Weights of the English EDU segmenter, written by scripts/fit_edus.py. A sum above 0 starts a unit.
# Fitted on GUM, the Georgetown University Multilayer Corpus (Zeldes 2017; amir-zeldes/gum), whose
# annotations are by its contributors, under CC BY 4.0. Only genres with CC BY or CC BY-SA texts.
"""
# Chosen by cross-validation over the fitting documents.
THRESHOLD = 0.4
STRENGTH = 0.4
SMALLEST_WEIGHT = 0.15


def examples(file: Path) -> Iterator[tuple[list[str], bool]]:
    for line in file.read_text(encoding="utf-8").splitlines():
        document = json.loads(line)
        text, starts = document["text"], set(document["edu_starts"])
        for start, end in pairwise([*document["sentence_starts"], len(text)]):
            for offset, features in places(text[start:end].rstrip()):
                yield features, start + offset in starts


def fit(file: Path) -> dict[str, float]:
    """Fit twice: the second time without the features that hardly mattered, for a small file."""
    rows, labels = zip(*examples(file), strict=True)
    columns = CountVectorizer(analyzer=list, min_df=2, binary=True)
    matrix = columns.fit_transform(rows)
    model = LogisticRegression(C=STRENGTH, solver="liblinear", fit_intercept=False, random_state=0)
    names = columns.get_feature_names_out()
    kept = (abs(model.fit(matrix, labels).coef_[0]) >= SMALLEST_WEIGHT) | (names == "bias")
    weights = dict(zip(names[kept], model.fit(matrix[:, kept], labels).coef_[0], strict=True))
    weights["bias"] -= math.log(THRESHOLD / (1 - THRESHOLD))
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    weights = fit(parser.parse_args().folder / "edu" / "en-gum-fit.jsonl")
    rows = "".join(f"{feature}\t{weight:.2f}\n" for feature, weight in sorted(weights.items()))
    WEIGHTS.write_text(CREDIT + rows, encoding="utf-8", newline="\n")
    print(f"{len(weights)} weights in {WEIGHTS.name}")


if __name__ == "__main__":
    main()
