"""Tables 1 to 3 of Cordeiro, Dias and Brazdil beside ours, with embedding cosine as a sixth row.

Usage: python -m benchmarks.paraphrase_quality DATA [--model NAME|none] [--cache FILE]
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import EmbeddingCache, FileCache, MemoryCache, embed
from alignment.paraphrases import (
    METRICS,
    Evaluation,
    LabelledPair,
    balanced,
    cross_validate,
    ngram,
    proportion_test,
    quasi_equal,
    read_labelled_pairs,
    scores,
)

# For the corpora A, B and C.
THRESHOLDS = {
    "edit": ((17.222, 0.111), (20.167, 1.375), (17.313, 0.000)),
    "ngram": ((0.203, 0.007), (0.261, 0.003), (0.254, 0.000)),
    "exclusive_ngram": ((0.501, 0.000), (0.725, 0.013), (0.501, 0.000)),
    "bleu": ((0.502, 0.003), (0.501, 0.000), (0.501, 0.000)),
    "sumo": ((0.077, 0.004), (0.005, 0.001), (0.007, 0.000)),
}
F_MEASURES = {
    "edit": (74.41, 70.65, 80.98),
    "ngram": (78.06, 94.66, 91.92),
    "exclusive_ngram": (77.27, 90.87, 87.19),
    "bleu": (70.77, 82.39, 76.79),
    "sumo": (80.92, 98.45, 98.53),
}
# The fourth figure is for C', from Table 3.
ACCURACIES = {
    "edit": (67.67, 68.02, 79.02, 84.31),
    "ngram": (73.15, 94.47, 91.79, 96.36),
    "exclusive_ngram": (72.37, 90.23, 86.00, 90.19),
    "bleu": (66.17, 78.89, 74.13, 77.98),
    "sumo": (78.19, 98.43, 98.53, 99.58),
}
# The paper does not say how many of its added negatives were equal or quasi-equal. From C' to C,
# its n-gram overlap, which takes them all for paraphrases, loses 4.6 points: about one in ten.
REPEATED = 0.1
ADDED = (1999, 1087, 4987)


class Scored:
    """A corpus with each metric's values and their cross-validation."""

    def __init__(
        self, pairs: list[LabelledPair], vectors: Callable[[list[str]], np.ndarray] | None
    ) -> None:
        self.labels = [pair.paraphrase for pair in pairs]
        rows = [scores(pair.a, pair.b) for pair in pairs]
        self.values = {name: [row[name] for row in rows] for name in METRICS}
        if vectors:
            a, b = vectors([pair.a for pair in pairs]), vectors([pair.b for pair in pairs])
            lengths = np.linalg.norm(a, axis=1) * np.linalg.norm(b, axis=1)
            self.values["cosine"] = ((a * b).sum(axis=1) / lengths).tolist()
        self.found = self.validated("bisection")

    def validated(self, search: str) -> dict[str, Evaluation]:
        return {
            name: cross_validate(values, self.labels, distance=name == "edit", search=search)
            for name, values in self.values.items()
        }

    def accuracy_at(self, name: str, threshold: float) -> float:
        values = np.array(self.values[name])
        guesses = values <= threshold if name == "edit" else values >= threshold
        return float((guesses == self.labels).mean())


def load_corpus(data: Path, letter: str) -> list[LabelledPair]:
    path = data / "paraphrase" / f"corpus-{letter}.tsv"
    return read_labelled_pairs(path.read_bytes(), str(path))[0]


def with_repeats(pairs: list[LabelledPair], added: int, equal: float) -> list[LabelledPair]:
    """Swap a tenth of the added negatives for repeated sentences, a share of them `equal`.

    The files do not mark the added negatives. Unlike the hard ones, they share few words.
    """
    unrelated = (
        number
        for number, pair in enumerate(pairs)
        if not pair.paraphrase and ngram(pair.a, pair.b, max_order=1) < 0.4
    )
    dropped = {next(unrelated) for _ in range(round(added * REPEATED))}
    kept = [pair for number, pair in enumerate(pairs) if number not in dropped]
    return balanced(kept, equal=equal, nearly_equal=1 - equal)


def table(
    title: str, columns: Sequence[str], names: Sequence[str], cell: Callable[[str, int], str]
) -> None:
    print(f"\n{title}\n\n| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name in names:
        print(f"| {name} | {' | '.join(cell(name, n) for n in range(len(columns)))} |")


def beside(ours: float, paper: dict[str, tuple], name: str, column: int) -> str:
    return f"{100 * ours:.2f}" + (f" ({paper[name][column]:.2f})" if name in paper else "")


def print_papers_tables(given: list[Scored], harder: list[Scored], strict: Scored) -> None:
    names = list(strict.values)

    def threshold(name: str, column: int) -> str:
        ours = harder[column].found[name]
        paper = " ({:.3f} ± {:.3f})".format(*THRESHOLDS[name][column]) if name in THRESHOLDS else ""
        return f"{ours.threshold:.3f} ± {ours.threshold_deviation:.3f}{paper}"

    def quality(name: str, column: int) -> str:
        ours = harder[column // 2].found[name]
        figure, paper = (ours.accuracy, ACCURACIES) if column % 2 else (ours.f1, F_MEASURES)
        return beside(figure, paper, name, column // 2)

    def accuracy(name: str, column: int) -> str:
        corpus = (*given, strict)[column]
        return beside(corpus.found[name].accuracy, ACCURACIES, name, (0, 1, 3, 3)[column])

    print("In brackets: the paper's figure.")
    table("Table 1: thresholds, with repeats among the negatives", "ABC", names, threshold)
    columns = [f"{corpus} {figure}" for corpus in "ABC" for figure in ("F", "accuracy")]
    table("Table 2: with repeats among the negatives", columns, names, quality)
    columns = ["corpus-a (A)", "corpus-b (B)", "corpus-c (C')", "without quasi-equal pairs (C')"]
    table("Table 3, and the files as they are: accuracy", columns, names, accuracy)


def print_checks(given: list[Scored], harder: list[Scored], only_equal: list[Scored]) -> None:
    corpora = [*given, *harder]
    columns = ["corpus-a", "corpus-b", "corpus-c", "A", "B", "C"]
    table(
        "Proportion test: p for “Sumo is more accurate than …”",
        columns,
        [name for name in given[0].values if name != "sumo"],
        lambda name, n: f"{proportion_test(corpora[n].found['sumo'], corpora[n].found[name]):.3f}",
    )
    table(
        "Accuracy if all repeats are exact",
        "ABC",
        list(METRICS),
        lambda name, n: beside(only_equal[n].found[name].accuracy, ACCURACIES, name, n),
    )
    table(
        "Accuracy at the paper's own thresholds",
        "ABC",
        list(METRICS),
        lambda name, n: beside(
            harder[n].accuracy_at(name, THRESHOLDS[name][n][0]), ACCURACIES, name, n
        ),
    )
    losses = [
        best.accuracy - corpus.found[name].accuracy
        for corpus in corpora
        for name, best in corpus.validated("exhaustive").items()
    ]
    print(f"\nBisection is at most {100 * max(losses):.2f} points behind an exhaustive search.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--cache", type=Path, help="keeps the embeddings for the next run")
    options = parser.parse_args()
    cache: EmbeddingCache = FileCache(options.cache) if options.cache else MemoryCache()

    def embedded(texts: list[str]) -> np.ndarray:
        return embed(texts, options.model, cache=cache)

    vectors = None if options.model == "none" else embedded
    files = [load_corpus(options.data, letter) for letter in "abc"]
    sized = list(zip(files, ADDED, strict=True))
    given = [Scored(pairs, vectors) for pairs in files]
    harder = [Scored(with_repeats(pairs, added, 0.5), vectors) for pairs, added in sized]
    only_equal = [Scored(with_repeats(pairs, added, 1), None) for pairs, added in sized]
    strict = Scored([pair for pair in files[2] if not quasi_equal(pair.a, pair.b)], vectors)
    print_papers_tables(given, harder, strict)
    print_checks(given, harder, only_equal)


if __name__ == "__main__":
    main()
