"""Score, evaluate and mine paraphrases in files."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from alignment import paraphrases
from alignment.messages import InputError
from alignment.paraphrases import Evaluation, LabelledPair, Match, PlacedSentence
from alignment.reading import ReadingOptions, read_file
from alignment.segmenting import segment_reading
from annotations.management.commands._base import FileCommand

Options = dict[str, Any]
Result = Match | tuple[int, ...]


class Command(FileCommand):
    help = "Score, evaluate and mine paraphrases, after Cordeiro, Dias and Brazdil."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        _add_score(actions.add_parser("score", help="the five metrics for two sentences"))
        _add_evaluate(actions.add_parser("evaluate", help="cross-validate them on labelled pairs"))
        _add_mine(actions.add_parser("mine", help="find reworded sentences in texts"))
        _add_balance(actions.add_parser("balance", help="add negative pairs to labelled pairs"))
        _add_recall(actions.add_parser("recall", help="hide known pairs in texts and mine them"))

    def handle(self, *args: Any, **options: Any) -> None:
        options["format"] = options.get("format") or ("text" if self.stdout.isatty() else "json")
        getattr(self, f"_{options['action']}")(options)

    def _score(self, options: Options) -> None:
        a, b = options["a"], options["b"]
        found = {name: metric(a, b) for name, metric in paraphrases.METRICS.items()}
        found["sumo"] = paraphrases.sumo(a, b, alpha=options["alpha"], k=options["k"])
        if options["format"] == "json":
            return self.write_json(found)
        for name, value in found.items():
            self.stdout.write(f"{name:16}{value:.4g}")

    def _evaluate(self, options: Options) -> None:
        pairs = self._labelled_pairs(options)
        with _about(options["table"]):
            found = paraphrases.evaluate(
                pairs,
                folds=options["folds"],
                seed=options["seed"],
                search=options["search"],
                progress=self.show_progress,
            )
        if (folds := found["sumo"].folds) < options["folds"]:
            self.warn(f"{options['table']}: There are pairs of both kinds for only {folds} folds.")
        if options["format"] == "json":
            return self.write_json({name: _evaluation_record(name, found) for name in found})
        self.stdout.write(f"{'':16}{'threshold':>18}{'F1':>9}{'accuracy':>10}")
        for name, one in found.items():
            threshold = f"{one.threshold:.3f} ± {one.threshold_deviation:.3f}"
            self.stdout.write(f"{name:16}{threshold:>18}{one.f1:9.2%}{one.accuracy:10.2%}")

    def _mine(self, options: Options) -> None:
        passages = self._passages(options)
        if options["across"] and len({passage.source for passage in passages}) < 2:
            raise InputError("Searching across files needs at least two of them.")
        results = self._results(passages, options)
        if options["sample"] is not None:
            results = paraphrases.sample(results, options["sample"], seed=options["seed"])
        clusters = bool(options["cluster"])
        kind = "clusters" if clusters else "pairs"
        if options["format"] == "json":
            settings = ("threshold", "alpha", "k", "min_words", "copies", "across", "asymmetric")
            signature = {name: options[name] for name in (*settings, "cluster", "sample", "seed")}
            records = paraphrases.result_records(results, passages)
            self.write_json({"sentences": len(passages), kind: records, "signature": signature})
        elif options["format"] == "text":
            for result in results:
                self.stdout.write(_described(result, passages))
            self.stdout.write(f"Sentences: {len(passages)}, {kind}: {len(results)}")
        else:
            text = paraphrases.write_results(
                results, passages, options["format"], clusters=clusters
            )
            self.stdout.write(text, ending="")

    def _results(self, passages: list[PlacedSentence], options: Options) -> Sequence[Result]:
        matches = paraphrases.mine(
            [passage.text for passage in passages],
            threshold=options["threshold"],
            alpha=options["alpha"],
            k=options["k"],
            min_words=options["min_words"],
            copies=options["copies"],
            sources=[passage.source for passage in passages] if options["across"] else None,
            progress=self.show_progress,
        )
        if options["asymmetric"]:
            matches = [match for match in matches if match.asymmetric]
        if not options["cluster"]:
            return matches
        return paraphrases.cluster(
            matches, options["cluster"], by_overlap=options["copies"], progress=self.show_progress
        )

    def _balance(self, options: Options) -> None:
        pairs = self._labelled_pairs(options)
        if options["drop_quasi_equal"]:
            pairs = [pair for pair in pairs if not paraphrases.quasi_equal(pair.a, pair.b)]
        sentences = [p.text for p in self._passages(options)] if options["files"] else None
        with _about(options["table"]):
            corpus = paraphrases.balanced(
                pairs,
                sentences,
                equal=options["equal"],
                nearly_equal=options["quasi_equal"],
                seed=options["seed"],
            )
        if len(corpus) == len(pairs):
            self.warn(f"{options['table']}: There are enough negative pairs, so none was added.")
        self.stdout.write(paraphrases.write_labelled_pairs(corpus), ending="")

    def _recall(self, options: Options) -> None:
        pairs = self._labelled_pairs(options, needs_labels=False)
        known, notices = paraphrases.known_paraphrases(pairs)
        for notice in notices:
            self.warn(f"{options['table']}: {notice}")
        unrelated = [passage.text for passage in self._passages(options)]
        with _about(options["table"]):
            found = paraphrases.hidden_recall(
                paraphrases.sample(known, options["hide"], seed=options["seed"]),
                paraphrases.sample(unrelated, options["among"], seed=options["seed"]),
                threshold=options["threshold"],
                seed=options["seed"],
                progress=self.show_progress,
            )
        if options["format"] == "json":
            records = {name: {"recall": one.recall} | asdict(one) for name, one in found.items()}
            return self.write_json(records)
        for name, one in found.items():
            self.stdout.write(f"{name:10}{one.recall:7.1%}  {one.together} of {one.hidden}")

    def _labelled_pairs(self, options: Options, needs_labels: bool = True) -> list[LabelledPair]:
        name = options["table"]
        try:
            content = Path(name).read_bytes()
        except OSError as error:
            raise InputError(
                "The file cannot be opened (%(cause)s). Check its name and its permissions.",
                file=name,
                cause=error.strerror or type(error).__name__,
            ) from None
        pairs, notices = paraphrases.read_labelled_pairs(
            content, name, options["encoding"], needs_labels=needs_labels
        )
        for notice in notices:
            self.warn(f"{name}: {notice}")
        return pairs

    def _passages(self, options: Options) -> list[PlacedSentence]:
        wanted = ReadingOptions(encoding=options["encoding"], witness=options["witness"])
        passages = []
        for name in dict.fromkeys(options["files"]):
            reading = read_file(name, wanted)
            segmented = segment_reading(reading, options["level"], options["language"])
            for notice in (*reading.left_out, *segmented.notices):
                self.warn(f"{name}: {notice}")
            passages += [
                PlacedSentence(name, number, start, end, reading.text[start:end])
                for number, (start, end) in enumerate(segmented.segments)
            ]
        return passages


@contextmanager
def _about(file: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.file = error.file or file
        raise


def _evaluation_record(name: str, found: dict[str, Evaluation]) -> dict[str, object]:
    tests = {
        other: paraphrases.proportion_test(found[name], found[other])
        for other in found
        if other != name
    }
    return asdict(found[name]) | {"p_better_than": tests}


def _described(result: Result, passages: Sequence[PlacedSentence]) -> str:
    if isinstance(result, Match):
        title = f"Sumo {result.sumo:.3f}, {result.overlap:.0%} of the words linked"
        members = [passages[result.a], passages[result.b]]
    else:
        title, members = f"{len(result)} sentences", [passages[member] for member in result]
    lines = (f"  {p.source} {p.segment + 1}: {' '.join(p.text.split())}" for p in members)
    return "\n".join([title, *lines, "\n"])


def _add_score(parser: ArgumentParser) -> None:
    parser.add_argument("a", metavar="S1")
    parser.add_argument("b", metavar="S2")
    _add_sumo(parser)
    _add_format(parser)


def _add_evaluate(parser: ArgumentParser) -> None:
    _add_table(parser)
    parser.add_argument("--folds", type=int, default=10, help="default: %(default)s")
    parser.add_argument("--search", choices=paraphrases.SEARCHES, default="bisection")
    _add_encoding_and_seed(parser)
    _add_format(parser)


def _add_mine(parser: ArgumentParser) -> None:
    _add_texts(parser, "+")
    parser.add_argument("--cluster", choices=paraphrases.CLUSTERINGS, help="group the pairs")
    _add_threshold(parser)
    _add_sumo(parser)
    parser.add_argument("--min-words", type=int, default=1, help="leave out shorter sentences")
    parser.add_argument("--copies", action="store_true", help="also find (nearly) verbatim reuse")
    parser.add_argument("--across", action="store_true", help="only pairs from different files")
    parser.add_argument(
        "--asymmetric", action="store_true", help="only where one sentence contains the other"
    )
    parser.add_argument(
        "--sample",
        type=int,
        nargs="?",
        const=paraphrases.sample_size(),
        metavar="N",
        help="only a random sample to judge (%(const)s without N)",
    )
    _add_format(parser, "jsonl", "tsv")


def _add_balance(parser: ArgumentParser) -> None:
    _add_table(parser)
    _add_texts(parser, "*")
    for name, kind in (("--equal", "as it is"), ("--quasi-equal", "less one word")):
        meaning = f"the share of new pairs that repeat a sentence {kind}"
        parser.add_argument(name, type=float, default=0.0, metavar="SHARE", help=meaning)
    parser.add_argument(
        "--drop-quasi-equal", action="store_true", help="first remove such pairs from the table"
    )


def _add_recall(parser: ArgumentParser) -> None:
    _add_table(parser)
    _add_texts(parser, "+")
    parser.add_argument("--hide", type=int, default=1000, help="pairs (default: %(default)s)")
    parser.add_argument("--among", type=int, default=2000, help="sentences (default: %(default)s)")
    _add_threshold(parser)
    _add_format(parser)


def _add_table(parser: ArgumentParser) -> None:
    parser.add_argument("table", metavar="PAIRS.tsv", help="a label and two sentences in each row")


def _add_texts(parser: ArgumentParser, count: str) -> None:
    parser.add_argument("files", nargs=count, metavar="FILE", help="texts to take sentences from")
    parser.add_argument("--level", choices=("sentence", "edu"), default="sentence")
    parser.add_argument("--language", help="such as de or en (default: detected)")
    parser.add_argument("--witness", metavar="SIGLUM", help="which witness of a TEI file to read")
    _add_encoding_and_seed(parser)


def _add_encoding_and_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", help="default: detected")
    parser.add_argument("--seed", type=int, default=0, help="for all that is drawn at random")


def _add_threshold(parser: ArgumentParser) -> None:
    meaning = "the least Sumo of a pair (default: %(default)s)"
    parser.add_argument("--threshold", type=float, default=paraphrases.THRESHOLD, help=meaning)


def _add_sumo(parser: ArgumentParser) -> None:
    parser.add_argument("--alpha", type=float, default=0.5, help="the longer sentence's weight")
    parser.add_argument("--k", type=float, default=3.0, help="the penalty for distant pairs")


def _add_format(parser: ArgumentParser, *more: str) -> None:
    meaning = "default: text on a terminal, otherwise json"
    parser.add_argument("--format", choices=("json", "text", *more), help=meaning)
